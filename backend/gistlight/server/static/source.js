/** The text that was summarized, with the summary's sentences marked in it. */

/** @import {Extraction, Passage} from "../lib/types.js" */

import { directionOf, fill, h } from "../ui/dom.js";
import { t } from "../ui/strings.js";

/** @typedef {{element: HTMLElement, text: string, start: number}} Block */

const SEPARATOR = "\n\n";

/**
 * @param {string} text
 * @param {number} start in code points, as the backend counts
 * @returns {Block}
 */
const blockOf = (text, start = 0) => ({
  text,
  start,
  element: h("p", { className: "text", dir: directionOf(text) }, text),
});

export class SourcePane {
  /** @type {Passage[]} */
  #summary = [];
  /** @type {Block[]} */
  #marked = [];

  /** @param {Extraction} extraction */
  constructor({ text, comments }) {
    let next = 0;
    this.paragraphs = text.split(SEPARATOR).map((paragraph) => {
      const block = blockOf(paragraph, next);
      next += [...paragraph].length + SEPARATOR.length;
      return block;
    });
    this.comments = comments.map((comment) => blockOf(comment.text));
    const properties = { className: "source", ariaLabel: t("webSource"), tabIndex: 0 };
    this.element = h("section", properties, h("h2", {}, t("webSource")));
    for (const { element } of this.paragraphs) this.element.append(element);
    if (comments.length) this.element.append(h("h2", {}, t("discussion")));
    for (const [index, { author }] of comments.entries()) {
      const byline = h("p", { className: "byline" }, author ?? t("someone"));
      this.element.append(byline, this.comments[index].element);
    }
  }

  /** @param {Passage[]} passages */
  light(passages) {
    this.#summary = passages;
    this.#mark([]);
  }

  /** @param {Passage[]} passages */
  jump(passages) {
    this.#mark(passages);
    this.#find(passages[0])
      .block.element.querySelector(".current")
      ?.scrollIntoView({ block: "center" });
  }

  /** @param {Passage[]} current */
  #mark(current) {
    for (const { element, text } of this.#marked) fill(element, text);
    const spans = [...current, ...this.#summary]
      .map((passage, at) => ({ ...this.#find(passage), isCurrent: at < current.length }))
      .sort((one, other) => one.start - other.start);
    const byBlock = Map.groupBy(spans, ({ block }) => block);
    this.#marked = [...byBlock.keys()];
    for (const [{ element, text }, own] of byBlock) {
      let done = 0;
      element.replaceChildren();
      for (const { start, end, isCurrent } of own) {
        if (start < done) continue;
        const mark = h("mark", { className: isCurrent ? "current" : "" }, text.slice(start, end));
        element.append(text.slice(done, start), mark);
        done = end;
      }
      element.append(text.slice(done));
    }
  }

  /**
   * A passage's block, and its offsets there in UTF-16 units.
   * @param {Passage} passage
   */
  #find({ text, prefix, comment, start: offset = 0 }) {
    if (comment !== undefined) {
      const block = this.comments[comment];
      const inContext = block.text.indexOf(prefix + text);
      const start = inContext < 0 ? block.text.indexOf(text) : inContext + prefix.length;
      // The shortened opening of a long comment stands for all of it.
      return start < 0
        ? { block, start: 0, end: block.text.length }
        : { block, start, end: start + text.length };
    }
    const block = this.paragraphs.findLast(({ start }) => start <= offset) ?? this.paragraphs[0];
    const start = [...block.text].slice(0, offset - block.start).join("").length;
    return { block, start, end: start + text.length };
  }
}
