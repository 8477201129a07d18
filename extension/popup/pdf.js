/** A PDF in the browser's viewer, which no script of ours can enter. */

/** @import {Source, Tab} from "./source.js" */

import { Problem } from "../lib/problem.js";
import { once } from "./inject.js";
import { digest } from "./source.js";

export const IS_FIREFOX = location.protocol === "moz-extension:";

/**
 * For a tab that refuses scripts. Firefox does not say whether the reason is its PDF viewer.
 * @param {string} address
 */
export function mayShowPdf(address) {
  const url = URL.parse(address);
  if (!url || !/^(https?|file):$/.test(url.protocol)) return false;
  if (/\.pdf$/i.test(url.pathname)) return true;
  return (
    IS_FIREFOX && url.protocol !== "file:" && !/\.(mozilla\.org|firefox\.com)$/.test(url.hostname)
  );
}

/**
 * The permission for one site. Firefox ignores one that names a port.
 * @param {string} address
 */
export function originPattern(address) {
  const { protocol, hostname } = new URL(address);
  return `${protocol}//${hostname}/*`;
}

/**
 * @param {Tab} tab
 * @returns {Source}
 */
export function pdfSource(tab) {
  const input = once(() => fetchPdf(tab));
  return {
    kind: "pdf",
    name: tab.url.split("#")[0],
    stamp: "",
    inspect: async () => ({ hash: await digest(await input()) }),
    input,
    jump: ([{ page }]) => showPdfPage(tab, page ?? 1).then(() => "shown"),
  };
}

/**
 * @param {Tab} tab
 * @returns {RequestInit}
 */
function requestFor({ incognito }) {
  // Over a private window, Chrome's popup still has the ordinary profile's cookies and disk cache.
  if (incognito && !IS_FIREFOX) return { credentials: "omit", cache: "no-store" };
  // Our cache is not the tab's, so a copy in it may be of another edition.
  return { credentials: "include", cache: "no-cache" };
}

/** @param {Tab} tab */
async function fetchPdf(tab) {
  const address = tab.url;
  const reply = await fetch(address, requestFor(tab)).catch(() => null);
  const bytes = reply?.ok && (await reply.blob());
  if (bytes && (await bytes.slice(0, 1024).text()).includes("%PDF-")) {
    return bytes.slice(0, bytes.size, "application/pdf");
  }
  const mayAsk =
    !reply && !(await chrome.permissions.contains({ origins: [originPattern(address)] }));
  if (address.startsWith("file:")) {
    const isPossible = !IS_FIREFOX && (await chrome.extension.isAllowedFileSchemeAccess());
    throw new Problem(mayAsk && isPossible ? "file_permission" : "local_pdf");
  }
  throw new Problem(
    mayAsk && IS_FIREFOX ? "pdf_permission" : "pdf_withheld",
    new URL(address).hostname,
  );
}

/**
 * @param {Tab} tab
 * @param {number} page
 */
async function showPdfPage(tab, page) {
  await chrome.tabs.update(tab.id, { url: `${tab.url.split("#")[0]}#page=${page}` });
  if (IS_FIREFOX) return;
  // Chrome's viewer reads the page number only as it loads.
  while ((await chrome.tabs.get(tab.id)).pendingUrl)
    await new Promise((done) => setTimeout(done, 20));
  await chrome.tabs.reload(tab.id);
}
