/** A summary with its controls. The popup and the backend's web page each show one. */

/** @import {Input, Options, Passage, Sentence, Summary} from "../lib/types.js" */

import { Controls } from "./controls.js";
import { formatSummary } from "./copy.js";
import { fill, h } from "./dom.js";
import { iconButton } from "./icons.js";
import {
  discussionLink,
  discussionPart,
  partHeading,
  phrasesPart,
  postPart,
  savings,
} from "./parts.js";
import { RewritePanel } from "./rewrite.js";
import { explain, notice } from "./states.js";
import { announce, toast } from "./status.js";
import { counted, t } from "./strings.js";

const MORE_EXCERPTS = 5;

/**
 * @typedef {object} Choices
 * @property {string} method
 * @property {string} query
 * @property {number | null} wanted sentences, or null for as many as suit the text
 * @property {number | null} excerpts likewise for the discussion
 *
 * @typedef {Choices & {summary: Summary, length: number}} View All that is needed to show it again.
 *
 * @typedef {object} Host
 * @property {import("../lib/backend.js").Backend} backend
 * @property {() => Promise<Input>} input
 * @property {{method: string, sentences: number | null, useComments: boolean, model: string | null}} settings
 * @property {string} title for a text that has none
 * @property {string} [url]
 * @property {(passages: Passage[]) => unknown} jump
 * @property {(view: View, sentences: Sentence[]) => unknown} onShow
 * @property {(model: string) => unknown} onModel
 */

export class Reader {
  /** Where the host may put notices of its own. */
  notices = h("div");
  #top = h("div", { className: "top" });
  #parts = h("div", { className: "parts" });
  #requests = 0;
  /** @type {View | undefined} */
  #view;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    /** @type {Controls} */
    this.controls = new Controls({
      ask: (query) => this.#change({ query }),
      method: (method) => this.#change({ method }),
      length: (length) => this.#resize(length),
      rewrite: () => this.rewrite.start(this.#context()),
    });
    /** @type {RewritePanel} */
    this.rewrite = new RewritePanel({
      models: () => host.backend.models(),
      write: (model, signal) => this.#write(model, signal),
      model: host.settings.model,
      onModel: host.onModel,
      onClose: () => this.controls.query.focus(),
    });
    this.tools = [
      iconButton("copy", t("copyText"), () => this.#copy("text")),
      iconButton("markdown", t("copyMarkdown"), () => this.#copy("markdown")),
    ];
    const sheet = h(
      "div",
      { className: "sheet" },
      this.#top,
      this.notices,
      this.rewrite.element,
      this.#parts,
    );
    this.element = h("div", { className: "reader" }, sheet, this.controls.element);
  }

  /**
   * Ask the backend, and show its reply unless a later request has overtaken it.
   * @param {Partial<Choices>} changes
   */
  async load(changes = {}) {
    const { method, sentences } = this.host.settings;
    const choices = {
      method,
      query: "",
      wanted: sentences,
      excerpts: null,
      ...this.#view,
      ...changes,
    };
    const request = ++this.#requests;
    const summary = await this.host.backend.summarize(await this.host.input(), {
      ...this.#options(choices),
      sentences: choices.wanted,
      discussion_sentences: choices.excerpts,
      key_phrases: true,
    });
    // A thread is its discussion, whatever the setting.
    if (!this.host.settings.useComments && summary.kind !== "thread") summary.discussion = null;
    if (request === this.#requests)
      this.show({ ...choices, summary, length: summary.sentences.length });
  }

  /** @param {View} view */
  show(view) {
    const { summary, query } = (this.#view = view);
    const { discussion } = summary;
    const sentences = sentencesOf(view);
    const context = this.#context();
    const saved = sentences.length > 0 && (query ? t("about", query) : savings(summary, sentences));
    fill(
      this.#top,
      h("h1", { dir: "auto", lang: context.lang }, this.#title()),
      !discussion && saved && h("p", { className: "savings" }, saved),
      saved && summary.kind !== "thread" && discussion && discussionLink(discussion),
      ...summary.notices.map(({ message }) => notice(message)),
    );
    const parts = [
      saved && postPart(!!discussion && partHeading(t("post"), saved), sentences, context),
      discussion && discussionPart(discussion, context, this.#moreDiscussion(view)),
    ];
    if (summary.kind === "thread") parts.reverse();
    const phrases = summary.key_phrases;
    /** @param {string} phrase */
    const ask = (phrase) => {
      this.controls.query.focus();
      this.#change({ query: phrase });
    };
    fill(this.#parts, ...parts, phrases.length > 0 && phrasesPart(phrases, query, ask));
    this.controls.show(view);
    const count = sentences.length + (discussion?.sentences.length ?? 0);
    announce([counted("ready", count), ...summary.notices.map(({ message }) => message)].join(" "));
    this.host.onShow(view, sentences);
  }

  /** @param {number} length */
  #resize(length) {
    if (!this.#view) return;
    this.show({ ...this.#view, length, wanted: length });
    // In a thread, what the slider changes lies below the discussion.
    this.#parts.querySelector(".discussion + .post")?.scrollIntoView();
  }

  /** @param {Partial<Choices>} changes */
  async #change(changes) {
    this.rewrite.close();
    this.element.ariaBusy = "true";
    try {
      await this.load(changes);
      if (!changes.excerpts) this.#top.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (this.#view) this.controls.method.value = this.#view.method;
      toast(`${explain(error).title}. ${explain(error).help}`);
    }
    this.element.ariaBusy = null;
  }

  /** @param {View} view */
  #moreDiscussion({ summary: { discussion }, excerpts }) {
    const shown = discussion?.sentences.length ?? 0;
    if (!shown || shown < (excerpts ?? 0) || shown >= (discussion?.comment_count ?? 0))
      return false;
    return async () => {
      await this.#change({ excerpts: shown + MORE_EXCERPTS });
      const items = this.#parts.querySelectorAll(".digest > li > button");
      /** @type {HTMLElement} */ (items[shown] ?? items[items.length - 1]).focus();
    };
  }

  /**
   * @param {Choices} choices
   * @returns {Options}
   */
  #options({ method, query }) {
    return { method, query: query || null, use_comments: this.host.settings.useComments };
  }

  /**
   * @param {string} model
   * @param {AbortSignal} signal
   */
  async *#write(model, signal) {
    const options = { ...(this.#view && this.#options(this.#view)), model };
    yield* this.host.backend.rewrite(await this.host.input(), options, signal);
  }

  /** @returns {import("./passages.js").Context} */
  #context() {
    const { backend, input, jump } = this.host;
    const comments = async () => (await backend.extract(await input())).comments;
    return { lang: this.#view?.summary.language ?? "", jump, comments };
  }

  #title() {
    return this.#view?.summary.title || this.host.title;
  }

  /** @param {"text" | "markdown"} format */
  async #copy(format) {
    if (!this.#view) return;
    const shown = { ...this.#view, title: this.#title(), url: this.host.url };
    const text = formatSummary(format, { ...shown, sentences: sentencesOf(this.#view) });
    await navigator.clipboard.writeText(text).then(
      () => toast(t(format === "text" ? "copiedText" : "copiedMarkdown")),
      () => toast(t("copyFailed")),
    );
  }
}

/** @param {View} view */
function sentencesOf({ summary, length }) {
  if (length === summary.sentences.length) return summary.sentences;
  return summary.ranking.slice(0, length).sort((one, other) => one.index - other.index);
}
