"""HTML to five sentences on news and blog pages, warm, with the systems taking turns."""

from contextlib import suppress
from itertools import chain, islice
from statistics import mean, median

import trafilatura
from resiliparse.extract.html2text import extract_plain_text

import gistlight
from tests.benchmarks.inputs import PYTHON
from tests.benchmarks.peers import summa_textrank
from tests.benchmarks.report import print_table, timed
from tests.conftest import running_server
from tests.loopback import post
from training.data import read_rows


def news_and_blogs(data):
    """All of aeb, and every fifth article of wcxb and of dragnet."""
    aeb, *others = (read_rows(data / "pages/dev", name) for name in ("aeb", "wcxb", "dragnet"))
    articles = (row for row in chain(*others) if row["kind"] == "article")
    return [row["html"] for row in chain(aeb, islice(articles, 0, None, 5))]


def library(html):
    with suppress(gistlight.GistlightError):
        gistlight.summarize(html=html, sentences=5)


def run(data):
    pages = news_and_blogs(data)
    with running_server(python=PYTHON) as server:
        systems = {
            "trafilatura + summa": lambda html: summa_textrank(
                trafilatura.extract(html) or "", "en", 5
            ),
            "resiliparse + summa": lambda html: summa_textrank(
                extract_plain_text(html, main_content=True), "en", 5
            ),
            "Gistlight, HTTP": lambda html: post(server.port, {"html": html, "sentences": 5}),
            "Gistlight, library": library,
        }
        times = [
            [timed(each, html)[1] for each in systems.values()] for html in pages[-20:] + pages
        ]
    results = [(mean(column), median(column)) for column in zip(*times[20:], strict=True)]
    ours = results[2]
    print_table(
        [f"{len(pages)} pages", "Mean ms", "Median ms", "Times our HTTP mean", "and median"],
        [
            [name, *(f"{value:.1f}" for value in (*both, both[0] / ours[0], both[1] / ours[1]))]
            for name, both in zip(systems, results, strict=True)
        ],
    )
