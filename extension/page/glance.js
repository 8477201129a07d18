/* global Allowed, Capture, Selected */

/** What can be learned at once. As the last script injected, its value is the injection's reply. */
(async () => {
  const text = document.body?.textContent ?? "";
  const isPlain = /^text\/(plain|markdown)$/.test(document.contentType);
  /** @type {import("../popup/inject.js").Glance} */
  const glance = {
    type: document.contentType,
    url: /^https?:$/.test(location.protocol)
      ? Allowed.bareAddress(location.origin + location.pathname)
      : undefined,
    stamp: Capture.hash(text),
    selection: await Selected.text(),
    plainText: isPlain ? text : undefined,
  };
  return glance;
})();
