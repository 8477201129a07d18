/* global Locate */
/* exported Paint */

/** Highlights passages with the CSS Custom Highlight API, which leaves the DOM as it is. */
var Paint = (() => {
  /** @typedef {import("../lib/types.js").Passage} Passage */

  const searches = { "gistlight-summary": 0, "gistlight-current": 0 };

  /**
   * This window, and the frames inside it that it may reach.
   * @param {Window} view
   * @returns {(Window & typeof globalThis)[]}
   */
  function windowsIn(view) {
    const frames = /** @type {NodeListOf<HTMLIFrameElement>} */ (
      view.document.querySelectorAll("iframe, frame")
    );
    const inner = [...frames].flatMap((frame) => frame.contentDocument?.defaultView ?? []);
    return [/** @type {Window & typeof globalThis} */ (view), ...inner.flatMap(windowsIn)];
  }

  /**
   * @param {keyof typeof searches} name
   * @param {Range[]} ranges
   */
  function paint(name, ranges) {
    for (const view of windowsIn(window)) {
      const own = ranges.filter((range) => range.startContainer.ownerDocument === view.document);
      view.CSS.highlights.delete(name);
      if (!own.length) continue;
      const highlight = new view.Highlight(...own);
      highlight.priority = name === "gistlight-current" ? 2 : 1;
      view.CSS.highlights.set(name, highlight);
    }
  }

  /**
   * Scroll to a range, or to the place where it is folded away. Gives whether it can be seen.
   * @param {Range} range
   */
  function scrollTo(range) {
    /** @param {Node} node */
    const parentOf = (node) =>
      node.parentElement ?? /** @type {ShadowRoot} */ (node.parentNode).host;
    /** @param {Element} element */
    const isContents = (element) => getComputedStyle(element).display === "contents";
    let element = parentOf(range.startContainer);
    while (isContents(element)) element = parentOf(element);
    const isOpen = element.checkVisibility({ visibilityProperty: true });
    while (!element.checkVisibility() && parentOf(element)) element = parentOf(element);
    element.scrollIntoView({ block: "center", behavior: "instant" });
    // The element may be far taller than the window, as on a page that parts paragraphs with <br>.
    for (
      let box = /** @type {Element | null} */ (element);
      isOpen && box;
      box = box.parentElement
    ) {
      const isPage = box === box.ownerDocument.scrollingElement;
      if (!isPage && !/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
      const top = isPage ? 0 : box.getBoundingClientRect().top;
      const distance = range.getBoundingClientRect().top - top - box.clientHeight * 0.4;
      box.scrollBy({ top: distance, behavior: "instant" });
    }
    return isOpen;
  }

  /**
   * On a long page, a search can be overtaken by a later one. Gives null then.
   * @param {keyof typeof searches} name
   * @param {Passage[]} passages
   */
  async function light(name, passages) {
    const search = ++searches[name];
    const ranges = (await Locate.all(passages)).flat();
    if (search !== searches[name]) return null;
    paint(name, ranges);
    return ranges;
  }

  /** @param {Passage[]} passages */
  async function summary(passages) {
    await light("gistlight-summary", passages);
  }

  /**
   * Light these passages until the reader next clicks in the page, and go to the first.
   * @param {Passage[]} passages
   * @returns {Promise<"shown" | "folded" | "missing">}
   */
  async function jump(passages) {
    const ranges = await light("gistlight-current", passages);
    if (!ranges) return "shown";
    if (!ranges.length) return "missing";
    if (!scrollTo(ranges[0])) return "folded";
    addEventListener("click", () => paint("gistlight-current", []), { once: true });
    return "shown";
  }

  return { summary, jump };
})();
