/* global Tree, Visible */
/* exported Selected */

/** The selected text, less anything in it that the reader typed. */
var Selected = (() => {
  const FIELDS = "input, textarea, select, output";

  /** In a field or a frame. What is still selected outside it has been left behind. */
  function isFocusElsewhere() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    if (!focused || document.designMode === "on") return true;
    return focused.matches("input, textarea, iframe, frame") || Visible.isDraft(focused);
  }

  /** @param {Range} range */
  async function walked(range) {
    let text = "";
    /** @type {string[]} */
    const breaks = [];
    await Tree.walk({
      text(node) {
        if (!range.intersectsNode(node)) return;
        const start = node === range.startContainer ? range.startOffset : 0;
        const end = node === range.endContainer ? range.endOffset : node.length;
        text += node.data.slice(start, end).replace(/\s+/g, " ");
      },
      open(element) {
        const isInline = getComputedStyle(element).display.startsWith("inline");
        breaks.push(isInline && element.localName !== "br" ? "" : "\n\n");
        text += breaks.at(-1);
      },
      close: () => (text += breaks.pop()),
    });
    return text.replace(/\s*\n\s*/g, "\n\n");
  }

  async function text() {
    const selection = getSelection();
    if (selection?.type !== "Range" || isFocusElsewhere()) return "";
    const range = selection.getRangeAt(0);
    // The browser's own text is quicker and follows shadow roots, but takes in what fields hold.
    const hasField = [...document.querySelectorAll("body *")].some(
      (each) => (each.matches(FIELDS) || Visible.isDraft(each)) && range.intersectsNode(each),
    );
    return (hasField ? await walked(range) : selection.toString()).trim().toWellFormed();
  }

  return { text };
})();
