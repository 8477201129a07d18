/** The two live regions: one for screen readers alone, and one that everyone sees for a moment. */

import { h } from "./dom.js";

const TOAST_MILLISECONDS = 3500;
const spoken = h("p", { className: "spoken", role: "status" });
const shown = h("p", { className: "toast", role: "status" });
document.body.append(spoken, shown);
let timer = 0;

/** @param {string} message */
export function announce(message) {
  spoken.textContent = message;
}

/** @param {string} message */
export function toast(message) {
  shown.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (shown.textContent = ""), TOAST_MILLISECONDS);
}
