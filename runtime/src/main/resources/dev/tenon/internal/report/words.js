// What steps, types and uses are called for someone who does not write Java.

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
  return KIND_WORDS[step.kind] ?? facts.stepWords.get(step.text.match(/^\w*/)[0]) ?? ["Step", ""];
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
