/** The reader's settings: all that the extension writes to disk. */

export const DEFAULTS = {
  version: 1,
  method: "auto",
  /** Null lets the backend choose a length that suits the article. */
  sentences: /** @type {number | null} */ (null),
  useComments: true,
  port: 4478,
  model: /** @type {string | null} */ (null),
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Promise<Settings>} */
export async function loadSettings() {
  const { settings } = await chrome.storage.local.get("settings");
  return { ...DEFAULTS, .../** @type {object | undefined} */ (settings) };
}

/**
 * Keeps the keys that it does not know, which another release may have written.
 * @param {Partial<Settings>} changes
 */
export async function saveSettings(changes) {
  await navigator.locks.request("settings", async () => {
    await chrome.storage.local.set({ settings: { ...(await loadSettings()), ...changes } });
  });
}
