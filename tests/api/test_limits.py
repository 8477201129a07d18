import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

import gistlight
from gistlight import limits
from gistlight.cli import main
from gistlight.read.pdf import pages
from tests import pdfs
from tests.samples import HTML, TEXT

ARCHIVE = b"Content-Type: multipart/related; boundary=b\n\n"
WIDE_TABLE = "|a" * 2_000 + "\n" + "|-" * 2_000 + "\n" + "b\n" * 2_000

TOO_MUCH = {
    "32 MB": lambda: {"html": HTML, "frames": ["<p>" + "a" * 2**20] * 32},
    "frames": lambda: {"html": HTML, "frames": ["<p>A."] * 1_001},
    "characters": lambda: {"text": TEXT, "title": "a" * 5_000_001},
    "5,000,000": lambda: {"comments": [{"text": "a" * 1_000}] * 5_001},
    "lines": lambda: {"text": "a\n" * 500_001},
    "500,000 lines": lambda: {"comments": [{"text": "a\n" * 1_000}] * 501},
    "values in JSON": lambda: {"comments": [[]] * 1_100_000},
    "parts": lambda: ARCHIVE + b"--b\n\n" * 20_001,
    "table cells": lambda: f"# Tides\n\n{WIDE_TABLE}".encode(),
}


@pytest.mark.parametrize("named", TOO_MUCH)
def test_a_passed_limit_is_named(client, named):
    body = TOO_MUCH[named]()
    file = {"data": body, "content_type": "application/octet-stream"}
    reply = client.post("/v1/extract", **(file if isinstance(body, bytes) else {"json": body}))
    assert (reply.status_code, reply.json["error"]["code"]) == (413, "too_large")
    assert named in reply.json["error"]["message"]


def test_marks_within_a_string_are_no_json_values(client):
    record = {"text": "Yes.", "log": '"{[,\\' * 1_000_000}
    assert client.post("/v1/extract", json={"comments": [record]}).status_code == 200


def test_a_pdf_with_too_much_text_is_refused_before_it_is_laid_out(monkeypatch):
    pdf = pdfs.new_pdf()
    for _ in range(20):
        pdf.add_page()
        pdfs.write(pdf, pdfs.wrapped(TEXT))
    laid_out = []
    monkeypatch.setattr(limits, "TEXT_CHARACTERS", limits.Limit(19 * len(TEXT), "characters"))
    monkeypatch.setattr(pages, "read_lines", lambda _, number: laid_out.append(number))
    with pytest.raises(gistlight.GistlightError, match="characters"):
        gistlight.extract(bytes(pdf.output()))
    assert laid_out == [1]


def test_running_out_of_memory_is_a_clear_error_everywhere(client, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("gistlight.pipeline.summarize", lambda *_: bytearray(2**60))
    reply = client.post("/v1/summarize", json={"text": TEXT})
    assert (reply.status_code, reply.json["error"]["code"]) == (413, "out_of_memory")
    with pytest.raises(gistlight.GistlightError, match="not enough memory"):
        gistlight.summarize(text=TEXT)
    (tmp_path / "page").write_text(TEXT, "utf-8")
    assert main(["summarize", str(tmp_path / "page")]) == 1
    assert "not enough memory" in capsys.readouterr().err


@pytest.mark.parametrize("bulk", [" " * 3 * 2**20, "<p>" * 150_000], ids=["bytes", "tags"])
def test_large_requests_take_turns_and_hold_up_no_small_one(client, monkeypatch, bulk):
    started, entered, release = [], Event(), Event()

    def extract(document, options):
        started.append(document.text)
        if document.text == "Large.":
            entered.set()
            release.wait(60)

    def status(text, url=None):
        sender = client.application.test_client()
        return sender.post("/v1/extract", json={"text": text, "url": url}).status_code

    monkeypatch.setattr("gistlight.pipeline.extract", extract)
    with ThreadPoolExecutor(2) as clients:
        large = clients.map(status, ["Large."] * 2, [bulk] * 2)
        entered.wait(60)
        time.sleep(0.3)  # The other one's chance to start.
        small, so_far = status("Small."), started.copy()
        release.set()
    assert so_far == ["Large.", "Small."]
    assert [small, *large] == [200] * 3
