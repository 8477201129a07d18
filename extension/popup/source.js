/** What a tab has to summarize: its page, a selection or a PDF. */

/** @import {Input, Passage} from "../lib/types.js" */
/** @import {Frame, Glance} from "./inject.js" */

import { Problem } from "../lib/problem.js";
import { commentFrames } from "./frames.js";
import { once } from "./inject.js";

// A shorter selection is more likely a reader's place in the text than a wish to summarize it.
const SHORTEST_SELECTION = 200;

/**
 * @typedef {{id: number, url: string, title: string, incognito: boolean}} Tab
 *
 * @typedef {object} Source
 * @property {"page" | "selection" | "pdf"} kind
 * @property {string} name the reader's choices last as long as this does
 * @property {string} stamp known at once; if it is unchanged, the text very likely is too
 * @property {() => Promise<{hash: string, unread?: Unread}>} inspect a closer look
 * @property {() => Promise<Input>} input
 * @property {(passages: Passage[]) => Promise<string>} jump
 * @property {(passages: Passage[]) => Promise<unknown>} [light]
 *
 * @typedef {{name: string, origin: string, needsPermission: boolean}} Unread a comment service
 */

/**
 * @param {Tab} tab
 * @param {Frame} top
 * @param {{chosen: string, wholePage: boolean, useComments: boolean}} wishes
 * @returns {Promise<Source>}
 */
export async function openSource(tab, top, { chosen, wholePage, useComments }) {
  const glance = await top.glance().catch(() => null);
  const selected = glance?.selection ?? "";
  // The page's own copy keeps the paragraphs, which the context menu's runs together.
  if (!wholePage && (chosen || selected.length >= SHORTEST_SELECTION)) {
    const source = await textSource(selected || chosen, top);
    return { ...source, kind: "selection", name: source.stamp };
  }
  if (!glance || glance.type === "application/pdf") {
    const { mayShowPdf, pdfSource } = await import("./pdf.js");
    if (glance || mayShowPdf(tab.url)) return pdfSource(tab);
    throw new Problem(tab.url.startsWith("file:") ? "local_file" : "unreadable");
  }
  if (!glance.plainText) return pageSource(tab, top, glance, useComments);
  return { ...(await textSource(glance.plainText, top)), kind: "page", name: tab.url };
}

/**
 * A short string that changes whenever the content does.
 * @param {Blob} content
 */
export async function digest(content) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer())).join();
}

/**
 * @param {string} text
 * @param {Frame} top
 * @returns {Promise<Omit<Source, "kind" | "name">>}
 */
async function textSource(text, top) {
  const hash = await digest(new Blob([text]));
  return {
    stamp: hash,
    inspect: async () => ({ hash }),
    input: async () => ({ text }),
    jump: (passages) => top.jump(passages),
    light: (passages) => top.light(passages),
  };
}

/**
 * @param {Tab} tab
 * @param {Frame} top
 * @param {Glance} glance
 * @param {boolean} useComments
 * @returns {Source}
 */
function pageSource(tab, top, { stamp, url }, useComments) {
  const read = once(async () => {
    const page = await top.capture();
    const { frames, unread } = useComments ? await commentFrames(tab.id, page) : { frames: [] };
    const inner = await Promise.all(frames.map((frame) => frame.capture()));
    const hash = [page, ...inner].map(({ textHash }) => textHash).join();
    return {
      frames,
      unread,
      hash,
      input: { html: page.html, url, frames: inner.map(({ html }) => html) },
    };
  });
  return {
    kind: "page",
    name: tab.url,
    stamp: `${stamp}`,
    inspect: read,
    input: async () => (await read()).input,
    light: (passages) => top.light(passages),
    async jump(passages) {
      const frames = passages[0].comment === undefined ? [] : (await read()).frames;
      for (const frame of frames) {
        const outcome = await frame.jump(passages);
        if (outcome !== "missing") return outcome;
      }
      return top.jump(passages);
    },
  };
}
