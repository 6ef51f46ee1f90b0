// Small parts that every panel uses. All text goes in as text nodes.
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf, update } from "./store.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {Children} label @param {() => unknown} onClick @param {object} [more] */
export const button = (label, onClick, more = {}) => h("button", { type: "button", class: "button", onClick, ...more }, label);

/** @param {string} label @param {...Children} input */
export const labelled = (label, ...input) => h("label", { class: "labelled" }, h("span", null, label), ...input);

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/**
 * A value that is not among the options is shown too.
 *
 * @param {string} value
 * @param {string[]} options
 * @param {(value: string) => unknown} onChange
 * @param {{label?: string, words?: (option: string) => string}} [more]
 */
export function select(value, options, onChange, { label, words = (option) => option } = {}) {
  return h(
    "select",
    { value, "aria-label": label, onChange: (/** @type {Event} */ event) => onChange(valueOf(event)) },
    (options.includes(value) ? options : [value, ...options]).map((option) => h("option", { value: option }, words(option))),
  );
}

/**
 * A text that is handed on when it is left, or on Enter.
 *
 * @param {{value: string, onDone: (value: string) => unknown, label?: string, placeholder?: string, type?: string, lines?: number}} props
 */
export function TextInput({ value, onDone, label, placeholder, type, lines }) {
  const [text, setText] = useState(value);
  useEffect(() => setText(value), [value]);
  return h(lines ? "textarea" : "input", {
    value: text,
    type,
    rows: lines,
    placeholder,
    spellcheck: false,
    autocomplete: "off",
    "aria-label": label,
    onInput: (/** @type {Event} */ event) => setText(valueOf(event)),
    onChange: (/** @type {Event} */ event) => onDone(valueOf(event)),
  });
}

export const closeDialog = () => update({ dialog: undefined });

/** @param {{title: string, children?: Children, onClose?: () => void, wide?: boolean}} props */
export function Dialog({ title, children, onClose = closeDialog, wide = false }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return h("dialog", { ref: element, class: wide ? "wide" : "", "aria-label": title, onCancel: onClose }, h("h2", null, title), children);
}

/** @param {{title: string, label: string, value: string, onDone: (value: string) => Promise<unknown>}} props */
function Question({ title, label, value, onDone }) {
  const [text, setText] = useState(value);
  const [refusal, setRefusal] = useState("");
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onDone(text).then(closeDialog, (failure) => setRefusal(reasonOf(failure)));
  }
  return h(Dialog, { title },
    h("form", { onSubmit: submit },
      labelled(label, h("input", {
        value: text,
        onFocus: (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.currentTarget).select(),
        onInput: (/** @type {Event} */ event) => setText(valueOf(event)),
      })),
      refusal && h("p", { class: "bad", role: "alert" }, refusal),
      h("div", { class: "actions" }, button("Cancel", closeDialog), h("button", { class: "button primary" }, "Add the step"))));
}

/** @param {string} title @param {string} label @param {string} value @param {(value: string) => Promise<unknown>} onDone */
export const askFor = (title, label, value, onDone) => update({ dialog: h(Question, { title, label, value, onDone }) });

/** @typedef {[label: string, action: () => unknown]} MenuItem */

/** @param {{title: string, items: MenuItem[], near: DOMRect}} props */
function Menu({ title, items, near }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const menu = element.current;
    if (!menu) return;
    menu.showModal();
    menu.style.left = Math.max(4, Math.min(near.left, innerWidth - menu.offsetWidth - 4)) + "px";
    menu.style.top = Math.max(4, Math.min(near.bottom, innerHeight - menu.offsetHeight - 4)) + "px";
    return () => menu.close();
  }, [near]);
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const from = document.activeElement;
    const to = { ArrowDown: from?.nextElementSibling, ArrowUp: from?.previousElementSibling }[event.key];
    if (to instanceof HTMLElement) {
      event.preventDefault();
      to.focus();
    }
  }
  const onClick = (/** @type {Event} */ event) => event.target === element.current && closeDialog();
  return h("dialog", { ref: element, class: "menu", role: "menu", "aria-label": title, onCancel: closeDialog, onKeyDown, onClick },
    items.map(([label, action]) => button(label, () => (closeDialog(), action()), { class: "", role: "menuitem" })));
}

/** @param {string} title @param {Element} anchor @param {MenuItem[]} items */
export const openMenu = (title, anchor, items) =>
  update({ dialog: h(Menu, { title, items, near: anchor.getBoundingClientRect() }) });
