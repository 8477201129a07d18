"""Texts as arrays of term numbers. A term is a stopword, or the stem of any other word."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, repeat

import numpy as np
import Stemmer
from icu4py.breakers import WordBreaker

from gistlight.arrays import Bools, Ints
from gistlight.text.language import Language
from gistlight.text.scripts import UNSPACED

_MARK = "\0"  # stands between texts, or words, that are handled as one string
# \w leaves out combining marks, which would cut Hindi, Arabic and decomposed words apart.
_COMBINING = "".join(
    chr(code) for code in range(0x300, 0x1A00) if unicodedata.category(chr(code))[0] == "M"
)
_LETTERS = rf"\w{_COMBINING}\u3099\u309a"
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

    def numbers_in(self, numbers: Mapping[str, int]) -> Ints:
        """For each of our terms, its number in another numbering, or -1."""
        return look_up(self.numbers, numbers)

    def among(self, others: Iterable[str]) -> Bools:
        """For each of our terms, whether it is one of the others."""
        found = np.zeros(len(self.numbers) + 1, bool)
        found[look_up(others, self.numbers)] = True
        return found[:-1]


def look_up(terms: Iterable[str], numbers: Mapping[str, int]) -> Ints:
    """Each term's number, or -1."""
    return np.fromiter(map(numbers.get, terms, repeat(-1)), np.intp)


def find_terms(texts: Sequence[str], language: Language) -> Terms:
    joined = _MARK.join(["", *(text.replace(_MARK, " ") for text in texts)])
    form_numbers, marks = _numbered(_tokens(joined))  # 0 marks the start of a text
    is_mark = marks == 0
    is_word = ~is_mark
    token_form = marks[is_word] - 1
    forms = list(form_numbers)[1:]
    numbers, form_term = _numbered(_terms_of(forms, language))
    return Terms(
        text_count=len(texts),
        token_text=is_mark.cumsum(dtype=np.intp)[is_word] - 1,
        token_is_first=is_mark[:-1][is_word[1:]],
        token_term=form_term[token_form],
        token_form=token_form,
        forms=forms,
        numbers=numbers,
        is_stopword=np.array([term[0] == " " for term in numbers], bool),
    )


def list_terms(text: str, language: Language) -> list[str]:
    """The term of each word of a short text, such as a title."""
    return _terms_of(_tokens(text.replace(_MARK, " ")), language)


@lru_cache(maxsize=64)
def _vague_terms(language: Language) -> frozenset[str]:
    return frozenset(_terms_of(list(language.vague), language))


def is_vague(terms: Terms, language: Language) -> Bools:
    """For each term, whether it names no topic: a stopword, or a word such as "thing"."""
    return terms.is_stopword | terms.among(_vague_terms(language))


def space_words(text: str) -> str:
    """Put spaces between the words of scripts that are written without."""
    if text.isascii():
        return text
    return _UNSPACED_RUN.sub(lambda run: f" {' '.join(WordBreaker(run[0], 'und'))} ", text)


def _tokens(text: str) -> list[str]:
    """The words that WORD would find, and each _MARK, in a third of the time."""
    if not text.isascii():
        text = space_words(_OTHER_GAPS.sub(" ", text))
    spaced = text.encode().translate(_ASCII_GAPS).decode()
    return spaced.replace(_MARK, f" {_MARK} ").split()


def _numbered(items: list[str]) -> tuple[dict[str, int], Ints]:
    """A number for each distinct item, by its first appearance, and the number of each item."""
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    numbered = np.fromiter(map(numbers.__getitem__, items), np.intp, len(items))
    numbers.default_factory = None
    return numbers, numbered


def _terms_of(forms: list[str], language: Language) -> list[str]:
    """A stopword's term starts with a space, so that no stem can be taken for it."""
    if not forms:
        return []
    joined = unicodedata.normalize("NFKC", _MARK.join(forms))
    if language.code == "tr":
        joined = joined.replace("I", "ı").replace("İ", "i")
    words = joined.lower().split(_MARK)
    if language.stemmer:
        # A stemmer is not safe across threads, and is cheap to make.
        stems: list[str] = Stemmer.Stemmer(language.stemmer, 0).stemWords(words)
    elif language.endings:
        stems = [without_ending(word, language) for word in words]
    else:
        stems = [word if word.isdigit() else word[:_STEM_LENGTH] for word in words]
    if "" in stems:
        stems = [stem or f" {word}" for word, stem in zip(words, stems, strict=True)]
    terms = list(map(_stopword_terms(language).get, words, stems))
    if language.acronyms.isdisjoint(forms):
        return terms
    return [f if f in language.acronyms else term for f, term in zip(forms, terms, strict=True)]


@lru_cache(maxsize=64)
def _stopword_terms(language: Language) -> dict[str, str]:
    return {word: f" {word}" for word in language.stopwords}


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
