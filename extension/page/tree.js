/* global Visible */
/* exported Tree */

/** Walks the page as it is rendered: through shadow roots, slots and same-origin frames. */
var Tree = (() => {
  /** @param {string} words */
  const setOf = (words) => new Set(words.trim().split(/\s+/));

  const SKIPPED = setOf(`script style link template title svg canvas audio object
    embed datalist map source track noframes`);
  // Where these stand is worth knowing. What they hold is the reader's own, or a fallback.
  const EMPTIED = setOf("input textarea select output video");
  // Besides custom elements, the standard lets only these have a shadow root.
  const SHADOW_HOSTS = setOf(`article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main
    nav p section span`);
  const MILLISECONDS_BETWEEN_PAUSES = 30;

  /**
   * @typedef {object} Visitor
   * @property {(node: Text) => void} text
   * @property {(element: Element) => void} [open]
   * @property {() => void} [close]
   */

  /**
   * @param {Element & {openOrClosedShadowRoot?: ShadowRoot | null}} element
   * @returns {ShadowRoot | null | undefined}
   */
  function shadowOf(element) {
    if (!SHADOW_HOSTS.has(element.localName) && !element.localName.includes("-")) return null;
    const dom = globalThis.chrome?.dom;
    if (dom && element instanceof HTMLElement) return dom.openOrClosedShadowRoot(element);
    return element.openOrClosedShadowRoot ?? element.shadowRoot;
  }

  /**
   * @param {Document | null} page
   * @returns {Node[]}
   */
  function contentOf(page) {
    if (!page?.body || page.designMode === "on") return [];
    return [page.body];
  }

  /**
   * @param {Element} element
   * @returns {Node[]}
   */
  function childrenOf(element) {
    const tag = element.localName;
    if (EMPTIED.has(tag) || Visible.isDraft(element)) return [];
    if (tag === "iframe" || tag === "frame") {
      return contentOf(/** @type {HTMLIFrameElement} */ (element).contentDocument);
    }
    const children = tag === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes() : [];
    if (children.length) return children;
    for (let node = (shadowOf(element) ?? element).firstChild; node; node = node.nextSibling) {
      children.push(node);
    }
    return children;
  }

  /** @param {Element} element */
  function isRead(element) {
    const tag = element.localName;
    // With scripts on, this has no box, though no style hides it.
    if (tag === "noscript") return element.checkVisibility();
    // Pages hide their whole body while fonts load, and a meta element is never shown.
    return tag === "body" || tag === "meta" || (!SKIPPED.has(tag) && Visible.isShown(element));
  }

  /**
   * Visit what a reader can see or unfold, pausing often enough for the tab to stay responsive.
   * @param {Visitor} visitor
   */
  async function walk(visitor) {
    /** @type {{element: Element | null, children: Node[], next: number}[]} */
    const stack = [{ element: null, children: contentOf(document), next: 0 }];
    let resumed = performance.now();
    for (let steps = 1; stack.length; steps++) {
      const level = stack[stack.length - 1];
      const node = level.children[level.next++];
      if (!node) {
        stack.pop();
        if (level.element) visitor.close?.();
      } else if (node.nodeType === Node.TEXT_NODE) {
        visitor.text(/** @type {Text} */ (node));
      } else if (node.nodeType === Node.ELEMENT_NODE && isRead(/** @type {Element} */ (node))) {
        const element = /** @type {Element} */ (node);
        visitor.open?.(element);
        stack.push({ element, children: childrenOf(element), next: 0 });
      }
      if (steps % 256 === 0 && performance.now() - resumed > MILLISECONDS_BETWEEN_PAUSES) {
        await new Promise((resume) => setTimeout(resume));
        resumed = performance.now();
      }
    }
  }

  return { walk, setOf };
})();
