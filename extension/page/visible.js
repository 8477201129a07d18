/* exported Visible */

/** Tells the page's own text from what is hidden or typed. */
var Visible = (() => {
  const FURNITURE =
    "nav, body > header, [role=banner], [role=navigation], [role=menu], [role=listbox], " +
    "dialog, [role=dialog], [role=tooltip], [popover]";
  // Editors and live previews that show what was typed in ordinary elements.
  const DRAFT_NAME = /(wmd|editor|comment)-preview|CodeMirror-code|monaco-editor|ace_editor/;
  const PRIVATE_NAME = /account|profile|menu|dropdown|modal|popup|tooltip|login|token|secret/i;
  const FOLDED_NAME = new RegExp(
    "(read|show|see|view)[-_]?more|more[-_]?(text|content)|(full|rest|extra)[-_]?(text|story)|" +
      "collaps|truncat|expand|folded|spoiler|accordion|faq|tab-?pane|replies|noshow|" +
      "(child|hidden|more|nested)[-_]?comments?|comments?[-_]?(body|children|content|text|thread)|" +
      "(^|\\s)(more|child(ren)?|comments?|comment-?list)(\\s|$)|" +
      // These wait, invisible, to be scrolled into view.
      "(^|\\s)wow\\s|elementor-invisible",
    "i",
  );
  const UNFOLD_LABEL =
    /^\W*((read|show|see|view|load)\b.{0,20}\b(more|all|full|rest|repl|comment)|\d+ (more )?repl|continue reading|expand|more\W*$)/i;

  /** @param {Element} element */
  const nameOf = (element) =>
    `${element.getAttribute("class") ?? ""} ${element.getAttribute("id") ?? ""}`;

  /** @param {Element} element */
  function isDraft(element) {
    const editable = element.getAttribute("contenteditable");
    if (editable !== null && editable !== "false") return true;
    if (DRAFT_NAME.test(element.getAttribute("class") ?? "")) return true;
    return /^(textbox|searchbox|combobox)$/.test(element.getAttribute("role") ?? "");
  }

  /** @param {Element | null | undefined} element */
  function isUnfoldControl(element) {
    const control = "button, a, label, [role=button]";
    if (!element || !(element.matches(control) || element.querySelector(control))) return false;
    const label = element.textContent.trim();
    return label.length < 40 && UNFOLD_LABEL.test(label);
  }

  /** @type {WeakMap<Node, Map<string, Element>>} */
  const openersByRoot = new WeakMap();

  /**
   * The closed control that names this element. Indexed, since a thread may have thousands.
   * @param {Element} element
   */
  function openerOf(element) {
    const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
    let openers = openersByRoot.get(root);
    if (!openers) {
      openersByRoot.set(root, (openers = new Map()));
      for (const opener of root.querySelectorAll("[aria-expanded=false][aria-controls]")) {
        for (const id of opener.getAttribute("aria-controls")?.match(/\S+/g) ?? [])
          openers.set(id, opener);
      }
    }
    return openers.get(element.getAttribute("id") ?? "");
  }

  /** @param {Element} element */
  function hasUnfoldControl(element) {
    const before = element.previousElementSibling;
    const opener = openerOf(element) ?? (before?.ariaExpanded === "false" && before);
    if (opener) return !opener.hasAttribute("aria-haspopup") && !opener.closest(FURNITURE);
    return [element.previousElementSibling, element.nextElementSibling].some(isUnfoldControl);
  }

  /**
   * Whether a hidden element is text that the page offers to unfold.
   * @param {Element} element
   */
  function isFolded(element) {
    const name = nameOf(element);
    if (PRIVATE_NAME.test(name) || element.closest(FURNITURE)) return false;
    return (
      FOLDED_NAME.test(name) ||
      element.matches("[role=tabpanel], [hidden=until-found], .collapsed > .entry *") ||
      hasUnfoldControl(element)
    );
  }

  /**
   * Whether a transparent element is content that waits for its entrance.
   * @param {Element} element
   * @param {CSSStyleDeclaration} style
   */
  const fadesIn = (element, style) =>
    style.transitionDuration !== "0s" ||
    style.animationName !== "none" ||
    style.transform !== "none" ||
    !!element.querySelector("h1, p ~ p ~ p");

  /**
   * Whether the element hides itself, as against lying inside something folded.
   * @param {Element} element
   */
  function isHidden(element) {
    if (element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    const style = getComputedStyle(element);
    if (style.display === "none") return true;
    if (style.opacity === "0") return !fadesIn(element, style);
    if (style.visibility === "visible") return false;
    const parent = element.parentElement;
    return !parent || getComputedStyle(parent).visibility === "visible";
  }

  /** @param {Element} element */
  const isShown = (element) => !isHidden(element) || isFolded(element);

  return { isShown, isDraft, nameOf };
})();
