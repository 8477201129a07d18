"""Inputs of any size, made from the labelled sets, and the interfaces that take them."""

import json
import subprocess
import textwrap
from contextlib import closing
from html import escape
from http.client import HTTPConnection
from itertools import chain, cycle, islice
from pathlib import Path

from tests import pdfs
from training.data import read_rows

# The user's environment, which has none of the peers and no SciPy.
PYTHON = str(Path(__file__).parents[2] / ".venv/bin/python")


def paragraphs(data, words):
    """Running prose of about this many words."""
    rows = chain(*(read_rows(data / "summaries/dev", name) for name in ("wiki_en", "papers")))
    found, count = [], 0
    for paragraph in cycle(each for row in rows for each in row["text"].split("\n\n")):
        if count >= words:
            break
        if 10 < len(paragraph.split()) < 200:
            found.append(paragraph)
            count += len(paragraph.split())
    return found


def comments(data, count):
    rows = chain(
        *(read_rows(data / "discussions/dev", name) for name in ("haacked", "reddit_tldr"))
    )
    found = [{"text": each["text"]} for row in rows for each in row["comments"]]
    return list(islice(cycle(found), count))


def page(prose, replies=()):
    body = "".join(f"<p>{escape(each)}</p>" for each in prose)
    thread = "".join(
        f'<li class="comment"><cite class="fn">reader{number}</cite> <time>March 3, 2024</time>'
        f'<div class="comment-content"><p>{escape(each["text"])}</p></div></li>'
        for number, each in enumerate(replies)
    )
    return (
        f"<!doctype html><title>Notes</title><article><h1>Notes</h1>{body}</article>"
        f'<div id="comments"><ol class="comment-list">{thread}</ol></div>'
    )


def pdf(prose, one_a_page=False):
    document, y = pdfs.new_pdf(), 1000
    for paragraph in prose:
        lines = textwrap.wrap(paragraph.encode("ascii", "ignore").decode(), 95)
        if one_a_page or y + 12 * len(lines) > 760:
            document.add_page()
            y = 80
        y = pdfs.write(document, lines, y=y)
    return bytes(document.output())


def post(port, body, path="/v1/summarize"):
    """The status and the reply. A dict is sent as JSON, and bytes as a file."""
    kind = "octet-stream" if isinstance(body, bytes) else "json"
    if isinstance(body, dict):
        body = json.dumps(body)
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("POST", path, body, {"Content-Type": f"application/{kind}"})
        reply = connection.getresponse()
        return reply.status, json.load(reply)


def command(file, *flags):
    words = [PYTHON, "-m", "gistlight", "summarize", "-", *flags]
    return subprocess.run(words, input=file, capture_output=True, check=True)
