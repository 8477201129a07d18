/* global Allowed, Tree */
/* exported Capture */

/** Turns the rendered page into the HTML that the backend reads. */
var Capture = (() => {
  const VOID_TAGS = Tree.setOf("br hr img input meta wbr");
  /** @type {Record<string, string>} */
  const ENTITIES = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };

  /** @param {string} text */
  const escape = (text) => text.replace(/[&<"]/g, (character) => ENTITIES[character]);

  /**
   * @param {string} tag
   * @param {Element} element
   */
  function startTag(tag, element) {
    let attributes = "";
    for (const [name, value] of Allowed.attributesOf(element)) {
      attributes += ` ${name}="${escape(value)}"`;
    }
    return tag === "meta" && !attributes ? "" : `<${tag}${attributes}>`;
  }

  function head() {
    const declared = document.querySelectorAll("head meta, head link[rel=canonical]");
    const metas = [...declared].map((element) => startTag(element.localName, element));
    const scripts = [...document.querySelectorAll('script[type="application/ld+json"]')]
      .map((script) => Allowed.linkedData(script).replaceAll("<", "\\u003c"))
      .filter(Boolean)
      .map((json) => `<script type="application/ld+json">${json}</script>`);
    const title = `<title>${escape(document.title)}</title>`;
    return `<head>${title}${metas.join("")}${scripts.join("")}</head>`;
  }

  /**
   * FNV-1a: enough to notice that a page has changed.
   * @param {string} text
   */
  function hash(text, state = 0x811c9dc5) {
    for (let at = 0; at < text.length; at++)
      state = Math.imul(state ^ text.charCodeAt(at), 16777619);
    return state;
  }

  /** The page's HTML, a hash of its text, and the addresses of its frames, which are not sent. */
  async function page() {
    const lang = escape(document.documentElement.getAttribute("lang") ?? "");
    const parts = [`<!doctype html><html${lang && ` lang="${lang}"`}>`, head()];
    /** @type {string[]} */
    const frames = [];
    /** @type {string[]} */
    const endTags = [];
    let textHash = hash(document.title);
    await Tree.walk({
      text({ data }) {
        parts.push(escape(data));
        textHash = hash(data, textHash);
      },
      open(element) {
        const tag = Allowed.tagOf(element);
        parts.push(startTag(tag, element));
        endTags.push(VOID_TAGS.has(tag) ? "" : `</${tag}>`);
        if (element.localName === "iframe")
          frames.push(/** @type {HTMLIFrameElement} */ (element).src);
      },
      close: () => parts.push(endTags.pop() ?? ""),
    });
    return { html: parts.join("").toWellFormed(), textHash, frames };
  }

  return { page, hash };
})();
