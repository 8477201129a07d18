/** The active tab. This loads ahead of the popup's other modules, so the page is read meanwhile. */

import { Frame } from "./inject.js";

const [active] = await chrome.tabs.query({ active: true, currentWindow: true });

export const tab = { id: active.id ?? -1, url: active.url ?? "", title: active.title ?? "" };
export const firstLook = new Frame(tab.id);

// Whoever asks for these results also hears of a failure.
firstLook
  .glance()
  .then(async ({ selection }) => selection || (await firstLook.capture()))
  .catch(() => {});
