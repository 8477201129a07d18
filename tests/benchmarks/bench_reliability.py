"""The real server under a 2 GB cap: every page, each limit, hostile input, many clients. Linux."""

import json
import pickle
import resource
import socket
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice
from urllib.request import urlopen

import psutil

from tests.benchmarks import inputs
from tests.benchmarks.edge_cases import MEGABYTE, edge_cases
from tests.benchmarks.report import print_table, timed
from tests.conftest import running_server
from tests.loopback import post
from tests.samples import HTML
from training.data import read_rows

CAP = (2**31, 2**31)
LIBRARY_CALL = """
import pickle, sys, time, gistlight
gistlight.summarize(html="<p>Warm up the library.</p>")
body, outcome = pickle.load(sys.stdin.buffer), "summary"
start = time.perf_counter()
try:
    gistlight.summarize(body) if isinstance(body, bytes) else gistlight.summarize(**body)
except gistlight.GistlightError as error:
    outcome = error.code
print(outcome, f"{time.perf_counter() - start:.1f}")
"""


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


def limits(data, port):
    table = []
    for name, body in edge_cases(data):
        (status, reply), ms = timed(post, port, body)
        outcome = reply.get("error", {}).get("code", "summary")
        others = [in_library(body, outcome), in_command(body, status)]
        table.append([name, f"{status} {outcome}", f"{ms / 1000:.1f}", *others])
    print_table(["Input", "Outcome", "HTTP, s", "Library, s", "Command, cold, s"], table)


def capped(command, given):
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, CAP)
    return subprocess.run(command, input=given, capture_output=True, preexec_fn=cap)


def in_library(body, expected):
    if isinstance(body, str):  # JSON itself is the case.
        return ""
    done = capped([inputs.PYTHON, "-c", LIBRARY_CALL], pickle.dumps(body))
    outcome, seconds = done.stdout.decode().split() or ("a crash", "")
    return seconds if outcome == expected else outcome


def in_command(body, status):
    if not isinstance(body, bytes):
        return ""
    done, ms = timed(capped, inputs.COMMAND, body)
    agrees = done.returncode == (status != 200) and b"report it" not in done.stderr
    return f"{ms / 1000:.1f}" if agrees else f"exit code {done.returncode}"


def large_at_once(data, port):
    table = []
    for name, body in edge_cases(data):
        if "just under" in name:
            with ThreadPoolExecutor(3) as clients:
                replies, ms = timed(list, clients.map(partial(post, port), [body] * 3))
            table.append([name, " ".join(str(status) for status, _ in replies), f"{ms / 1000:.1f}"])
    print_table(["Three at once", "Statuses", "Seconds for all"], table)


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
        process.rlimit(resource.RLIMIT_AS, CAP)
        every_page(data, server.port, process)
        many_requests(server.port, process)
        hang_ups(server.port, process)
        many_clients(data, server.port)
        limits(data, server.port)
        large_at_once(data, server.port)
