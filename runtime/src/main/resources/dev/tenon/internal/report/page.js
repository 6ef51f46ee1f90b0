// Shows the facts. Every text goes in as a text node, and so is never read as HTML.

const facts = readFacts(document.getElementById("facts").textContent);
const chosen = { method: undefined, step: undefined, field: undefined, list: undefined };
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

const scrolling = (table) => styled("div", "scrolls", table);

/** Text for a table, which breaks only between words and between the parts of a path, but for a very long word. */
function unbroken(text) {
  return text.split(/(\s+)/).flatMap((word, index) => index % 2 === 1 ? word : word.split(/(?<=[./\\])(?=\p{L})/u)
    .flatMap((part, place) => part ? [place > 0 && make("wbr"), styled("span", part.length > 40 ? "long" : "word", part)] : []));
}

/** Overloads, and calls of one method, are told apart by a number. */
function keyOf(method) {
  const place = facts.methods.filter((each) => each.name === method.name).indexOf(method);
  return method.name + (place > 0 ? "-" + (place + 1) : "");
}

function addressOf({ method, step, field, list }) {
  const parts = { method: method && keyOf(method), step: step?.number, field: field?.path, list };
  return "#" + new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
}

/** What the address names. A part that this page lacks, as an old link's may, is passed over. */
function addressed() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const named = facts.methods.find((each) => keyOf(each) === parts.get("method"));
  const method = named ?? facts.methods.at(facts.run ? -1 : 0);
  const step = named?.steps.find((each) => String(each.number) === parts.get("step")) ?? method?.steps.at(-1);
  const field = named && step.fields.find((each) => each.path === parts.get("field"));
  return { method, step, field, list: ["bads", "warnings"].find((each) => each === parts.get("list")) };
}

/** Scrolls just one pane, where scrollIntoView would also move a page that has this one in a frame. */
function reveal(node, toTop) {
  if (!node) return;
  const pane = node.closest("#picture, #details");
  const [inner, outer] = [node, pane].map((each) => each.getBoundingClientRect());
  const shift = (before, beyond) => Math.min(before - 12, Math.max(0, beyond + 12));
  pane.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.left - pane.clientWidth),
    shift(inner.top - outer.top, toTop ? Infinity : inner.bottom - outer.top - pane.clientHeight));
}

function arrive(choice, revealsBox) {
  const before = { ...chosen };
  Object.assign(chosen, choice);
  if (chosen.method) show();
  else showRun();
  if (chosen.method !== before.method) document.getElementById("picture").scrollTo(0, 0);
  if (chosen.step !== before.step) document.getElementById("details").scrollTo(0, 0);
  if (chosen.list) reveal(document.getElementById(chosen.list), true);
  else if (revealsBox) reveal(document.querySelector(".box[aria-pressed=true]"));
  if (!chosen.list || chosen.field !== before.field) reveal(document.querySelector(".sources"));
}

function choose(change, focused) {
  const before = addressOf(chosen);
  arrive({ list: undefined, ...change }, focused.startsWith(".box"));
  document.querySelector(focused)?.focus({ preventScroll: true });
  try {
    if (addressOf(chosen) !== before) history.pushState(null, "", addressOf(chosen));
  } catch {
    // A sandboxed frame may refuse, and the choice then stays out of the address.
  }
}

/** The browser does not follow it, as in a frame its address may be taken for the outer page's. */
function link(change, focused, ...children) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(change, focused);
  };
  return make("a", { href: addressOf({ ...chosen, list: undefined, ...change }), onclick }, ...children);
}

const linkToBox = (method, step, ...children) => link({ method, step, field: undefined }, ".box[aria-pressed=true]", ...children);

function chooseMethod(method) {
  choose({ method, step: method.steps.at(-1), field: undefined }, "nav [aria-pressed=true]");
}

/** The chosen field's ancestry. A record or a list stands for all that it holds. */
function lineage() {
  const { step, field } = chosen;
  const within = step.fields.filter((each) => field && (each === field || each.path.startsWith(field.path + ".")));
  return ancestry(within.map((each) => ({ use: "copied", field: each })));
}

/** The steps, up to the chosen one, that decide which rows it has and in what order. */
function decidingSteps() {
  const { method, step } = chosen;
  const before = new Set(step.kind === "result" ? method.steps : [step]);
  before.forEach((each) => each.inputs.forEach((input) => before.add(input)));
  // These three choose rows by no field.
  return method.steps.filter((each) =>
    before.has(each) && (each.by.length > 0 || (each.kind === "step" && /^(take|drop|sample)\b/.test(each.text))));
}

