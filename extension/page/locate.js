/* global Tree */
/* exported Locate */

/**
 * Finds a passage in the page. Both are reduced to their letters and digits, so that inline tags,
 * white space and punctuation cannot get in the way.
 */
var Locate = (() => {
  /** @typedef {import("../lib/types.js").Passage} Passage */
  /** @typedef {{nodes: Text[], starts: number[], letters: string}} Index */
  /** @typedef {{start: number, end: number, score: number}} Match */

  const SEED = 12; // letters that must agree for a match to begin, or to go on after a gap
  const LONGEST_GAP = 400; // letters of footnote marks, formulas and the like in one place
  const MOST_MATCHES = 2000;
  const COPIES = "blockquote, .quote, aside, nav, header, figure, a, h1, h2, h3";

  /** @param {string} text */
  const lettersOf = (text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}]+/gu, "");

  /** @returns {Promise<Index>} */
  async function index() {
    /** @type {Index} */
    const page = { nodes: [], starts: [], letters: "" };
    await Tree.walk({
      text(node) {
        const letters = lettersOf(node.data);
        if (!letters) return;
        page.nodes.push(node);
        page.starts.push(page.letters.length);
        page.letters += letters;
      },
    });
    return page;
  }

  /**
   * @param {string} letters
   * @param {string} wanted
   */
  function occurrences(letters, wanted) {
    const found = [];
    let at = letters.indexOf(wanted);
    for (; at >= 0 && found.length < MOST_MATCHES; at = letters.indexOf(wanted, at + 1))
      found.push(at);
    return found;
  }

  /**
   * Follow `wanted` from `start`, stepping over what only one of the two has.
   * @param {string} letters
   * @param {number} start
   * @param {string} wanted
   * @param {number} from
   * @returns {Match}
   */
  function follow(letters, start, wanted, from) {
    let [end, matched] = [start, 0];
    for (let at = from; at < wanted.length; at++) {
      if (letters[end] !== wanted[at]) {
        const ahead = letters.slice(end, end + LONGEST_GAP);
        let gap = ahead.indexOf(wanted.slice(at, at + SEED));
        // The next gap may come within a few letters.
        if (gap < 0) gap = ahead.slice(0, 2 * SEED).indexOf(wanted.slice(at, at + SEED / 4));
        if (gap < 0 || (gap > 2 * SEED && wanted.length - at < SEED / 2)) continue;
        end += gap;
      }
      end++;
      matched++;
    }
    return { start, end, score: matched / wanted.length };
  }

  /**
   * @param {string} letters
   * @param {string} wanted
   * @returns {Match[]}
   */
  function matches(letters, wanted) {
    const exact = occurrences(letters, wanted).map((start) => ({
      start,
      end: start + wanted.length,
      score: 1,
    }));
    if (exact.length) return exact;
    for (let from = 0; from < wanted.length / 4; from++) {
      const near = [SEED, SEED / 3]
        .flatMap((size) => occurrences(letters, wanted.slice(from, from + size)).slice(0, 100))
        .map((start) => follow(letters, start, wanted, from))
        .filter(({ score }) => score >= 0.75)
        .map((match) => ({
          ...match,
          score: match.score - (match.end - match.start) / wanted.length / 10,
        }));
      if (near.length) return near;
    }
    return [];
  }

  /**
   * The share of a context's four-letter runs that stand beside the match.
   * @param {string} context
   * @param {string} beside
   */
  function agreement(context, beside) {
    let found = 0;
    for (let at = 0; at + 4 <= context.length; at++)
      found += +beside.includes(context.slice(at, at + 4));
    return found / Math.max(context.length - 3, 1);
  }

  /**
   * @param {Index} page
   * @param {number} position
   */
  function nodeNumber({ starts }, position) {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /**
   * How many of the elements around a text suggest a quotation or a teaser.
   * @param {Element | null | undefined} element
   */
  function copySigns(element) {
    let count = 0;
    for (; (element = element?.closest(COPIES)); element = element.parentElement) count++;
    return count;
  }

  /**
   * Where text repeats, its context decides, and then which copy looks like the original.
   * @param {Index} page
   * @param {Passage} passage
   * @param {Match} match
   */
  function merit(page, passage, { start, end, score }) {
    const [prefix, suffix, author] = [passage.prefix, passage.suffix, passage.author ?? ""].map(
      lettersOf,
    );
    /** @param {number} count */
    const before = (count) => page.letters.slice(Math.max(start - count, 0), start);
    const after = page.letters.slice(end, end + 2 * suffix.length);
    const parent = page.nodes[nodeNumber(page, start)].parentElement;
    return (
      4 * score +
      agreement(prefix, before(2 * prefix.length)) +
      agreement(suffix, after) +
      0.2 * (+(before(prefix.length) === prefix) + +after.startsWith(suffix)) +
      0.1 * +(!!author && before(120).includes(author)) +
      0.05 * +(parent?.checkVisibility() ?? true) -
      0.15 * copySigns(parent)
    );
  }

  /**
   * The node and the offsets of the letter at this position.
   * @param {Index} page
   * @param {number} position
   */
  function placeOf(page, position) {
    const number = nodeNumber(page, position);
    const node = page.nodes[number];
    let [passed, offset] = [page.starts[number], 0];
    for (const character of node.data) {
      passed += lettersOf(character).length;
      if (passed > position) return { node, start: offset, end: offset + character.length };
      offset += character.length;
    }
    return { node, start: offset, end: offset };
  }

  /**
   * One range for each run of text in one tree, since a range cannot leave a shadow root.
   * @param {Index} page
   * @param {Match} match
   * @param {string} text
   */
  function rangesOf(page, { start, end }, text) {
    const nodes = page.nodes.slice(nodeNumber(page, start), nodeNumber(page, end - 1) + 1);
    /** @type {Range[]} */
    const ranges = [];
    for (const node of nodes) {
      const isSameTree = ranges.at(-1)?.startContainer.getRootNode() === node.getRootNode();
      if (!isSameTree) ranges[ranges.push(node.ownerDocument.createRange()) - 1].setStart(node, 0);
      ranges.at(-1)?.setEnd(node, node.length);
    }
    // Take in the quotation marks and the full stop.
    const [first, last] = [placeOf(page, start), placeOf(page, end - 1)];
    const opening = /^[^\p{L}\p{N}]*/u.exec(text)?.[0] ?? "";
    const hasOpening = first.node.data.slice(0, first.start).endsWith(opening);
    const closing = /^[^\p{L}\p{N}\s]*/u.exec(last.node.data.slice(last.end))?.[0] ?? "";
    ranges[0].setStart(first.node, first.start - (hasOpening ? opening.length : 0));
    ranges.at(-1)?.setEnd(last.node, last.end + closing.length);
    return ranges;
  }

  /**
   * For each passage its ranges, or none if the page no longer holds it.
   * @param {Passage[]} passages
   */
  async function all(passages) {
    if (!passages.length) return [];
    const page = await index();
    return passages.map((passage) => {
      const wanted = lettersOf(passage.text);
      const [best] = (wanted ? matches(page.letters, wanted) : [])
        .map((match) => ({ ...match, score: merit(page, passage, match) }))
        .sort((one, other) => other.score - one.score);
      return best ? rangesOf(page, best, passage.text) : [];
    });
  }

  return { all };
})();
