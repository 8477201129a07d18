"""Each feature through each interface, on a small, a usual and a ten-times input."""

import time
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import gistlight
from tests.benchmarks import inputs
from tests.benchmarks.bench_popup import click
from tests.benchmarks.report import print_table, timed
from tests.browser.chromium import Chromium
from tests.browser.site import Site
from tests.conftest import running_server

WORDS = (200, 2_000, 20_000)
COMMENTS = (20, 200, 2_000)
_TIME_QUERY = """(query) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => resolve(performance.now() - start))
        .observe(document.querySelector(".top"), {childList: true});
    document.querySelector("#query").value = query;
    document.querySelector(".ask").requestSubmit();
})"""


def features(data):
    """A name, the three files, and the options."""
    prose = [inputs.paragraphs(data, words) for words in WORDS]
    pages = [inputs.page(each).encode() for each in prose]
    for method in ("auto", "textrank", "tfidf", "tfidf-classic"):
        yield method, pages, {"method": method}
    yield "query", pages, {"query": "Who built the temple?"}
    yield "key phrases", pages, {"key_phrases": True}
    threads = [inputs.page(prose[0], inputs.comments(data, count)) for count in COMMENTS]
    yield "comments", [each.encode() for each in threads], {}
    yield "PDF", [inputs.pdf(each) for each in prose], {}


def best_time(call, runs=5):
    return min(timed(call)[1] for _ in range(runs))


def peak_megabytes(call):
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def in_popup(browser, site, port, file, options):
    """From the click, or from asking a query, to the sentences. It always has key phrases."""
    if options.get("method") == "tfidf-classic":
        return None
    browser.configure(port=port, method=options.get("method", "auto"))
    is_pdf = file.startswith(b"%PDF")
    browser.open(site.add(file, None, "application/pdf", None) if is_pdf else site.add(file))
    time.sleep(1)
    milliseconds, _ = click(browser, settle=1.5)
    if "query" in options:
        milliseconds = browser.popup().call(_TIME_QUERY, options["query"])
    browser.close_popup()
    return milliseconds


def popup_times(data, port):
    with TemporaryDirectory() as home, Site() as site, Chromium(Path(home)) as browser:
        for _, files, options in features(data):
            once = partial(in_popup, browser, site, port, options=options)
            yield [min(first, once(file)) for file in files if (first := once(file))]


def interfaces(data, port):
    table, popups = [], list(popup_times(data, port))
    for (name, files, options), popup in zip(features(data), popups, strict=True):
        calls = [(partial(gistlight.summarize, **options), 5)]
        calls += [(partial(inputs.over_http, port, options=options), 5)]
        calls += [(partial(inputs.by_command, options=options), 2)]
        times = [[best_time(partial(call, file), runs) for file in files] for call, runs in calls]
        table.append([name, *(" / ".join(f"{ms:.0f}" for ms in each) for each in (*times, popup))])
    print_table(
        ["ms: small / usual / ten times", "Library", "HTTP", "Command, cold", "Popup"], table
    )


def scaling(data):
    post = "\n\n".join(inputs.paragraphs(data, 800))
    cases = {"A post of 800 words": {"text": post}}
    for count in (200, 1_000, 10_000):
        cases[f"and {count:,} comments"] = {"text": post, "comments": inputs.comments(data, count)}
    for words in (25_000, 250_000):
        prose = inputs.paragraphs(data, words)
        cases[f"{words:,} words of text"] = {"text": "\n\n".join(prose)}
        cases[f"{words:,} words of HTML"] = {"html": inputs.page(prose)}
    table = []
    for name, fields in cases.items():
        call = partial(gistlight.summarize, **fields)
        sentences = call().sentence_count
        table.append([name, sentences, f"{best_time(call):.0f}", f"{peak_megabytes(call):.1f}"])
    print_table(["Library", "Sentences", "ms", "Peak MB, Python and NumPy"], table)


def run(data):
    with running_server(python=inputs.PYTHON) as server:
        interfaces(data, server.port)
    scaling(data)
