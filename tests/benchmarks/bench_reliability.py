"""The real server under a 2 GB cap: every page, each limit, hostile input, many clients. Linux."""

import json
import resource
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from urllib.request import urlopen

import psutil

from tests import pdfs
from tests.benchmarks import inputs
from tests.benchmarks.inputs import post
from tests.benchmarks.report import print_table, timed
from tests.conftest import running_server
from tests.samples import HTML, TEXT
from training.data import read_rows

MEGABYTE = 2**20


def resident(process):
    return f"{process.memory_info().rss / MEGABYTE:.0f} MB"


def every_page(data, port, process):
    outcomes, slowest = Counter(), 0
    for name in ("aeb", "dragnet", "harvest", "trafilatura", "wcxb"):
        for row in read_rows(data / "pages/dev", name):
            (status, reply), ms = timed(post, port, {"html": row["html"], "key_phrases": True})
            outcomes[f"{status} {reply.get('error', {}).get('code', 'summary')}"] += 1
            slowest = max(slowest, ms)
    rows = [*sorted(outcomes.items()), ["Slowest", f"{slowest:.0f} ms"]]
    print_table(["Every page", ""], [*rows, ["Server's memory afterwards", resident(process)]])


def many_requests(port, process):
    sizes = []
    for number in range(10_001):
        post(port, {"html": HTML.replace("salmon", f"fish{number}")})
        if number % 2_500 == 0:
            sizes.append([f"{number:,}", resident(process)])
    print_table(["Further requests", "Memory"], sizes)


def edge_cases(data):
    prose = "\n\n".join(inputs.paragraphs(data, 900_000))
    article = inputs.page(inputs.paragraphs(data, 2_000))
    card = '<div class="card"><a href="/more"><img src="a.png"></a><script>show()</script></div>'
    padded = article + card * ((32 * MEGABYTE - 2 * len(article)) // len(card))
    leaf = " ".join(TEXT.split() * 2)
    leaves = [inputs.pdf([leaf] * count, one_a_page=True) for count in (2_001, 2_000)]
    yield "HTML, over 32 MB", {"html": padded + "x" * MEGABYTE}
    yield "HTML, just under", {"html": padded}
    yield "5,100 nested elements", {"html": "<div>" * 5_100 + HTML}
    yield "4,900 nested elements", {"html": "<div>" * 4_900 + HTML}
    yield "100,000 nested elements", {"html": "<div>" * 100_000 + HTML}
    yield "Text, over 5 million characters", {"text": prose[:5_000_001]}
    yield "Text, just under", {"text": prose[:5_000_000]}
    yield "20,001 comments", {"comments": [{"text": "Yes."}] * 20_001}
    short = [{"text": each["text"][:240]} for each in inputs.comments(data, 20_000)]
    yield "20,000 comments", {"text": TEXT, "comments": short}
    yield "2,001 PDF pages", leaves[0]
    yield "2,000 PDF pages", leaves[1]
    yield "A request just under 100 MB", json.dumps({"text": TEXT}) + " " * (99 * MEGABYTE)
    yield "A 2 MB word", {"text": "a" * 2 * MEGABYTE}
    yield "A 2 MB word in HTML", {"html": f"<p>{'a' * 2 * MEGABYTE}</p>"}
    yield "Lone surrogates and NUL", {"html": HTML.replace("tidal", "ti\ud800d\x00al")}
    yield "JSON nested 100,000 deep", "[" * 100_000
    yield "A cut-off PDF", pdfs.paper()[:900]


def limits(data, port):
    table = []
    for name, body in edge_cases(data):
        (status, reply), ms = timed(post, port, body)
        table.append([name, status, reply.get("error", {}).get("code", ""), f"{ms / 1000:.1f}"])
    print_table(["Input", "Status", "Code", "Seconds"], table)


def many_clients(data, port):
    pages = [{"html": row["html"]} for row in islice(read_rows(data / "pages/dev", "aeb"), 40)]
    texts = [
        {"text": row["text"], "key_phrases": True}
        for name in ("wiki_ja", "wiki_de", "docs_zh", "news_fr")
        for row in islice(read_rows(data / "summaries/dev", name), 10)
    ]
    bodies = [*pages, *texts, *(inputs.pdf(inputs.paragraphs(data, 300 * n)) for n in range(1, 17))]
    alone = [post(port, body) for body in bodies]
    with ThreadPoolExecutor(16) as clients:
        together = list(clients.map(partial(post, port), bodies * 3))
        same = sum(ours == theirs for ours, theirs in zip(together, cycle(alone)))
        huge = {"html": inputs.page(inputs.paragraphs(data, 600_000))}
        running, health, small = clients.submit(post, port, huge), [], []
        while not running.done():
            health.append(timed(lambda: urlopen(f"http://127.0.0.1:{port}/v1/health").close())[1])
            small.append(timed(post, port, {"html": HTML})[1])
    rows = [["16 clients: answers equal to one client's", f"{same} of {len(together)}"]]
    rows += [["Beside 600,000 words: slowest /v1/health", f"{max(health):.0f} ms"]]
    rows += [["and slowest small page", f"{max(small):.0f} ms"]]
    print_table(["At once", ""], rows)


def hang_ups(port, process):
    body = json.dumps({"html": HTML}).encode()
    head = "POST /v1/summarize HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
    request = f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body

    def state(when):
        time.sleep(2)
        return [when, process.num_fds(), process.num_threads(), resident(process)]

    before = state("Before")
    for number in range(500):
        with socket.create_connection(("127.0.0.1", port)) as client:
            client.sendall(request if number % 2 else request[:-100])
    print_table(["500 hang-ups", "Open files", "Threads", "Memory"], [before, state("After")])


def run(data):
    with running_server(python=inputs.PYTHON) as server:
        process = psutil.Process(server.pid)
        process.rlimit(resource.RLIMIT_AS, (2**31, 2**31))
        every_page(data, server.port, process)
        many_requests(server.port, process)
        hang_ups(server.port, process)
        many_clients(data, server.port)
        limits(data, server.port)
