// Shows the facts. Every text goes in as a text node, and so is never read as HTML.

const facts = readFacts(document.getElementById("facts").textContent);
const chosen = { method: undefined, step: undefined, field: undefined };
let redrawWires = () => {};

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(Boolean));
  return node;
}

const styled = (tag, className, ...children) => make(tag, { className }, ...children);
const code = (text) => make("code", {}, text);
const row = (tag, ...cells) => make("tr", {}, cells.map((cell) => make(tag, {}, cell)));
const fill = (id, ...children) => document.getElementById(id).replaceChildren(...children.flat(2).filter(Boolean));
const firstLine = (step) => step.text.split("\n")[0];

function choose(change, focused) {
  Object.assign(chosen, change);
  show();
  document.querySelector(focused)?.focus({ preventScroll: true });
}

function chooseMethod(method) {
  choose({ method, step: method.steps.at(-1), field: undefined }, "nav [aria-pressed=true]");
}

/** The chosen field's ancestry. A record or a list stands for all that it holds. */
function lineage() {
  const { step, field } = chosen;
  const within = step.fields.filter((each) => field && (each === field || each.path.startsWith(field.path + ".")));
  return ancestry(within.map((each) => ({ use: "copied", field: each })));
}

function show() {
  const uses = lineage();
  if (facts.methods.length > 1) {
    fill("methods", facts.methods.map((method) =>
      make("button", { ariaPressed: method === chosen.method, onclick: () => chooseMethod(method) }, method.name)));
  }
  showGraph(uses);
  showDetails(chosen.step, uses);
  showRun();
}

function showGraph(uses) {
  const graph = document.getElementById("graph");
  const places = placeBoxes(chosen.method.steps);
  const boxes = new Map(chosen.method.steps.map((step) => [step, box(step, uses, places.get(step))]));
  graph.replaceChildren(...boxes.values());
  // A wire is lit where a lit field is in the box before it, and goes on or is used in the box after it.
  const carries = (input, step) =>
    step.number <= chosen.step.number &&
    step.fields.some((field) => uses.has(field) &&
      (input.fields.includes(field) ? input === step.inputs[0] : field.step === step && field.from.some((link) => input.fields.includes(link.field))));
  redrawWires = () => drawWires(graph, boxes, places, carries);
  redrawWires();
}

function box(step, uses, place) {
  const lit = [...uses.keys()].filter((field) => field.step === step).reverse();
  const state = lit.length > 0 ? " lit" : chosen.field ? " dim" : "";
  const button = make(
    "button",
    {
      className: "box " + step.kind + state,
      ariaPressed: step === chosen.step,
      onclick: () => choose({ step, field: undefined }, ".box[aria-pressed=true]"),
    },
    styled("span", "head",
      make("span", {}, make("b", {}, wordsFor(step)[0]), step.group && styled("span", "faint", " in " + step.group)),
      step.counts && countsOf(step)),
    styled("span", "text", step.text),
    chosen.method.fields.filter((field) => lit.includes(field)).map((field) => styled("span", "chip", field.path)),
  );
  button.style.gridArea = `${place.row + 1} / ${place.lane + 1}`;
  return button;
}

function countsOf(step) {
  const { rowsIn, rowsOut, rejected } = step.counts;
  const rows = (rowsIn === rowsOut ? "" : rowsIn.toLocaleString("en") + " → ") + counted(rowsOut, "row");
  return styled("span", "counts", styled("span", "faint", rows), rejected > 0 && styled("span", "bad", " " + rejected.toLocaleString("en") + " bad"));
}

function showDetails(step, uses) {
  const [title, sentence] = wordsFor(step);
  const { rowsIn, rowsOut, rejected } = step.counts ?? {};
  const deciders = step.kind === "result" && !chosen.field
    ? ancestry(chosen.method.steps.slice(0, step.number).flatMap((each) => each.by))
    : new Map();
  fill(
    "details",
    make("h2", {}, step.kind === "step" ? title : title + ": " + step.text),
    styled("p", "faint", sentence),
    step.kind === "step" && make("pre", {}, step.text),
    step.origins.length > 0 && make("p", {}, "From ", code(step.origins.join(", "))),
    step.counts && make("p", {}, `${counted(rowsIn, "row")} in, ${rowsOut.toLocaleString("en")} out, ${rejected.toLocaleString("en")} bad.`),
    make("h3", {}, step.kind === "step" ? "Fields after this step" : "Fields"),
    styled("p", "faint", "Choose a field to see where it comes from."),
    styled("table", "fields", changesOf(step).map(fieldRow)),
    chosen.field && styled("div", "sources", make("h3", {}, "Comes from"), sourcesIn(uses) ?? make("p", {}, "No field: it is a constant or a count.")),
    sourcesIn(deciders) && styled("div", "deciders", make("h3", {}, "Fields that choose and order the rows"), sourcesIn(deciders)),
    step.preview.length > 0 && [make("h3", {}, "First rows"), previewOf(step)],
  );
  document.querySelector(".sources")?.scrollIntoView({ block: "nearest" });
}

