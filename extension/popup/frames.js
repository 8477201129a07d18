/** Comments that live in another site's frame, which needs a permission of its own. */

import { Frame } from "./inject.js";

// A slot is the element that waits for the frame, which many pages add only on scrolling.
const SERVICES = [
  { name: "Disqus", host: "disqus.com", path: "/embed/comments", slot: 'id="disqus_thread"' },
  { name: "Giscus", host: "giscus.app", path: "/", slot: 'class="giscus"' },
  { name: "Utterances", host: "utteranc.es", path: "/", slot: 'class="utterances"' },
];
// A frame that loads lazily never answers until it is scrolled to.
const ANSWER_MILLISECONDS = 1000;

/** @param {string} address */
function serviceAt(address) {
  const url = URL.parse(address);
  return SERVICES.find(({ host, path }) => url?.hostname === host && url.pathname.startsWith(path));
}

/**
 * @param {number} tabId
 * @param {{html: string, frames: string[]}} page with the addresses of its frames
 * @returns {Promise<{frames: Frame[], unread?: import("./source.js").Unread}>}
 */
export async function commentFrames(tabId, { html, frames: addresses }) {
  const framed = addresses.map(serviceAt).find(Boolean);
  const service = framed ?? SERVICES.find(({ slot }) => html.includes(slot));
  if (!service) return { frames: [] };
  const origin = `https://${service.host}/*`;
  const needsPermission = !!framed && !(await chrome.permissions.contains({ origins: [origin] }));
  const frames = framed && !needsPermission ? await loadedFrames(tabId) : [];
  if (frames.length) return { frames };
  return { frames, unread: { name: service.name, origin, needsPermission } };
}

/** @param {number} tabId */
async function loadedFrames(tabId) {
  const asked = chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    injectImmediately: true,
    func: () => location.href,
  });
  /** @type {Promise<never[]>} */
  const silence = new Promise((resolve) => setTimeout(resolve, ANSWER_MILLISECONDS, []));
  return (await Promise.race([asked, silence]))
    .filter((reply) => reply?.frameId && serviceAt(reply.result ?? ""))
    .map(({ frameId }) => new Frame(tabId, frameId));
}
