"""A reader who acts again before the last answer has come."""

import gistlight
from tests.browser.pages import article, comment_section, many_comments
from tests.browser.test_daily_use import LAST_TWO, SELECT
from tests.browser.test_popup import SENTENCES
from tests.browser.view import until
from tests.samples import texts

HOLD_REPLIES = """(() => {
    const send = window.fetch.bind(window);
    window.held = [];
    window.fetch = async (url, request) => {
        const reply = await send(url, request);
        if (url.includes("summarize")) await new Promise((go) => window.held.push(go));
        return reply;
    };
})()"""


def release(popup, count):
    """Let the held replies through, the latest first."""
    until(lambda: popup.evaluate("window.held.length") == count, f"{count} replies")
    for _ in range(count):
        popup.evaluate("new Promise((done) => { window.held.pop()(); setTimeout(done, 200); })")


def value_of(popup, selector):
    return popup.call("(selector) => document.querySelector(selector).value", selector)


def test_choices_made_in_quick_succession_all_hold(browser, site):
    popup = browser.summarize(site.add(article()))
    popup.evaluate(HOLD_REPLIES)
    popup.fill("#method", "textrank")
    popup.fill("#query", "barrier")
    popup.press("Enter")
    popup.fill("#length", 2)
    release(popup, 2)
    expected = gistlight.summarize(html=article(), method="textrank", query="barrier", sentences=2)
    until(lambda: popup.texts(SENTENCES) == texts(expected.sentences), "the last choices")
    assert (value_of(popup, "#method"), value_of(popup, "#query")) == ("textrank", "barrier")


def test_a_half_typed_question_outlasts_the_slider_and_a_late_reply(browser, site):
    popup = browser.summarize(site.add(article()))
    popup.evaluate(HOLD_REPLIES)
    popup.fill("#method", "tfidf")
    popup.fill("#query", "What abou")
    popup.fill("#length", 2)
    release(popup, 1)
    assert value_of(popup, "#query") == "What abou"


def test_a_late_reply_about_the_selection_does_not_replace_the_whole_page(browser, site):
    browser.open(site.add(LAST_TWO)).call(SELECT, "#end")
    popup = browser.click_toolbar()
    popup.wait(SENTENCES)
    popup.evaluate(HOLD_REPLIES)
    popup.fill("#method", "tfidf")
    until(lambda: popup.evaluate("window.held.length"), "the selection's reply")
    popup.click(".whole-page")
    release(popup, 2)
    assert popup.wait(SENTENCES) == texts(gistlight.summarize(html=LAST_TWO).sentences)


def test_a_highlight_turned_off_at_once_stays_off_on_a_long_page(browser, site):
    long_page = article(after=comment_section(many_comments()) + "<div><i></i></div>" * 50_000)
    popup = browser.summarize(site.add(long_page))
    popup.evaluate("[1, 2].forEach(() => document.querySelector('.highlight').click())")
    popup.click(SENTENCES)  # This search starts after the other, and so ends after it.
    until(lambda: browser.tab.highlighted("current"), "the jump")
    assert browser.tab.highlighted("summary") == []
