// What happens when something is put on the canvas, by the mouse or by a key.
import { chooseFile } from "./files.js";
import { choose, edit } from "./store.js";
import { openMenu } from "./widgets.js";

/** The piece that is being dragged. The browser hides a drag's own data until the drop. */
export const dragged = { piece: /** @type {Piece | undefined} */ (undefined) };

/** @param {Piece} piece */
export const draggable = (piece) => ({
  draggable: true,
  onDragStart: (/** @type {DragEvent} */ event) => {
    dragged.piece = piece;
    event.dataTransfer?.setData("text/plain", "");
  },
  onDragEnd: () => (dragged.piece = undefined),
});

/** The name by which steps can take a box's rows, if it has one. @param {Box} box */
export const nameOfRows = (box) => (box.kind === "source" ? box.text : box.type === "let" ? box.parts[0]?.value : undefined);

/** @param {string} other @param {string} after @param {Element} anchor */
export function connect(other, after, anchor) {
  const ways = {
    bring: `Look up fields in ${other}`,
    join: `Join ${other}`,
    left: `Join ${other}, and keep rows with no match`,
    semi: `Keep the rows that have a match in ${other}`,
    anti: `Keep the rows that have none in ${other}`,
    union: `Append ${other}`,
  };
  openMenu("Connect", anchor, Object.entries(ways).map(([name, label]) => [label, () => edit("insert", { name, after, other })]));
}

/** @param {Piece} piece @param {string} after the id of a box @param {Element} anchor */
export function place(piece, after, anchor) {
  if (piece.kind === "step") {
    void edit("insert", { name: piece.keyword, after });
  } else if (piece.kind === "source") {
    chooseFile("Add a source", "new-source");
  } else if (piece.kind === "sink") {
    void edit("output", { output: piece.output });
  } else {
    const other = nameOfRows(piece.box);
    if (other && piece.box.id !== after) connect(other, after, anchor);
    else if (!other) void edit("move", { box: piece.box.id, after });
  }
}

/** @param {Box} box @param {-1 | 1} by @param {Box[]} boxes */
export function moving(box, by, boxes) {
  const parent = box.id.replace(/\.\d+$/, "");
  const to = Number(box.id.slice(parent.length + 1)) + by;
  const there = `${parent}.${to}`;
  // Going up is the step above going down.
  const [moved, after] = by > 0 ? [box.id, there] : to > 0 || parent !== "step" ? [there, box.id] : [box.id, ""];
  return box.kind === "step" && boxes.some((each) => each.id === there)
    ? () => edit("move", { box: moved, after }).then(() => choose({ box: there }))
    : undefined;
}
