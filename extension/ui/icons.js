import { button } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
// Strokes on a grid of 20 by 20.
const PATHS = {
  ask: "M9 3.5a5.5 5.5 0 1 0 0 11a5.5 5.5 0 0 0 0-11M13 13l4 4",
  close: "M5.5 5.5l9 9M14.5 5.5l-9 9",
  comment: "M4.5 4h11a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H9l-3.5 3v-3h-1a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2",
  copy: "M8.5 7h6.5a1.5 1.5 0 0 1 1.5 1.5V15a1.5 1.5 0 0 1-1.5 1.5H8.5A1.5 1.5 0 0 1 7 15V8.5A1.5 1.5 0 0 1 8.5 7M13 4.5a1 1 0 0 0-1-1H5A1.5 1.5 0 0 0 3.5 5v7a1 1 0 0 0 1 1",
  highlight: "M13 3l4 4l-6.5 6.5l-4-4zM6.5 9.5L5 13l2 2l3.5-1.5M5 13l-2.5 3H6l1-1M11 17h6.5",
  markdown: "M2 14V6l3.75 4.5L9.5 6v8M15.25 6v8M12.5 11.25l2.75 2.75l2.75-2.75",
  page: "M11.5 2.5H6A1.5 1.5 0 0 0 4.5 4v12A1.5 1.5 0 0 0 6 17.5h8a1.5 1.5 0 0 0 1.5-1.5V6.5zM11.5 2.5v4h4M7.5 10.5h5M7.5 13.5h3",
  power: "M10 2.5V10M6 5a6.5 6.5 0 1 0 8 0",
  settings:
    "M3 6.5h7M14 6.5h3M3 13.5h3M10 13.5h7M12 4.5a2 2 0 1 0 0 4a2 2 0 0 0 0-4M8 11.5a2 2 0 1 0 0 4a2 2 0 0 0 0-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 20 20");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  Object.assign(button(`tool ${name}`, onclick, icon(name)), { title: label, ariaLabel: label });
