/** The quiet strip under a summary: a question, the length, the method and Rewrite. */

import { button, h } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { t } from "./strings.js";

const METHODS = ["auto", "textrank", "tfidf"];
export const MOST_SENTENCES = 30;

export const methodOptions = () =>
  METHODS.map((method) => h("option", { value: method }, t(`method_${method}`)));

export class Controls {
  /**
   * @param {object} on
   * @param {(query: string) => unknown} on.ask
   * @param {(length: number) => unknown} on.length
   * @param {(method: string) => unknown} on.method
   * @param {() => unknown} on.rewrite
   */
  constructor(on) {
    this.query = h("input", {
      id: "query",
      dir: "auto",
      // Keeps questions out of the browser's form history, which is on disk.
      autocomplete: "off",
      placeholder: t("ask"),
      ariaLabel: t("ask"),
    });
    this.clear = iconButton("close", t("clearQuestion"), () => {
      this.query.focus();
      on.ask("");
    });
    this.length = h("input", { id: "length", type: "range", min: "1" });
    this.length.oninput = () => on.length(this.length.valueAsNumber);
    this.count = h("span", { className: "count", ariaHidden: "true" });
    this.method = h(
      "select",
      { id: "method", ariaLabel: t("method"), title: t("method") },
      ...methodOptions(),
    );
    this.method.onchange = () => on.method(this.method.value);

    const form = h(
      "form",
      { className: "ask", role: "search" },
      icon("ask"),
      this.query,
      this.clear,
    );
    form.onsubmit = (event) => {
      event.preventDefault();
      on.ask(this.query.value.trim());
    };
    const rewrite = button("plain start-rewrite", on.rewrite, t("rewrite"));
    rewrite.title = t("rewriteHint");
    const length = h("label", {}, t("length"), this.length, this.count);
    const row = h("div", { className: "row" }, length, this.method, rewrite);
    this.element = h("div", { className: "controls" }, form, row);
  }

  focus() {
    this.query.focus();
  }

  /**
   * Only those given, so that a question being typed stays.
   * @param {Partial<import("./reader.js").Choices>} choices
   */
  showChoices({ query, method }) {
    if (method !== undefined) this.method.value = method;
    if (query === undefined) return;
    this.query.value = query;
    this.clear.hidden = !query;
  }

  /**
   * @param {number} length
   * @param {number} ranked how many sentences there are to choose from
   */
  showLength(length, ranked) {
    const most = Math.min(ranked, Math.max(length, MOST_SENTENCES));
    this.length.max = `${Math.max(most, 1)}`;
    this.length.value = `${length}`;
    this.length.disabled = most < 2;
    this.count.textContent = `${length}`;
  }
}
