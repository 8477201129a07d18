/** The words of the interface, from _locales. */

/** @type {(key: string, values: string[]) => string} */
let lookUp = (key, values) => chrome.i18n.getMessage(key, values);

/**
 * Outside an extension there is no chrome.i18n, so the backend's web page brings the same file.
 * @param {Record<string, {message: string}>} messages
 */
export function useMessages(messages) {
  lookUp = (key, values) =>
    messages[key]?.message.replace(/\$(\d)/g, (_, number) => values[number - 1]) ?? "";
}

/**
 * @param {string} key
 * @param {(string | number)[]} values
 */
export const t = (key, ...values) =>
  lookUp(
    key,
    values.map((value) => value.toLocaleString()),
  );

/**
 * @param {string} key
 * @param {number} count
 */
export const counted = (key, count) => t(Math.abs(count) === 1 ? `${key}One` : key, count);

/** Fill the elements that name a message in data-text. */
export function translatePage() {
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
}
