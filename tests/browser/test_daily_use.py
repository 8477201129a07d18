import pytest

import gistlight
from tests.browser.pages import article, paragraphs
from tests.browser.test_popup import SENTENCES
from tests.browser.view import until
from tests.samples import PARAGRAPHS, TITLE, texts

SELECT = "(selector) => getSelection().selectAllChildren(document.querySelector(selector))"
LAST_TWO = article(paragraphs(PARAGRAPHS[:3]) + f"<div id='end'>{paragraphs(PARAGRAPHS[3:])}</div>")
REQUESTS = "performance.getEntriesByType('resource').filter((e) => /summarize/.test(e.name)).length"


def test_reopening_shows_the_last_result_as_it_was_left(browser, site):
    popup = browser.summarize(site.add(article()))
    popup.fill("#length", 6)
    left = popup.texts(SENTENCES)
    popup = browser.click_toolbar()
    assert popup.wait(SENTENCES) == left
    assert popup.evaluate(REQUESTS) == 0
    assert list(popup.evaluate("chrome.storage.local.get()")) == ["settings"]


@pytest.mark.parametrize("root", ["document", "document.querySelector('#host').shadowRoot"])
def test_a_changed_page_is_summarized_again(browser, site, root):
    part = "<p id='news'>The mayor opened the harbour meeting at noon.</p>"
    shadow = f"<div id='host'><template shadowrootmode='open'>{part}</template></div>"
    browser.summarize(site.add(article(part + shadow + paragraphs(PARAGRAPHS))))
    news = "The harbour town council has now cancelled its vote to build the tidal barrier."
    browser.tab.evaluate(f"{root}.querySelector('#news').textContent = {news!r}")
    popup = browser.click_toolbar()

    def shows_news():
        popup.wait(SENTENCES)
        popup.fill("#length", 30)
        return news in popup.texts(SENTENCES)

    until(shows_news)


def test_a_page_that_ticks_keeps_the_reader_s_question_and_length(browser, site):
    popup = browser.summarize(site.add(article(after="<footer>1 minute ago</footer>")))
    popup.fill("#query", "barrier")
    popup.press("Enter")
    popup.wait(".savings", "barrier")
    popup.fill("#length", 2)
    left = popup.texts(SENTENCES)
    browser.tab.evaluate("document.querySelector('footer').textContent = '2 minutes ago'")
    assert browser.click_toolbar().wait(SENTENCES) == left


def test_the_button_summarizes_a_long_selection_and_offers_the_whole_page(browser, site):
    browser.open(site.add(LAST_TWO)).call(SELECT, "#end")
    popup = browser.click_toolbar()
    expected = gistlight.summarize(text="\n\n".join(PARAGRAPHS[3:]))
    assert popup.wait(SENTENCES) == texts(expected.sentences)
    popup.click(".whole-page")
    whole = texts(gistlight.summarize(html=LAST_TWO).sentences)
    until(lambda: popup.texts(SENTENCES) == whole)


def test_the_button_passes_over_a_few_selected_words(browser, site):
    browser.open(site.add(article())).call(SELECT, "h1")
    popup = browser.click_toolbar()
    assert popup.wait(SENTENCES) == texts(gistlight.summarize(html=article()).sentences)


def test_the_context_menu_summarizes_a_selection_of_any_length(browser, site):
    browser.open(site.add(article())).call(SELECT, "article p:nth-of-type(3)")
    popup = browser.choose_menu_item(PARAGRAPHS[2])
    assert " ".join(popup.wait(SENTENCES)) == PARAGRAPHS[2]


def test_a_selection_left_behind_for_a_frame_is_passed_over(browser, site):
    tab = browser.open(site.add(f"{LAST_TWO}<iframe srcdoc='<p>Elsewhere'></iframe>"))
    tab.call(SELECT, "#end")
    tab.evaluate("frames[0].focus()")
    whole = texts(gistlight.summarize(html=LAST_TWO).sentences)
    assert browser.click_toolbar().wait(SENTENCES) == whole


def test_the_keyboard_shortcut_opens_the_popup(browser, site):
    assert browser.open_options().texts("#shortcut") == ["Alt+Shift+G"]
    if browser.name == "firefox":  # Headless Chromium takes no keys outside the page.
        browser.open(site.add(article()))
        assert browser.press_shortcut().wait("h1", TITLE)


def test_options_set_the_default_method_and_length(browser, site):
    options = browser.open_options()
    options.fill("#method", "textrank")
    options.fill("#sentences", "2")
    until(lambda: stored(options).get("sentences") == 2)
    expected = gistlight.summarize(html=article(), method="textrank", sentences=2)
    assert browser.summarize(site.add(article())).texts(SENTENCES) == texts(expected.sentences)


def stored(options):
    return options.evaluate("chrome.storage.local.get()")["settings"]


def test_a_port_out_of_range_is_not_saved(browser, server):
    options = browser.open_options()
    options.fill("#port", "70000")
    assert options.wait(".toast", "Not saved")
    assert stored(options)["port"] == server.port


def test_settings_of_version_1_open_whole_and_unknown_keys_survive(browser, server):
    settings = {"version": 1, "method": "tfidf", "sentences": 9, "useComments": False}
    settings |= {"port": server.port, "model": "small", "fromALaterRelease": [1]}
    browser.configure(**settings)
    options = browser.open_options()
    shown = "[...document.querySelectorAll('select, input')].map((e) => e.checked ?? e.value)"
    assert options.evaluate(shown)[:3] == ["tfidf", "9", False]
    options.click("#comments")
    until(lambda: stored(options) == {**settings, "useComments": True})


def test_a_question_gives_the_sentences_that_answer_it(browser, site):
    popup = browser.summarize(site.add(article()))
    usual = popup.texts(SENTENCES)
    popup.fill("#query", "What about the salmon?")
    popup.press("Enter")
    assert popup.wait(SENTENCES, "survey of salmon")
    popup.fill("#query", "quantum chromodynamics")
    popup.press("Enter")
    assert popup.wait(".top .notice")
    assert popup.texts(SENTENCES) == []
    popup.click(".ask .close")
    until(lambda: popup.texts(SENTENCES) == usual)


def test_a_key_phrase_fills_the_question_box(browser, site):
    popup = browser.summarize(site.add(article()))
    phrase = popup.texts(".chip")[0]
    popup.click(".chip")
    assert popup.wait(".savings", f"About “{phrase}”")
    assert popup.evaluate("document.querySelector('#query').value") == phrase