function fieldRow({ field, change, old }) {
  const depth = field.path.split(".").length - 1;
  const onclick = () => choose({ field: chosen.field === field ? undefined : field }, ".field[aria-pressed=true]");
  const name = change === "removed"
    ? code(field.path)
    : make("button", { className: "field", ariaPressed: chosen.field === field, onclick }, field.path);
  const wasAlike = old && typeInWords(old.type) === typeInWords(field.type);
  const note = { retyped: () => "was " + (wasAlike ? old.type : typeInWords(old.type)), moved: () => "was " + old.path }[change]?.() ?? change;
  const line = row(
    "td",
    [name, field.external && field.step === chosen.step && styled("div", "faint", `“${field.external}”`)],
    make("span", { title: field.type }, change === "retyped" && wasAlike ? field.type : typeInWords(field.type)),
    note && styled("span", "change", note),
  );
  line.className = (change ?? "") + (chosen.field === field ? " lit" : "");
  line.firstChild.style.paddingLeft = 12 * depth + "px";
  return line;
}

function sourcesIn(uses) {
  const sources = chosen.method.fields.filter((field) => uses.has(field) && field.step.inputs.length === 0);
  const nameOf = (field) => (field.step.kind === "value" && field.path === field.step.text ? "" : field.step.text + ".") + field.path;
  return sources.length === 0 ? undefined : make("ul", {}, sources.map((field) =>
    make("li", {}, code(nameOf(field)), styled("span", "faint", " " + [...uses.get(field)].map((use) => USE_WORDS[use]).join(", ")))));
}

function previewOf(step) {
  const present = new Set(step.preview.flatMap((cells) => [...cells.keys()]));
  const paths = step.fields.map((field) => field.path).filter((path) => present.has(path));
  return styled("div", "preview", make("table", {}, row("th", ...paths),
    step.preview.map((cells) => row("td", ...paths.map((path) => cells.get(path))))));
}

function showRun() {
  if (!facts.run) return;
  const stages = chosen.method?.stages ?? [];
  const longest = Math.max(1, ...stages.map((stage) => stage.nanos));
  const bar = (stage) => make("div", { className: "bar", style: `width: ${(100 * stage.nanos) / longest}%` });
  const titleOf = (step) => (step.kind === "source" ? "Read " + step.text : wordsFor(step)[0] + (step.group ? " in " + step.group : ""));
  fill(
    "run",
    Boolean(facts.run.failure) && [make("h3", {}, "Why it failed"), make("p", {}, facts.run.failure)],
    problemsOf("bad", "Bad rows", facts.run.rejected),
    problemsOf("warning", "Warnings", facts.run.warnings),
    stages.length > 0 && [
      make("h3", {}, "Time in each stage, over all threads"),
      styled("table", "stages", stages.map((stage) =>
        row("td", make("span", { title: stage.steps.map(firstLine).join("\n") }, stage.steps.map(titleOf).join(" · ")), timeInWords(stage.nanos), bar(stage)))),
    ],
  );
}

function problemsOf(kind, title, count) {
  const problems = facts.problems.filter((problem) => problem.kind === kind);
  const placeOf = ({ source, line }) => [source, line > 0 && "line " + line].filter(Boolean).join(", ");
  return problems.length > 0 && [
    make("h3", {}, title + (count > problems.length ? `: the first ${problems.length} problems` : "")),
    styled("table", kind + "s", row("th", "Where", "Field", "Problem", "Step"),
      problems.map((problem) => row("td", placeOf(problem), code(problem.field), problem.message, code(problem.step)))),
  ];
}

const lastMethod = facts.methods.at(-1);
document.title = facts.run ? "A run" + (lastMethod ? " of " + lastMethod.name : "") : facts.descriptor.split(".").at(-1);
document.querySelector("h1").textContent = document.title + (!facts.run && facts.methods.length === 1 ? "." + lastMethod.name : "");
fill("summary", facts.run
  ? `${facts.run.failure ? "The run failed. " : ""}${counted(facts.run.written, "row")} written, ${counted(facts.run.rejected, "bad row")}, ${counted(facts.run.warnings, "warning")}, in ${timeInWords(facts.run.nanos)}.`
  : "Rows flow from top to bottom. Choose a box to see its fields.");
if (lastMethod) {
  const first = facts.run ? lastMethod : facts.methods[0];
  choose({ method: first, step: first.steps.at(-1) }, "#none");
  new ResizeObserver(() => redrawWires()).observe(document.getElementById("graph"));
} else {
  fill("details", styled("p", "faint", facts.run ? "These rows went through no steps." : "This descriptor has no methods to implement."));
  showRun();
}
