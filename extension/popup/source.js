/** What a tab has to summarize: its page, a selection or a PDF. */

/** @import {Input, Passage} from "../lib/types.js" */
/** @import {Frame} from "./inject.js" */

import { Problem } from "../lib/problem.js";
import { commentFrames } from "./frames.js";
import { once } from "./inject.js";
import { fetchPdf, mayShowPdf, showPdfPage } from "./pdf.js";

// A shorter selection is more likely a reader's place in the text than a wish to summarize it.
const SHORTEST_SELECTION = 200;

/**
 * @typedef {{id: number, url: string, title: string}} Tab
 *
 * @typedef {object} Source
 * @property {"page" | "selection" | "pdf"} kind
 * @property {string} stamp known at once; if it is unchanged, the text very likely is too
 * @property {() => Promise<{hash: string, unread?: Unread}>} inspect a closer look
 * @property {() => Promise<Input>} input
 * @property {(passages: Passage[]) => Promise<string>} jump
 * @property {(passages: Passage[]) => Promise<unknown>} [light]
 *
 * @typedef {NonNullable<Awaited<ReturnType<typeof commentFrames>>["unread"]>} Unread
 * @typedef {Awaited<ReturnType<typeof Capture.glance>>} Glance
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
    return textSource("selection", selected || chosen, top);
  }
  if (glance ? glance.type === "application/pdf" : mayShowPdf(tab.url)) return pdfSource(tab);
  if (!glance) throw new Problem(tab.url.startsWith("file:") ? "local_file" : "unreadable");
  if (glance.plainText) return textSource("page", glance.plainText, top);
  return pageSource(tab, top, glance, useComments);
}

/**
 * @param {Source["kind"]} kind
 * @param {string} text
 * @param {Frame} top
 * @returns {Promise<Source>}
 */
async function textSource(kind, text, top) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const hash = new Uint32Array(digest).join();
  return {
    kind,
    stamp: hash,
    inspect: async () => ({ hash }),
    input: async () => ({ text }),
    jump: (passages) => top.jump(passages),
    light: (passages) => top.light(passages),
  };
}

/**
 * @param {Tab} tab
 * @returns {Source}
 */
function pdfSource(tab) {
  return {
    kind: "pdf",
    stamp: "pdf",
    inspect: async () => ({ hash: "pdf" }),
    input: once(() => fetchPdf(tab.url)),
    jump: ([{ page }]) => showPdfPage(tab, page ?? 1).then(() => "shown"),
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
