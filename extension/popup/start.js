/** Everything that the popup must wait for. This runs first, while the other modules load. */

import { Backend } from "../lib/backend.js";
import { recall, takeSelection } from "../lib/memory.js";
import { Problem } from "../lib/problem.js";
import { loadSettings } from "../lib/settings.js";
import { Frame } from "./inject.js";

async function readTab() {
  const [active] = await chrome.tabs.query({ active: true, currentWindow: true });
  const { id = -1, url = "", title = "", incognito } = active;
  const top = new Frame(id);
  // Whoever asks for the result also hears of a failure.
  top.capture().catch(() => {});
  return { tab: { id, url, title, incognito }, top, last: await recall(id) };
}

/**
 * Have the native host start the backend.
 * @param {number} port
 */
async function launch(port) {
  document.querySelector(".loading h1")?.replaceChildren(chrome.i18n.getMessage("starting"));
  const reply = await chrome.runtime.sendNativeMessage("gistlight", { port }).catch(() => null);
  if (!reply) throw new Problem("not_running");
  if (reply.error) throw new Problem(reply.error.code, reply.error.message);
}

async function reachBackend() {
  const settings = await loadSettings();
  const backend = new Backend(`http://127.0.0.1:${settings.port}`, () => launch(settings.port));
  // If it cannot start, the request will say so.
  backend.connect().catch(() => {});
  return { settings, backend };
}

export const started = Promise.all([readTab(), reachBackend(), takeSelection()]);
