// The panel of the chosen box.
import { h } from "preact";
import { titleOf } from "./canvas.js";
import { ResultForm, SourceForm, ValueForm } from "./end-forms.js";
import { StepForm } from "./step-form.js";
import { chosenBox, edit, state } from "./store.js";
import { button } from "./widgets.js";

/** @param {Message} message @param {View} view */
function shown({ index, code, isError, text, notes, mends }, view) {
  return h("div", { class: "finding " + (isError ? "error" : "caution") },
    h("b", null, text),
    notes.filter((note) => !note.startsWith("fields here")).map((note) => h("p", null, note)),
    mends.map((title, mend) => button(title, () => edit("mend", { index, mend }))),
    code === "unused-field" && view.resultFix && button(view.resultFix, () => edit("result-record")));
}

/** @param {{view: View}} props */
export function Details({ view }) {
  const box = chosenBox();
  if (!box) return h("aside", { class: "details" });
  const Form = { source: SourceForm, value: ValueForm, step: StepForm, result: ResultForm }[box.kind];
  const help = box.kind === "step" && state.catalogue.steps.find((step) => step.keyword === box.type)?.help;
  return h("aside", { class: "details", key: view.method + box.id, "aria-label": "The chosen box" },
    h("h2", null, titleOf(box) + (box.kind === "step" ? "" : ": " + box.text)),
    help && h("p", { class: "faint" }, help),
    h(Form, { box, view }),
    h("div", { "aria-live": "polite" }, box.messages.map((message) => shown(message, view))));
}
