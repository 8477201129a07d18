"""Each feature through each interface, on a small, a usual and a ten-times input."""

import tracemalloc
from functools import partial

import gistlight
from tests.benchmarks import inputs
from tests.benchmarks.report import print_table, timed
from tests.conftest import running_server

WORDS = (200, 2_000, 20_000)
COMMENTS = (20, 200, 2_000)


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


def interfaces(data, port):
    table = []
    for name, files, options in features(data):
        calls = [(partial(gistlight.summarize, **options), 5)]
        calls += [(partial(inputs.over_http, port, options=options), 5)]
        calls += [(partial(inputs.by_command, options=options), 2)]
        times = [[best_time(partial(call, file), runs) for file in files] for call, runs in calls]
        table.append([name, *(" / ".join(f"{ms:.0f}" for ms in each) for each in times)])
    print_table(["ms: small / usual / ten times", "Library", "HTTP", "Command, cold"], table)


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
