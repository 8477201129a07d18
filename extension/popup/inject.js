/* global Capture, Paint */

/** Runs the scripts of page/ in a tab, on the strength of the reader's click. */

/** @import {Passage} from "../lib/types.js" */

const FILES = ["visible", "tree", "allowed", "selected", "capture", "locate", "paint"].map(
  (name) => `/page/${name}.js`,
);

export class Frame {
  /** @type {Promise<unknown> | undefined} */
  #injected;
  #isStyled = false;

  /** @param {number} tabId */
  constructor(tabId, frameId = 0) {
    this.target = { tabId, frameIds: [frameId] };
  }

  glance() {
    return this.#run(() => Capture.glance());
  }

  capture() {
    return this.#run(() => Capture.page());
  }

  /** @param {Passage[]} passages */
  light(passages) {
    this.#style();
    return this.#run((passages) => Paint.summary(passages), passages);
  }

  /** @param {Passage[]} passages */
  jump(passages) {
    this.#style();
    return this.#run((passages) => Paint.jump(passages), passages);
  }

  #style() {
    if (this.#isStyled) return;
    this.#isStyled = true;
    const target = { tabId: this.target.tabId, allFrames: true };
    // Not awaited: a frame that has yet to load would hold it up, and one may refuse.
    chrome.scripting.insertCSS({ target, files: ["/page/paint.css"] }).catch(() => {});
  }

  /**
   * @template Result
   * @param {(passages: Passage[]) => Result | Promise<Result>} func
   * @param {Passage[]} passages
   */
  async #run(func, passages = []) {
    const where = { target: this.target, injectImmediately: true };
    await (this.#injected ??= chrome.scripting.executeScript({ ...where, files: FILES }));
    // A sentence brings along more than the page needs to find it.
    const args = /** @type {[Passage[]]} */ ([
      passages.map(({ text, prefix, suffix, author }) => ({ text, prefix, suffix, author })),
    ]);
    const [reply] = await chrome.scripting.executeScript({ ...where, func, args });
    if ("error" in reply) throw reply.error;
    return /** @type {Result} */ (reply.result);
  }
}
