from tests.browser.pages import article, paragraphs
from tests.browser.test_popup import SENTENCES
from tests.browser.view import until
from tests.samples import PARAGRAPHS

GAP = '<div style="height: 3000px"></div>'
FISHING = PARAGRAPHS[3].split(". ")[0] + "."
CURRENT = """(() => {
    let first;
    CSS.highlights.get("gistlight-current").forEach((range) => (first ??= range));
    const {top, bottom} = first.getBoundingClientRect();
    return {inView: top > 0 && bottom < innerHeight, id: first.startContainer.parentElement.id};
})()"""


def jump_to(browser, url, words):
    popup = browser.summarize(url)
    popup.fill("#length", 30)
    popup.click(SENTENCES, words)
    return until(lambda: browser.tab.highlighted("current"), "the highlight")


def around(middle):
    return article(paragraphs(PARAGRAPHS[:3]) + GAP + middle + paragraphs(PARAGRAPHS[4:]), GAP)


def test_a_click_scrolls_to_the_sentence_and_leaves_the_dom_alone(browser, site):
    url = site.add(around(paragraphs([PARAGRAPHS[3]])))
    before = browser.open(url).evaluate("document.documentElement.outerHTML")
    assert jump_to(browser, url, "Fishing crews") == [FISHING]
    assert browser.tab.evaluate(CURRENT)["inView"]
    assert browser.tab.evaluate("document.documentElement.outerHTML") == before


def test_enter_jumps_as_a_click_does(browser, site):
    popup = browser.summarize(site.add(article(), policy="default-src 'none'"))
    for _ in range(6):
        if popup.evaluate("document.activeElement.matches('.passage')"):
            break
        popup.press("Tab")
    popup.press("Enter")
    assert until(lambda: browser.tab.highlighted("current")) == popup.texts(SENTENCES)[:1]


def test_a_sentence_is_found_across_tags_citations_and_emoji(browser, site):
    marked = (
        '<p>🐟🐟 Dawn came. “Fishing <a href="/x">cr<b>ews</b></a> fear\n  that the '
        'tidal&nbsp;bar&shy;rier<sup class="reference"><a href="#cite-3">[3]</a></sup> '
        "will trap silt,” a skipper said.</p>"
    )
    [lit] = jump_to(browser, site.add(around(marked)), "Fishing crews")
    assert lit.startswith("“Fishing crews")
    assert lit.endswith("a skipper said.")


def test_a_sentence_is_found_across_a_shadow_root(browser, site):
    start, end = FISHING.split(" will ")
    shadow = f'<template shadowrootmode="closed"><p>{start} <slot></slot></p></template>'
    lit = jump_to(browser, site.add(around(f"<div>{shadow}will {end}</div>")), "Fishing crews")
    assert "".join(lit) == FISHING
    assert browser.tab.evaluate(CURRENT)["inView"]


def test_an_article_in_a_frame_of_the_same_site_is_read_and_lit(browser, site):
    inner = site.add(around(paragraphs([PARAGRAPHS[3]])), policy=None)
    popup = browser.summarize(site.add(f'<iframe src="{inner}" width="800"></iframe>', policy=None))
    popup.fill("#length", 30)
    popup.click(SENTENCES, "Fishing crews")
    until(lambda: browser.tab.evaluate("frames[0].scrollY > 2000 && frames[0].CSS.highlights.size"))


def test_of_repeated_text_the_article_s_copy_is_lit(browser, site):
    teaser = f'<nav><p id="teaser">{FISHING}</p></nav><article>'
    page = around(f'<p id="own">{PARAGRAPHS[3]}</p>').replace("<article>", teaser)
    jump_to(browser, site.add(f"{page}<footer><p>{FISHING}</p></footer>"), "Fishing crews")
    assert browser.tab.evaluate(CURRENT) == {"inView": True, "id": "own"}


def test_a_sentence_far_down_a_scrolling_box_comes_into_view(browser, site):
    body = ("<br>" * 60).join(PARAGRAPHS)
    page = article(f'<div style="height: 300px; overflow: auto"><div>{body}</div></div>')
    jump_to(browser, site.add(page), "Fishing crews")
    assert browser.tab.evaluate(CURRENT)["inView"]


def test_a_folded_or_vanished_sentence_gets_a_message(browser, site):
    url = site.add(around(f"<details><summary>More</summary><p>{PARAGRAPHS[3]}</p></details>"))
    jump_to(browser, url, "Fishing crews")
    popup = browser.popup()
    assert popup.wait(".toast", "folded")
    browser.tab.evaluate("document.querySelector('details').remove()")
    popup.click(SENTENCES, "Fishing crews")
    assert popup.wait(".toast", "no longer on the page")


def test_a_highlight_does_not_outlast_its_summary(browser, site):
    browser.summarize(site.add(article())).click(".highlight")
    until(lambda: browser.tab.highlighted("summary"))
    browser.tab.evaluate("history.pushState(null, '', '/next')")
    browser.click_toolbar().wait(".highlight[aria-checked=false]")
    until(lambda: browser.tab.highlighted("summary") == [], "the highlight to go")


def test_the_switch_lights_the_whole_summary_and_follows_the_slider(browser, site):
    popup = browser.summarize(site.add(article()))
    popup.click(".highlight")
    until(lambda: browser.tab.highlighted("summary") == popup.texts(SENTENCES))
    popup.fill("#length", 6)
    until(lambda: len(browser.tab.highlighted("summary")) == 6)
    popup = browser.click_toolbar()
    popup.click(".highlight[aria-checked=true]")
    until(lambda: browser.tab.highlighted("summary") == [])
