import { Backend } from "./backend.js";
import { Problem } from "./problem.js";

/**
 * The backend at this port, which the native host starts when needed.
 * @param {number} port
 * @param {() => void} [onStarting]
 */
export function localBackend(port, onStarting) {
  return new Backend(`http://127.0.0.1:${port}`, async () => {
    onStarting?.();
    const reply = await chrome.runtime.sendNativeMessage("gistlight", { port }).catch(() => null);
    if (!reply) throw new Problem("not_running");
    if (reply.error) throw new Problem(reply.error.code, reply.error.message);
  });
}
