// Places a method's boxes on a grid, and draws the wires between them.

/** Each box stands just above the first that takes from it, in the lane of the rows that it continues. */
function placeBoxes(steps) {
  const backwards = [...steps].reverse();
  const height = new Map(steps.map((step) => [step, 0]));
  const takers = new Map(steps.map((step) => [step, []]));
  for (const step of backwards) {
    for (const input of step.inputs) {
      height.set(input, Math.max(height.get(input), height.get(step) + 1));
      takers.get(input).push(step);
    }
  }
  const top = Math.max(...height.values());
  const isUnused = (step) => step.inputs.length === 0 && takers.get(step).length === 0;
  const rowOf = (step) => (isUnused(step) ? 0 : top - height.get(step));
  const places = new Map();
  const taken = [];
  for (const last of backwards.filter((step) => !isUnused(step)).concat(steps.filter(isUnused))) {
    const chain = [];
    for (let step = last; step && !places.has(step); step = step.inputs[0]) chain.push(step);
    if (chain.length === 0) continue;
    // The cell below a chain stays free for the wire that leaves it.
    const span = [rowOf(chain.at(-1)), rowOf(last) + 1];
    let lane = Math.max(-1, ...takers.get(last).filter((taker) => rowOf(taker) === span[1]).map((taker) => places.get(taker).lane)) + 1;
    while (taken[lane]?.some(([from, to]) => from <= span[1] && span[0] <= to)) lane++;
    (taken[lane] ??= []).push(span);
    chain.forEach((step) => places.set(step, { lane, row: rowOf(step), endsChain: step === last }));
  }
  return places;
}

function drawWires(graph, boxes, places, isLit) {
  const svg = (tag, attributes) => {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
    return node;
  };
  const frame = (step) => {
    const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = boxes.get(step);
    const [right, bottom] = [left + offsetWidth, top + offsetHeight];
    return { left, top, right, bottom, x: (left + right) / 2, y: (top + bottom) / 2, ...places.get(step) };
  };
  const frames = new Map([...boxes.keys()].map((step) => [step, frame(step)]));
  const bottomOfRow = [];
  frames.forEach(({ row, bottom }) => (bottomOfRow[row] = Math.max(bottomOfRow[row] ?? 0, bottom)));
  const drawing = svg("svg", { width: 1, height: 1, "aria-hidden": "true" });
  let detours = 0;
  for (const [step, to] of frames) {
    step.inputs.forEach((input, index) => {
      const from = frames.get(input);
      const lit = isLit(input, step) ? " lit" : "";
      let path, tip;
      if (index === 0 && from.lane === to.lane && !from.endsChain) {
        path = `M${from.x} ${from.bottom}V${to.top - 6}`;
        tip = `M${to.x} ${to.top}l-5 -8h10z`;
      } else if (from.endsChain && from.lane === to.lane + 1 && from.row === to.row - 1) {
        path = `M${from.x} ${from.bottom}V${to.y}H${to.right + 6}`;
        tip = `M${to.right} ${to.y}l8 -5v10z`;
      } else {
        // Along the gaps between rows and between lanes, where no box stands.
        const side = from.lane < to.lane ? -1 : 1;
        const shift = detours++ % 3;
        const edge = side < 0 ? to.left : to.right;
        const gap = bottomOfRow[from.row] + 6 + 4 * shift;
        const y = to.y + (side < 0 ? 0 : 12);
        path = `M${from.x - 24 * (from.lane > to.lane ? 1 : -1)} ${from.bottom}V${gap}H${edge + side * (17 + 6 * shift)}V${y}H${edge + side * 6}`;
        tip = `M${edge} ${y}l${side * 8} -5v10z`;
      }
      drawing.append(svg("path", { d: path, class: "wire" + (index > 0 ? " side" : "") + lit }));
      drawing.append(svg("path", { d: tip, class: "tip" + lit }));
    });
  }
  graph.querySelector("svg")?.remove();
  graph.prepend(drawing);
}
