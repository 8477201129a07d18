import re

import gistlight
from tests.browser.pages import COMMENTS, article, comment_section, many_comments, thread
from tests.browser.test_popup import SENTENCES
from tests.browser.view import until
from tests.samples import texts

BLOG = article(after=comment_section())
DIGEST = ".digest > li > .passage"


def test_a_post_and_its_discussion_are_two_parts_with_an_honest_count(browser, site):
    discussion = gistlight.summarize(html=BLOG).discussion
    popup = browser.summarize(site.add(BLOG))
    assert popup.texts("h2") == ["Post", "Discussion"]
    assert popup.texts(".discussion .heading p") == [
        f"Read the {len(COMMENTS)} comments loaded on this page"
    ]
    assert popup.texts(DIGEST) == texts(discussion.sentences)
    first = discussion.sentences[0]
    assert popup.texts(".digest > li > .byline")[0].split() == [
        first.author,
        str(first.votes),
        "votes",
    ]
    assert f"- {first.author}: {first.text}" in popup.copy_with(".copy")


def test_the_count_leads_to_the_digest_and_a_comment_to_its_place_in_the_page(browser, site):
    popup = browser.summarize(site.add(BLOG))
    popup.click(".to-discussion", f"{len(COMMENTS)} comments")
    popup.press("Enter")
    assert until(lambda: browser.tab.highlighted("current")) == popup.texts(DIGEST)[:1]


def test_more_lengthens_the_digest(browser, site):
    popup = browser.summarize(site.add(BLOG))
    shown = len(popup.texts(DIGEST))
    popup.click(".discussion > .more")
    until(lambda: len(popup.texts(DIGEST)) > shown)


def test_the_badge_opens_every_comment_that_it_counts(browser, site):
    quote = "“Fishing crews fear that the tidal barrier will trap silt and keep their boats in.”"
    quoting = [(author, votes, f"{quote} {text}") for author, votes, text in many_comments()]
    popup = browser.summarize(site.add(article(after=comment_section(quoting))))
    popup.fill("#length", 30)
    most = max(int(re.search(r"\d+", badge)[0]) for badge in popup.texts(".badge"))
    popup.click(".badge", f"Discussed by {most}")
    popup.click(".discussed .more")
    until(lambda: len(popup.texts(".discussed li")) == most, f"{most} comments")


def test_a_theme_opens_on_its_best_sentence(browser, site):
    page = article(after=comment_section(many_comments()))
    theme = gistlight.summarize(html=page).discussion.themes[0]
    popup = browser.summarize(site.add(page))
    assert popup.texts(".theme summary")[0].split() == [
        *theme.name.split(),
        str(theme.count),
        "comments",
    ]
    popup.click(".theme summary")
    assert popup.texts(".theme li > .passage") == [theme.sentence.text]


def test_in_a_thread_the_discussion_leads(browser, site):
    assert browser.summarize(site.add(thread())).texts("h2") == ["Discussion", "Post"]


def test_the_comments_setting_leaves_them_out(browser, server, site):
    browser.configure(port=server.port, useComments=False)
    popup = browser.summarize(site.add(BLOG))
    assert popup.texts(SENTENCES)
    assert popup.texts(".discussion, .badge") == []
