// The steps that a column's menu, or a cell's, can add.
import { complain, state, tryEdit } from "./store.js";
import { askFor, openMenu } from "./widgets.js";

const CONVERSIONS = { toText: "text", toInt: "a whole number", toDecimal: "an exact number", toDouble: "a number", toDate: "a date", toBoolean: "yes or no" };
const MARK = ["Decimal mark", "."];
/** What settles the reading of a text, with a first answer. @type {Record<string, string[] | undefined>} */
const QUESTIONS = { toInt: MARK, toDecimal: MARK, toDouble: MARK, toDate: ["Pattern, such as d/M/yyyy, if it is ambiguous", ""] };
const VALUES_OFFERED = 5;
const LONGEST_SHOWN = 30;

/** @param {Column} column @param {string} name @param {string[]} [values] */
const add = (column, name, values = []) => tryEdit("column", { after: state.box, name, path: column.path, values });

/** @type {(label: string, column: Column, name: string, values?: string[]) => import("./widgets.js").MenuItem} */
const item = (label, column, name, values) => [label, () => add(column, name, values).catch(complain)];

/** @param {string | null} value */
const shown = (value) => (value === null ? "no value" : `“${value.length > LONGEST_SHOWN ? value.slice(0, LONGEST_SHOWN) + "…" : value}”`);

/** @param {Column} column @param {string | null} value */
const only = (column, value) => item(`Keep the rows with ${shown(value)}`, column, "only", value === null ? [] : [value]);

/** @param {Column} column @param {string | null} value */
const without = (column, value) => item(`Drop the rows with ${shown(value)}`, column, "without", value === null ? [] : [value]);

/** @param {Column} column @param {string | null} value @param {Element} anchor */
export const openCellMenu = (column, value, anchor) => openMenu("This value", anchor, [only(column, value), without(column, value)]);

/** @param {Column} column @param {Profile} profile @param {(string | null)[]} cells @param {Element} anchor */
export function openColumnMenu(column, profile, cells, anchor) {
  const name = column.path.join(".");
  const values = profile.commonest.map((each) => each.value);
  const isText = column.type.startsWith("String");
  /** @type {(label: string, action: string, question: string, value: string, before?: string[]) => import("./widgets.js").MenuItem} */
  const asking = (label, action, question, value, before = []) =>
    [label + "…", () => askFor(`${label}: ${name}`, question, value, (answer) => add(column, action, [...before, answer]))];
  /** @type {(title: string, items: import("./widgets.js").MenuItem[]) => import("./widgets.js").MenuItem} */
  const submenu = (title, items) => [title + "…", () => openMenu(title, anchor, items)];
  const partsBy = (/** @type {string} */ separator) => Math.max(2, ...cells.map((cell) => cell?.split(separator).length ?? 0));
  const splitIntoColumns = () =>
    askFor("Split into columns: " + name, "Separator", ",", (separator) => add(column, "split-columns", [separator, String(partsBy(separator))]));
  openMenu(name, anchor, [
    asking("Rename", "rename", "New name", column.path.at(-1) ?? ""),
    item("Remove", column, "remove"),
    submenu("Convert", Object.entries(CONVERSIONS).map(([call, words]) => {
      const question = isText && QUESTIONS[call];
      return question ? asking("To " + words, "convert", question[0], question[1], [call]) : item("To " + words, column, "convert", [call]);
    })),
    submenu("Filter", [
      ...values.slice(0, VALUES_OFFERED).map((value) => only(column, value)),
      ...(column.type.endsWith("?") ? [without(column, null)] : []),
      asking("Keep another value", "only", "Value", ""),
    ]),
    item("Sort ascending", column, "ascending"),
    item("Sort descending", column, "descending"),
    ...(isText ? [submenu("Split", [
      ["Into columns…", splitIntoColumns],
      asking("Into rows", "split-rows", "Separator", ","),
      asking("Into a list", "split", "Separator", ","),
    ])] : []),
    ...(column.type.endsWith("?") ? [asking("Fill", "fill", "Value where there is none", "")] : []),
    item("Group and count", column, "group"),
    values.length > 0 && profile.distinct === values.length
      ? item("Pivot", column, "pivot", values)
      : ["Pivot", () => complain(`${name} has ${counted(profile.distinct, "value")}. Add a pivot from the palette, and list those that you want.`)],
  ]);
}
