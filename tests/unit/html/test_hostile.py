"""Input that is huge, deep or broken gets a result or a clear error."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gistlight.errors import GistlightError
from gistlight.limits import HTML_BYTES, HTML_DEPTH
from gistlight.read.html import explain, read_html
from tests.samples import PARAGRAPHS, TEXT
from tests.unit.html.articles import story

TAGS = "a b br button code div figure h1 li nav p pre sup table td time tr ul".split()  # noqa: SIM905
PIECES = [f"<{slash}{tag}>" for tag in TAGS for slash in ("", "/")]
PIECES += [
    " ",
    "\n",
    "\x00",
    "\u200b",
    "[1]",
    "word",
    "堤。",
    "<a href>x",
    "<p class id>",
    PARAGRAPHS[0],
]


def refusal(html):
    with pytest.raises(GistlightError) as caught:
        read_html(html)
    assert caught.value.status == 413
    return caught.value.message


@pytest.mark.parametrize(
    "level", ["<div>", "<b>", "<ul><li>", "<div></span>", "<span><div></span>", "<table><td>"]
)
def test_a_hundred_thousand_nested_elements_are_refused(level):
    assert "nested" in refusal(level * 100_000 + "text")


def test_nesting_is_read_up_to_the_limit_and_no_further():
    assert read_html("<div>" * HTML_DEPTH.most + PARAGRAPHS[0]).text == PARAGRAPHS[0]
    assert "nested" in refusal("<div>" * (HTML_DEPTH.most + 1) + PARAGRAPHS[0])


@pytest.mark.parametrize(
    "item", ["<p>", "<li><a>", "<tr><td><font>", "<dt><dd>", "<svg><g/></svg>"]
)
def test_tags_that_need_no_closing_are_not_taken_for_nesting(item):
    wrapper = "<table>" if "<tr>" in item else "<div>"
    assert read_html(story(after=wrapper + item * 15_000)).text == TEXT


def test_formatting_that_the_parser_would_copy_into_every_paragraph_is_refused():
    unclosed = "".join(f"<b id={number}>" for number in range(3000))
    assert "elements" in refusal(f"<p>{unclosed}</p>" + "<p>x</p>" * 3000)


def test_a_tag_with_a_hundred_thousand_attributes_is_refused():
    assert "attributes" in refusal(f"<p {' '.join(f'a{n}' for n in range(100_000))}>text")


def test_too_many_comments_are_refused():
    comment = f'<li class="comment"><div class="comment"><p>{PARAGRAPHS[0]}</p></div></li>'
    assert "20,000 comments" in refusal(story(after=f"<ol>{comment * 20_001}</ol>"))


def test_too_much_text_is_refused_even_if_it_repeats():
    paragraph = f"<p>{TEXT}</p>"
    assert "characters" in refusal(paragraph * (5_100_000 // len(TEXT)))


def test_millions_of_tiny_paragraphs_are_refused():
    assert "paragraphs" in refusal("<p>x</p>" * 4_000_000)


def test_an_article_past_the_limit_on_text_is_refused():
    assert "characters" in refusal("<p>" + "word " * 1_000_001)


def test_html_is_read_up_to_the_size_limit_and_no_further():
    page = story()
    padding = "<!--" + "x" * (HTML_BYTES.most - len(page.encode()) - 7) + "-->"
    assert read_html(page + padding).text == TEXT
    assert "32 MB" in refusal(page + padding + " ")


def test_a_word_of_two_megabytes_is_read():
    word = "x" * 2**21
    assert read_html(f"<p>{word}</p>").text == word


@pytest.mark.parametrize("junk", ["\x00", "\ud800", "&#x1b;"])
def test_characters_that_are_not_text_are_dropped(junk):
    assert read_html(story().replace("harbour", f"har{junk}bour")).text == TEXT


@pytest.mark.parametrize("html", ["", " ", "<html>", "<frameset><frame></frameset>", "<img>"])
def test_a_page_without_text_has_no_blocks(html):
    assert (read_html(html).blocks, explain(html)) == ((), [])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_soup_of_tags_gives_clean_blocks(html):
    for block in read_html(html).blocks:
        assert block.text.strip()
        assert "\x00" not in block.text
        assert block.kind == "code" or block.text == " ".join(block.text.split())


def test_threads_get_the_same_answers_as_one():
    pages = [story(f"<p>Gate {number} was tested.</p>" * number) for number in range(32)]
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(explain, pages)) == list(map(explain, pages))
