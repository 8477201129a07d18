"""The words of a sentence that look like names. Only capital letters tell."""

import re
from collections.abc import Iterator

from gistlight.text.language import Language
from gistlight.text.terms import WORD, space_words

# How common English words that open a sentence end, and names seldom do.
_COMMON_ENDING = re.compile(r"(?:[a-z]{3}(?:s|ing|ed|ly|ion|ment|ity|al|ive|ous|ful|nce|ure))$")
_AFTER_A_NAME = re.compile(r"s|is|was|has|said|says|who|[A-Z].*")
_COMMON_OPENERS = frozenset(
    [
        "although",
        "though",
        "despite",
        "since",
        "according",
        "many",
        "several",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "new",
        "people",
        "police",
        "later",
        "last",
        "next",
        "first",
        "today",
        "overall",
        "even",
        "around",
        "almost",
        "every",
        "like",
        "unlike",
        "due",
        "along",
        "among",
        "across",
        "amid",
        "throughout",
        "prior",
        "soon",
        "well",
        "often",
        "never",
        "recent",
        "research",
        "author",
        "article",
        "page",
        "mr",
        "mrs",
        "ms",
        "dr",
    ]
)
_KATAKANA = re.compile("[\u30a1-\u30fc]{4,}")


def find_names(sentence: str, language: Language) -> Iterator[str]:
    words = WORD.findall(space_words(sentence))
    for place, word in enumerate(words):
        if _KATAKANA.fullmatch(word):
            yield word
        lower = word.lower()
        if not word[0].isupper() or len(word) < 2 or lower in language.stopwords:
            continue
        if lower in _COMMON_OPENERS or lower in language.openers:
            continue
        if place == 0:
            is_name = _opens_with_name(word, "".join(words[1:2]), language)
        else:
            # German writes every noun with a capital, but few names after an article.
            is_name = language.code != "de" or not any(
                map(_is_article, words[max(place - 2, 0) : place])
            )
        if is_name:
            yield word


def _opens_with_name(word: str, following: str, language: Language) -> bool:
    if language.code != "en":
        return word.isupper() or (following[:1].isupper() and language.code != "de")
    return not _COMMON_ENDING.search(word) or bool(_AFTER_A_NAME.fullmatch(following))


def _is_article(word: str) -> bool:
    return bool(
        re.fullmatch(
            r"d(?:e[rnms]|ie|as)|(?:[ks]?ein|ihr|dies|viel)\w{0,2}|[iau]m|zu[mr]", word.lower()
        )
    )
