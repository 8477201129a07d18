/* global Capture, Paint */

/** Runs the scripts of page/ in a tab, on the strength of the reader's click. */

/** @import {Passage} from "../lib/types.js" */

const READING = ["visible", "tree", "allowed", "selected", "capture"];
const PAINTING = ["visible", "tree", "locate", "paint"];

/**
 * @template Value
 * @param {() => Promise<Value>} compute
 */
export function once(compute) {
  /** @type {Promise<Value> | undefined} */
  let value;
  return () => (value ??= compute());
}

/** One look at a frame: it is read once, however often it is asked. */
export class Frame {
  glance = once(() => this.#run(this.#reading, () => Capture.glance()));
  capture = once(() => this.#run(this.#reading, () => Capture.page()));

  #reading = once(() => this.#inject(READING));
  #painting = once(() => {
    const target = { tabId: this.target.tabId, allFrames: true };
    // Not awaited: a frame that has yet to load would hold it up, and one may refuse.
    chrome.scripting.insertCSS({ target, files: ["/page/paint.css"] }).catch(() => {});
    return this.#inject(PAINTING);
  });

  /** @param {number} tabId */
  constructor(tabId, frameId = 0) {
    this.target = { tabId, frameIds: [frameId] };
  }

  /** @param {Passage[]} passages */
  light(passages) {
    return this.#run(this.#painting, (passages) => Paint.summary(passages), passages);
  }

  /** @param {Passage[]} passages */
  jump(passages) {
    return this.#run(this.#painting, (passages) => Paint.jump(passages), passages);
  }

  /** @param {string[]} scripts */
  #inject(scripts) {
    const files = scripts.map((name) => `/page/${name}.js`);
    return chrome.scripting.executeScript({ target: this.target, injectImmediately: true, files });
  }

  /**
   * @template Result
   * @param {() => Promise<unknown>} prepare
   * @param {(passages: Passage[]) => Result | Promise<Result>} func
   * @param {Passage[]} passages
   */
  async #run(prepare, func, passages = []) {
    await prepare();
    const where = { target: this.target, injectImmediately: true };
    // A sentence brings along more than the page needs to find it.
    const args = /** @type {[Passage[]]} */ ([
      passages.map(({ text, prefix, suffix, author }) => ({ text, prefix, suffix, author })),
    ]);
    const [reply] = await chrome.scripting.executeScript({ ...where, func, args });
    if ("error" in reply) throw reply.error;
    return /** @type {Result} */ (reply.result);
  }
}
