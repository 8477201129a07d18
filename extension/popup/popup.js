/** From the click to the summary. */

/** @import {Kept} from "../lib/memory.js" */
/** @import {Passage} from "../lib/types.js" */
/** @import {Source} from "./source.js" */

import { remember } from "../lib/memory.js";
import { saveSettings } from "../lib/settings.js";
import { fill, find } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { Reader } from "../ui/reader.js";
import { loadingState, problemState } from "../ui/states.js";
import { toast } from "../ui/status.js";
import { t, translatePage } from "../ui/strings.js";
import { Frame } from "./inject.js";
import { openSource } from "./source.js";
import { started } from "./start.js";

const advice = () => import("./advice.js");
const main = find("main");
const tools = find(".tools");
const settingsButton = iconButton("settings", t("settings"), () =>
  chrome.runtime.openOptionsPage(),
);
/** @type {Reader | undefined} */
let reader;

translatePage();
showState(loadingState(t("reading")));
const [{ tab, top, last }, { settings, backend }, chosen] = await started;
run(top, false);

/** @param {HTMLElement} state */
function showState(state) {
  reader?.close();
  fill(main, state);
  fill(tools, settingsButton);
}

/** @param {boolean} wholePage */
function runAgain(wholePage) {
  showState(loadingState(t("reading")));
  run(new Frame(tab.id), wholePage);
}

/**
 * @param {Frame} top
 * @param {boolean} wholePage
 */
async function run(top, wholePage) {
  const retry = () => runAgain(wholePage);
  /** @type {HTMLElement[]} */
  const notices = [];
  try {
    const { useComments } = settings;
    const source = await openSource(tab, top, { chosen, wholePage, useComments });
    if (source.kind === "selection")
      notices.push((await advice()).selectionOnly(() => runAgain(true)));
    await summarize(source, notices, retry);
  } catch (error) {
    const ways = (await advice()).waysOut(error, { url: tab.url, backend, retry });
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
  const key = JSON.stringify([source.name, { ...settings, model: null }]);
  const kept = last?.key === key ? last : undefined;
  const inspected = source.inspect();
  reader = openReader(source, kept, async (view, lit) => {
    const hash = view.summary === kept?.view.summary ? kept.hash : (await inspected).hash;
    await remember(tab.id, { key, stamp: source.stamp, hash, lit, view });
  });
  const seemsUnchanged = kept?.stamp === source.stamp;
  if (seemsUnchanged) reader.show(kept.view);

  // A PDF's link may have expired since, which leaves its summary as good as it was.
  const { hash, unread } = await inspected.catch((error) =>
    seemsUnchanged ? { hash: kept.hash, unread: undefined } : Promise.reject(error),
  );
  if (unread) notices.push((await advice()).unreadComments(unread, retry));
  fill(reader.notices, ...notices);
  if (kept?.hash !== hash) await reader.load();
  else if (!seemsUnchanged) reader.show(kept.view);
}

/**
 * A reader that takes over the popup once it has something to show.
 * @param {Source} source
 * @param {Kept | undefined} kept
 * @param {(view: Kept["view"], lit: boolean) => unknown} keep
 */
function openReader(source, kept, keep) {
  let lit = !!kept?.lit;
  const darken = () => source.light?.([]).catch(() => {});
  if (!lit && (reader || last?.lit)) darken();
  const highlight = iconButton("highlight", t("highlight"), () => {});
  highlight.role = "switch";
  const opened = new Reader({
    backend,
    settings,
    choices: kept?.view.choices,
    input: source.input,
    title: tab.title,
    url: tab.url,
    jump: (passages) => jump(source, passages),
    onModel: (model) => saveSettings({ model }),
    onShow(view, sentences) {
      if (!opened.element.isConnected) {
        fill(main, opened.element);
        performance.mark("summary shown");
        fill(tools, source.light && highlight, ...opened.tools, settingsButton);
      }
      const refresh = () => {
        highlight.ariaChecked = `${lit}`;
        if (lit) source.light?.(sentences).catch(() => toast(t("jump_missing")));
        keep(view, lit);
      };
      highlight.onclick = () => {
        lit = !lit;
        if (!lit) darken();
        refresh();
      };
      refresh();
    },
  });
  return opened;
}

/**
 * @param {Source} source
 * @param {Passage[]} passages
 */
async function jump(source, passages) {
  const outcome = await source.jump(passages).catch(() => "missing");
  if (outcome !== "shown") toast(t(`jump_${outcome}`));
}
