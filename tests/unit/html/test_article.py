"""The faults that users of other extractors report, and pages that have no article."""

import pytest

from gistlight.read.html import explain, read_html
from tests.samples import PARAGRAPHS, TEXT
from tests.unit.html.articles import HEADLINE, OTHER_STORIES, paragraphs, site, story, teasers

STANDFIRST = "Five steel gates should keep storm surges out of the old market, at a price"
COOKIES = [
    "We and our partners use cookies and similar technologies to store and access information on "
    f"your device for {purpose}. You can accept all cookies, or change your consent at any time in "
    "the privacy settings. Some partners rely on their legitimate interest instead of consent."
    for purpose in ("advertising", "measurement", "personalised content", "research", "security")
]
SIGN_IN_FORM = (
    '<form><label>Email <input type="email"></label>'
    '<label>Password <input type="password"></label><button>Sign in</button></form>'
)
JAPANESE = [
    "市は三日、河口に防潮堤を建設すると発表した。",
    "工事は九月に始まり、四年後に完成する。",
]


def comments(texts):
    items = "".join(
        f'<li class="comment" id="comment-{n}"><div class="comment-meta">'
        f'<cite class="fn">reader{n}</cite> <time datetime="2026-03-04">4 March 2026</time></div>'
        f'<div class="comment-content"><p>{text}</p></div></li>'
        for n, text in enumerate(texts)
    )
    return (
        f'<section id="comments"><h2>Comments</h2><ol class="comment-list">{items}</ol></section>'
    )


def test_the_article_comes_without_the_site_around_it():
    document = read_html(story(after=f'<aside class="related">{teasers()}</aside>'))
    assert (document.text, document.kind, document.language) == (TEXT, "article", "en")


def test_comments_do_not_leak_into_the_article():
    assert read_html(story(after=comments(OTHER_STORIES.values()))).text == TEXT


def test_long_comments_do_not_replace_a_short_post():
    post = f'<article>{HEADLINE}<div class="entry-content"><p>{PARAGRAPHS[0]}</p></div></article>'
    thread = comments(f"{text} {n}. {text}" for n in range(6) for text in OTHER_STORIES.values())
    assert read_html(site(post + thread)).text == PARAGRAPHS[0]


def test_an_article_split_across_containers_is_whole():
    advert = '<div class="ad-slot">Advertisement</div>'
    parts = (PARAGRAPHS[:3], PARAGRAPHS[3:4], PARAGRAPHS[4:])
    rows = (f'<div class="row"><div class="text">{paragraphs(p)}</div></div>' for p in parts)
    assert read_html(site(HEADLINE + advert.join(rows))).text == TEXT


@pytest.mark.parametrize(
    "markup",
    [
        '<p class="standfirst">{}</p>',
        '<h2 class="dek">{}</h2>',
        '<div class="lead"><p>{}</p></div>',
    ],
)
def test_the_standfirst_is_kept(markup):
    header = f'<header>{HEADLINE}{markup.format(STANDFIRST)}<a href="/desk">News desk</a></header>'
    page = site(f'<article>{header}<div class="body">{paragraphs()}</div></article>')
    assert read_html(page).text == f"{STANDFIRST}\n\n{TEXT}"


@pytest.mark.parametrize("name", ["cookie-consent", "x7"])
@pytest.mark.parametrize("layout", ["{notice}<article>{0}</article>", "<div>{0}</div>{notice}"])
def test_a_cookie_notice_longer_than_the_article_does_not_win(name, layout):
    notice = f'<div class="{name}">{paragraphs(COOKIES)}<button>Accept all</button></div>'
    page = site(layout.format(HEADLINE + paragraphs(PARAGRAPHS[:2]), notice=notice))
    assert read_html(page).text == "\n\n".join(PARAGRAPHS[:2])


def test_an_article_about_cookies_is_kept():
    page = site(f"<article><h1>How we use cookies</h1>{paragraphs(COOKIES)}</article>", "Cookies")
    assert read_html(page).text == "\n\n".join(COOKIES)


@pytest.mark.parametrize("tag", ["aside", "form", "header", "noscript"])
def test_an_article_in_an_unlikely_element_is_found(tag):
    assert read_html(site(f"<{tag}>{HEADLINE}{paragraphs()}</{tag}>")).text == TEXT


@pytest.mark.parametrize("heading", ["h1", "h2"])
def test_the_next_story_of_an_endless_page_is_left_out(heading):
    title = next(iter(OTHER_STORIES))
    following = (
        f"<article><{heading}>{title}</{heading}>"
        f'<div class="body">{paragraphs(OTHER_STORIES.values())}</div></article>'
    )
    assert read_html(story(after=following)).text == TEXT


def test_a_paragraph_that_the_page_holds_twice_comes_once():
    copies = (f'<div class="{size}">{paragraphs()}</div>' for size in ("narrow", "wide"))
    assert read_html(site(f"<article>{HEADLINE}{''.join(copies)}</article>")).text == TEXT


@pytest.mark.parametrize("separator", ["<br>", "<br><br>", "<br>\n&nbsp;<br/>"])
def test_line_breaks_make_paragraphs(separator):
    assert read_html(site(f"{HEADLINE}<div>{separator.join(PARAGRAPHS)}</div>")).text == TEXT


def test_a_short_japanese_article_is_an_article():
    content = f"<main><h1>河口に防潮堤</h1>{paragraphs(JAPANESE)}</main>"
    document = read_html(site(content, "河口に防潮堤", "ja"))
    assert (document.kind, document.text) == ("article", "\n\n".join(JAPANESE))


def test_a_brief_beside_teasers_and_a_sign_in_form_is_an_article():
    brief = f"<article>{HEADLINE}<p>{PARAGRAPHS[0]}</p></article>"
    document = read_html(site(f"{brief}<div>{teasers()}</div>{SIGN_IN_FORM}"))
    assert (document.kind, document.text) == ("article", PARAGRAPHS[0])


def test_a_list_article_with_linked_headings_is_an_article():
    page = site(f"<article>{HEADLINE}{paragraphs(PARAGRAPHS[:2])}{teasers()}</article>")
    assert read_html(page).kind == "article"


@pytest.mark.parametrize("url", [None, "https://example.org/", "https://example.org/tag/town/"])
def test_a_page_of_teasers_is_an_index(url):
    assert (
        read_html(site(f"<main><h1>Latest</h1>{teasers()}</main>", "Latest"), url).kind == "index"
    )


def test_a_page_of_links_is_an_index():
    links = "".join(f'<p><a href="/{n}">{title}</a></p>' for n, title in enumerate(OTHER_STORIES))
    assert read_html(site(f"<h1>Archive</h1>{links}", "Archive")).kind == "index"


def test_a_sign_in_page_is_known_as_one():
    content = f"<h1>Sign in</h1><p>Welcome back. Enter your details to go on.</p>{SIGN_IN_FORM}"
    assert read_html(site(content, "Sign in")).kind == "login"


def test_explain_gives_every_block_a_label_and_a_score():
    blocks = explain(story(after=comments(OTHER_STORIES.values())))
    labels = {block.text: block.label for block in blocks}
    assert [block.text for block in blocks if block.label == "article"] == PARAGRAPHS
    assert {labels[text] for text in OTHER_STORIES.values()} == {"comment"}
    assert labels["About us Privacy Terms"] == "boilerplate"
    assert all((block.score > 0.5) == (block.label == "article") for block in blocks)
