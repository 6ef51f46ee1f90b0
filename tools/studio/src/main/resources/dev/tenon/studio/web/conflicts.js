// A file that has changed both here and on disk.
import { h } from "preact";
import { edit } from "./store.js";
import { Dialog, button } from "./widgets.js";

/** @param {string} title @param {string} text @param {string} other */
function side(title, text, other) {
  const theirs = new Set(other.split(/\r?\n/));
  return h("div", null,
    h("h3", null, title),
    h("pre", { tabIndex: 0 }, text.split(/\r?\n/).map((line) => h(theirs.has(line) ? "span" : "mark", null, line + "\n"))));
}

/** @param {{conflict: Conflict}} props */
export function Conflicts({ conflict: { file, mine, theirs } }) {
  const keep = (/** @type {boolean} */ flag) => () => edit("resolve", { file, flag });
  return h(Dialog, { title: file + " has changed on disk", wide: true, onClose: keep(true) },
    h("p", { class: "faint" }, "You have changed it here too. Whichever you take, Undo gives you the other."),
    h("div", { class: "sides" }, side("Here", mine, theirs), side("On disk", theirs, mine)),
    h("div", { class: "actions" }, button("Take the disk's", keep(false)), button("Keep mine", keep(true), { class: "button primary" })));
}
