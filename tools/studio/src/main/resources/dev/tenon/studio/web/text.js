// The Java itself, with the language server's completion, errors, fixes and colours.
import { java } from "@codemirror/lang-java";
import { syntaxHighlighting } from "@codemirror/language";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { WORD, editing, setText } from "./code.js";
import { afterPause, ask, complain, edit, inTurn, sendTyped, state, tryEdit } from "./store.js";
import { select } from "./widgets.js";

const PAUSE_MILLIS = 150;
const NUMBERS_IN_A_TOKEN = 5;

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const newColours = StateEffect.define();
const colours = StateField.define({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(newColours))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {import("@codemirror/state").Text} text @param {TextRange["start"]} position */
const offsetOf = (text, { line, character }) => Math.min(text.length, text.line(Math.min(text.lines, line + 1)).from + character);

/** @param {EditorView} editor @param {string} file @param {FileText} answer */
function show(editor, file, { text, marks, tokens, tokenTypes }) {
  setText(editor, text);
  const doc = editor.state.doc;
  const ranges = [];
  for (let at = 0, line = 0, character = 0; at < tokens.length; at += NUMBERS_IN_A_TOKEN) {
    line += tokens[at];
    character = tokens[at + 1] + (tokens[at] === 0 ? character : 0);
    const from = offsetOf(doc, { line, character });
    ranges.push(Decoration.mark({ class: "step-" + tokenTypes[tokens[at + 3]] }).range(from, from + tokens[at + 2]));
  }
  const diagnostics = marks.map(({ range, isError, message, mends }, index) => ({
    from: offsetOf(doc, range.start),
    to: offsetOf(doc, range.end),
    severity: /** @type {"error" | "warning"} */ (isError ? "error" : "warning"),
    message,
    actions: mends.map((name, mend) => ({ name, apply: () => void edit("text-fix", { file, index, mend }) })),
  }));
  editor.dispatch({ effects: newColours.of(Decoration.set(ranges)) }, setDiagnostics(editor.state, diagnostics));
}

/** @param {{file: string, version: number}} props */
function FileEditor({ file, version }) {
  const parent = useRef(/** @type {HTMLElement | null} */ (null));
  const own = useRef({ editor: /** @type {EditorView | null} */ (null), keys: 0, sent: 0, version: -1 }).current;

  useLayoutEffect(() => {
    /** @type {import("@codemirror/autocomplete").CompletionSource} */
    async function complete({ state: { doc }, pos, explicit }) {
      if (!explicit && !/[\p{L}_$."']/u.test(doc.sliceString(pos - 1, pos))) return null;
      sendTyped();
      const line = doc.lineAt(pos);
      /** @type {Suggestion[]} */
      const found = await inTurn(() => ask("complete-text", { file, position: { line: line.number - 1, character: pos - line.from } }));
      const options = found.map(({ label, text, detail }, rank) => ({ label, apply: text, detail, sortText: String(rank).padStart(4, "0") }));
      return found.length === 0 ? null : { from: offsetOf(doc, found[0].range.start), to: offsetOf(doc, found[0].range.end), options, validFor: WORD };
    }
    /** @param {string} text */
    function onChange(text) {
      const keys = ++own.keys;
      afterPause(own, PAUSE_MILLIS, () =>
        tryEdit("text", { file, text, typing: file }).catch(complain).finally(() => {
          own.sent = keys;
          void load();
        }));
    }
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      extensions: [
        editing(complete, onChange),
        lineNumbers(),
        colours,
        file.endsWith(".java") ? [java(), syntaxHighlighting(classHighlighter)] : [],
        keymap.of(lintKeymap),
        EditorView.contentAttributes.of({ "aria-label": file }),
      ],
    });
    own.editor = editor;
    return () => {
      own.editor = null;
      editor.destroy();
    };
  }, []);

  /** What the user has typed since is never replaced. */
  async function load() {
    const keys = own.keys;
    if (own.sent !== keys || own.version === state.view?.version) return;
    const wanted = state.view?.version ?? -1;
    const answer = await inTurn(() => ask("file", { file })).catch(complain);
    if (answer && own.editor && own.keys === keys) {
      own.version = wanted;
      show(own.editor, file, answer);
    }
  }
  useEffect(() => void load(), [version]);
  return h("div", { class: "file-editor", ref: parent });
}

/** @param {{view: View}} props */
export function TextPanel({ view }) {
  const [wanted, setWanted] = useState("");
  const file = view.files.includes(wanted) ? wanted : view.files[0];
  return file && h("div", { class: "panel", role: "tabpanel" },
    h("div", { class: "status" }, select(file, view.files, (name) => (sendTyped(), setWanted(name)), { label: "File" })),
    h(FileEditor, { key: file, file, version: view.version }));
}
