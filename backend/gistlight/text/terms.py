"""Texts as arrays of term numbers. A term is a stopword, or the stem of any other word."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import Stemmer
from icu4py.breakers import WordBreaker

from gistlight.arrays import Bools, Ints
from gistlight.text.language import Language
from gistlight.text.scripts import UNSPACED

_TEXT_END = "\0"
# \w leaves out combining marks, which would cut Hindi, Arabic and decomposed words apart.
_MARKS = "".join(
    chr(code) for code in range(0x300, 0x1A00) if unicodedata.category(chr(code))[0] == "M"
)
_LETTERS = rf"\w{_MARKS}\u3099\u309a"
WORD = re.compile(f"[{_LETTERS}]+")
_ASCII_GAPS = bytes(
    code if code > 127 or not code or WORD.match(chr(code)) else 32 for code in range(256)
)
_OTHER_GAPS = re.compile(f"[^\0-\x7f{_LETTERS}]")
_UNSPACED_RUN = re.compile(f"{UNSPACED.pattern}{{1,2000}}")
# Without a stemmer, a word's first letters stand in for its stem.
_STEM_LENGTH = 6


@dataclass(frozen=True, slots=True)
class Terms:
    """One entry in each `token_` array for every word of the texts, in order."""

    text_count: int
    token_text: Ints  # which text the word is in
    token_is_first: Bools  # in its text
    token_term: Ints
    token_form: Ints
    forms: list[str]  # each distinct spelling
    numbers: dict[str, int]  # each distinct term's number
    is_stopword: Bools  # by term

    @property
    def text_lengths(self) -> Ints:
        return np.bincount(self.token_text, minlength=self.text_count)

    def first_texts(self) -> Ints:
        """For each term, the first text that has it."""
        first = np.full(len(self.numbers), self.text_count)
        np.minimum.at(first, self.token_term, self.token_text)
        return first

    def numbers_in(self, other: "Terms") -> Ints:
        """For each of our terms, its number in `other`, or -1."""
        return np.array([other.numbers.get(term, -1) for term in self.numbers], dtype=np.intp)


def find_terms(texts: Sequence[str], language: Language) -> Terms:
    joined = "".join(text.replace(_TEXT_END, " ") + _TEXT_END for text in texts)
    tokens = _tokens(joined)
    form_numbers = _numbered([_TEXT_END, *tokens])
    token_form = np.fromiter(map(form_numbers.__getitem__, tokens), np.intp, len(tokens)) - 1
    is_word = token_form >= 0
    forms = list(form_numbers)[1:]

    form_terms = _terms_of(forms, language)
    numbers = _numbered(form_terms)
    form_term = np.fromiter(map(numbers.__getitem__, form_terms), np.intp, len(forms))
    return Terms(
        text_count=len(texts),
        token_text=np.cumsum(~is_word, dtype=np.intp)[is_word],
        token_is_first=np.append(True, ~is_word)[:-1][is_word],
        token_term=form_term[token_form[is_word]],
        token_form=token_form[is_word],
        forms=forms,
        numbers=numbers,
        is_stopword=np.array([term[0] == " " for term in numbers], bool),
    )


@lru_cache(maxsize=64)
def _vague_terms(language: Language) -> frozenset[str]:
    return frozenset(_terms_of(list(language.vague), language))


def is_vague(terms: Terms, language: Language) -> Bools:
    """For each term, whether it names no topic: a stopword, or a word such as "thing"."""
    vague = map(_vague_terms(language).__contains__, terms.numbers)
    return np.where(terms.is_stopword, True, np.fromiter(vague, bool, len(terms.numbers)))


def space_words(text: str) -> str:
    """Put spaces between the words of scripts that are written without."""
    if text.isascii():
        return text
    return _UNSPACED_RUN.sub(lambda run: f" {' '.join(WordBreaker(run[0], 'und'))} ", text)


def _tokens(text: str) -> list[str]:
    """The words that WORD would find, and each _TEXT_END, in a third of the time."""
    if not text.isascii():
        text = space_words(_OTHER_GAPS.sub(" ", text))
    spaced = text.encode().translate(_ASCII_GAPS).decode()
    return spaced.replace(_TEXT_END, f" {_TEXT_END} ").split()


def _numbered(items: Iterable[str]) -> dict[str, int]:
    distinct = dict.fromkeys(items)
    return dict(zip(distinct, range(len(distinct)), strict=True))


def _terms_of(forms: list[str], language: Language) -> list[str]:
    """A stopword's term starts with a space, so that no stem can be taken for it."""
    if not forms:
        return []
    joined = unicodedata.normalize("NFKC", _TEXT_END.join(forms))
    if language.code == "tr":
        joined = joined.replace("I", "ı").replace("İ", "i")
    words = joined.lower().split(_TEXT_END)
    if language.stemmer:
        # A stemmer is not safe across threads, and is cheap to make.
        stems: list[str] = Stemmer.Stemmer(language.stemmer, 0).stemWords(words)
    elif language.endings:
        stems = [without_ending(word, language) for word in words]
    else:
        stems = [word if word.isdigit() else word[:_STEM_LENGTH] for word in words]
    stopwords = language.stopwords
    return [
        f" {word}" if word in stopwords or not stem else stem
        for word, stem in zip(words, stems, strict=True)
    ]


def without_ending(word: str, language: Language) -> str:
    """The word less its particle, as in Korean; empty if a stopword is all that is left."""
    if word.endswith(language.endings):
        for ending in language.endings:
            stem = word.removesuffix(ending)
            if stem in language.stopwords:
                return ""
            if 2 <= len(stem) < len(word):
                return stem
    return word
