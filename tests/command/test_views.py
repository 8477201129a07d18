import json
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from gistlight import Discussion, Excerpt, Sentence, Summary, Theme
from gistlight.cli.outline import summary_outline
from gistlight.cli.views import Entry, View


def excerpt(text, author, votes=None, **more):
    return replace(Excerpt(text, 0, author, votes, False, False, "", ""), **more)


QUESTION = excerpt("Who pays for the dredging?", "gull")
ANSWER = excerpt("The council does.", "clerk", 12, by_post_author=True, in_reply_to=QUESTION)
SENTENCE = Sentence("The gates rise in minutes.", 0, 0, 26, "", "", page=3, comments=(*range(12),))
SUMMARY = Summary(
    title="A tidal barrier",
    language="en",
    method="auto",
    kind="article",
    sentences=(SENTENCE,),
    ranking=(SENTENCE,),
    discussion=Discussion(214, (ANSWER,), (Theme("silt", 30, (), excerpt("It silts.", "tern")),)),
    key_phrases=("steel gates", "silt"),
    notices=(),
    sentence_count=1,
    word_count=5,
)


def shown(summary, style="terminal"):
    return View(style).show(summary_outline(summary, "https://town.example/a b", sections=True))


def test_the_post_and_the_discussion_are_two_parts():
    assert [line for line in shown(SUMMARY).splitlines() if line] == [
        "A tidal barrier",
        "https://town.example/a b",
        "Post",
        "• The gates rise in minutes. (p. 3, discussed by 12)",
        "Discussion",
        "Read the 214 comments loaded on this page.",
        "• clerk: The council does. (the post's author, 12 votes)",
        "  ↳ in reply to gull: Who pays for the dredging?",
        "Themes",
        "• silt (30 comments)",
        "  ↳ tern: It silts.",
        "Key phrases: steel gates, silt",
    ]


def test_in_a_thread_the_discussion_leads():
    text = shown(replace(SUMMARY, kind="thread"))
    assert text.index("Discussion") < text.index("Opening post")


def test_a_page_without_comments_shows_no_parts():
    alone = replace(SUMMARY, discussion=None, key_phrases=())
    assert shown(alone, "plain") == SENTENCE.text
    assert shown(alone, "markdown").splitlines()[::2] == [
        "# A tidal barrier",
        "<https://town.example/a%20b>",
        "- The gates rise in minutes. *(p. 3, discussed by 12)*",
    ]


def test_a_longer_summary_is_grouped_by_section():
    sentences = tuple(replace(SENTENCE, section=name) for name in ["Cost"] * 3 + ["Fish"] * 2)
    text = shown(replace(SUMMARY, sentences=sentences, discussion=None), "markdown")
    assert [line for line in text.splitlines() if line[:3] == "###"] == ["### Cost", "### Fish"]


@pytest.mark.parametrize("text", ["The gates rise. " * 20, "河口に防潮堤を建設する。" * 20])
def test_lines_fit_the_terminal(text):
    lines = View("terminal", width=40).show([Entry("item", text)]).splitlines()
    cells = [sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) for line in lines]
    assert 30 < max(cells) <= 41
    assert "".join("".join(lines).split()) == "•" + "".join(text.split())


@pytest.mark.parametrize("style", ["terminal", "plain", "markdown"])
@pytest.mark.parametrize("role", ["item", "code"])
def test_control_characters_are_never_printed(style, role):
    text = "Rain\x1b]0;title\x07 \x9b2J\u202e\r\x02fell."
    assert View(style).show([Entry(role, text, text, text)]).replace("\n", "").isprintable()


def test_json_escapes_control_characters_and_loses_nothing():
    content = {"text": "Rain\x1b \x9b\x7f\u202e\u2028 é"}
    line = View("json").json(content)
    assert line.isprintable()
    assert json.loads(line) == content


MARKUP = st.lists(st.sampled_from([*"\\`*_[]()<>|~#-+=!&:. 1a", "&amp;", "<b>", "![a](b)", "1."]))


@given(MARKUP.map("".join), st.sampled_from(["title", "item", "text"]))
def test_markup_in_a_page_stays_text_in_markdown(text, role):
    written = View("markdown").show([Entry(role, text)])
    tokens = MarkdownIt("js-default", {"html": True}).parse(written)
    pieces = [child for token in tokens for child in token.children or ()]
    assert {piece.type for piece in pieces} <= {"text"}
    assert "".join(piece.content for piece in pieces) == " ".join(text.split())
