/** The way forward from each problem, and from a summary that left something out. */

import { DEFAULTS } from "../lib/settings.js";
import { copy } from "../ui/copy.js";
import { button, h } from "../ui/dom.js";
import { explain, notice } from "../ui/states.js";
import { toast } from "../ui/status.js";
import { t } from "../ui/strings.js";
import { IS_FIREFOX, originPattern } from "./pdf.js";

const PROMPT_MILLISECONDS = 300;
const FINAL = ["unreadable", "pdf_scanned", "pdf_locked", "pdf_damaged", "too_large"];

/**
 * @param {string} origin
 * @param {() => unknown} retry
 */
async function askFor(origin, retry) {
  // Firefox shows its prompt behind the popup. The background script opens the popup again.
  const closing = IS_FIREFOX ? setTimeout(close, PROMPT_MILLISECONDS) : 0;
  const granted = await chrome.permissions.request({ origins: [origin] });
  clearTimeout(closing);
  if (granted) retry();
}

/** @param {string} text */
function command(text) {
  const element = button("command", () => copy(text), h("code", {}, text));
  return Object.assign(element, { title: t("copyCommand") });
}

/**
 * @param {unknown} error
 * @param {{url: string, backend: import("../lib/backend.js").Backend, retry: () => unknown}} context
 */
export function waysOut(error, { url, backend, retry }) {
  const { code } = explain(error);
  const again = button("primary", retry, t("retry"));
  const { port } = new URL(backend.origin);
  switch (code) {
    case "not_running":
      return [
        h("p", {}, t("serveNow")),
        command(`gistlight serve${Number(port) === DEFAULTS.port ? "" : ` --port ${port}`}`),
        h("p", {}, t("setupOnce")),
        command("gistlight setup"),
        again,
      ];
    case "start_failed":
      return [command("gistlight doctor"), again];
    case "port_taken":
      return [button("primary", () => chrome.runtime.openOptionsPage(), t("openSettings"))];
    case "pdf_permission":
      return [button("primary", () => askFor(originPattern(url), retry), t("allowSite"))];
    case "file_permission":
      return [button("primary", () => askFor(originPattern(url), retry), t("allowFiles"))];
    case "local_file":
    case "local_pdf":
    case "pdf_withheld": {
      const open = () => backend.connect().then(() => chrome.tabs.create({ url: backend.origin }));
      const complain = (/** @type {unknown} */ problem) => toast(explain(problem).title);
      return [button("primary", () => open().catch(complain), t("openWebPage"))];
    }
    default:
      return FINAL.includes(code) ? [] : [again];
  }
}

/**
 * @param {import("./source.js").Unread} unread
 * @param {() => unknown} retry
 */
export function unreadComments({ name, origin, needsPermission }, retry) {
  if (!needsPermission) return notice(t("framesNotLoaded", name));
  const allow = button(
    "link allow",
    () => askFor(origin, retry),
    t("allowFrames", new URL(origin).host),
  );
  return notice(t("framesFound", name), " ", allow);
}

/** @param {() => unknown} showWholePage */
export const selectionOnly = (showWholePage) =>
  notice(t("selectionOnly"), " ", button("link whole-page", showWholePage, t("wholePage")));
