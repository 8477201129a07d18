import logging

import pytest

import gistlight
from tests.samples import HTML, PARAGRAPHS, TEXT, TITLE

EXTENSION = "chrome-extension://abcdefghijklmnopabcdefghijklmnop"


def test_health_names_the_product(client):
    assert client.get("/v1/health").json == {"name": "gistlight", "version": gistlight.__version__}


def test_extract_gives_the_article(client):
    reply = client.post("/v1/extract", json={"html": HTML, "url": None}).json
    assert (reply["title"], reply["language"], reply["comments"]) == (TITLE, "en", [])
    assert all(paragraph in reply["text"] for paragraph in PARAGRAPHS)
    assert "Sport" not in reply["text"]


def test_null_means_absent(client):
    nulls = dict.fromkeys(["html", "method", "sentences", "use_comments", "query", "comments"])
    plain = client.post("/v1/summarize", json={"text": TEXT})
    assert plain.status_code == 200
    assert client.post("/v1/summarize", json={"text": TEXT, **nulls}).json == plain.json


def test_a_file_takes_its_options_from_the_query_string(client):
    file = {"data": HTML.encode("utf-16"), "content_type": "application/octet-stream"}
    reply = client.post("/v1/summarize?sentences=2&use_comments=false", **file)
    assert len(reply.json["sentences"]) == 2
    assert reply.json == client.post("/v1/summarize", json={"html": HTML, "sentences": 2}).json


@pytest.mark.parametrize(
    ("body", "status", "code", "named"),
    [
        ({}, 400, "empty_input", "html or text"),
        ({"text": " \n"}, 400, "empty_input", "empty"),
        ({"html": ""}, 400, "empty_input", "empty"),
        ({"html": "<html><body><img src=a.png></body></html>"}, 422, "no_article", "no article"),
        ({"text": "... !!!"}, 422, "no_article", "no sentences"),
        ([], 400, "bad_json", "object"),
        ({"text": 7}, 400, "bad_option", "text"),
        ({"text": "A.", "html": "<p>A."}, 400, "bad_option", "one source"),
        ({"text": "A.", "method": "lsa"}, 400, "bad_option", "textrank"),
        ({"text": "A.", "method": "\ud800"}, 400, "bad_option", "surrogate"),
        ({"text": "A.", "sentences": 0}, 400, "bad_option", "sentences"),
        ({"text": "A.", "sentences": True}, 400, "bad_option", "sentences"),
        ({"text": "A.", "sentences": 2, "ratio": 0.5}, 400, "bad_option", "not both"),
        ({"text": "A.", "sentence": 2}, 400, "bad_option", "mean sentences"),
        ({"text": "A.", "language": "../en"}, 400, "bad_option", "language"),
        ({"comments": ["Hi."]}, 400, "bad_option", "comments[0]"),
        ({"comments": [{"text": "A.", "votes": "3"}]}, 400, "bad_option", "comments[0].votes"),
        ({"comments": [{"text": "A.", "parent": 1}]}, 400, "bad_option", "comments[0].parent"),
        ({"comments": [{"text": "A.", "parent": -1}]}, 400, "bad_option", "comments[0].parent"),
        ({"comments": [{"text": "A.", "parent": n} for n in (1, 0)]}, 400, "bad_option", "cycle"),
        ({"comments": [{"text": "A."}] * 20_001}, 413, "too_large", "20,000 comments"),
        ({"text": "a" * 5_000_001}, 413, "too_large", "5,000,000 characters"),
    ],
)
def test_a_bad_request_names_its_cause(client, body, status, code, named):
    reply = client.post("/v1/summarize", json=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)
    assert named in reply.json["error"]["message"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xff\xff", b"[" * 100_000, b"9" * 5000], ids=range(5)
)
def test_bad_json_is_named(client, body):
    reply = client.post("/v1/summarize", data=body, content_type="application/json")
    assert (reply.status_code, reply.json["error"]["code"]) == (400, "bad_json")


def test_surrogates_and_nul_bytes_are_dropped(client):
    reply = client.post("/v1/summarize", json={"text": "Rain\x00 fell\ud83d.", "title": "A\udc00"})
    assert (reply.json["title"], reply.json["sentences"][0]["text"]) == ("A", "Rain fell.")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example"}, 400),
        ({"Host": "127.0.0.1.rebound.example:4478"}, 400),
        ({"Origin": "https://news.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": f"{EXTENSION}.news.example"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Content-Type": "multipart/form-data"}, 415),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": EXTENSION}, 200),
        ({"Origin": "moz-extension://0b9d7a52-6c1e-4f43-9a57-2f1d3c4b5a69"}, 200),
    ],
)
def test_only_extensions_and_local_programs_are_served(client, headers, status):
    headers = {"Content-Type": "application/json", **headers}
    reply = client.post("/v1/summarize", data='{"text": "Rain fell."}', headers=headers)
    assert reply.status_code == status
    assert ("error" in reply.json) == (status != 200)


@pytest.mark.parametrize("origin", [EXTENSION, "https://news.example", "null"])
def test_a_preflight_is_granted_to_extensions_only(client, origin):
    headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
    granted = client.options("/v1/summarize", headers=headers).headers
    assert granted.get("Access-Control-Allow-Origin") == (origin if origin == EXTENSION else None)


def test_unknown_routes_and_methods_get_json_errors(client):
    assert client.get("/v2/health").json["error"]["code"] == "not_found"
    assert "POST" in client.get("/v1/summarize").allow


def test_a_crash_logs_nothing_of_the_page(client, monkeypatch, caplog):
    def crash(document, options):
        raise ValueError(document.text)

    monkeypatch.setattr("gistlight.pipeline.summarize", crash)
    with caplog.at_level(logging.DEBUG, "gistlight"):
        reply = client.post("/v1/summarize", json={"text": TEXT})
    assert reply.json["error"]["code"] == "internal_error"
    assert "ValueError" in caplog.text
    assert "harbour" not in caplog.text + reply.text
