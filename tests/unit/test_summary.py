import pytest

import gistlight
from tests.samples import HTML, METHODS, TEXT, TITLE, texts

each_method = pytest.mark.parametrize("method", METHODS)


@each_method
def test_a_page_gives_verbatim_sentences_in_reading_order(method):
    summary = gistlight.summarize(html=HTML, method=method, sentences=4)
    text = gistlight.extract(html=HTML).text
    assert (summary.title, summary.language, summary.method) == (TITLE, "en", method)
    assert len(summary.sentences) == 4
    assert [s.start for s in summary.sentences] == sorted(s.start for s in summary.sentences)
    for sentence in summary.sentences:
        assert text[sentence.start : sentence.end] == sentence.text
        assert sentence.prefix + sentence.text + sentence.suffix in text


@each_method
@pytest.mark.parametrize(
    "sentences",
    [
        ["Only one sentence."],
        ["Hello world"],
        ["It is what it is.", "So it is."],
        ["The committee met on Monday.", "The committee met on Friday.", "The last has no stop"],
        ["However, he left.", "Subscribe to our newsletter."],
    ],
)
def test_a_short_text_comes_back_whole(method, sentences):
    for length in (len(sentences), 50):
        summary = gistlight.summarize(text=" ".join(sentences), method=method, sentences=length)
        assert texts(summary.sentences) == sentences


@each_method
def test_a_repeated_sentence_comes_back_once(method):
    summary = gistlight.summarize(text="Rain fell. " * 5 + "Sun came.", method=method, sentences=5)
    assert texts(summary.sentences) == ["Rain fell.", "Sun came."]


@each_method
def test_headings_captions_and_code_are_never_picked(method):
    extras = (
        "<h2>The barrier is a tidal barrier.</h2><pre>barrier.close(); // Shut the barrier.</pre>"
        "<figure><figcaption>The tidal barrier, seen from the harbour.</figcaption></figure>"
    )
    html = HTML.replace("<p>Floods", f"{extras}<p>Floods")
    picked = texts(gistlight.summarize(html=html, method=method, sentences=99).sentences)
    assert " ".join(picked) == TEXT.replace("\n\n", " ")


def test_the_default_length_suits_the_article():
    long = " ".join(f"Survey {n} counted {n * 7} salmon below weir {n % 9}." for n in range(900))
    assert len(gistlight.summarize(text=TEXT).sentences) == 3
    assert len(gistlight.summarize(text=long).sentences) == 8


def test_the_length_can_be_a_share():
    summary = gistlight.summarize(text=TEXT, ratio=0.4)
    assert (summary.sentence_count, len(summary.sentences)) == (13, 5)


@each_method
def test_the_ranking_gives_every_other_length(method):
    ranking = gistlight.summarize(text=TEXT, method=method, sentences=1).ranking
    for length in range(1, 14):
        summary = gistlight.summarize(text=TEXT, method=method, sentences=length)
        assert list(summary.sentences) == sorted(ranking[:length], key=lambda s: s.index)