function show() {
  const uses = lineage();
  const deciding = chosen.field || chosen.step.kind === "result" ? decidingSteps() : [];
  if (facts.methods.length > 1) {
    fill("methods", facts.methods.map((method) =>
      make("button", { ariaPressed: method === chosen.method, onclick: () => chooseMethod(method) }, method.name)));
  }
  showGraph(uses, deciding);
  showDetails(chosen.step, uses, deciding);
  showRun();
}

function showGraph(uses, deciding) {
  const graph = document.getElementById("graph");
  const places = placeBoxes(chosen.method.steps);
  const boxes = new Map(chosen.method.steps.map((step) => [step, box(step, uses, places.get(step), deciding.includes(step))]));
  graph.replaceChildren(...boxes.values());
  // A wire is lit where a lit field is in the box before it, and goes on or is used in the box after it.
  const carries = (input, step) =>
    step.number <= chosen.step.number &&
    step.fields.some((field) => uses.has(field) &&
      (input.fields.includes(field) ? input === step.inputs[0] : field.step === step && field.from.some((link) => input.fields.includes(link.field))));
  redrawWires = () => drawWires(graph, boxes, places, carries);
  redrawWires();
}

function box(step, uses, place, decides) {
  const lit = [...uses.keys()].filter((field) => field.step === step).reverse();
  const state = lit.length > 0 ? " lit" : !chosen.field ? "" : decides ? " decides" : " dim";
  const button = make(
    "button",
    {
      className: "box " + step.kind + state + (step.warnings ? " warns" : ""),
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
  return styled("span", "counts", styled("span", "faint", rows), rejected > 0 && styled("span", "bad", " " + rejected.toLocaleString("en") + " bad"),
    step.warnings && styled("span", "warned", " " + counted(step.warnings.count, "warning")));
}

function showDetails(step, uses, deciding) {
  const [title, sentence] = wordsFor(step);
  const { rowsIn, rowsOut, rejected } = step.counts ?? {};
  const deciders = sourcesIn(ancestry(deciding.flatMap((each) => each.by)));
  fill(
    "details",
    make("h2", {}, step.kind === "step" ? title : title + ": " + step.text),
    styled("p", "faint", sentence),
    step.kind === "step" && make("pre", {}, step.text),
    step.origins.length > 0 && make("p", {}, "From ", code(step.origins.join(", "))),
    step.counts && make("p", {}, `${counted(rowsIn, "row")} in, ${rowsOut.toLocaleString("en")} out, ${rejected.toLocaleString("en")} bad.`),
    step.warnings && warningsOf(step),
    make("h3", {}, step.kind === "step" ? "Fields after this step" : "Fields"),
    styled("p", "faint", "Choose a field to see where it comes from."),
    scrolling(styled("table", "fields", changesOf(step).map(fieldRow))),
    chosen.field && styled("div", "sources", make("h3", {}, "Comes from"), sourcesIn(uses) ?? make("p", {}, "No field: it is a constant or a count.")),
    deciders && styled("div", "deciders", make("h3", {}, "Fields that choose and order the rows"), deciders),
    deciding.length > 0 && styled("div", "deciding", make("h3", {}, "Steps that choose and order the rows"),
      make("ul", {}, deciding.map((each) => make("li", {}, linkToBox(chosen.method, each, code(firstLine(each))))))),
    step.preview.length > 0 && [make("h3", {}, "First rows"), previewOf(step)],
  );
}

function warningsOf({ warnings: { count, shown } }) {
  const first = shown.slice(0, 3);
  return styled("div", "step-warnings",
    make("h3", {}, counted(count, "warning")),
    make("ul", {}, first.map((problem) => make("li", {}, problem.message, styled("span", "faint", " " + placeOf(problem))))),
    count > first.length && make("p", {}, link({ list: "warnings" }, "#warnings", "The run's warnings")));
}

function fieldRow({ field, change, old }) {
  const depth = field.path.split(".").length - 1;
  const onclick = () => choose({ field: chosen.field === field ? undefined : field }, ".field[aria-pressed=true]");
  const name = change === "removed"
    ? code(unbroken(field.path))
    : make("button", { className: "field", ariaPressed: chosen.field === field, onclick }, unbroken(field.path));
  const wasAlike = old && typeInWords(old.type) === typeInWords(field.type);
  const note = { retyped: () => "was " + (wasAlike ? old.type : typeInWords(old.type)), moved: () => "was " + old.path }[change]?.() ?? change;
  const line = row(
    "td",
    [name, field.external && field.step === chosen.step && styled("div", "faint", unbroken(`“${field.external}”`))],
    make("span", { title: field.type }, change === "retyped" && wasAlike ? field.type : typeInWords(field.type)),
    note && styled("span", "change", unbroken(note)),
  );
  line.className = (change ?? "") + (chosen.field === field ? " lit" : "");
  line.firstChild.style.paddingLeft = 12 * depth + "px";
  return line;
}

function sourcesIn(uses) {
  const sources = chosen.method.fields.filter((field) => uses.has(field) && field.step.inputs.length === 0);
  const nameOf = (field) => (field.step.kind === "value" && field.path === field.step.text ? "" : field.step.text + ".") + field.path;
  return sources.length === 0 ? undefined : make("ul", {}, sources.map((field) =>
    make("li", {}, code(nameOf(field)), field.external && field.step.kind === "source" && ` (column “${field.external}”)`, styled("span", "faint", " " + [...uses.get(field)].map((use) => USE_WORDS[use]).join(", ")))));
}

function previewOf(step) {
  const present = new Set(step.preview.flatMap((cells) => [...cells.keys()]));
  const paths = step.fields.map((field) => field.path).filter((path) => present.has(path));
  return styled("div", "preview", make("table", {}, row("th", ...paths),
    step.preview.map((cells) => row("td", ...paths.map((path) => cells.get(path))))));
}

function showRun() {
  if (!facts.run) return;
  const { failure, written, rejected, warnings, nanos } = facts.run;
  const listed = (kind, text) =>
    facts.problems.some((problem) => problem.kind === kind) ? link({ list: kind + "s" }, `#${kind}s`, text) : text;
  fill("summary", `${failure ? "The run failed. " : ""}${counted(written, "row")} written, `,
    listed("bad", counted(rejected, "bad row")), ", ", listed("warning", counted(warnings, "warning")), `, in ${timeInWords(nanos)}.`);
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
      scrolling(styled("table", "stages", stages.map((stage) =>
        row("td", make("span", { title: stage.steps.map(firstLine).join("\n") }, stage.steps.map(titleOf).join(" · ")), styled("span", "word", timeInWords(stage.nanos)), bar(stage))))),
    ],
  );
}

