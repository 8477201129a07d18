/* global Capture, Paint */

/** Runs the scripts of page/ in a tab, on the strength of the reader's click. */

/** @import {Passage} from "../lib/types.js" */

/**
 * @typedef {object} Glance
 * @property {string} type the document's media type
 * @property {string} [url] without its query
 * @property {number} stamp a hash of the text outside shadow roots and frames
 * @property {string} selection
 * @property {Awaited<ReturnType<typeof Capture.page>>} [page] if that was quick to capture
 * @property {string} [plainText] if the document is a text file
 */

const READING = ["visible", "tree", "allowed", "selected", "capture", "glance"];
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
  /** @type {() => Promise<Glance>} */
  glance = once(() => this.#inject(READING));
  capture = once(
    async () => (await this.glance()).page ?? this.#run(this.glance, () => Capture.page()),
  );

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
    return this.#execute({ files: scripts.map((name) => `/page/${name}.js`) });
  }

  /**
   * @template Result
   * @param {() => Promise<unknown>} prepare
   * @param {(passages: Passage[]) => Result | Promise<Result>} func
   * @param {Passage[]} passages
   * @returns {Promise<Result>}
   */
  async #run(prepare, func, passages = []) {
    await prepare();
    // A sentence brings along more than the page needs to find it.
    const bare = passages.map(({ text, prefix, suffix, author }) => ({
      text,
      prefix,
      suffix,
      author,
    }));
    return this.#execute({ func, args: [bare] });
  }

  /**
   * @param {{files: string[]} | {func: (passages: Passage[]) => unknown, args: [Passage[]]}} script
   * @returns {Promise<any>}
   */
  async #execute(script) {
    const where = { target: this.target, injectImmediately: true };
    const [reply] = await chrome.scripting.executeScript({ ...where, ...script });
    if ("error" in reply) throw reply.error;
    return reply.result;
  }
}
