// CodeMirror, for a part of a step and for whole files. Undo is the server's, and so is not in it.
import { acceptCompletion, autocompletion, startCompletion } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { Annotation } from "@codemirror/state";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ask, inTurn } from "./store.js";

const fromServer = Annotation.define();

/** What a word may go on with, before the server must be asked again. */
export const WORD = /^[$"']?[\p{L}\p{N}_]*$/u;

/**
 * @param {import("@codemirror/autocomplete").CompletionSource} complete
 * @param {(text: string) => void} onChange
 */
export function editing(complete, onChange) {
  return [
    autocompletion({ override: [complete], icons: false }),
    tooltips({ parent: document.body }),
    keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap]),
    EditorView.updateListener.of((change) => {
      if (change.docChanged && !change.transactions.some((each) => each.annotation(fromServer))) onChange(change.state.doc.toString());
    }),
  ];
}

/** Changes only what differs, so that the cursor stays. @param {EditorView} editor @param {string} text */
export function setText(editor, text) {
  const old = editor.state.doc.toString();
  let from = 0;
  let kept = 0;
  while (from < Math.min(old.length, text.length) && old[from] === text[from]) from++;
  while (from + kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  if (old !== text) {
    editor.dispatch({ changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) }, annotations: fromServer.of(true) });
  }
}

/**
 * A part of a step, which offers what fits there.
 *
 * @param {{box: string, label: string, value: string, onChange: (value: string) => void, before: () => string, after: () => string}} props
 */
export function StepInput(props) {
  const parent = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {EditorView | null} */ (null));
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    /** @type {import("@codemirror/autocomplete").CompletionSource} */
    async function complete({ state, pos, explicit }) {
      const { box, before, after } = latest.current;
      if (!explicit && !/[\p{L}_$."']$/u.test(state.sliceDoc(0, pos))) return null;
      const start = before();
      /** @type {Offer} */
      const offer = await inTurn(() => ask("complete-step", { box, text: start + state.sliceDoc(0, pos), textAfter: state.sliceDoc(pos) + after() }));
      const options = offer.candidates.map(({ label, text, detail, help, kind }, rank) => ({
        label: offer.isQuoted ? text : label,
        apply: kind === "Function" ? text + "(" : text,
        detail,
        info: help || undefined,
        sortText: String(rank).padStart(4, "0"),
      }));
      const to = Math.min(state.doc.length, offer.end - start.length);
      return { from: Math.max(0, offer.start - start.length), to, options, validFor: WORD };
    }
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: latest.current.value,
      extensions: [
        editing(complete, (text) => latest.current.onChange(text)),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": latest.current.label }),
        EditorView.updateListener.of((change) => {
          if ((change.focusChanged || change.docChanged) && change.view.hasFocus && change.state.doc.length === 0) startCompletion(change.view);
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => void (editor.current && setText(editor.current, props.value)), [props.value]);
  return h("div", { class: "step-input", ref: parent });
}
