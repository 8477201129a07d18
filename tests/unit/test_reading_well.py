import subprocess
import sys

import pytest

import gistlight
from tests.samples import PARAGRAPHS, TEXT, TITLE, texts
from tests.unit.html.articles import HEADLINE, paragraphs

READABLE = pytest.mark.parametrize("method", ["auto", "textrank", "tfidf"])
CENTRAL = "the tidal barrier will protect the harbour town, the river and the council from floods"


def ranking(sentence, method):
    text = "\n\n".join([*PARAGRAPHS[:2], sentence, *PARAGRAPHS[2:]])
    return texts(gistlight.summarize(text=text, title=TITLE, method=method).ranking)


@READABLE
@pytest.mark.parametrize(
    "sentence",
    [
        f"However, {CENTRAL}.",
        f"He says that {CENTRAL}.",
        f"This means that {CENTRAL}.",
        f"In 2030, he says, {CENTRAL}.",
        f'"Soon {CENTRAL}," she said.',
    ],
)
def test_a_sentence_that_points_back_comes_after_its_antecedent(method, sentence):
    order = ranking(sentence, method)
    assert order.index(sentence) > order.index(PARAGRAPHS[1].split(". ")[-1])


def test_this_paper_points_at_nothing():
    sentence = f"This paper shows that {CENTRAL}."
    assert sentence in ranking(sentence, "textrank")[:3]


@READABLE
@pytest.mark.parametrize(
    "sentence",
    [
        f"Subscribe to read how {CENTRAL}.",
        f"Photo: {CENTRAL}.",
        "By Harbour Town Reporter.",
        f"“Soon {CENTRAL}.",
        f"Is it true that {CENTRAL}?",
        "Now for the barrier.",
    ],
)
def test_asides_fragments_and_bare_questions_wait_behind_sound_sentences(method, sentence):
    assert ranking(sentence, method).index(sentence) >= 12


@READABLE
def test_the_note_on_the_author_is_picked_last(method):
    note = f"Harbour Desk is the team that reports on how {CENTRAL}."
    body = paragraphs([note, *PARAGRAPHS])
    html = f'<meta name="author" content="Harbour Desk"><article>{HEADLINE}{body}</article>'
    assert texts(gistlight.summarize(html=html, method=method).ranking)[-1] == note


def test_a_gallery_is_summarized_by_its_captions():
    figures = (f"<figure><img><figcaption>{text}</figcaption></figure>" for text in PARAGRAPHS)
    summary = gistlight.summarize(html=f"<article>{HEADLINE}{''.join(figures)}</article>")
    assert len(summary.sentences) == 3


@READABLE
def test_a_near_repeat_is_picked_last(method):
    first = PARAGRAPHS[0].split(". ")[0]
    order = ranking(f"{first} now.", method)
    assert order[-1].startswith(first)


def test_a_long_page_is_covered_to_its_end_and_sentences_name_their_section():
    topics = ["gates", "silt", "salmon", "budget", "insurance", "tourism"]
    text = "\n\n".join(
        f"About {topic}\n\n"
        + " ".join(f"A report on {topic} found changes in zone {topic[:3]}{n}." for n in range(40))
        for topic in topics
    )
    sentences = gistlight.summarize(text=text, sentences=6).sentences
    assert sentences[0].index < 40
    assert sentences[-1].index >= 160
    assert all(each.section.removeprefix("About ") in each.text for each in sentences)


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("How much will the barrier cost?", "48 million"),
        ("salmon", "survey of salmon"),
        ("When does construction start?", "September"),
    ],
)
def test_a_query_finds_its_answer(query, answer):
    summary = gistlight.summarize(text=TEXT, query=query, sentences=1)
    assert answer in summary.sentences[0].text
    assert summary.notices == ()


def test_an_answer_brings_its_antecedent():
    first, second = texts(gistlight.summarize(text=TEXT, query="repainting").sentences)
    assert (first[:14], second[:20]) == ("The gates rise", "They need repainting")


@pytest.mark.parametrize("query", ["Who won the chess olympiad?", "what is it", "???"])
def test_a_query_that_the_page_does_not_cover_gets_a_notice(query):
    summary = gistlight.summarize(text=TEXT, query=query)
    assert (summary.sentences, summary.notices[0].code) == ((), "query_not_covered")


@pytest.mark.parametrize("query", ["volcano", "docker", "cafe Zurich"])
def test_a_query_matches_the_title_headings_and_unaccented_words(query):
    text = "Leave when the sirens sound.\n\n# Docker\n\nThe café in Zürich runs it."
    summary = gistlight.summarize(text=text, title="Volcano safety", query=query)
    assert (len(summary.sentences), summary.notices) == (1, ())


def test_an_acronym_that_spells_a_stopword_can_be_asked_for():
    text = f"{TEXT}\n\nThe gates will be shipped from the US in May. They gave us no date."
    [answer] = texts(gistlight.summarize(text=text, query="US", sentences=1).sentences)
    assert "the US" in answer


def test_a_half_covered_query_names_the_missing_word():
    [notice] = gistlight.summarize(text=TEXT, query="salmon recipes").notices
    assert "“recipes”" in notice.message


def test_key_phrases_are_the_topics():
    phrases = gistlight.summarize(text=TEXT, title=TITLE, key_phrases=True).key_phrases
    assert "tidal barrier" in phrases[:2]
    assert len(phrases) <= 8
    assert all(phrase in TEXT for phrase in phrases)
    assert gistlight.summarize(text=TEXT).key_phrases == ()


def test_a_plain_run_never_imports_nltk():
    script = (
        "import sys, gistlight; from tests.unit.test_discussion import LARGE; "
        "assert gistlight.summarize(text='Rain fell on the barrier.', comments=LARGE).discussion; "
        "sys.exit('nltk' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
