"""Whether a page reads as well from what the extension captures as from the saved file."""

from gistlight.read.html import read_html
from tests.benchmarks.extraction_scores import shingle_score
from tests.benchmarks.report import print_table
from tests.browser.capture import capturer
from training.data import read_rows

PAGES_BY_SET = {"aeb": 30, "wcxb": 35, "dragnet": 35}


def sample(data):
    for name, count in PAGES_BY_SET.items():
        rows = [row for row in read_rows(data / "pages" / "dev", name) if row["body"]]
        rows = [row for row in rows if row["kind"] == "article"]
        yield from rows[:: len(rows) // count][:count]


def scores(pages, rows):
    documents = [read_html(html, row["url"]) for html, row in zip(pages, rows, strict=True)]
    pairs = list(zip(documents, rows, strict=True))
    body = shingle_score((document.text, row["body"]) for document, row in pairs)
    comments = shingle_score(
        ("\n".join(comment.text for comment in document.comments), row["comments"])
        for document, row in pairs
        if row.get("comments")
    )
    return [f"{body.f1:.3f}", f"{comments.f1:.3f}"]


def run(data):
    rows = list(sample(data))
    with capturer() as capture:
        captured = [capture(row["html"]) for row in rows]
    print_table(
        [f"Shingle F1 on {len(rows)} pages", "Article", "Comments"],
        [
            ["Saved file", *scores([row["html"] for row in rows], rows)],
            ["Captured in Chromium", *scores(captured, rows)],
        ],
    )
