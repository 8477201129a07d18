"""HTML to five sentences on news and blog pages, warm, with the systems taking turns."""

from contextlib import suppress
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

SETS = ("aeb", "wcxb", "dragnet")
WARM_UP = 20


def news_and_blogs(data):
    """Pages by set: all of aeb, and every fifth article of wcxb and of dragnet."""
    rows = [
        (name, row["html"])
        for name in SETS
        for row in read_rows(data / "pages/dev", name)
        if row["kind"] == "article"
    ]
    others = [row for row in rows if row[0] != "aeb"]
    return [row for row in rows if row[0] == "aeb"] + others[::5]


def library(html):
    with suppress(gistlight.GistlightError):
        gistlight.summarize(html=html, sentences=5)


def run(data):
    sets, pages = zip(*news_and_blogs(data), strict=True)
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
        turns = pages[-WARM_UP:] + pages
        times = [[timed(each, html)[1] for each in systems.values()] for html in turns][WARM_UP:]
    table = []
    for name in ("All", *SETS):
        chosen = [row for row, own in zip(times, sets, strict=True) if name in ("All", own)]
        results = [(mean(column), median(column)) for column in zip(*chosen, strict=True)]
        ours = results[2]
        cells = [f"{average:.1f} / {middle:.1f}" for average, middle in results]
        cells += [
            f"{average / ours[0]:.1f} / {middle / ours[1]:.2f}" for average, middle in results[:2]
        ]
        table.append([f"{name} ({len(chosen)})", *cells])
    ratios = ["trafilatura + summa over our HTTP", "resiliparse + summa over our HTTP"]
    print_table(["Mean / median ms", *systems, *ratios], table)
