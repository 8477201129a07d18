/** What outlives the popup. Session storage is held in memory and never reaches the disk. */

const session = chrome.storage.session;
const SELECTION_MILLISECONDS = 10_000;

/**
 * @typedef {object} Kept
 * @property {string} key the source and settings that the result belongs to
 * @property {string} stamp of the source, as is the hash
 * @property {string} hash
 * @property {boolean} lit whether the summary is highlighted in the page
 * @property {import("../ui/reader.js").View} view
 */

/** @param {number} tabId */
export async function recall(tabId) {
  const name = `tab ${tabId}`;
  return /** @type {Kept | undefined} */ ((await session.get(name))[name]);
}

/**
 * @param {number} tabId
 * @param {Kept} kept
 */
export async function remember(tabId, kept) {
  // Only a full store refuses, and nothing in it is more than a click away.
  await session.set({ [`tab ${tabId}`]: kept }).catch(() => session.clear());
}

/** @param {number} tabId */
export const forget = (tabId) => session.remove(`tab ${tabId}`);

/**
 * Leave the context menu's selection for the popup that is about to open.
 * @param {string} text
 */
export const offerSelection = (text) => session.set({ selection: { text, time: Date.now() } });

export async function takeSelection() {
  const stored = await session.get("selection");
  const offer = /** @type {{text: string, time: number} | undefined} */ (stored.selection);
  if (!offer) return "";
  await session.remove("selection");
  return Date.now() - offer.time < SELECTION_MILLISECONDS ? offer.text : "";
}
