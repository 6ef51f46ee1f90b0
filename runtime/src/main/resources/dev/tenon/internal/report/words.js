// What steps, types and uses are called for someone who does not write Java.

const STEP_WORDS = new Map(Object.entries({
  rename: ["Rename", "Gives fields new names."],
  remove: ["Remove fields", "Drops these fields."],
  keep: ["Keep fields", "Drops all other fields."],
  add: ["Add a field", "Computes new fields."],
  set: ["Change a field", "Gives fields new values."],
  fuse: ["Combine fields", "Computes a new field, and drops those that went into it."],
  merge: ["Merge", "Overwrites fields with those of another record."],
  ignore: ["Leave alone", "Gives these properties of the result no value."],
  match: ["Change the value", "Gives the constant that stands for this one."],
  nest: ["Nest fields", "Puts fields together under one name."],
  renest: ["Nest fields", "Puts fields together by the start of their names."],
  unnest: ["Unnest", "Takes fields out from under their name."],
  flatten: ["Flatten", "Takes fields out from under their name, which becomes a prefix."],
  within: ["Work inside a field", "Runs these steps on what each row holds in that field."],
  require: ["Require", "A row without a value here is bad."],
  check: ["Check", "A row that fails this is bad, or gets a warning."],
  apply: ["Apply a method", "Runs another method on the rows."],
  filter: ["Filter rows", "Keeps the rows for which this holds."],
  sort: ["Sort", "Puts the rows in order."],
  take: ["Take the first rows", "Keeps only so many rows."],
  drop: ["Skip the first rows", "Leaves out so many rows."],
  index: ["Number the rows", "Gives each row its place, from 0."],
  sample: ["Sample", "Keeps a share of the rows."],
  distinct: ["Remove repeats", "Keeps the first of rows that are alike."],
  unique: ["Require unique", "A row that repeats these values is bad."],
  deduplicate: ["Remove repeats", "Keeps one of the rows that share these values."],
  explode: ["Split a list", "Makes a row of each element of the list."],
  union: ["Append", "Adds the other rows after these."],
  group: ["Group", "Makes one row of the rows that share these values, with the rest as a list."],
  aggregate: ["Summarise", "Makes one row of totals, for each group or for all rows."],
  top: ["Keep the top rows", "Keeps the leading rows, of each group or of all."],
  window: ["Compare rows", "Adds fields that look at other rows, such as ranks and running totals."],
  pivot: ["Pivot", "Makes a field of each value."],
  unpivot: ["Unpivot", "Makes a row of each of these fields."],
  bring: ["Look up", "Fetches fields from the matching row of other rows, if there is one."],
  join: ["Join", "Pairs each row with every matching row of the other side."],
  left: ["Left join", "Pairs matching rows, and keeps this side's rows that match nothing."],
  right: ["Right join", "Pairs matching rows, and keeps the other side's rows that match nothing."],
  full: ["Full join", "Pairs matching rows, and keeps the rows of both sides that match nothing."],
  cogroup: ["Group both sides", "Makes one row for each key, with the rows of each side as a list."],
}));

const KIND_WORDS = {
  source: ["Source", "Rows that the method is given."],
  value: ["Value", "A value that the method is given."],
  result: ["Result", "What the method gives. Each field takes the field of its name."],
};

const TYPE_WORDS = new Map(Object.entries({
  String: "text", char: "character", boolean: "yes or no", "byte[]": "bytes", record: "group of fields",
  byte: "whole number", short: "whole number", int: "whole number", long: "whole number", BigInteger: "whole number",
  float: "number", double: "number", BigDecimal: "exact number",
  LocalDate: "date", LocalTime: "time", LocalDateTime: "date and time", Instant: "moment", OffsetDateTime: "moment",
  Duration: "duration",
}));

const USE_WORDS = {
  copied: "copied", computed: "computed with", aggregated: "summarised", condition: "in a condition",
  filter: "to filter or check", join: "to match", group: "to group", sort: "to sort",
};

/** A title and a sentence. */
function wordsFor(step) {
  return KIND_WORDS[step.kind] ?? STEP_WORDS.get(step.text.match(/^\w*/)[0]) ?? ["Step", ""];
}

function typeInWords(type) {
  if (type.endsWith("?")) return typeInWords(type.slice(0, -1)) + ", optional";
  const [, kind, element] = type.match(/^(List|Set)<(.*)>$/) ?? [];
  if (!kind) return TYPE_WORDS.get(type) ?? type;
  return kind.toLowerCase() + (element === "record" ? "" : " of " + typeInWords(element));
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function timeInWords(nanos) {
  const millis = nanos / 1e6;
  return millis >= 1000 ? (millis / 1000).toFixed(1) + " s" : millis.toFixed(millis < 10 ? 1 : 0) + " ms";
}
