// The sources, steps and sinks that can be added.
import { h } from "preact";
import { useState } from "preact/hooks";
import { draggable, place } from "./pieces.js";
import { state } from "./store.js";
import { button, valueOf } from "./widgets.js";

/** @typedef {{group: string, title: string, word: string, help: string, piece: Piece}} Item */

const COMMON = ["filter", "add", "set", "keep", "remove", "rename", "sort", "aggregate", "bring", "join", "pivot", "let"];

/** What spreadsheets and SQL call them. @type {Record<string, string | undefined>} */
const OTHER_NAMES = {
  filter: "where",
  add: "custom column, calculate, formula",
  set: "replace values, trim, fill, change type, convert, upper, lower, round",
  keep: "choose columns, select, reorder",
  remove: "remove columns, delete",
  sort: "order by",
  aggregate: "group by, total, sum, count",
  bring: "lookup, vlookup, merge queries",
  join: "merge queries",
  union: "append queries",
  distinct: "remove duplicates",
  deduplicate: "remove duplicates",
  take: "limit",
  window: "fill down, running total, rank",
};

/** @returns {Item[]} */
function items() {
  const stem = (state.view?.choices.output?.file ?? "out/result.csv").replace(/\.[^/]*$/, "");
  const files = { CSV: "csv", "JSON Lines": "jsonl", Excel: "xlsx", Parquet: "parquet" };
  /** @type {(group: string, title: string, word: string, help: string, piece: Piece) => Item} */
  const item = (group, title, word, help, piece) => ({ group, title, word, help, piece });
  const steps = state.catalogue.steps.map(({ keyword, title, help }) =>
    item(COMMON.includes(keyword) ? "Steps" : "More steps", keyword === "let" ? "Branch" : title, keyword, help, { kind: "step", keyword }));
  return [
    item("Sources", "File", "", "Adds a parameter for the rows of another file, to join or look up.", { kind: "source" }),
    ...steps.filter((step) => COMMON.includes(step.word)).toSorted((one, other) => COMMON.indexOf(one.word) - COMMON.indexOf(other.word)),
    ...Object.entries(files).map(([title, ending]) =>
      item("Sinks", title + " file", "", "Writes the result.", { kind: "sink", output: { file: `${stem}.${ending}` } })),
    item("Sinks", "Database table", "", "Loads the result.", { kind: "sink", output: { table: "result" } }),
    ...steps.filter((step) => !COMMON.includes(step.word)),
  ];
}

export function Palette() {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const isNamed = (/** @type {Item} */ item) => `${item.word} ${item.title}`.toLowerCase().includes(wanted);
  const found = items().filter((item) => isNamed(item) || `${item.group} ${item.help} ${OTHER_NAMES[item.word] ?? ""}`.toLowerCase().includes(wanted));
  const best = found.find((item) => item.word === wanted) ?? found.find(isNamed) ?? found[0];

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Enter" && wanted && best) {
      place(best.piece, state.box, /** @type {Element} */ (event.currentTarget));
      setSearch("");
    }
  }

  return h("section", { class: "palette", "aria-label": "Palette" },
    h("input", {
      type: "search",
      value: search,
      placeholder: "Search, and Enter adds",
      "aria-label": "Search the palette",
      onInput: (/** @type {Event} */ event) => setSearch(valueOf(event)),
      onKeyDown,
    }),
    h("div", { class: "items" },
      found.length === 0 && h("p", { class: "faint" }, "Nothing has that name."),
      found.map((item, index) => [
        item.group !== found[index - 1]?.group && h("h3", null, item.group),
        button([h("span", null, item.title), h("code", { class: "faint" }, item.word)], () => place(item.piece, state.box, document.body), {
          class: wanted && item === best ? "best" : "",
          title: item.help,
          // The search is the way in by keyboard, as there are so many.
          tabIndex: wanted ? 0 : -1,
          ...draggable(item.piece),
        }),
      ])));
}
