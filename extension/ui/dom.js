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
