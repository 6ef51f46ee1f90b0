// A step's form. Its parts, put together, are the step's text.
import { Fragment, h } from "preact";
import { useRef, useState } from "preact/hooks";
import { StepInput } from "./code.js";
import { moving } from "./pieces.js";
import { afterPause, chosenBox, edit, reasonOf, tryEdit } from "./store.js";
import { button, select, valueOf } from "./widgets.js";

const PAUSE_MILLIS = 120;

/** @param {Part} part */
const textOf = (part) => (part.isOptional && part.value.trim() === "" ? "" : part.before + part.value.trim() + part.after);

/** @param {string[]} fields @param {string} value @param {(value: string) => void} onChange */
function checkboxes(fields, value, onChange) {
  const chosen = value.split(",").map((name) => name.trim()).filter(Boolean);
  const toggle = (/** @type {string} */ name) =>
    onChange((chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]).join(", "));
  return chosen.every((name) => fields.includes(name)) && h("div", { class: "checks" },
    fields.map((name) => h("label", null, h("input", { type: "checkbox", checked: chosen.includes(name), onChange: () => toggle(name) }), name)));
}

/** @param {{box: Box, view: View}} props */
export function StepForm({ box, view }) {
  const [refusal, setRefusal] = useState("");
  const [, redraw] = useState({});
  // While one types, the form keeps its own parts: those of a half-typed step may be other ones.
  const own = useRef({ text: box.text, parts: box.parts, sent: new Set([box.text]) }).current;
  if (!own.sent.has(box.text)) Object.assign(own, { text: box.text, parts: box.parts, sent: new Set([box.text]) });

  /** @param {string} text @param {boolean} isWhole */
  function change(text, isWhole) {
    own.text = text;
    redraw({});
    afterPause(own, PAUSE_MILLIS, () => {
      own.sent.add(text.trim());
      tryEdit("replace", { box: box.id, text, typing: box.id }).then(
        () => {
          setRefusal("");
          // From here on, an earlier text can only be an undo.
          if (own.text === text) own.sent = new Set([text.trim()]);
          if (isWhole) own.parts = chosenBox()?.parts ?? [];
          redraw({});
        },
        (failure) => setRefusal(reasonOf(failure)));
    });
  }

  /** @param {Part} part @param {number} index */
  function inputFor(part, index) {
    const before = () => box.type + own.parts.slice(0, index).map(textOf).join("") + part.before;
    const after = () => part.after + own.parts.slice(index + 1).map(textOf).join("");
    /** @param {string} value */
    function onChange(value) {
      own.parts = own.parts.with(index, { ...part, value });
      change(box.type + own.parts.map(textOf).join(""), false);
    }
    const { label, value, input } = part;
    const code = () => h(StepInput, { box: box.id, label, value, onChange, before, after });
    const names = input === "FIELD" ? box.fieldsBefore : box.collections;
    return h("div", { class: "labelled", role: "group", "aria-label": label },
      h("span", null, label),
      input === "PLAIN" ? h("input", { value, "aria-label": label, spellcheck: false, onInput: (/** @type {Event} */ event) => onChange(valueOf(event)) })
      : input === "FIELDS" ? checkboxes(box.fieldsBefore, value, onChange) || code()
      : input === "CODE" ? code()
      : select(value, names, onChange, { label }));
  }

  const [up, down] = [moving(box, -1, view.boxes), moving(box, 1, view.boxes)];
  return h(Fragment, null,
    own.parts.map(inputFor),
    h("div", { class: "labelled" },
      h("span", null, "As text"),
      h(StepInput, { box: box.id, label: "As text", value: own.text, onChange: (text) => change(text, true), before: () => "", after: () => "" })),
    refusal && h("p", { class: "bad", role: "alert" }, refusal),
    h("div", { class: "actions start" },
      button("Move up", () => up?.(), { disabled: !up }),
      button("Move down", () => down?.(), { disabled: !down }),
      button("Delete", () => edit("delete", { box: box.id }))));
}
