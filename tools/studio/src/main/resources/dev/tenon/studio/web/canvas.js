// The boxes of a method, placed and wired as on the static pages.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { upload } from "./files.js";
import { draggable, dragged, moving, place } from "./pieces.js";
import { choose, complain, edit, state } from "./store.js";

/** @typedef {{box: Box, inputs: Node[]}} Node */

/** @param {Box} box */
export function titleOf(box) {
  const step = state.catalogue.steps.find((each) => each.keyword === box.type);
  return { source: "Source", value: "Value", result: "Result", step: step?.title ?? "Step" }[box.kind];
}

/** @param {Box[]} boxes */
function linked(boxes) {
  /** @type {Map<string, Node>} */
  const nodes = new Map();
  for (const box of boxes) nodes.set(box.id, { box, inputs: box.inputs.flatMap((id) => nodes.get(id) ?? []) });
  return [...nodes.values()];
}

/** The last run's counts, if nothing has changed since. @param {View} view */
function countsOf(view) {
  const run = state.run;
  const left = run?.fingerprint === view.fingerprint ? [...(run.answer.steps ?? [])] : [];
  const plain = (/** @type {string} */ text) => text.replace(/\s+/g, " ");
  return new Map(view.boxes.map((box) => {
    const index = left.findIndex((each) => each.kind.toLowerCase() === box.kind && (box.kind === "result" || plain(each.text) === plain(box.text)));
    return [box, index < 0 ? undefined : left.splice(index, 1)[0]];
  }));
}

/** @param {Box} box @param {View} view */
function endOf(box, view) {
  const feed = view.choices.parameters[box.text];
  const output = view.choices.output;
  if (box.kind === "result") return output && "→ " + (output.file ?? "table " + output.table);
  if (box.kind === "value") return feed?.value === undefined ? "has no value yet" : "= " + feed.value;
  return box.kind === "source" && (feed?.file ?? (feed?.query === undefined ? "has no file yet" : "a query"));
}

/** @param {Box} box @param {View} view @param {Counts | undefined} counts */
function contentOf(box, view, counts) {
  const end = endOf(box, view);
  return [
    h("span", { class: "head" },
      h("span", null, h("b", null, titleOf(box)), box.group && h("span", { class: "faint" }, " in " + box.group)),
      counts && h("span", { class: "counts" },
        h("span", { class: "faint" }, (counts.rowsIn === counts.rowsOut ? "" : counts.rowsIn.toLocaleString("en") + " → ") + counted(counts.rowsOut, "row")),
        counts.rejected > 0 && h("span", { class: "bad" }, ` ${counts.rejected.toLocaleString("en")} bad`))),
    h("span", { class: "text" }, box.type === "let" ? box.text.replace(/\s*=[^]*/, "") : box.text, end && h("span", { class: "faint" }, "  " + end)),
    box.messages.slice(0, 1).map((message) => h("span", { class: message.isError ? "error" : "caution" }, message.text)),
  ];
}

/** @param {{view: View}} props */
export function Canvas({ view }) {
  const graph = useRef(/** @type {HTMLElement | null} */ (null));
  const [target, setTarget] = useState("");
  const nodes = linked(view.boxes);
  const places = nodes.length > 0 ? placeBoxes(nodes) : new Map();
  const counts = countsOf(view);
  const elementOf = (/** @type {string} */ id) => /** @type {HTMLElement | null | undefined} */ (graph.current?.querySelector(`[data-box="${CSS.escape(id)}"]`));

  useLayoutEffect(() => {
    const element = graph.current;
    if (!element || nodes.length === 0) return;
    const boxes = new Map(nodes.map((node) => [node, /** @type {Element} */ (elementOf(node.box.id))]));
    const observer = new ResizeObserver(() => drawWires(element, boxes, places, () => false));
    observer.observe(element);
    return () => observer.disconnect();
  });

  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    const chosen = elementOf(state.box);
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus.current && (document.activeElement === document.body || graph.current?.contains(document.activeElement))) chosen?.focus();
  }, [state.box, view.boxes.length]);

  /** @param {KeyboardEvent} event @param {Box} box */
  function onKeyDown(event, box) {
    const by = /** @type {-1 | 1 | undefined} */ ({ ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key]);
    const next = by && view.boxes[view.boxes.indexOf(box) + by];
    const action =
      by && event.altKey ? moving(box, by, view.boxes)
      : next ? () => choose({ box: next.id })
      : box.kind !== "result" && (event.key === "Delete" || event.key === "Backspace") ? () => edit("delete", { box: box.id })
      : undefined;
    if (action) {
      event.preventDefault();
      void action();
    }
  }

  /** The nearest box takes what is dropped. @param {DragEvent} event */
  function nearest(event) {
    const distance = (/** @type {Box} */ box) => {
      const { left, right, top, bottom } = /** @type {HTMLElement} */ (elementOf(box.id)).getBoundingClientRect();
      const below = event.clientY < top ? 3 * (top - event.clientY) : Math.max(0, event.clientY - bottom);
      return Math.max(0, left - event.clientX, event.clientX - right) + below;
    };
    return view.boxes.toSorted((one, other) => distance(one) - distance(other))[0]?.id ?? "";
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    const file = event.dataTransfer?.files[0];
    const after = nearest(event);
    setTarget("");
    if (dragged.piece) place(dragged.piece, after, elementOf(after) ?? document.body);
    else if (file) upload(file).then((name) => edit("new-source", { file: name }), complain);
  }

  return h("section", {
      class: "canvas",
      "aria-label": "Steps. Arrows choose, Alt with an arrow moves, and Delete deletes.",
      onDragOver: (/** @type {DragEvent} */ event) => setTarget(dragged.piece ? nearest(event) : ""),
      onDragLeave: () => setTarget(""),
      onDrop,
      onFocusIn: () => (hadFocus.current = true),
      onFocusOut: (/** @type {FocusEvent} */ event) => (hadFocus.current &&= event.relatedTarget === null),
    },
    h("div", { id: "graph", ref: graph },
      nodes.map((node) => {
        const { box } = node;
        const { row, lane } = places.get(node);
        const worst = box.messages.some((each) => each.isError) ? " has-error" : "";
        return h("button", {
          key: box.id,
          type: "button",
          class: `box ${box.kind}${worst}${box.id === target ? " target" : ""}`,
          style: { gridArea: `${row + 1} / ${lane + 1}` },
          "data-box": box.id,
          "aria-pressed": box.id === state.box,
          tabIndex: box.id === state.box ? 0 : -1,
          onClick: () => choose({ box: box.id }),
          onKeyDown: (/** @type {KeyboardEvent} */ event) => onKeyDown(event, box),
          ...(box.kind === "step" || box.kind === "source" ? draggable({ kind: "box", box }) : {}),
        }, contentOf(box, view, counts.get(box)));
      })),
    view.boxes.every((box) => box.kind !== "step") &&
      h("p", { class: "faint hint" }, "Drag a step here from the palette, or open a column's menu in the table."));
}
