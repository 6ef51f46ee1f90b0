import js from "@eslint/js";
import globals from "globals";

const drawing = ["placeBoxes", "drawWires", "typeInWords", "counted", "timeInWords"];

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...Object.fromEntries(drawing.map((name) => [name, "readonly"])) } } },
  { files: ["src/test/**"], languageOptions: { globals: globals.node } },
];
