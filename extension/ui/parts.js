/** The parts of a summary: the post, the discussion and the key phrases. */

/** @import {Discussion} from "../lib/types.js" */
/** @import {Context} from "./passages.js" */
/** @import {Shown} from "./reader.js" */

import { button, directionOf, find, h } from "./dom.js";
import { icon } from "./icons.js";
import { excerptItem, sentenceList } from "./passages.js";
import { notice } from "./states.js";
import { counted, t } from "./strings.js";

// Adults' mean for silent reading of English non-fiction (Brysbaert, 2019).
const WORDS_PER_MINUTE = 238;

/**
 * The title, and what is said under it.
 * @param {Shown} shown
 * @param {Context} context
 */
export function summaryTop(shown, { lang }) {
  const { discussion, kind, notices } = shown.summary;
  const hasPost = shown.sentences.length > 0;
  return [
    h("h1", { dir: directionOf(shown.title), lang }, shown.title),
    hasPost && !discussion && h("p", { className: "savings" }, savings(shown)),
    hasPost && discussion && kind !== "thread" && discussionLink(discussion),
    ...notices.map(({ message }) => notice(message)),
  ];
}

/**
 * @param {Shown} shown
 * @param {Context} context
 * @param {{ask: (query: string) => unknown, more: (() => unknown) | false}} on
 */
export function summaryParts(shown, context, { ask, more }) {
  const { discussion, kind, key_phrases: phrases } = shown.summary;
  const parts = [
    shown.sentences.length > 0 && postPart(shown, context),
    discussion && discussionPart(discussion, context, more),
  ];
  if (kind === "thread") parts.reverse();
  return [...parts, phrases.length > 0 && phrasesPart(phrases, shown.query, ask)];
}

/**
 * @param {string} name
 * @param {string} detail
 */
const partHeading = (name, detail) =>
  h("div", { className: "heading" }, h("h2", {}, name), h("p", {}, detail));

/**
 * Such as "5 of 84 sentences · 7 min saved".
 * @param {Shown} shown
 */
function savings({ query, summary, sentences }) {
  if (query) return t("about", query);
  if (sentences.length >= summary.sentence_count) return t("wholeText");
  const text = sentences.map((sentence) => sentence.text).join(" ");
  const pieces = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)];
  const words = pieces.filter((piece) => piece.isWordLike).length;
  const minutes = Math.round((summary.word_count - words) / WORDS_PER_MINUTE);
  const share = t("sentencesOf", sentences.length, summary.sentence_count);
  return minutes > 0 ? `${share} · ${t("minutesSaved", minutes)}` : share;
}

/**
 * @param {Shown} shown
 * @param {Context} context
 */
function postPart(shown, context) {
  const heading = shown.summary.discussion && partHeading(t("post"), savings(shown));
  return h("section", { className: "post" }, heading, sentenceList(shown.sentences, context));
}

/**
 * @param {Discussion} discussion
 * @param {Context} context
 * @param {(() => unknown) | false} showMore
 */
function discussionPart({ comment_count: count, sentences, themes }, context, showMore) {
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
function discussionLink({ comment_count: count }) {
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
function phrasesPart(phrases, query, ask) {
  const chips = phrases.map((phrase) =>
    Object.assign(
      button("chip", () => ask(phrase === query ? "" : phrase), phrase),
      { ariaPressed: `${phrase === query}`, dir: "auto" },
    ),
  );
  return h("div", { className: "phrases", role: "group", ariaLabel: t("keyPhrases") }, ...chips);
}
