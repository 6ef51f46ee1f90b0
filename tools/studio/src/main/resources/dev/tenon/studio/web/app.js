// The page's frame: its header, its panels and its keys.
import { Fragment, h, render } from "preact";
import { Canvas } from "./canvas.js";
import { Conflicts } from "./conflicts.js";
import { Details } from "./details.js";
import { FileChooser, chooseFile } from "./files.js";
import { Palette } from "./palette.js";
import { RunPanel, startRun } from "./run.js";
import { choose, edit, start, state, update } from "./store.js";
import { PreviewTable } from "./table.js";
import { TextPanel } from "./text.js";
import { button, select } from "./widgets.js";

const TABS = { table: "Table", text: "Java", run: "Run" };

/** @param {View} view */
function header(view) {
  const words = (/** @type {string} */ id) => id.replace(/^[^A-Z#]*\./, "").replace("#", ".").replace("#", " ");
  return h("header", null,
    h("h1", null, "Tenon Studio"),
    h("span", { class: "faint folder" }, view.folder),
    view.methods.length > 0 && [
      select(view.method, view.methods, (method) => choose({ method, box: "result" }), { label: "Method", words }),
      button("New pipeline…", () => chooseFile("Start a pipeline from a file", "new-pipeline")),
    ],
    h("span", { class: "gap" }),
    button("Undo", () => edit("undo"), { disabled: !view.canUndo, title: "Ctrl+Z" }),
    button("Redo", () => edit("redo"), { disabled: !view.canRedo, title: "Ctrl+Shift+Z" }),
    button(view.unsaved.length > 0 ? `Save ${counted(view.unsaved.length, "file")}` : "Saved", () => edit("save"), {
      id: "save",
      disabled: view.unsaved.length === 0,
      title: ["Ctrl+S", ...view.unsaved].join("\n"),
    }),
    view.method && button("Run", startRun, { id: "start-run", class: "button primary", disabled: state.run?.isRunning }));
}

/** @param {View} view */
function notices(view) {
  const offline = state.isOffline ? ["Studio does not answer. If it was started again, open its new address."] : [];
  return h("div", { class: "notices", role: "status" },
    [...offline, ...view.notices].map((text) => h("p", null, text)),
    state.messages.length > 0 &&
      h("p", { class: "message" }, h("span", null, state.messages.join("\n")), button("Dismiss", () => update({ messages: [] }))));
}

/** @param {View} view */
function workbench(view) {
  const tab = state.tab in TABS ? state.tab : "table";
  return h("main", { class: "workbench" },
    h(Palette, null),
    h(Canvas, { view }),
    h(Details, { view }),
    h("section", { class: "lower shows-" + tab, "aria-label": "Rows, text and run" },
      h("div", { role: "tablist" },
        Object.entries(TABS).map(([id, label]) =>
          button(label, () => choose({ tab: id }), { class: "", role: "tab", "aria-selected": id === tab }))),
      tab === "table" ? h(PreviewTable, { view }) : tab === "text" ? h(TextPanel, { view }) : h(RunPanel, { view })));
}

const welcome = () =>
  h("main", { class: "welcome" },
    h("div", null,
      h("h2", null, "Start with a file"),
      h("p", { class: "faint" },
        "Studio reads it, writes a record for its columns, and makes a Maven project here. You then shape the rows, and the Java follows."),
      h(FileChooser, { action: "new-pipeline" })));

function App() {
  const view = state.view;
  return view && h(Fragment, null,
    header(view),
    notices(view),
    view.methods.length === 0 ? welcome() : workbench(view),
    view.conflicts.length > 0 ? h(Conflicts, { conflict: view.conflicts[0] }) : state.dialog);
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isPlainInput = event.target instanceof HTMLElement && event.target.matches("input:not([type=checkbox]), textarea");
  const action = key === "s" ? "save" : isPlainInput ? undefined : { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
  if ((event.ctrlKey || event.metaKey) && action) {
    event.preventDefault();
    if (isPlainInput) /** @type {HTMLElement} */ (event.target).blur();
    void edit(action);
  }
});

// A file that is dropped beside its place would replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

await start(() => render(h(App, null), document.body));
