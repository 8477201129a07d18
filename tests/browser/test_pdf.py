import pytest

from tests import pdfs
from tests.browser.chromium import Chromium
from tests.browser.site import Site
from tests.browser.test_popup import SENTENCES
from tests.browser.view import until

REVOKE = "chrome.permissions.remove({origins: ['http://127.0.0.2/*']})"


@pytest.fixture
def path(tmp_path):
    """Each test's own, since the tab remembers its last PDF."""
    return f"/{tmp_path.name}"


@pytest.fixture
def summarize_pdf(browser, site, path):
    def summarize(content):
        popup = browser.summarize(site.add(content, path, "application/pdf", policy=None))
        if browser.name == "firefox":
            assert "127.0.0.2" in popup.wait(".pdf_permission")[0]
            popup = browser.allow(".primary")
        return popup

    yield summarize
    if browser.name == "firefox":
        browser.open_options().evaluate(REVOKE)


def test_a_pdf_is_summarized_with_page_numbers_that_lead_there(browser, summarize_pdf):
    popup = summarize_pdf(pdfs.paper())
    popup.wait(SENTENCES, "tidal barrier")
    popup.fill("#length", 30)
    assert popup.texts(".page")[0] == "p. 1"
    page = popup.texts(".page")[-1].removeprefix("p. ")
    assert page != "1"
    popup.click(".sentences > li:last-child > .passage")
    until(lambda: browser.pdf_page() == page, "the viewer to turn the page")


def test_a_new_edition_at_the_same_address_is_summarized_again(browser, site, path, summarize_pdf):
    summarize_pdf(pdfs.paper()).wait(SENTENCES, "tidal barrier")
    news = "The council has now cancelled its plan to build anything in the harbour."
    edition = pdfs.new_pdf()
    edition.add_page()
    pdfs.write(edition, [news])
    url = site.add(bytes(edition.output()), path, "application/pdf", policy=None)
    assert browser.summarize(url).wait(SENTENCES, news)


def test_a_pdf_whose_link_has_expired_keeps_its_summary(browser, site, path, summarize_pdf):
    shown = summarize_pdf(pdfs.paper()).wait(SENTENCES)
    site.add("Expired", path, status=403)
    popup = browser.click_toolbar()
    popup.wait(SENTENCES)
    popup.fill("#method", "tfidf")
    assert popup.wait(".toast", "would not send")
    assert popup.texts(SENTENCES) == shown


@pytest.mark.parametrize(
    ("make", "code"), [(pdfs.scan, "pdf_scanned"), (lambda: pdfs.paper(password="x"), "pdf_locked")]
)
def test_a_pdf_that_cannot_be_read_says_why(summarize_pdf, make, code):
    assert summarize_pdf(make()).wait(f".{code} p", "PDF")


def test_a_local_pdf_is_read_with_permission_or_leads_to_the_web_page(browser, tmp_path):
    (tmp_path / "paper.pdf").write_bytes(pdfs.paper())
    url = (tmp_path / "paper.pdf").as_uri()
    if browser.name == "firefox":
        assert browser.summarize(url).wait(".local_pdf .primary") == ["Open Gistlight’s page"]
        return
    browser.accept_prompt_for("file:///*")
    popup = browser.summarize(url)
    if popup.texts(".file_permission"):  # Now and then activeTab is enough.
        browser.allow(".primary")
    assert popup.wait(SENTENCES, "tidal barrier")
    popup.evaluate("chrome.permissions.remove({origins: ['file:///*']})")


def test_a_private_window_s_pdf_is_fetched_without_the_ordinary_cookies(server, tmp_path):
    with Site() as site, Chromium(tmp_path) as browser:
        browser.configure(port=server.port)
        browser.context.add_cookies([{"name": "reader", "value": "known", "url": site.origin}])
        url = site.add(pdfs.paper(), content_type="application/pdf", policy=None)
        browser.open_privately(url)
        until(lambda: "tidal barrier" in browser.click_toolbar().wait(".reader, .problem")[0])
        assert site.cookies == []
        browser.open(site.add("<p>An ordinary window."))
        assert site.cookies
