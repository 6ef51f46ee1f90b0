// The rows after the chosen box.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openCellMenu, openColumnMenu } from "./column-menu.js";
import { ask, chosenBox, reasonOf, state } from "./store.js";
import { button } from "./widgets.js";

const PAUSE_MILLIS = 60;
const COMMONEST_SHOWN = 3;
const COLUMNS_FOR_A_REASON = 4;
const BAD_ROWS_AT_FIRST = 4;
const NUMBER = /^(byte|short|int|long|float|double|BigDecimal|BigInteger)\??$/;

/** @param {number} part @param {number} whole */
function share(part, whole) {
  const percent = (100 * part) / Math.max(1, whole);
  return percent > 0 && percent < 1 ? "<1%" : percent > 99 && percent < 100 ? ">99%" : Math.round(percent) + "%";
}

/** @param {Profile} profile @param {number} count */
function summaryOf({ histogram, least, greatest, commonest, distinct }, count) {
  if (histogram.length > 0 && distinct > COMMONEST_SHOWN) {
    const tallest = Math.max(...histogram);
    return [
      h("span", { class: "histogram", role: "img", "aria-label": "Counts in equal ranges: " + histogram.join(", ") },
        histogram.map((each) => h("i", { style: { height: each === 0 ? 0 : `max(2px, ${(100 * each) / tallest}%)` } }))),
      h("span", { class: "pair faint" }, h("span", null, least), h("span", null, greatest)),
    ];
  }
  return distinct === count && count > COMMONEST_SHOWN
    ? h("span", { class: "faint" }, "all differ")
    : commonest.slice(0, COMMONEST_SHOWN).map((each) =>
      h("span", { class: "pair common", style: `--share: ${(100 * each.count) / count}%` },
        h("span", null, each.value), h("span", { class: "faint" }, share(each.count, count))));
}

/** @param {Column} column @param {number} index @param {Table} table */
function heading(column, index, { columns, rows, count }) {
  const profile = columns[index];
  const onClick = (/** @type {Event} */ event) =>
    openColumnMenu(column, profile, rows.map((cells) => cells[index]), /** @type {Element} */ (event.currentTarget));
  return h("th", { class: column.change, scope: "col" },
    h("button", { type: "button", "aria-haspopup": "menu", onClick }, h("b", null, column.path.join(".")), h("span", { class: "mark" }, column.change)),
    h("span", { class: "pair faint" },
      h("span", { title: column.type }, typeInWords(column.type.replace(/\?$/, ""))),
      column.type.endsWith("?") && h("span", null, share(profile.absent, count) + " absent")),
    h("span", { class: "summary" }, summaryOf(profile, count)));
}

/** @param {BadRow} bad @param {Column[]} columns */
function badRow({ source, line, step, field, value, message }, columns) {
  const at = columns.findIndex((column) => column.path.join(".") === field);
  const where = step.replace(/^(.{40}).+/s, "$1…") || [source.replace(/.*[/\\]/, ""), line > 0 && "line " + line].filter(Boolean).join(", ");
  const text = `${where}: ${at < 0 && field ? field + ": " : ""}${message}`;
  const reason = (/** @type {number} */ colSpan) => h("td", { class: "reason", colSpan, title: text }, h("span", null, text));
  // The reason must be in sight, also where the cell is far to the right.
  const comesFirst = at >= COLUMNS_FOR_A_REASON;
  return h("tr", { class: "bad-row" },
    h("th", { scope: "row" }, "bad"),
    at > 0 && (comesFirst ? reason(at) : h("td", { colSpan: at })),
    at >= 0 && h("td", { class: "bad-cell", title: message }, value),
    comesFirst ? h("td", { colSpan: columns.length - at }) : reason(columns.length - at));
}

/** @param {{rows: BadRow[], columns: Column[]}} props */
function BadRows({ rows, columns }) {
  const [showsAll, setShowsAll] = useState(false);
  const hidden = showsAll ? 0 : Math.max(0, rows.length - BAD_ROWS_AT_FIRST);
  return [
    rows.slice(0, rows.length - hidden).map((bad) => badRow(bad, columns)),
    hidden > 0 && h("tr", { class: "bad-row" },
      h("th", null),
      h("td", { colSpan: columns.length + 1 }, button(`Show ${hidden} more`, () => setShowsAll(true)))),
  ];
}

/** @param {Table} table @param {Box} box */
function grid(table, box) {
  const columns = table.columns.map(({ path }) =>
    box.columns.find((column) => column.path.join(".") === path.join(".")) ?? { path, type: "", change: "" });
  /** @param {Event} event */
  function onClick(event) {
    const cell = event.target instanceof Element ? event.target.closest("tr[data-row] td") : null;
    if (cell instanceof HTMLTableCellElement && cell.cellIndex <= columns.length && getSelection()?.isCollapsed) {
      openCellMenu(columns[cell.cellIndex - 1], table.rows[Number(cell.parentElement?.dataset.row)][cell.cellIndex - 1], cell);
    }
  }
  return h("div", { class: "rows", tabIndex: 0, role: "region", "aria-label": "Rows" },
    h("table", { onClick },
      h("thead", null, h("tr", null, h("th", null), columns.map((column, i) => heading(column, i, table)), h("th", { class: "rest" }))),
      h("tbody", null,
        h(BadRows, { key: box.id, rows: table.badRows, columns }),
        table.rows.map((cells, row) =>
          h("tr", { "data-row": row },
            h("th", { scope: "row" }, row + 1),
            cells.map((cell, i) =>
              h("td", { class: [columns[i].change, NUMBER.test(columns[i].type) ? "number" : "", cell === null ? "absent" : ""].join(" ") }, cell ?? "–")),
            h("td", null))))));
}

/** @param {Table} table */
function statusOf({ count, rows, isSample, problems }) {
  return [
    counted(count, "row") + (rows.length < count ? `, of which the first ${rows.length} are shown. ` : ". "),
    problems > 0 && h("span", { class: "bad" }, counted(problems, "problem") + ". "),
    isSample && h("span", { class: "caution" }, "This is a sample: counts and totals are of the first 10,000 rows of each source."),
  ];
}

/** One preview is asked for at a time, and only the newest wish follows it. */
const requests = { last: Promise.resolve(), newest: 0 };

/** @param {{view: View}} props */
export function PreviewTable({ view }) {
  const box = chosenBox();
  const key = [view.method, box?.id, view.version, state.hasDatabase].join(" ");
  const [shown, setShown] = useState(/** @type {{key: string, box?: Box, table?: Table, failure?: string}} */ ({ key: "" }));
  useEffect(() => {
    const own = ++requests.newest;
    const timer = setTimeout(() => {
      requests.last = requests.last.then(async () => {
        if (own !== requests.newest || !box) return;
        const answer = box.kind === "value"
          ? { failure: "A value has no rows." }
          : await ask("preview", { box: box.id }).catch((failure) => ({ failure: reasonOf(failure) }));
        setShown({ key, box, ...(answer.failure ? answer : { table: answer }) });
      });
    }, PAUSE_MILLIS);
    return () => clearTimeout(timer);
  }, [key, view]);
  const isStale = shown.key !== key;
  return h("div", { class: "panel", role: "tabpanel", "aria-busy": isStale },
    h("div", { class: "status", role: "status" }, isStale ? "Working out the rows…" : shown.table && statusOf(shown.table)),
    shown.failure && h("p", { class: "empty" }, shown.failure),
    shown.table && shown.box && grid(shown.table, shown.box));
}
