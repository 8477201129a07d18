/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Build an element. Strings become text nodes, so nothing from a page is ever parsed as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return parent;
}

/**
 * @param {string} className
 * @param {() => unknown} onclick
 * @param {Child[]} children
 */
export const button = (className, onclick, ...children) =>
  h("button", { type: "button", className, onclick: () => void onclick() }, ...children);

/**
 * An element that the page's HTML is known to hold.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 */
export const find = (selector) => /** @type {Found} */ (document.querySelector(selector));

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/**
 * By the share of words. `dir="auto"` goes by the first letter, and so scrambles an Arabic sentence
 * that opens with a Latin name.
 * @param {string} text
 */
export function directionOf(text) {
  if (!RIGHT_TO_LEFT.test(text)) return "ltr";
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length > 0.4 * words.length
    ? "rtl"
    : "ltr";
}
