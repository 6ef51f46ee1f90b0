// The forms of what goes into a method, and of what comes out.
import { Fragment, h } from "preact";
import { chooseFile } from "./files.js";
import { connect } from "./pieces.js";
import { ask, complain, edit, poll, state } from "./store.js";
import { TextInput, button, labelled, select } from "./widgets.js";

/** A first value for an option's parameter, by its name or its class. @type {Record<string, string>} */
const FIRST_VALUES = { decimalMark: ".", char: ",", int: "1", long: "1", Charset: "UTF-8", Locale: "en", ZoneOffset: "Z" };

/** @param {string} name */
const inWords = (name) => name.replace(/[A-Z]/g, (capital) => " " + capital.toLowerCase());

function database() {
  const onDone = (/** @type {string} */ text) => ask("database", { text }).then(() => poll(true), complain);
  return labelled("JDBC URL, which is not saved",
    h(TextInput, { value: "", type: "password", placeholder: state.hasDatabase ? "Studio has one" : "jdbc:postgresql://…", onDone }));
}

/** @param {string} parameter @param {Feed} feed */
function readingOptions(parameter, feed) {
  const options = feed.options ?? [];
  const kinds = state.catalogue.formats[feed.format ?? ""] ?? [];
  const set = (/** @type {ReadingOption[]} */ all) => edit("feed", { name: parameter, feed: { ...feed, options: all } });
  /** @param {string} name */
  function add(name) {
    const values = kinds.find((kind) => kind.name === name)?.parameters.map((type) => FIRST_VALUES[name] ?? FIRST_VALUES[type] ?? "") ?? [];
    void set([...options, { name, values }]);
  }
  return [
    h("h3", null, "Reading options"),
    options.map((option, index) => {
      const takesMany = kinds.some((kind) => kind.name === option.name && kind.parameters.includes("String[]"));
      const setValues = (/** @type {string[]} */ values) => set(options.with(index, { ...option, values }));
      return h("div", { class: "option", key: option.name + index },
        h("span", null, inWords(option.name)),
        option.values.map((value, at) =>
          h(TextInput, { value: value.replace("\t", "tab"), label: inWords(option.name), onDone: (text) => setValues(option.values.with(at, text)) })),
        takesMany && button("+", () => setValues([...option.values, ""]), { "aria-label": "Add a value to " + option.name }),
        button("×", () => set(options.toSpliced(index, 1)), { "aria-label": "Remove " + inWords(option.name) }));
    }),
    select("", ["", ...new Set(kinds.map((kind) => kind.name))], add, { label: "Add an option", words: (name) => inWords(name) || "Add an option…" }),
  ];
}

/** @param {string} parameter @param {Component[]} components */
function componentsOf(parameter, components) {
  return [
    h("h3", null, "Fields"),
    h("table", { class: "components" },
      h("tr", null, ["Name", "Type", "Optional"].map((title) => h("th", null, title))),
      components.map(({ name, type, isOptional }, index) => {
        const own = { name: parameter, path: [name] };
        const isSingle = state.catalogue.types.includes(type);
        return h("tr", { key: index },
          h("td", null, h(TextInput, { value: name, label: "Name of " + name, onDone: (text) => edit("rename-component", { ...own, text }) })),
          h("td", null, select(type, state.catalogue.types, (text) => edit("retype-component", { ...own, text, flag: isOptional }), { label: "Type of " + name })),
          h("td", null, h("input", {
            type: "checkbox",
            checked: isOptional,
            disabled: !isSingle,
            "aria-label": name + " is optional",
            onChange: () => edit("retype-component", { ...own, text: type, flag: !isOptional }),
          })));
      })),
  ];
}

/** @param {{box: Box, view: View}} props */
export function SourceForm({ box, view }) {
  const name = box.text;
  const feed = view.choices.parameters[name];
  const components = view.components[name];
  return h(Fragment, null,
    h("p", { class: feed ? "faint" : "" },
      feed?.file ? [`Rows of ${box.type}, from `, h("code", null, feed.file)] : feed ? `Rows of ${box.type}.` : `Which file or query has its rows of ${box.type}?`),
    h("div", { class: "actions start" },
      button("Choose a file…", () => chooseFile("The file for " + name, "feed-file", name), feed ? {} : { class: "button primary" }),
      feed?.query === undefined && button("Use a query", () => edit("feed", { name, feed: { query: "select * from " + name } })),
      box !== view.boxes[0] && button("Connect…", () => connect(name, "result", document.activeElement ?? document.body)),
      box !== view.boxes[0] && button("Delete", () => edit("delete", { box: box.id }))),
    feed?.query !== undefined && [
      labelled("Query", h(TextInput, { value: feed.query, lines: 4, onDone: (query) => edit("feed", { name, feed: { query } }) })),
      database(),
    ],
    feed?.file && readingOptions(name, feed),
    components && componentsOf(name, components),
    components && feed?.file && h("div", { class: "actions start" },
      button("Infer the record again", () => edit("infer-again", { name }), { title: "With these options. It replaces the record's file." })));
}

/** @param {{box: Box, view: View}} props */
export function ValueForm({ box, view }) {
  const onDone = (/** @type {string} */ value) => edit("feed", { name: box.text, feed: { value } });
  return labelled(`Value (${typeInWords(box.type)})`, h(TextInput, { value: view.choices.parameters[box.text]?.value ?? "", onDone }));
}

/** @param {{box: Box, view: View}} props */
export function ResultForm({ box, view }) {
  const output = view.choices.output;
  const set = (/** @type {Output} */ to) => edit("output", { output: to });
  const kind = output?.table !== undefined ? "A database table" : output ? "A file" : "";
  return h(Fragment, null,
    labelled("A run writes to", select(kind, ["A file", "A database table"], (to) => set(to === "A file" ? { file: "out/result.csv" } : { table: "result" }))),
    output?.file !== undefined &&
      labelled("File, ending in .csv, .json, .jsonl, .xlsx or .parquet", h(TextInput, { value: output.file, onDone: (file) => set({ file }) })),
    output?.table !== undefined && [
      labelled("Table, which is made if it is missing", h(TextInput, { value: output.table, onDone: (table) => set({ table }) })),
      database(),
    ],
    view.resultFix && h("div", { class: "actions start" }, button(view.resultFix, () => edit("result-record"))),
    h("h3", null, "Fields"),
    h("table", null, box.columns.map((column) =>
      h("tr", null, h("td", null, h("code", null, column.path.join("."))), h("td", { class: "faint" }, typeInWords(column.type))))));
}
