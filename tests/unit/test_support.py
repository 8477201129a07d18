import pytest
from hypothesis import given
from hypothesis import strategies as st

from gistlight.article import split_article
from gistlight.read.source import clean, read_text
from gistlight.rewriting.support import Evidence
from gistlight.text.language import load_language
from tests.samples import TEXT

PAGES = {
    "en": f"{TEXT}\n\nThe steel comes from Brazil, by way of Málaga and Rotterdam. "
    "The ferry will not run during the works. About 1,500 homes lie below the tide line.",
    "de": "Der Stadtrat von Husum hat den Bau eines Sperrwerks beschlossen. "
    "Das Sperrwerk kostet 48 Millionen Euro. Die Fähre fährt während der Arbeiten nicht.",
    "ja": "町議会は河口に防潮堤を建設することを決めた。工事には4年かかる。"
    "鋼材はロッテルダムから運ばれる。工事の間、渡し船は運航しない。",
}


def check(claim, language="en"):
    return Evidence(split_article(read_text(PAGES[language]), load_language(language))).check(claim)


@pytest.mark.parametrize(
    ("language", "claim", "doubt"),
    [
        ("en", "The town will spend £48m on a tidal barrier.", None),
        ("en", "Its 5 steel gates rise in 20 minutes.", None),
        ("en", "Some 1500 homes are below the tide line.", None),
        ("en", "The Brazilian steel comes through Malaga and Roterdam.", None),
        ("en", "The ferry won't run while the works last.", None),
        ("en", "Despite the cost, the council voted for the barrier.", None),
        ("en", "The barrier will cost 84 million pounds.", "number"),
        ("en", "The barrier will cost 48 billion pounds.", "number"),
        ("en", "The design has twelve steel gates on the river bed.", "number"),
        ("en", "The steel comes by way of Antwerp.", "name"),
        ("en", "Belgium is where the steel comes from.", "name"),
        ("en", "The council voted on Friday to build a tidal barrier.", "name"),
        ("en", "The council has not promised to dredge the channel.", "negation"),
        ("en", "The ferry will run during the works.", "negation"),
        ("en", "The barrier was financed by a secret gambling syndicate.", "content"),
        ("en", "Le conseil construira une digue.", "content"),
        ("de", "Das Sperrwerk in Husum ist ein Bauwerk für 48 Millionen Euro.", None),
        ("de", "Der Stadtrat von Bremen hat den Bau beschlossen.", "name"),
        ("de", "Die Fähre fährt während der Arbeiten.", "negation"),
        ("ja", "防潮堤の工事には４年かかる。", None),
        ("ja", "防潮堤の工事には9年かかる。", "number"),
        ("ja", "鋼材はハンブルクから運ばれる。", "name"),
        ("ja", "工事の間、渡し船は運航する。", "negation"),
    ],
)
def test_a_claim_is_held_to_the_page(language, claim, doubt):
    checked = check(claim, language)
    assert (checked.doubt, checked.supported) == (doubt, doubt is None)


def test_a_claim_that_joins_two_sentences_has_both_as_sources():
    sources = check(
        "Insurance is impossible to buy, and crews fear that silt will be trapped."
    ).sources
    assert {source.text.split()[0] for source in sources} == {"Shop", "Fishing"}


@given(st.text().map(clean), st.sampled_from(list(PAGES)))
def test_any_supported_claim_has_a_source_in_the_page(claim, language):
    checked = check(claim, language)
    assert checked.sources or not checked.supported
    assert all(source.text in PAGES[language] for source in checked.sources)
