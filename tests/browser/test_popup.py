import socket

import pytest
from markdown_it import MarkdownIt

import gistlight
from tests.browser.pages import article, paragraphs
from tests.browser.view import until
from tests.conftest import running_server
from tests.samples import PARAGRAPHS, TEXT, TITLE, texts

SENTENCES = ".sentences > li > .passage"
MARKUP = "Harbour <img src=x onerror=alert(1)> <b>barrier</b> [vote](https://example.org) *now*"


def test_a_click_shows_the_title_the_sentences_and_the_time_saved(browser, site):
    page = article(
        paragraphs(PARAGRAPHS + [f"Pier {n} was inspected last week." for n in range(80)])
    )
    popup = browser.summarize(site.add(page))
    assert popup.texts("h1") == [TITLE]
    assert popup.texts(SENTENCES) == texts(gistlight.summarize(html=page).sentences)
    assert popup.texts(".savings")[0].endswith("min saved")
    assert popup.texts(".discussion, .heading, .badge") == []


@pytest.mark.parametrize("method", ["textrank", "tfidf"])
def test_the_method_switch_ranks_again(browser, site, method):
    expected = texts(gistlight.summarize(html=article(), method=method).sentences)
    popup = browser.summarize(site.add(article()))
    assert popup.texts(SENTENCES) != expected
    popup.fill("#method", method)
    until(lambda: popup.texts(SENTENCES) == expected, "the other method's sentences")


def test_the_slider_changes_the_length_with_no_request(browser, site):
    popup = browser.summarize(site.add(article()))
    popup.evaluate("window.fetch = null")
    for length in (1, 7):
        popup.fill("#length", length)
        expected = gistlight.summarize(html=article(), sentences=length)
        assert popup.texts(SENTENCES) == texts(expected.sentences)


def test_copy_gives_the_title_the_full_address_and_the_sentences(browser, site):
    url = site.add(article()) + "?id=7"
    popup = browser.summarize(url)
    bullets = [f"- {text}" for text in popup.texts(SENTENCES)]
    assert popup.copy_with(".copy").splitlines() == [TITLE, url, "", *bullets]


def test_markup_in_a_page_stays_text_in_the_popup_and_in_markdown(browser, site):
    url = site.add(article(paragraphs([f"{MARKUP} today.", *PARAGRAPHS]), title=MARKUP))
    popup = browser.summarize(url)
    popup.fill("#length", 30)
    assert popup.texts("h1") == [MARKUP]
    assert any(MARKUP in text for text in popup.texts(SENTENCES))
    assert popup.evaluate("document.querySelectorAll('main img, main b').length") == 0
    tokens = [
        child
        for token in MarkdownIt().parse(popup.copy_with(".markdown"))
        for child in token.children or ()
    ]
    assert [token.attrs for token in tokens if token.type != "text"] == [{"href": url}, {}]
    assert tokens[1].content == MARKUP


def test_a_plain_text_file_is_summarized(browser, site):
    popup = browser.summarize(site.add(TEXT, content_type="text/plain; charset=utf-8"))
    assert popup.texts(SENTENCES) == texts(gistlight.summarize(text=TEXT).sentences)


def test_without_a_backend_the_popup_gives_the_command_and_a_retry(launched, site):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        port = unanswered.getsockname()[1]
        launched.configure(port=port)
        popup = launched.summarize(site.add(article()))
    assert popup.texts("code") == [f"gistlight serve --port {port}", "gistlight setup"]
    with running_server("--port", str(port)):
        popup.click(".primary", "Try again")
        assert popup.wait("h1", TITLE)


def test_a_page_of_the_browser_says_that_it_cannot_be_read(browser):
    url = {"chromium": "chrome://version", "firefox": "about:license"}[browser.name]
    assert "Open an article" in browser.summarize(url).wait(".unreadable")[0]


def test_a_page_with_no_article_says_what_to_do(browser, site):
    popup = browser.summarize(site.add("<title>Map</title><canvas></canvas>"))
    assert "select some text" in popup.wait(".no_article")[0]
