"""How often a summary's sentence is highlighted at its own place in a real page.

The check does not trust the locator. Each located range gets its first and last letter replaced
by a rare one, in the DOM. The page is then captured and extracted again, and the place was right
if the sentence, so marked, stands at its own offsets, or the excerpt in its own comment. Marking
can change what the extractor keeps, so offsets may move by as much as the text's length did.
"""

import random
from dataclasses import asdict
from statistics import median

import gistlight
from tests.benchmarks.report import print_table
from tests.browser.capture import capture_tab, page_scripts, sealed_tab
from training.data import read_rows

PAGES_PER_SET = {"aeb": 20, "wcxb": 30, "trafilatura": 20, "dragnet": 20, "harvest": 10}
_FIRST_MARK = 0x1401  # Canadian syllabics: letters, and in none of the pages
_LOCATE_AND_MARK = """async ({passages, marks}) => {
    %s
    const start = performance.now();
    const found = await Locate.all(passages);
    const milliseconds = performance.now() - start;
    const letters = (range) => {
        const walker = document.createTreeWalker(range.commonAncestorContainer);
        const places = [];
        for (let node = walker.currentNode; node; node = walker.nextNode()) {
            if (!node.data || !range.intersectsNode(node)) continue;
            for (const {index} of node.data.matchAll(/[\\p{L}\\p{N}]/gu))
                if (range.isPointInRange(node, index) && range.isPointInRange(node, index + 1))
                    places.push([node, index]);
        }
        return places;
    };
    found.map((ranges) => ranges.flatMap(letters)).forEach((places, at) => {
        for (const [node, index] of places.length ? [places[0], places.at(-1)] : [])
            node.replaceData(index, 1, marks[at]);
    });
    return milliseconds;
}"""


def sample(data, seed=1):
    """Pages of each set in random order, with how many of that set are wanted."""
    for name, wanted in PAGES_PER_SET.items():
        rows = list(read_rows(data / "pages/dev", name))
        random.Random(seed).shuffle(rows)
        yield rows, wanted


def check_page(tab, url):
    """Each passage with whether it was lit in its place, and the milliseconds to find them all."""
    html = capture_tab(tab)
    summary = gistlight.summarize(html=html, url=url)
    passages = [*summary.sentences, *(summary.discussion.sentences if summary.discussion else ())]
    marks = [chr(_FIRST_MARK + number) for number in range(len(passages))]
    script = _LOCATE_AND_MARK % page_scripts("visible", "tree", "locate")
    milliseconds = tab.evaluate(script, {"passages": list(map(asdict, passages)), "marks": marks})
    marked = gistlight.extract(html=capture_tab(tab), url=url)
    drift = abs(len(marked.text) - len(gistlight.extract(html=html, url=url).text))
    pairs = zip(passages, marks, strict=True)
    return [(each, is_in_place(each, mark, marked, drift)) for each, mark in pairs], milliseconds


def is_in_place(passage, mark, marked, drift):
    places = [index for index, character in enumerate(passage.text) if character.isalnum()]
    letters = list(passage.text)
    letters[places[0]] = letters[places[-1]] = mark
    expected = "".join(letters)
    if isinstance(passage, gistlight.Sentence):
        return expected in marked.text[max(passage.start - drift, 0) : passage.end + drift]
    own = marked.comments[passage.comment : passage.comment + 1]
    return any(expected in " ".join(comment.text.split()) for comment in own)


def check_pages(data, seed=1):
    with sealed_tab() as show:
        for rows, wanted in sample(data, seed):
            while wanted:
                row = rows.pop()
                try:
                    yield row, *check_page(show(row["html"]), row["url"])
                    wanted -= 1
                except gistlight.GistlightError:
                    continue  # No article, so nothing to highlight.


def run(data):
    pages = list(check_pages(data))
    rows = []
    for name, kind in [("Summary sentences", gistlight.Sentence), ("Comments", gistlight.Excerpt)]:
        hits = [hit for _, results, _ in pages for each, hit in results if isinstance(each, kind)]
        rows.append([name, len(hits), sum(hits), f"{sum(hits) / len(hits):.1%}"])
    print_table([f"{len(pages)} pages", "Passages", "At the right place", "Share"], rows)
    times = [milliseconds for *_, milliseconds in pages]
    print_table(
        ["Finding a page's passages", "Median", "Slowest"],
        [["ms", f"{median(times):.0f}", f"{max(times):.0f}"]],
    )
