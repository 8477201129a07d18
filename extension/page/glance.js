/* global Allowed, Capture, Selected */

/** What can be learned at once. As the last script injected, its value is the injection's reply. */
(async () => {
  const text = document.body?.textContent ?? "";
  const isPlain = /^text\/(plain|markdown)$/.test(document.contentType);
  // A round trip to the popup takes about as long as capturing a usual page.
  const isSmall = document.getElementsByTagName("*").length < 3000;
  /** @type {import("../popup/inject.js").Glance} */
  const glance = {
    type: document.contentType,
    url: /^https?:$/.test(location.protocol)
      ? Allowed.bareAddress(location.origin + location.pathname)
      : undefined,
    stamp: Capture.hash(text),
    selection: await Selected.text(),
    page: isSmall ? await Capture.page() : undefined,
    plainText: isPlain ? text : undefined,
  };
  return glance;
})();
