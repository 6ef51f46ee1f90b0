// Chooses a data file of the folder, or takes one that is dropped.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, reasonOf, state, tryEdit, update } from "./store.js";
import { Dialog, button, closeDialog, labelled, valueOf } from "./widgets.js";

/** Copies a file into the folder, and gives its name there. @param {File} file @returns {Promise<string>} */
export async function upload(file) {
  if (file.size > state.catalogue.largestUpload) {
    throw new Error(`${file.name} has more than 2 GiB. Copy it into the folder, or start Studio with --allow.`);
  }
  return ask("upload?" + encodeURIComponent(file.name), file);
}

/** @param {{action: string, parameter?: string}} props */
export function FileChooser({ action, parameter }) {
  const [files, setFiles] = useState(/** @type {string[]} */ ([]));
  const [search, setSearch] = useState("");
  const [options, setOptions] = useState("");
  const [status, setStatus] = useState({ busy: "", refusal: "" });
  const list = () => ask("data-files").then(setFiles);
  useEffect(() => void list(), []);

  /** @param {string | File | undefined} chosen */
  async function take(chosen) {
    if (!chosen || status.busy) return;
    setStatus({ busy: `Reading ${typeof chosen === "string" ? chosen : chosen.name}…`, refusal: "" });
    try {
      const file = typeof chosen === "string" ? chosen : await upload(chosen);
      const values = options.split(/\s+(?=--)/).filter(Boolean).map((option) => option.trim().replace(/^(--[\w-]+)\s+/, "$1="));
      await tryEdit(action, { file, values, name: parameter });
      closeDialog();
    } catch (failure) {
      setStatus({ busy: "", refusal: reasonOf(failure) });
      await list();
    }
  }

  return h("div", { class: "chooser" },
    h("label", { class: "drop", onDrop: (/** @type {DragEvent} */ event) => take(event.dataTransfer?.files[0]) },
      h("b", null, "Drop a CSV, Excel, JSON or Parquet file here"),
      h("span", { class: "faint" }, "It is copied into the folder data, and may have up to 2 GiB."),
      h("input", {
        type: "file",
        "aria-label": "Upload a file",
        onChange: (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.currentTarget).files?.[0]),
      })),
    status.busy && h("p", { role: "status" }, status.busy),
    status.refusal && [
      h("p", { class: "bad", role: "alert" }, status.refusal),
      labelled("Options that the message names, and then choose the file again", h("input", {
        value: options,
        placeholder: "--charset windows-1252",
        onInput: (/** @type {Event} */ event) => setOptions(valueOf(event)),
      })),
    ],
    files.length > 0 && h("h3", null, "Or one in the folder"),
    files.length > 8 &&
      h("input", { type: "search", placeholder: "Search", "aria-label": "Search the files", onInput: (/** @type {Event} */ event) => setSearch(valueOf(event)) }),
    h("div", { class: "files" },
      files.filter((file) => file.toLowerCase().includes(search.toLowerCase())).map((file) => button(file, () => take(file), { class: "" }))));
}

/** @param {string} title @param {string} action @param {string} [parameter] */
export function chooseFile(title, action, parameter) {
  update({
    dialog: h(Dialog, { title }, h(FileChooser, { action, parameter }), h("div", { class: "actions" }, button("Cancel", closeDialog))),
  });
}
