"""The words of a sentence that look like names (only capitals tell), and a page's names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from gistlight.rewriting.numbers import find_numbers
from gistlight.text.language import Language
from gistlight.text.terms import WORD, space_words

# How common English words that open a sentence end, and names seldom do.
_COMMON_ENDING = re.compile(r"(?:[a-z]{3}(?:s|ing|ed|ly|ion|ment|ity|al|ive|ous|ful|nce|ure))$")
_AFTER_A_NAME = re.compile(r"s|is|was|has|said|says|had|who|(?!need)[a-z]{2,}ed|[A-Z].*")
_COMMON_OPENER = re.compile(
    "(?:al)?though|despite|since|many|several|new|people|police|later|last|next|today|even|around"
    "|almost|every(?:one)?|(?:un)?like|due|along|among|across|amid|aside|throughout|prior|soon"
    "|well|often|never|recent|research|another|none|nobody|(?:comment|read)ers?|author|multiple"
)
_TITLES = ("mr", "mrs", "ms", "dr")
_KATAKANA = re.compile("[\u30a1-\u30fc]{4,}")
_NATIONALITY = re.compile("(?:i?an|ese|ish|ic|i)$")


class PageNames:
    """A name is on the page if it is spelled there, give or take accents and one slip."""

    def __init__(self, words: Iterable[str]) -> None:
        words = set(words)
        self._words = {_folded(word) for word in words}
        self._capitalized = {_folded(word) for word in words if word[0].isupper()}

    def __contains__(self, name: str) -> bool:
        name = _folded(name)
        if name in self._words:
            return True
        place = _NATIONALITY.sub("", name)  # "Brazilian" for "Brazil"
        return any(
            (len(name) > len(place) > 3 and known.startswith(place)) or _is_slip(name, known)
            for known in self._capitalized
            if known[:2] == name[:2]
        )


def _folded(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.lower())
    return "".join(each for each in letters if not unicodedata.combining(each)).removesuffix("s")


def _is_slip(name: str, known: str) -> bool:
    """One letter added, dropped or moved, as in Clark for Clarke. Iran is not Iraq."""

    def shortened(word: str) -> set[str]:
        return {word[:at] + word[at + 1 :] for at in range(len(word))}

    if min(len(name), len(known)) < 5:
        return False
    is_moved = sorted(name) == sorted(known) and bool(shortened(name) & shortened(known))
    return is_moved or name in shortened(known) or known in shortened(name)


def find_names(sentence: str, language: Language) -> Iterator[str]:
    words = WORD.findall(space_words(sentence))
    for place, word in enumerate(words):
        if _KATAKANA.fullmatch(word):
            yield word
        lower = word.lower()
        if not word[0].isupper() or len(word) < 2 or lower in language.stopwords:
            continue
        if lower in _TITLES or (place == 0 and lower in language.openers):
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
    if _COMMON_OPENER.fullmatch(word.lower()) or find_numbers(word.lower(), "en"):
        return False
    if word.endswith(("ing", "ly")) and len(word) > 7:
        return False
    return not _COMMON_ENDING.search(word) or bool(_AFTER_A_NAME.fullmatch(following))


def _is_article(word: str) -> bool:
    return bool(
        re.fullmatch(
            r"d(?:e[rnms]|ie|as)|(?:[ks]?ein|ihr|dies|viel)\w{0,2}|[iau]m|zu[mr]", word.lower()
        )
    )
