import json
import os
import re

import pytest

from tests.browser.pages import article, comment_section, many_comments, paragraphs
from tests.browser.test_popup import SENTENCES
from tests.browser.test_web_page import open_web_page, paste
from tests.browser.view import EXTENSION, until
from tests.samples import TEXT

AXE = EXTENSION.parent / "node_modules/axe-core/axe.min.js"
ARABIC = [
    "صوّت مجلس المدينة يوم الثلاثاء على بناء حاجز عند مصب النهر لحماية السوق القديم من الفيضانات.",
    "وصلت مياه الفيضان إلى ساحة السوق ثلاث مرات، وأغلقت عدة متاجر أبوابها بعد العاصفة الأخيرة.",
    "NASA قالت إن مستوى البحر سيرتفع نصف متر عند مصب النهر قبل نهاية هذا القرن.",
    "يخشى الصيادون أن يحبس الحاجز الطمي في الميناء، وقد وعد المجلس بتنظيف القناة كل ربيع.",
]


def faults(view):
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("axe-core is not installed: make lint installs it")
    view.evaluate(f"(() => {{ {AXE.read_text('utf-8')}\n }}).call(window)")
    view.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
    return view.evaluate(
        """window.axe.run({preload: false}).then(({violations}) => violations
            .filter(({impact}) => impact === "serious" || impact === "critical")
            .map(({id, nodes}) => [id, nodes[0].html]))"""
    )


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(browser, server, site, scheme):
    def with_scheme(view):
        view.evaluate(f"document.documentElement.style.colorScheme = {scheme!r}")
        return view

    blog = article(after=comment_section(many_comments()))
    for html in (blog, "<title>Nothing</title>"):
        assert faults(with_scheme(browser.summarize(site.add(html)))) == []
    assert faults(with_scheme(browser.open_options())) == []
    page = with_scheme(open_web_page(browser, server.port))
    assert faults(page) == []
    paste(page, TEXT)
    assert faults(page) == []


def test_the_result_is_announced(browser, site):
    popup = browser.summarize(site.add(article()))
    assert f"Summary ready: {len(popup.texts(SENTENCES))} sentences." in popup.texts(
        "[role=status]"
    )


def test_tab_reaches_every_control_and_arrows_move_the_slider(browser, site):
    popup = browser.summarize(site.add(article(after=comment_section())))
    controls = "button, input, select, summary"
    for _ in popup.texts(controls):
        popup.press("Tab")
        popup.evaluate("document.activeElement.dataset.reached = true")
    assert popup.texts(f":is({controls}):not([data-reached])") == []
    shown = len(popup.texts(SENTENCES))
    popup.evaluate("document.querySelector('#length').focus()")
    popup.press("ArrowRight")
    assert len(popup.texts(SENTENCES)) == shown + 1


def test_right_to_left_text_runs_from_the_right_whatever_word_opens_it(browser, site):
    title = "BBC: حاجز جديد"
    popup = browser.summarize(site.add(article(paragraphs(ARABIC), title=title, lang="ar")))
    popup.fill("#length", len(ARABIC))
    assert popup.texts(".passage:dir(rtl):lang(ar)") == ARABIC
    assert popup.texts("h1:dir(rtl)") == [title]


def test_reaching_the_controls_leaves_the_summary_where_it_was(browser, site):
    popup = browser.summarize(site.add(article(after=comment_section(many_comments()))))
    top = "document.querySelector('h1').getBoundingClientRect().top"
    until(lambda: popup.evaluate("innerHeight") > 500, "the popup to grow")
    before = popup.evaluate(top)
    popup.evaluate("document.querySelector('#query').focus({preventScroll: true})")
    popup.evaluate("document.execCommand('insertText', false, 'silt')")
    popup.press("Tab")
    popup.evaluate("new Promise((done) => setTimeout(done, 200))")
    assert popup.evaluate(top) == before


def test_at_double_zoom_nothing_overflows(browser, site):
    popup = browser.summarize(site.add(article(after=comment_section())))
    if browser.name == "firefox":
        browser.zoom_popup(2)
        until(lambda: popup.evaluate("devicePixelRatio") == 2, "the zoom")
    else:  # Chromium does not zoom popups, but it does enlarge their text.
        popup.evaluate("document.documentElement.style.fontSize = '200%'")
    assert popup.evaluate(
        "[document.documentElement, document.body].every((e) => e.scrollWidth <= e.clientWidth)"
    )


def test_every_message_that_the_code_names_exists():
    messages = json.loads((EXTENSION / "_locales/en/messages.json").read_bytes())
    files = [
        *EXTENSION.rglob("*"),
        *(EXTENSION.parent / "backend/gistlight/server/static").iterdir(),
    ]
    code = "".join(path.read_text("utf-8") for path in files if path.suffix in (".js", ".html"))
    plain = set(re.findall(r'(?:\bt\(|data-text=)"(\w+)"', code))
    counted = {key + end for key in re.findall(r'counted\("(\w+)"', code) for end in ("", "One")}
    assert len(plain) > 40
    assert (plain | counted) - set(messages) == set()
