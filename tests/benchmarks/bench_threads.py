"""Threads and titles, on the sites that the rules were set by and on those held back."""

import re
import zlib
from collections import defaultdict
from statistics import fmean
from urllib.parse import urlsplit

from gistlight.read.html.classifier.model import load_model
from gistlight.read.html.page import parse_page
from gistlight.read.html.reading import read_page
from tests.benchmarks.extraction_scores import invented_share, shingle_score
from tests.benchmarks.report import print_table
from training.data import read_rows

SETS = ("aeb", "wcxb", "trafilatura", "harvest", "dragnet")
# WordPress declares each comment's depth, which labels boundaries and nesting at no cost.
WORDPRESS = 'li.comment[class*="depth-"]:not(.pingback):not(.trackback)'


def is_held_back(row):
    host = urlsplit(row["url"] or "//x").netloc.lower().removeprefix("www.")
    return zlib.crc32(host.encode()) % 4 == 0


def letters(text):
    return re.sub(r"[\W_]+", "", text or "").casefold()


def is_close(count, due):
    return abs(count - due) <= 0.1 * due


def outcomes(name, row):
    """What one page adds to each measure: a pair of texts, a text, or a right or wrong."""
    page = parse_page(row["html"], row["url"])
    reading = read_page(page, (), load_model())
    document, comments = reading.document, reading.document.comments
    said = "\n\n".join(comment.text for comment in comments)
    if row.get("title"):
        yield f"{name} titles", letters(document.title) == letters(row["title"])
    if name == "harvest":
        yield "harvest replies", (said, row["comments"])
        yield "harvest reply count within 10%", is_close(len(comments), len(row["posts"]) - 1)
    elif row.get("kind") == "forum":
        yield "wcxb forums", (f"{document.text}\n{said}", row.get("body") or "")
    elif name == "dragnet" and row.get("comments"):
        lines = (page.blocks[index].text for index in sorted(reading.thread.covered))
        yield "dragnet comments", (said, row["comments"])
        yield "dragnet comments, with their bylines", (" ".join(lines), row["comments"])
    elif name == "dragnet":
        yield "comments invented", said
    yield from against_wordpress(page, comments)


def against_wordpress(page, comments):
    items = page.select(WORDPRESS)
    if items:
        yield "WordPress count within 10%", is_close(len(comments), len(items))
    if len(items) == len(comments):
        for item, comment in zip(items, comments, strict=True):
            is_first_level = "depth-1" in item.names.split()
            yield "WordPress reply or not", is_first_level == (comment.parent is None)
            if names := page.select(".fn", item):
                yield "WordPress author", letters(comment.author) == letters(names[0].get_text())


def figure(values):
    if isinstance(values[0], tuple):
        return f"{shingle_score(values).f1:.3f} ({len(values)})"
    share = invented_share(values) if isinstance(values[0], str) else fmean(values)
    return f"{share:.1%} ({len(values)})"


def run(data):
    measures = defaultdict(lambda: ([], []))
    for name in SETS:
        for row in read_rows(data / "pages" / "dev", name):
            for measure, value in outcomes(name, row):
                measures[measure][is_held_back(row)].append(value)
    print_table(
        ["", "Sites read", "Held back", "All"],
        [
            [measure, figure(read), figure(held), figure(read + held)]
            for measure, (read, held) in sorted(measures.items())
        ],
    )
