import base64

import pytest

import gistlight
from tests import pdfs
from tests.browser.pages import article, comment_section
from tests.browser.test_popup import MARKUP, SENTENCES
from tests.samples import PARAGRAPHS, TEXT, TITLE, texts

DROP = """(name, encoded) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
    const event = new Event("drop", {bubbles: true, cancelable: true});
    document.body.dispatchEvent(Object.assign(event, {dataTransfer}));
}"""


def open_web_page(browser, port):
    page = browser.open(f"http://127.0.0.1:{port}/")
    page.wait(".start")
    return page


@pytest.fixture
def page(launched, server):
    return open_web_page(launched, server.port)


def paste(page, text):
    page.fill("#text", text)
    page.click(".start .primary")
    return page.wait(SENTENCES)


def drop(page, name, content):
    page.call(DROP, name, base64.b64encode(content).decode())


def marks(page, selector="mark"):
    return page.call("(s) => [...document.querySelectorAll(s)].map((e) => e.textContent)", selector)


def test_pasted_text_is_summarized_beside_its_marked_source(page):
    text = f"🌊🌊 {TEXT}".replace("Shop owners", "🌊 Shop owners")
    assert paste(page, text) == texts(gistlight.summarize(text=text).sentences)
    page.fill("#length", 9)
    assert marks(page) == page.texts(SENTENCES)
    page.click(SENTENCES, "Fishing crews")
    assert marks(page, "mark.current") == [PARAGRAPHS[3].split(". ")[0] + "."]
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert {url.split("/")[2] for url in loaded} == {page.evaluate("location.host")}


def test_a_dropped_pdf_has_page_numbers(page):
    drop(page, "paper.PDF", pdfs.paper())
    assert page.wait(".page")[0] == "p. 1"
    assert marks(page) == page.texts(SENTENCES)


def test_a_dropped_page_shows_its_comments_in_the_source(page):
    drop(page, "post.html", article(after=comment_section()).encode("utf-16"))
    assert page.wait(".summary h1") == [TITLE]
    page.click(".digest > li > .passage")
    assert marks(page, "mark.current") == page.texts(".digest > li > .passage")[:1]


def test_a_file_that_cannot_be_read_gets_a_message_and_the_pasted_text_stays(page):
    page.fill("#text", "A draft.")
    drop(page, "picture.png", b"\x89PNG\r\n\x1a\n" + bytes(200))
    assert "PDF" in page.wait(".unsupported_file")[0]
    page.click(".problem .primary")
    assert page.evaluate("document.querySelector('#text').value") == "A draft."


def test_markup_stays_text(page):
    paste(page, f"{MARKUP} today. {TEXT}")
    assert MARKUP in marks(page, ".source .text")[0]
    assert page.evaluate("document.querySelectorAll('main img, main b').length") == 0


def test_the_policy_allows_only_the_server_s_own_files(client):
    with client.get("/") as reply:
        policy = reply.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "http", "data:"))


@pytest.mark.parametrize("path", ["/ui/../manifest.json", "/static/../web.py", "/popup/popup.js"])
def test_no_other_file_is_served(client, path):
    assert client.get(path).status_code == 404
