import pytest

from tests.browser.pages import article
from tests.browser.test_popup import SENTENCES
from tests.browser.test_web_page import marks, open_web_page, paste
from tests.browser.view import until
from tests.model_server import FAITHFUL, INVENTED
from tests.samples import TEXT

REWRITTEN = ".rewritten .passage"


@pytest.fixture
def model(models, monkeypatch):
    """The model server, with a way to change it for one test."""
    models.hung_up.clear()
    models.requests.clear()
    models.set = lambda name, value: monkeypatch.setattr(models, name, value)
    return models


def rewrite(view):
    view.click(".start-rewrite")
    return view


def test_a_rewrite_holds_back_what_the_page_does_not_bear_out(browser, site, model):
    popup = browser.summarize(site.add(article()))
    extract = popup.texts(SENTENCES)
    assert model.requests == []
    rewrite(popup).wait(".written")
    assert popup.texts(".rewrite .passage") == FAITHFUL
    popup.click(".held summary", "1 sentence held back")
    assert popup.texts(".held .passage") == [INVENTED]
    assert popup.texts(SENTENCES) == extract
    popup.click(REWRITTEN, "Fishing crews")
    assert until(lambda: browser.tab.highlighted("current"))[0].startswith("Fishing crews fear")


def test_the_picker_rewrites_with_another_model_and_remembers_it(browser, site, model):
    popup = rewrite(browser.summarize(site.add(article())))
    popup.wait(".written")
    popup.fill("#model", "large:8b")
    until(lambda: len(model.requests) == 2)
    rewrite(browser.summarize(site.add(article()))).wait(".written")
    assert [request["model"] for request in model.requests[1:]] == ["large:8b"] * 2


def test_sentences_stream_in_and_closing_the_popup_stops_the_model(browser, site, model):
    model.set("ending", "hang")
    popup = rewrite(browser.summarize(site.add(article())))
    assert popup.wait(REWRITTEN)[0] == FAITHFUL[0]
    assert popup.texts(".writing")
    browser.close_popup()
    assert model.hung_up.wait(20)


@pytest.mark.parametrize(("name", "value"), [("ending", "break"), ("models", [])])
def test_a_failure_gets_a_message_and_the_extract_stays(browser, site, model, name, value):
    model.set(name, value)
    popup = rewrite(browser.summarize(site.add(article())))
    assert "model" in popup.wait(".rewrite .notice", "Try again")[0]
    assert popup.texts(SENTENCES)


def test_the_web_page_rewrites_and_a_reply_stays_text(launched, server, model):
    model.set("reply", f"{FAITHFUL[1]} Fishing crews <img src=x> fear <b>silt</b>.")
    page = open_web_page(launched, server.port)
    paste(page, TEXT)
    rewrite(page).wait(".written")
    assert "<img src=x>" in marks(page, ".rewrite")[0]
    assert page.evaluate("document.querySelectorAll('main img, main b').length") == 0
    page.click(REWRITTEN, FAITHFUL[1])
    assert marks(page, "mark.current")[0].startswith("Fishing crews fear")
