from hypothesis import given, settings
from hypothesis import strategies as st

import gistlight
from tests.samples import METHODS, texts

_PIECES = [
    *[
        "The",
        "river",
        "rose",
        "fell",
        "He",
        "however",
        "Dr.",
        "3.5",
        "河水",
        "は",
        "पानी",
        "İ",
        "ß",
    ],
    *[
        ". ",
        ".",
        "! ",
        "。",
        '"',
        "“",
        "(",
        ")",
        " ",
        " ",
        " ",
        "\n",
        "\n\n",
        "\r",
        "- ",
        "> ",
        "# ",
    ],
    *["```", "[3]", "🌊", "\u0301", "\ud800", "\x00", "\u2028", "\u200d", "_", "ﷺ", "ﾞ"],
]
any_text = st.one_of(
    st.text(st.characters()),
    st.lists(st.sampled_from(_PIECES), max_size=80).map("".join),
    st.lists(st.sampled_from(_PIECES), min_size=20, max_size=80).map(" ".join),
)
requests = st.fixed_dictionaries(
    {"text": any_text, "method": st.sampled_from(METHODS), "sentences": st.integers(1, 6)},
    optional={
        "title": any_text,
        "query": any_text,
        "language": st.sampled_from(["en", "zh", "ko", "th", "tr", "xx"]),
        "key_phrases": st.just(True),
        "comments": st.lists(st.fixed_dictionaries({"text": any_text}), max_size=20),
    },
)


def outcome(request):
    try:
        return gistlight.summarize(**request)
    except gistlight.GistlightError as error:
        return error.code


@settings(max_examples=250)
@given(requests)
def test_any_text_gives_distinct_slices_or_a_clear_error(request):
    summary = outcome(request)
    assert outcome(request) == summary
    if isinstance(summary, str):
        assert summary in ("empty_input", "no_article")
        return
    extraction = gistlight.extract(text=request["text"], comments=request.get("comments"))
    assert len(set(texts(summary.sentences))) == len(summary.sentences) <= request["sentences"]
    for sentence in summary.ranking:
        assert extraction.text[sentence.start : sentence.end] == sentence.text
        assert "\n" not in sentence.text
    for excerpt in summary.discussion.sentences if summary.discussion else ():
        assert excerpt.text in extraction.comments[excerpt.comment].text
