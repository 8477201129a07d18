/** Puts a summary, as text or Markdown, or a command on the clipboard. */

/** @import {Excerpt} from "../lib/types.js" */
/** @import {Shown} from "./reader.js" */

import { toast } from "./status.js";
import { counted, t } from "./strings.js";

/** @param {string} text */
const escapeMarkdown = (text) =>
  text
    .replace(/[\\`*_[\]<>&#|~$]/g, "\\$&")
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");

/**
 * @typedef {object} Format
 * @property {(text: string) => string} escape
 * @property {(title: string, url?: string) => string} top
 * @property {(name: string) => string} heading
 */

/** @type {Record<"text" | "markdown", Format>} */
const FORMATS = {
  text: {
    escape: (text) => text,
    top: (title, url) => (url ? `${title}\n${url}` : title),
    heading: (name) => name,
  },
  markdown: {
    escape: escapeMarkdown,
    top: (title, url) =>
      url ? `# [${title}](<${url.replace(/[<>\\\s]/g, encodeURIComponent)}>)` : `# ${title}`,
    heading: (name) => `## ${name}`,
  },
};

/**
 * @param {keyof typeof FORMATS} name
 * @param {Shown} shown
 * @param {string} [url]
 */
function formatSummary(name, { title, query, summary, sentences }, url) {
  const { escape, top, heading } = FORMATS[name];
  /** @param {string[]} lines */
  const list = (lines) => lines.map((line) => `- ${escape(line)}`).join("\n");
  /** @param {Excerpt} excerpt */
  const said = ({ author, text }) => (author ? `${author}: ${text}` : text);
  const { discussion, kind } = summary;

  const post = [
    !!discussion && sentences.length > 0 && heading(t("post")),
    list(sentences.map(({ text, page }) => (page ? `${text} (${t("page", page)})` : text))),
  ];
  const digest = discussion?.sentences.length
    ? [
        heading(`${t("discussion")} (${counted("comments", discussion.comment_count)})`),
        list(discussion.sentences.map(said)),
      ]
    : [];
  const parts = kind === "thread" ? [...digest, ...post] : [...post, ...digest];
  const question = query && escape(t("about", query));
  return `${[top(escape(title), url), question, ...parts].filter(Boolean).join("\n\n")}\n`;
}

/** @param {string} text */
export const copy = (text, done = t("copiedText")) =>
  navigator.clipboard.writeText(text).then(
    () => toast(done),
    () => toast(t("copyFailed")),
  );

/**
 * @param {keyof typeof FORMATS} name
 * @param {Shown} shown
 * @param {string} [url]
 */
export const copySummary = (name, shown, url) =>
  copy(formatSummary(name, shown, url), t(name === "text" ? "copiedText" : "copiedMarkdown"));