function placeOf({ source, line }) {
  return [source, line > 0 && "line " + line].filter(Boolean).join(", ");
}

function problemsOf(kind, title, count) {
  const problems = facts.problems.filter((problem) => problem.kind === kind);
  const whereOf = ({ source, line }) => line > 0 ? [unbroken(source && source + ", "), styled("span", "word", "line " + line)] : unbroken(source);
  const boxes = new Map(facts.methods.flatMap((method) =>
    method.steps.flatMap((step) => (step.warnings?.shown ?? []).map((problem) => [problem, [method, step]]))));
  const stepOf = (problem) => {
    const [method, step] = boxes.get(problem) ?? [];
    return step ? linkToBox(method, step, code(unbroken(problem.step || firstLine(step)))) : problem.step && code(unbroken(problem.step));
  };
  return problems.length > 0 && [
    make("h3", { id: kind + "s", tabIndex: -1 }, title + (count > problems.length ? `: the first ${problems.length} problems` : "")),
    scrolling(styled("table", "problems " + kind + "s", row("th", "Where", "Field", "Problem", "Step"),
      problems.map((problem) => row("td", whereOf(problem), problem.field && code(unbroken(problem.field)), unbroken(problem.message), stepOf(problem))))),
  ];
}

const lastMethod = facts.methods.at(-1);
document.title = facts.run ? "A run" + (lastMethod ? " of " + lastMethod.name : "") : facts.descriptor.split(".").at(-1);
document.querySelector("h1").textContent = document.title + (!facts.run && facts.methods.length === 1 ? "." + lastMethod.name : "");
if (!facts.run) fill("summary", "Rows flow from top to bottom. Choose a box to see its fields.");
if (lastMethod) {
  new ResizeObserver(() => redrawWires()).observe(document.getElementById("graph"));
} else {
  fill("details", styled("p", "faint", facts.run ? "These rows went through no steps." : "This descriptor has no methods to implement."));
}
const followAddress = () => arrive(addressed(), location.hash.includes("step="));
addEventListener("hashchange", followAddress);
followAddress();
