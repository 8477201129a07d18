/* global Tree, Visible */
/* exported Allowed */

/** The tags, attributes and metadata that may leave the page. Everything else stays. */
var Allowed = (() => {
  const TAGS = Tree.setOf(`a abbr address article aside b bdi bdo big blockquote body br button
    caption center cite code data dd del details dfn dialog div dl dt em fieldset figcaption figure
    font footer form h1 h2 h3 h4 h5 h6 header hgroup hr i img input ins kbd label legend li main
    mark math menu meta nav noscript ol p picture pre q rp rt ruby s samp search section select small span
    strike strong sub summary sup table tbody td textarea tfoot th thead time tr tt u ul var video
    wbr`);
  const ATTRIBUTES = Tree.setOf(`class id role itemprop itemtype itemscope rel lang dir datetime
    colspan rowspan type alt slot aria-hidden aria-level
    author score depth indent thingid parentid post-title created-timestamp
    data-author data-username data-score data-votes data-depth data-level data-comment-id
    data-commentid data-parent-id data-post-id data-post-number data-testid data-test-id
    data-role data-user-name data-comment-author`);
  const LABELS = Tree.setOf("title aria-label");
  const VOTE_OR_DATE = /vote|score|like|point|reaction|date|time|\bage\b|publish|accepted|abbr/i;
  const META = new RegExp(
    "^(og:(title|type|site_name|locale|url)|twitter:title|article:(author|published_time)|" +
      "(dc|dcterms)\\.(title|creator|date|issued|language)|" +
      "citation_(title|author|(publication_)?date)|content-language|generator|description|" +
      "application-name|author|name|headline|(pub)?date|date(published|created)|upvotecount)$",
    "i",
  );
  const LINKED_DATA_KEYS = [
    ...Tree.setOf(`@type @graph mainEntity headline name author publisher inLanguage datePublished
      dateCreated`),
  ];

  /** @param {Element} element */
  function tagOf(element) {
    const tag = element.localName;
    // A frame that can be read becomes part of the page.
    if (tag === "iframe" && !(/** @type {HTMLIFrameElement} */ (element).contentDocument))
      return tag;
    if (/^(i?frame|frameset|body)$/.test(tag)) return element === document.body ? "body" : "div";
    return TAGS.has(tag) || /^[a-z]\w*-[\w-]*$/.test(tag) ? tag : "span";
  }

  /**
   * An address without the parts that carry tokens: query, credentials, path parameters, and any
   * fragment that is more than an anchor's name.
   * @param {string} address
   */
  function bareAddress(address) {
    const scheme = /^\s*([a-z][\w+.-]*):/i.exec(address)?.[1].toLowerCase();
    if (scheme && scheme !== "http" && scheme !== "https") return `${scheme}:`;
    const path = address.replace(/[?#;].*/s, "").replace(/\/\/[^/]*@/, "//");
    const anchor = /^#|#(comment|post|reply|respond|cite|fn|footnote|note)/i.test(address);
    return path + ((anchor && /#[\p{L}\p{N}_:.-]{0,80}$/u.exec(address)?.[0]) || "");
  }

  /** @param {Element} meta */
  function metaAttributes(meta) {
    const key = ["property", "name", "itemprop", "http-equiv"].find((name) =>
      META.test(meta.getAttribute(name) ?? ""),
    );
    if (!key) return [];
    const [name, content] = [key, "content"].map((each) => meta.getAttribute(each) ?? "");
    const isAddress = /url$/i.test(name) || /^https?:/.test(content);
    return [
      [key, name],
      ["content", isAddress ? bareAddress(content) : content],
    ];
  }

  /**
   * @param {Element} element
   * @param {string} label
   */
  const labelsVoteOrDate = (element, label) =>
    VOTE_OR_DATE.test(`${element.localName} ${Visible.nameOf(element)}`) ||
    (label.length < 60 && /\b(19|20)\d\d\b.*\d:\d\d/.test(label)) ||
    /^\D{0,20}\d[\d,.k]* (\w*votes?|likes?|points?)\b/i.test(label);

  /**
   * @param {Element} element
   * @returns {string[][]} pairs of name and value
   */
  function attributesOf(element) {
    if (element.localName === "meta") return metaAttributes(element);
    const pairs = [];
    for (const name of element.getAttributeNames()) {
      if (!ATTRIBUTES.has(name) && !LABELS.has(name) && name !== "href") continue;
      const value = element.getAttribute(name) ?? "";
      if (name === "href") pairs.push([name, bareAddress(value)]);
      else if (!LABELS.has(name) || labelsVoteOrDate(element, value)) pairs.push([name, value]);
    }
    // On any other element, this name may hold what a reader chose in a form.
    const votes = element.getAttribute("data-value");
    if (votes && /^-?\d{1,6}$/.test(votes) && /vote|score/i.test(Visible.nameOf(element))) {
      pairs.push(["data-value", votes]);
    }
    return pairs;
  }

  /**
   * A JSON-LD script, cut down to title, author and date. Empty if it is not JSON.
   * @param {Element} script
   */
  function linkedData(script) {
    try {
      return JSON.stringify(JSON.parse(script.textContent), LINKED_DATA_KEYS);
    } catch {
      return "";
    }
  }

  return { tagOf, attributesOf, linkedData, bareAddress };
})();
