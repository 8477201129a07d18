/** The parts of a summary: the post, the discussion and the key phrases. */

/** @import {Discussion, Sentence, Summary} from "../lib/types.js" */
/** @import {Context} from "./passages.js" */

import { button, find, h } from "./dom.js";
import { icon } from "./icons.js";
import { excerptItem, sentenceList } from "./passages.js";
import { counted, t } from "./strings.js";

// Adults' mean for silent reading of English non-fiction (Brysbaert, 2019).
const WORDS_PER_MINUTE = 238;

/**
 * @param {string} name
 * @param {string} detail
 */
export const partHeading = (name, detail) =>
  h("div", { className: "heading" }, h("h2", {}, name), h("p", {}, detail));

/**
 * Such as "5 of 84 sentences · 7 min saved".
 * @param {Summary} summary
 * @param {Sentence[]} sentences
 */
export function savings(summary, sentences) {
  if (sentences.length >= summary.sentence_count) return t("wholeText");
  const text = sentences.map((sentence) => sentence.text).join(" ");
  const pieces = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)];
  const words = pieces.filter((piece) => piece.isWordLike).length;
  const minutes = Math.round((summary.word_count - words) / WORDS_PER_MINUTE);
  const share = t("sentencesOf", sentences.length, summary.sentence_count);
  return minutes > 0 ? `${share} · ${t("minutesSaved", minutes)}` : share;
}

/**
 * @param {HTMLElement | false} heading
 * @param {Sentence[]} sentences
 * @param {Context} context
 */
export const postPart = (heading, sentences, context) =>
  h("section", { className: "post" }, heading, sentenceList(sentences, context));

/**
 * @param {Discussion} discussion
 * @param {Context} context
 * @param {(() => unknown) | false} showMore
 */
export function discussionPart({ comment_count: count, sentences, themes }, context, showMore) {
  const themeItems = themes.map((theme) =>
    h(
      "details",
      { className: "theme" },
      h(
        "summary",
        {},
        h("bdi", { lang: context.lang }, theme.name),
        h("span", {}, counted("comments", theme.count)),
      ),
      h("ul", {}, excerptItem(theme.sentence, context)),
    ),
  );
  return h(
    "section",
    { className: "discussion" },
    partHeading(t("discussion"), counted("commentsRead", count)),
    sentences.length
      ? h("ul", { className: "digest" }, ...sentences.map((each) => excerptItem(each, context)))
      : h("p", { className: "quiet" }, t("nothingSaid")),
    showMore && button("link more", showMore, t("moreDiscussion")),
    themes.length > 0 && h("div", { className: "themes" }, h("h3", {}, t("themes")), ...themeItems),
  );
}

/**
 * Under the title, since a long post pushes the discussion out of sight.
 * @param {Discussion} discussion
 */
export function discussionLink({ comment_count: count }) {
  const go = () => {
    const part = find(".discussion");
    part.querySelector("button")?.focus({ preventScroll: true });
    part.scrollIntoView();
  };
  return button("to-discussion", go, icon("comment"), counted("comments", count));
}

/**
 * @param {string[]} phrases
 * @param {string} query
 * @param {(query: string) => unknown} ask
 */
export function phrasesPart(phrases, query, ask) {
  const chips = phrases.map((phrase) =>
    Object.assign(
      button("chip", () => ask(phrase === query ? "" : phrase), phrase),
      { ariaPressed: `${phrase === query}`, dir: "auto" },
    ),
  );
  return h("div", { className: "phrases", role: "group", ariaLabel: t("keyPhrases") }, ...chips);
}
