/** A local model's plain-words version, each sentence tied to its sources. */

/** @import {Rewritten} from "../lib/types.js" */
/** @import {Context} from "./passages.js" */

import { Problem } from "../lib/problem.js";
import { button, directionOf, fill, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { passageButton } from "./passages.js";
import { explain, notice } from "./states.js";
import { announce } from "./status.js";
import { counted, t } from "./strings.js";

/**
 * @typedef {object} Writer
 * @property {() => Promise<{models: string[], default: string | null}>} models
 * @property {(model: string, signal: AbortSignal) => Promise<AsyncIterable<Rewritten>>} write
 * @property {string | null} model the reader's last choice
 * @property {(model: string) => unknown} onModel
 * @property {() => unknown} onClose
 */

export class RewritePanel {
  element = h("section", { className: "rewrite", hidden: true });
  #picker = h("select", { id: "model", ariaLabel: t("model"), title: t("model") });
  #body = h("div");
  #running = new AbortController();

  /** @param {Writer} writer */
  constructor(writer) {
    this.writer = writer;
    const close = iconButton("close", t("closeRewrite"), () => {
      this.close();
      writer.onClose();
    });
    const heading = h(
      "div",
      { className: "heading" },
      h("h2", {}, t("plainWords")),
      this.#picker,
      close,
    );
    fill(this.element, heading, this.#body);
  }

  close() {
    this.#running.abort();
    this.element.hidden = true;
  }

  /** @param {Context} context */
  async start(context) {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const kept = h("ol", { className: "rewritten" });
    const count = h("summary");
    const doubted = h("ul");
    const held = h("details", { className: "held", hidden: true }, count, doubted);
    const progress = h("p", { className: "quiet writing" }, t("writing"));
    fill(this.#body, kept, held, progress);
    this.#picker.hidden = !this.#picker.length;
    this.#picker.onchange = () => {
      this.writer.onModel((this.writer.model = this.#picker.value));
      this.start(context);
    };
    this.element.hidden = false;
    this.element.scrollIntoView({ block: "nearest" });
    try {
      const sentences = await this.writer.write(await this.#model(), signal);
      for await (const { text, supported, sources } of sentences) {
        const item = sources.length
          ? passageButton(text, sources, context)
          : h("p", { className: "passage", dir: directionOf(text) }, text);
        (supported ? kept : doubted).append(h("li", {}, item));
        count.textContent = counted("heldBack", doubted.childElementCount);
        held.hidden = !doubted.childElementCount;
      }
      progress.replaceWith(h("p", { className: "quiet written" }, t("written")));
      announce(t("rewriteReady"));
    } catch (error) {
      if (signal.aborted) return;
      const retry = button("link", () => this.start(context), t("retry"));
      progress.replaceWith(notice(explain(error).help, " ", retry));
      announce(explain(error).help);
    }
  }

  /** Fill the picker from the model server's list, and give the model to use. */
  async #model() {
    const { models, default: usual } = await this.writer.models();
    if (!models.length) throw new Problem("no_models");
    fill(this.#picker, ...models.map((model) => h("option", { value: model }, model)));
    const wanted = [this.writer.model, usual].find((model) => model && models.includes(model));
    this.#picker.hidden = false;
    return (this.#picker.value = wanted ?? models[0]);
  }
}
