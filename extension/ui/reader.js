/** A summary with its controls. The popup and the backend's web page each show one. */

/** @import {Input, Passage, Sentence, Summary} from "../lib/types.js" */
/** @import {RewritePanel} from "./rewrite.js" */

import { Controls } from "./controls.js";
import { fill, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { summaryParts, summaryTop } from "./parts.js";
import { explain } from "./states.js";
import { announce, toast } from "./status.js";
import { counted, t } from "./strings.js";

const MORE_EXCERPTS = 5;

/**
 * @typedef {object} Choices
 * @property {string} method
 * @property {string} query
 * @property {number | null} sentences null for as many as suit the text
 * @property {number | null} excerpts likewise for the discussion
 *
 * @typedef {{choices: Choices, summary: Summary}} View All that is needed to show it again.
 *
 * @typedef {object} Shown
 * @property {string} title
 * @property {string} query
 * @property {Summary} summary
 * @property {Sentence[]} sentences
 *
 * @typedef {object} Host
 * @property {import("../lib/backend.js").Backend} backend
 * @property {() => Promise<Input>} input
 * @property {import("../lib/settings.js").Settings} settings
 * @property {Choices} [choices] to start from, in place of the settings'
 * @property {string} title for a text that has none
 * @property {string} [url]
 * @property {(passages: Passage[]) => unknown} jump
 * @property {(view: View, sentences: Sentence[]) => unknown} onShow
 * @property {(model: string) => unknown} onModel
 */

export class Reader {
  /** Where the host may put notices of its own. */
  notices = h("div");
  tools = [
    iconButton("copy", t("copyText"), () => this.#copy("text")),
    iconButton("markdown", t("copyMarkdown"), () => this.#copy("markdown")),
  ];
  #top = h("div", { className: "top" });
  #parts = h("div", { className: "parts" });
  #controls = new Controls({
    ask: (query) => this.#change({ query }),
    method: (method) => this.#change({ method }),
    length: (length) => this.#resize(length),
    rewrite: () => this.#startRewrite(),
  });
  #host;
  /** The latest, which the view catches up with when the backend answers. */
  #choices;
  #requests = 0;
  /** @type {View | undefined} */
  #view;
  /** @type {RewritePanel | undefined} */
  #rewrite;

  /** @param {Host} host */
  constructor(host) {
    const { method, sentences } = host.settings;
    this.#host = host;
    this.#choices = host.choices ?? { method, sentences, query: "", excerpts: null };
    this.#controls.showChoices(this.#choices);
    const sheet = h("div", { className: "sheet" }, this.#top, this.notices, this.#parts);
    this.element = h("div", { className: "reader" }, sheet, this.#controls.element);
  }

  /** Ask the backend, and show its reply unless a later request has overtaken it. */
  async load() {
    const request = ++this.#requests;
    this.element.ariaBusy = "true";
    try {
      const summary = await this.#summarize(this.#choices);
      if (request === this.#requests) this.show({ choices: this.#choices, summary });
    } catch (error) {
      if (request === this.#requests) throw error;
    } finally {
      if (request === this.#requests) this.element.ariaBusy = null;
    }
  }

  /** @param {View} view */
  show(view) {
    const shown = this.#shown((this.#view = view));
    const { summary, sentences } = shown;
    const context = this.#context();
    /** @param {string} query */
    const ask = (query) => {
      this.#controls.focus();
      this.#change({ query });
    };
    fill(this.#top, ...summaryTop(shown, context));
    fill(this.#parts, ...summaryParts(shown, context, { ask, more: this.#moreDiscussion(view) }));
    this.#controls.showLength(sentences.length, summary.ranking.length);
    const count = sentences.length + (summary.discussion?.sentences.length ?? 0);
    announce([counted("ready", count), ...summary.notices.map(({ message }) => message)].join(" "));
    this.#host.onShow(view, sentences);
  }

  /** Drop what is under way. */
  close() {
    this.#requests++;
    this.#rewrite?.close();
  }

  /** @param {Choices} choices */
  async #summarize(choices) {
    const { backend, input, settings } = this.#host;
    const summary = await backend.summarize(await input(), {
      ...this.#options(choices),
      sentences: choices.sentences,
      discussion_sentences: choices.excerpts,
      key_phrases: true,
    });
    // A thread is its discussion, whatever the setting.
    if (!settings.useComments && summary.kind !== "thread") summary.discussion = null;
    return summary;
  }

  /** @param {Choices} choices */
  #options({ method, query }) {
    return { method, query: query || null, use_comments: this.#host.settings.useComments };
  }

  /** @param {number} sentences */
  #resize(sentences) {
    if (!this.#view) return;
    this.#choices = { ...this.#choices, sentences };
    this.show({ ...this.#view, choices: { ...this.#view.choices, sentences } });
    // In a thread, what the slider changes lies below the discussion.
    this.#parts.querySelector(".discussion + .post")?.scrollIntoView();
  }

  /** @param {Partial<Choices>} changes */
  async #change(changes) {
    if (!changes.excerpts) this.#rewrite?.close();
    this.#choices = { ...this.#choices, ...changes };
    this.#controls.showChoices(changes);
    try {
      await this.load();
      if (!changes.excerpts) this.#top.scrollIntoView({ block: "nearest" });
    } catch (error) {
      this.#choices = this.#view?.choices ?? this.#choices;
      this.#controls.showChoices({ method: this.#choices.method });
      toast(`${explain(error).title}. ${explain(error).help}`);
    }
  }

  /** @param {View} view */
  #moreDiscussion({ summary: { discussion }, choices: { excerpts } }) {
    const shown = discussion?.sentences.length ?? 0;
    if (!shown || shown < (excerpts ?? 0) || shown >= (discussion?.comment_count ?? 0))
      return false;
    return async () => {
      await this.#change({ excerpts: shown + MORE_EXCERPTS });
      const items = this.#parts.querySelectorAll(".digest > li > button");
      /** @type {HTMLElement | undefined} */ (items[shown] ?? items[items.length - 1])?.focus();
    };
  }

  async #startRewrite() {
    const { RewritePanel } = await import("./rewrite.js");
    const { backend, input, settings, onModel } = this.#host;
    this.#rewrite ??= new RewritePanel({
      models: () => backend.models(),
      write: async (model, signal) =>
        backend.rewrite(await input(), { ...this.#options(this.#choices), model }, signal),
      model: settings.model,
      onModel,
      onClose: () => this.#controls.focus(),
    });
    this.#parts.before(this.#rewrite.element);
    this.#rewrite.start(this.#context());
  }

  /** @returns {import("./passages.js").Context} */
  #context() {
    const { backend, input, jump } = this.#host;
    const comments = async () => (await backend.extract(await input())).comments;
    return { lang: this.#view?.summary.language ?? "", jump, comments };
  }

  /**
   * @param {View} view
   * @returns {Shown}
   */
  #shown({ summary, choices: { query, sentences: length } }) {
    const sentences =
      length === null || length === summary.sentences.length
        ? summary.sentences
        : summary.ranking.slice(0, length).sort((one, other) => one.index - other.index);
    return { title: summary.title || this.#host.title, query, summary, sentences };
  }

  /** @param {"text" | "markdown"} format */
  async #copy(format) {
    const { copySummary } = await import("./copy.js");
    if (this.#view) await copySummary(format, this.#shown(this.#view), this.#host.url);
  }
}
