"""Extraction beside trafilatura: quality on sites that the classifier has not seen, and time."""

import time
from statistics import fmean, median
from typing import NamedTuple

import trafilatura

from gistlight.read.html import read_html
from gistlight.read.html.page import parse_page
from gistlight.read.html.reading import read_page
from tests.benchmarks.extraction_scores import invented_share, shingle_score, snippet_score
from tests.benchmarks.report import print_table
from training.blocks.examples import fold_of, read_examples, site_of
from training.blocks.fit import fit_model
from training.data import read_rows

SETS = ("aeb", "wcxb", "trafilatura", "harvest", "dragnet")
FOLDS = 5


class Found(NamedTuple):
    text: str
    comments: str
    comment_count: int | None = None
    kind: str | None = None


def found_in(document):
    comments = "\n\n".join(comment.text for comment in document.comments)
    return Found(document.text, comments, len(document.comments), document.kind)


def by_trafilatura(row):
    result = trafilatura.bare_extraction(row["html"], url=row["url"], include_comments=True)
    return Found(result.text or "", result.comments or "") if result else Found("", "")


def cross_validated(data, sets):
    """Each page as read by a classifier that was fitted, at every stage, without its site."""
    examples = list(read_examples(data))
    models = [
        fit_model([e for e in examples if fold_of(e.site, FOLDS, "held out") != fold])
        for fold in range(FOLDS)
    ]

    def read(row):
        model = models[fold_of(site_of(row), FOLDS, "held out")]
        return found_in(read_page(parse_page(row["html"], row["url"]), (), model).document)

    return {name: [(read(row), row) for row in rows] for name, rows in sets.items()}


def quality(results):
    """Each measure's figure, from (found, row) pairs by set."""

    def shingles(name, kind, found=lambda found: found.text, label="body"):
        pairs = [(f, row) for f, row in results[name] if row["kind"] == kind and row[label]]
        return f"{shingle_score((found(f), row[label]) for f, row in pairs).f1:.3f}"

    def comments(found):
        return found.comments

    snippets = snippet_score((found.text, row) for found, row in results["trafilatura"])
    invented = invented_share(f.comments for f, row in results["dragnet"] if not row["comments"])
    counts = [(found.comment_count, len(row["posts"]) - 1) for found, row in results["harvest"]]
    articles = [
        f for name in SETS for f, row in results[name] if row.get("kind", "article") == "article"
    ]
    return {
        "aeb": shingles("aeb", "article"),
        "wcxb articles": shingles("wcxb", "article"),
        "wcxb documentation": shingles("wcxb", "documentation"),
        "wcxb forums, whole thread": shingles("wcxb", "forum", lambda f: f"{f.text}\n{f.comments}"),
        "trafilatura's snippets": f"{snippets.f1:.3f}",
        "dragnet body": shingles("dragnet", "article"),
        "dragnet comments": shingles("dragnet", "article", comments, "comments"),
        "comments invented": f"{invented:.1%}",
        "harvest replies": shingles("harvest", "forum", comments, "comments"),
        "harvest reply count within 10%": _share(
            abs(count - due) <= 0.1 * due for count, due in counts if count is not None
        ),
        "articles taken for an index": _share(
            found.kind in ("index", "login") for found in articles if found.kind
        ),
    }


def _share(outcomes):
    outcomes = list(outcomes)
    return f"{fmean(outcomes):.1%}" if outcomes else ""


def print_times(sets):
    def milliseconds(read, row):
        start = time.process_time()
        read(row)
        return (time.process_time() - start) * 1000

    readers = (lambda row: read_html(row["html"], row["url"]), by_trafilatura)
    table = []
    for name, rows in sets.items():
        ours, theirs = zip(
            *([milliseconds(read, row) for read in readers] for row in rows), strict=True
        )
        cells = [f"{fmean(times):.1f} / {median(times):.1f}" for times in (ours, theirs)]
        table.append([name, *cells, f"{fmean(theirs) / fmean(ours):.1f}"])
    print_table(["Mean / median ms of CPU", "Gistlight", "trafilatura", "Times as fast"], table)


def run(data):
    sets = {name: list(read_rows(data / "pages" / "dev", name)) for name in SETS}
    theirs = quality({name: [(by_trafilatura(r), r) for r in rows] for name, rows in sets.items()})
    print_times(sets)
    ours = quality(cross_validated(data, sets))
    print_table(["", "Gistlight", "trafilatura"], [[key, ours[key], theirs[key]] for key in ours])
