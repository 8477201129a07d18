/** What stands in for a summary: loading, or a problem and what to do about it. */

import { Problem } from "../lib/problem.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./strings.js";

const ABOUT_THE_BACKEND = ["not_running", "port_taken", "start_failed"];

/** @param {string} message */
export const loadingState = (message) =>
  h(
    "div",
    { className: "loading" },
    h("h1", {}, message),
    ...[1, 2, 3].map(() => h("div", { className: "skeleton" }, h("i"), h("i"), h("i"))),
  );

/**
 * Our words for the codes we know, and otherwise the backend's.
 * @param {unknown} error
 */
export function explain(error) {
  const { code, message } =
    error instanceof Problem ? error : new Problem("unexpected", `${error}`);
  const title = t(`title_${code}`) || t("title_other");
  return { code, title, help: t(`help_${code}`, message) || message };
}

/**
 * @param {unknown} error
 * @param {import("./dom.js").Child[]} actions
 */
export function problemState(error, ...actions) {
  const { code, title, help } = explain(error);
  return h(
    "div",
    { className: `problem ${code}`, role: "alert" },
    icon(ABOUT_THE_BACKEND.includes(code) ? "power" : "page"),
    h("h1", {}, title),
    h("p", {}, help),
    ...actions,
  );
}

/** @param {import("./dom.js").Child[]} children */
export const notice = (...children) => h("p", { className: "notice" }, ...children);
