/** @import {Comment, Excerpt, Passage, Sentence} from "../lib/types.js" */

import { button, directionOf, h } from "./dom.js";
import { icon } from "./icons.js";
import { explain } from "./states.js";
import { toast } from "./status.js";
import { counted, t } from "./strings.js";

/**
 * @typedef {object} Context
 * @property {string} lang of the page's text
 * @property {(passages: Passage[]) => unknown} jump
 * @property {() => Promise<Comment[]>} comments
 */

const PREVIEW = /^.{1,240}(?=\s|$)|^.{1,240}/u;

/**
 * Text that leads to its place in the source.
 * @param {string} text
 * @param {Passage[]} sources
 * @param {Context} context
 */
export function passageButton(text, sources, context) {
  const jump = () => {
    document.querySelector(".passage[aria-current]")?.removeAttribute("aria-current");
    element.ariaCurrent = "true";
    context.jump(sources);
  };
  const element = button("passage", jump, h("span", {}, text));
  return Object.assign(element, { dir: directionOf(text), lang: context.lang });
}

/**
 * @param {Excerpt} excerpt
 * @param {Context} context
 */
export function excerptItem(excerpt, context) {
  const { author, votes, in_reply_to: parent } = excerpt;
  const byline = h(
    "p",
    { className: "byline" },
    h("bdi", {}, author ?? t("someone")),
    excerpt.by_post_author && h("span", { className: "tag" }, t("postAuthor")),
    excerpt.accepted && h("span", { className: "tag" }, t("accepted")),
    !!votes && h("span", { dir: "auto" }, counted("votes", votes)),
  );
  const answered =
    parent &&
    h(
      "div",
      { className: "answered" },
      h("p", { className: "byline" }, t("replyingTo", parent.author ?? t("someone"))),
      passageButton(parent.text, [parent], context),
    );
  const text = passageButton(excerpt.text, [excerpt], context);
  return h("li", { className: "excerpt", dir: text.dir }, byline, answered, text);
}

/**
 * The start of what a commenter wrote, quotations aside.
 * @param {Comment} comment
 * @param {number} index
 * @returns {Excerpt}
 */
function openingOf(comment, index) {
  const lines = comment.text.split(/\n+/);
  const line = lines.find((each) => !/^(> |```)/.test(each)) ?? lines[0];
  const opening = PREVIEW.exec(line)?.[0] ?? "";
  const text = opening === line ? line : `${opening}…`;
  return { ...comment, comment: index, text, prefix: "", suffix: "" };
}

/**
 * A badge that opens the comments about a sentence.
 * @param {Sentence} sentence
 * @param {Context} context
 */
function discussedBy({ comments, excerpts, quoted_by: quotedBy }, context) {
  const list = h("ul", {}, ...excerpts.map((excerpt) => excerptItem(excerpt, context)));
  const others = comments.filter((index) => !excerpts.some(({ comment }) => comment === index));
  const showOthers = async () => {
    const all = await context.comments();
    const items = others.map((index) => excerptItem(openingOf(all[index], index), context));
    list.append(...items);
    items[0].querySelector("button")?.focus();
    more.remove();
  };
  const more = button(
    "link more",
    () => showOthers().catch((error) => toast(explain(error).help)),
    counted("moreComments", others.length),
  );
  const label = [
    t("discussedBy", comments.length),
    quotedBy.length && t("quotedBy", quotedBy.length),
  ];
  const badge = h(
    "summary",
    { className: "badge" },
    icon("comment"),
    label.filter(Boolean).join(" · "),
  );
  return h("details", { className: "discussed" }, badge, list, others.length > 0 && more);
}

/**
 * @param {Sentence[]} sentences
 * @param {Context} context
 */
export function sentenceList(sentences, context) {
  const items = sentences.map((sentence, at) => {
    const { section, page } = sentence;
    const before = sentences[at - 1];
    const isNewPlace = section !== before?.section || page !== before?.page;
    const place =
      isNewPlace &&
      !!(section || page) &&
      h(
        "p",
        { className: "place" },
        !!page && h("span", { className: "page" }, t("page", page)),
        section && h("span", { dir: directionOf(section), lang: context.lang }, section),
      );
    const text = passageButton(sentence.text, [sentence], context);
    const badge = sentence.comments.length > 0 && discussedBy(sentence, context);
    return h("li", { dir: text.dir }, place, text, badge);
  });
  return h("ol", { className: "sentences" }, ...items);
}
