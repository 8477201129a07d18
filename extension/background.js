/** The context menu, and forgetting closed tabs. The popup does everything else. */

import { forget, offerSelection } from "./lib/memory.js";

function addMenuItem() {
  chrome.contextMenus.removeAll(() =>
    chrome.contextMenus.create({
      id: "selection",
      title: chrome.i18n.getMessage("menuSelection"),
      contexts: ["selection"],
    }),
  );
}

chrome.runtime.onInstalled.addListener(addMenuItem);
chrome.runtime.onStartup.addListener(addMenuItem);

chrome.contextMenus.onClicked.addListener(({ selectionText }) => {
  // Not awaited: Firefox opens a popup only while the click is still being handled.
  offerSelection(selectionText ?? "");
  chrome.action.openPopup();
});

// The browser's permission prompt may have closed the popup. If not, there is nothing to open.
chrome.permissions.onAdded.addListener(() => chrome.action.openPopup().catch(() => {}));

chrome.tabs.onRemoved.addListener(forget);
