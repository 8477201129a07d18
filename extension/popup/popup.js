/** From the click to the summary. */

/** @import {Passage} from "../lib/types.js" */
/** @import {Source} from "./source.js" */

import { localBackend } from "../lib/launch.js";
import { recall, remember, takeSelection } from "../lib/memory.js";
import { loadSettings, saveSettings } from "../lib/settings.js";
import { fill, find } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { Reader } from "../ui/reader.js";
import { loadingState, problemState } from "../ui/states.js";
import { toast } from "../ui/status.js";
import { t, translatePage } from "../ui/strings.js";
import { selectionOnly, unreadComments, waysOut } from "./advice.js";
import { Frame } from "./inject.js";
import { openSource } from "./source.js";
import { firstLook, tab } from "./tab.js";

const main = find("main");
const tools = find(".tools");
const settingsButton = iconButton("settings", t("settings"), () =>
  chrome.runtime.openOptionsPage(),
);
translatePage();
showState(loadingState(t("reading")));

const [settings, chosen] = await Promise.all([loadSettings(), takeSelection()]);
const backend = localBackend(settings.port, () => {
  document.querySelector(".loading h1")?.replaceChildren(t("starting"));
});
run(firstLook);

/** @param {HTMLElement} state */
function showState(state) {
  fill(main, state);
  fill(tools, settingsButton);
}

/** @param {Frame} top */
async function run(top, wholePage = false) {
  const retry = () => {
    showState(loadingState(t("reading")));
    run(new Frame(tab.id), wholePage);
  };
  /** @type {HTMLElement[]} */
  const notices = [];
  try {
    // The backend starts while the page is read. If it cannot, the request will say so.
    backend.connect().catch(() => {});
    const source = await openSource(tab, top, {
      chosen,
      wholePage,
      useComments: settings.useComments,
    });
    if (source.kind === "selection") notices.push(selectionOnly(() => run(top, true)));
    await summarize(source, notices, retry);
  } catch (error) {
    const ways = waysOut(error, { url: tab.url, backend, retry });
    showState(problemState(error, ...ways, ...notices));
  }
}

/**
 * Show the tab's last result if it still holds, and otherwise a new one.
 * @param {Source} source
 * @param {HTMLElement[]} notices
 * @param {() => unknown} retry
 */
async function summarize(source, notices, retry) {
  const address = source.kind === "pdf" ? tab.url.split("#")[0] : tab.url;
  const key = JSON.stringify([address, source.kind, { ...settings, model: null }]);
  const inspected = source.inspect();
  const kept = await recall(tab.id, key);
  /** @param {string} hash */
  const open = (hash) => openReader(source, { key, stamp: source.stamp, hash, lit: !!kept?.lit });
  const early = kept?.stamp === source.stamp ? open(kept.hash) : undefined;
  if (kept) early?.show(kept.view);

  const { hash, unread } = await inspected;
  if (unread) notices.push(unreadComments(unread, retry));
  const isUnchanged = kept?.hash === hash;
  const reader = (isUnchanged && early) || open(hash);
  fill(reader.notices, ...notices);
  if (!isUnchanged) await reader.load();
  else if (!early) reader.show(kept.view);
}

/**
 * A reader that takes over the popup once it has something to show.
 * @param {Source} source
 * @param {Omit<import("../lib/memory.js").Kept, "view">} state
 */
function openReader(source, { lit, ...state }) {
  let refresh = () => {};
  const highlight = iconButton("highlight", t("highlight"), () => {
    lit = !lit;
    if (!lit) source.light?.([]);
    refresh();
  });
  highlight.role = "switch";
  const reader = new Reader({
    backend,
    settings,
    input: source.input,
    title: tab.title,
    url: tab.url,
    jump: (passages) => jump(source, passages),
    onModel: (model) => saveSettings({ model }),
    onShow(view, sentences) {
      if (!reader.element.isConnected) {
        fill(main, reader.element);
        performance.mark("summary shown");
        fill(tools, source.light && highlight, ...reader.tools, settingsButton);
      }
      refresh = () => {
        highlight.ariaChecked = `${lit}`;
        if (lit) source.light?.(sentences).catch(() => toast(t("jump_missing")));
        remember(tab.id, { ...state, lit, view });
      };
      refresh();
    },
  });
  return reader;
}

/**
 * @param {Source} source
 * @param {Passage[]} passages
 */
async function jump(source, passages) {
  const outcome = await source.jump(passages).catch(() => "missing");
  if (outcome !== "shown") toast(t(`jump_${outcome}`));
}
