/** Comments that live in another site's frame, which needs a permission of its own. */

import { Frame } from "./inject.js";

const SERVICES = [
  { name: "Disqus", host: "disqus.com", path: "/embed/comments" },
  { name: "Giscus", host: "giscus.app", path: "/" },
  { name: "Utterances", host: "utteranc.es", path: "/" },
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
 * @param {string[]} addresses of the page's frames
 * @returns {Promise<{frames: Frame[], unread?: {name: string, origin: string, allowed: boolean}}>}
 */
export async function commentFrames(tabId, addresses) {
  const service = addresses.map(serviceAt).find(Boolean);
  if (!service) return { frames: [] };
  const origin = `https://${service.host}/*`;
  const allowed = await chrome.permissions.contains({ origins: [origin] });
  const frames = allowed ? await loadedFrames(tabId) : [];
  return frames.length ? { frames } : { frames, unread: { name: service.name, origin, allowed } };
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
