"""Inputs of any size, made from the labelled sets, and the interfaces that take them."""

import base64
import quopri
import subprocess
import textwrap
from html import escape
from itertools import chain, cycle, islice
from pathlib import Path
from urllib.parse import urlencode

from tests import pdfs
from tests.loopback import post
from training.data import read_rows

# The user's environment, which has none of the peers and no SciPy.
PYTHON = str(Path(__file__).parents[2] / ".venv/bin/python")
COMMAND = [PYTHON, "-m", "gistlight", "summarize", "-"]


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


def archive(html, pictures=0):
    """MHTML, with pictures of a megabyte each."""
    part = b"--b\r\nContent-Type: %b\r\nContent-Transfer-Encoding: %b\r\n\r\n%b\r\n"
    return (
        b"MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=b\r\n\r\n"
        + part % (b"text/html", b"quoted-printable", quopri.encodestring(html.encode()))
        + part % (b"image/png", b"base64", base64.encodebytes(bytes(2**20))) * pictures
        + b"--b--\r\n"
    )


def over_http(port, file, options):
    status, reply = post(port, file, f"/v1/summarize?{urlencode(options)}")
    assert status == 200, reply


def by_command(file, options):
    flags = (f"--{name}" + f"={value}" * (value is not True) for name, value in options.items())
    words = [*COMMAND, *(flag.replace("_", "-") for flag in flags)]
    subprocess.run(words, input=file, capture_output=True, check=True)
