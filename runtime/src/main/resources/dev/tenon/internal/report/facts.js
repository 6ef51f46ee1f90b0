// Reads the lines that the processor and a run wrote, and follows fields through them.

const ESCAPES = { t: "\t", n: "\n", r: "\r" };
const DIRECT_USES = ["copied", "computed", "aggregated"];

function readFacts(text) {
  const facts = { methods: [], problems: [], stepWords: new Map() };
  let method, step, previewed;
  const numbered = (cell, all) =>
    (cell ? cell.split(" ") : []).flatMap((range) => {
      const [from, to = from] = range.split("-").map(Number);
      return all.slice(from - 1, to);
    });
  const links = (cell) =>
    (cell ? cell.split(" ") : []).flatMap((link) => {
      const [use, fields] = link.split(":");
      return numbered(fields, method.fields).map((field) => ({ use, field }));
    });
  const box = (kind) => (text, inputs, group, type) => {
    step = { kind, text, group, type, inputs: numbered(inputs, method.steps) };
    Object.assign(step, { number: method.steps.length + 1, by: [], origins: [], preview: [] });
    method.steps.push(step);
  };
  const problem = (kind) => (source, line, step, field, code, message) =>
    facts.problems.push({ kind, source, line: Number(line), step, field, code, message });
  const readers = new Map(Object.entries({
    help: (keyword, title, sentence) => facts.stepWords.set(keyword, [title, sentence]),
    descriptor: (name) => (facts.descriptor = name),
    method: (name) => facts.methods.push((method = { name, steps: [], fields: [], stages: [] })),
    source: box("source"),
    value: box("value"),
    step: box("step"),
    result: box("result"),
    field: (path, type, from, external) =>
      method.fields.push({ step, path, type, external, from: links(from) }),
    fields: (cell) => (step.fields = numbered(cell, method.fields)),
    by: (cell) => (step.by = links(cell)),
    run: (...cells) => {
      const [written, rejected, warnings, nanos] = cells.map(Number);
      facts.run = { written, rejected, warnings, nanos };
    },
    failure: (message) => (facts.run.failure = message),
    bad: problem("bad"),
    warning: problem("warning"),
    title: (title) => (method.name = title),
    origin: (number, name) => method.steps[number - 1].origins.push(name),
    count: (number, ...cells) => {
      const [rowsIn, rowsOut, rejected] = cells.map(Number);
      method.steps[number - 1].counts = { rowsIn, rowsOut, rejected };
    },
    warned: (number, count, shown) => {
      const warnings = facts.problems.filter((each) => each.kind === "warning");
      method.steps[number - 1].warnings = { count: Number(count), shown: numbered(shown, warnings) };
    },
    row: (number) => method.steps[number - 1].preview.push((previewed = new Map())),
    cell: (path, value) => previewed.set(path, value),
    stage: (nanos, steps) =>
      method.stages.push({ nanos: Number(nanos), steps: numbered(steps, method.steps) }),
  }));
  for (const line of text.split("\n")) {
    const [kind, ...cells] = line
      .split("\t")
      .map((cell) => cell.replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter));
    readers.get(kind)?.(...cells);
  }
  return facts;
}

/** These links and all that lie behind them: for each field, the ways in which the start uses it. */
function ancestry(start) {
  const uses = new Map();
  const pending = [...start];
  while (pending.length > 0) {
    const { use, field } = pending.pop();
    if (!uses.has(field)) uses.set(field, new Set());
    if (uses.get(field).has(use)) continue;
    uses.get(field).add(use);
    for (const earlier of field.from) {
      const ranks = [use, earlier.use].map((each) => DIRECT_USES.indexOf(each));
      const stays = ranks[0] < 0 || (ranks[1] >= 0 && ranks[0] > ranks[1]);
      pending.push({ use: stays ? use : earlier.use, field: earlier.field });
    }
  }
  return uses;
}

/** For each field that a step gave another path, the field that it was. Names may be swapped or passed along. */
function movesOf(step, before) {
  const after = new Map(step.fields.map((field) => [field.path, field]));
  const moves = new Map();
  const parentOf = (path) => path.split(".").slice(0, -1).join(".");
  // Backwards, as a record has no link of its own, and has moved if all that is in it has.
  const inner = new Map();
  for (const field of [...step.fields].reverse()) {
    const [link, ...more] = field.step === step ? field.from : [];
    const parents = new Set((inner.get(field.path) ?? []).map((each) => before.get(parentOf(moves.get(each)?.path ?? ""))));
    const record = parents.size === 1 && [...parents][0];
    const old = link ? more.length === 0 && link.use === "copied" && link.field : record?.type === field.type && record;
    if (old && old.path !== field.path && before.get(old.path) === old) moves.set(field, old);
    if (!inner.has(parentOf(field.path))) inner.set(parentOf(field.path), []);
    inner.get(parentOf(field.path)).push(field);
  }
  // It is only a copy where the old name is still there, unless another field has moved to that.
  for (let size; size !== moves.size; ) {
    size = moves.size;
    moves.forEach((old, field) => after.has(old.path) && !moves.has(after.get(old.path)) && moves.delete(field));
  }
  return moves;
}

/** Each field after a step with what the step did to it, and then the fields that it removed. */
function changesOf(step) {
  const before = new Map((step.inputs[0]?.fields ?? []).map((field) => [field.path, field]));
  const moves = movesOf(step, before);
  const paths = new Set(step.fields.filter((field) => !moves.has(field)).map((field) => field.path));
  const moved = new Set(moves.values());
  const kept = step.fields.map((field) => {
    const old = before.get(field.path);
    const copied = field.from.length === 1 && field.from[0].use === "copied" && field.from[0].field;
    if (moves.has(field)) return { field, change: "moved", old: moves.get(field) };
    if (step.inputs.length === 0 || old === field) return { field };
    if (old && old.type !== field.type) return { field, change: "retyped", old };
    if (old) return { field, change: copied === old || field.from.length === 0 && step.kind === "result" ? undefined : "changed" };
    return { field, change: "added" };
  });
  const removed = [...before.values()].filter((field) => !paths.has(field.path) && !moved.has(field));
  return [...kept, ...removed.map((field) => ({ field, change: "removed" }))];
}
