"""Phrases that name a topic: recurring words that look like nouns, ranked by weight."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from gistlight.arrays import Bools, Floats, Ints, is_among, sums_by
from gistlight.rank.auto import shipped_model
from gistlight.text.language import Language
from gistlight.text.scripts import UNSPACED
from gistlight.text.terms import Terms, is_vague, without_ending

_LONGEST = 4  # words
_CANDIDATES = 60
_AFTER_A_VERB = frozenset(["the", "a", "an", "it", "them", "its", "their", "your"])
_IDENTIFIER = re.compile(r"\d[a-f]+\d+[a-f]|\d{5}")
_NOT_A_HEAD = re.compile(r"[a-z]{2,}(?:[^e]ed|[^iapm]ly|ous|ful|able|ical)")


Pair = tuple[int, int]
# From the counts of terms and of recurring pairs of terms, the pairs that belong together.
PairTest = Callable[[Ints, dict[Pair, int]], Iterable[Pair]]


class _Candidate(NamedTuple):
    score: float
    starts: Ints  # the token at which each occurrence starts
    size: int


def specificity(terms: Terms, language: Language) -> Floats:
    """By term, from 0 to 1: low for a word that any text might use."""
    common = shipped_model().vocabulary if language.code == "en" else {}
    weights = [
        0 if not term[0].isalpha() else 0.5 if term in common or len(term) < 2 else 1
        for term in terms.numbers
    ]
    return np.where(is_vague(terms, language), 0, weights)


class PhraseFinder:
    """Finds the phrases of some texts: an article's sentences, or a discussion's."""

    def __init__(
        self, texts: Sequence[str], terms: Terms, language: Language, test: PairTest
    ) -> None:
        self.texts, self.terms, self.language = texts, terms, language
        self.vague = is_vague(terms, language)
        tokens = terms.token_term
        self.first = terms.token_is_first
        usable = ~terms.is_stopword[tokens]
        # joined[i]: tokens i and i + 1 are content words of one text.
        self.joined = np.append(usable[:-1] & usable[1:] & ~self.first[1:], False)
        self.capital = np.array([form.lower() != form for form in terms.forms])
        self.specificity = specificity(terms, language)
        self.nounlike = self._nounlike()
        self.headlike = self._headlike()
        self.bound = self._collocations(test)

    def best(self, term_weights: Floats, count: int, within: Bools | None = None) -> list[str]:
        """The best phrases of the texts marked in `within`."""
        tokens = self.terms.token_term
        starts = np.flatnonzero(~self.terms.is_stopword[tokens])
        if within is not None:
            starts = starts[within[self.terms.token_text[starts]]]
        candidates = sorted(self._candidates(starts, term_weights), key=lambda c: -c.score)
        phrases: list[str] = []
        used: set[int] = set()
        for score, at, size in candidates:
            if len(phrases) == count or score < 0.08 * candidates[0].score:
                break
            own = set(tokens[at[0] : at[0] + size].tolist())
            # In a long list, a phrase may share one word with an earlier one.
            phrase = len(own & used) <= (size > 1 and count > 2) and self._written(at, size)
            if phrase and not any(_same_topic(phrase, earlier) for earlier in phrases):
                phrases.append(phrase)
                used |= own
        return phrases

    def _nounlike(self) -> Floats:
        """For each token, how much it looks like the start of a noun phrase."""
        terms, markers = self.terms, self.language.before_nouns
        named = self.capital[terms.token_form] & ~self.first
        if not markers:
            return np.where(named, 1.3, 1)
        marks = np.array([form.lower() in markers for form in terms.forms])[terms.token_form]
        marked = np.append(False, marks[:-1]) & ~self.first
        return np.select([named, marked, self.first], [1.2, 1, 0.7], 0.3)

    def _headlike(self) -> Floats:
        """For each token, how much it looks like the end of a noun phrase."""
        terms = self.terms
        objects = np.array([form in _AFTER_A_VERB for form in terms.forms])[terms.token_form]
        takes_object = np.append((objects & ~self.first)[1:], False) & (self.language.code == "en")
        counts = np.bincount(terms.token_term)
        verbal = sums_by(terms.token_term, takes_object, len(counts)) / counts > 0.3
        named = self.capital[terms.token_form] & ~self.first
        return np.select([named, verbal[terms.token_term], self.joined], [1, 0.1, 0.6], 1)

    def _collocations(self, test: PairTest) -> Bools:
        """For each token, whether it and the next belong together."""
        tokens, width = self.terms.token_term, len(self.terms.numbers)
        pairs = np.where(self.joined, tokens * width + np.append(tokens[1:], 0), -1)
        codes, counts = np.unique(pairs[self.joined], return_counts=True)
        often = np.argsort(-counts, kind="stable")[: min((counts > 1).sum(), 5 * _CANDIDATES)]
        recurring = {divmod(int(codes[at]), width): int(counts[at]) for at in often}
        strong = test(np.bincount(tokens), recurring)
        named = self.capital[self.terms.token_form]
        bound = is_among(pairs, np.array([left * width + right for left, right in strong], np.intp))
        if self.language.code != "de" and named.mean() < 0.5:
            bound |= self.joined & named & np.append(named[1:], False) & ~self.first
        return bound

    def _candidates(self, starts: Ints, term_weights: Floats) -> Iterator[_Candidate]:
        tokens = self.terms.token_term
        weights = (term_weights * self.specificity)[tokens]
        codes = np.zeros(len(starts), np.intp)
        for size in range(1, _LONGEST + 1):
            last = starts + size - 1
            _, codes = np.unique(codes * len(term_weights) + tokens[last], return_inverse=True)
            # An occurrence inside a longer phrase counts little: "Free" of "Free Software".
            inside = self.bound[last] | self.bound[starts - 1]
            worth = self.nounlike[starts] * self.headlike[last] * np.where(inside, 0.15, 1)
            worth *= sum(weights[starts + step] for step in range(size)) / size**0.3
            worth *= ~self.vague[tokens[last]]
            counts = np.bincount(codes)
            scores = sums_by(codes, worth, len(counts)) / counts**0.3 * np.where(counts > 1, 1, 0.3)
            for code in np.argsort(-scores, kind="stable")[: _CANDIDATES // size]:
                if scores[code] > 0:
                    yield _Candidate(scores[code], starts[codes == code], size)
            starts, codes = starts[self.bound[last]], codes[self.bound[last]]

    def _written(self, starts: Ints, size: int) -> str | None:
        """The phrase's usual spelling, or None if it is no phrase: "red, green", or a verb."""
        terms = self.terms
        starts = (starts[~self.first[starts]] if not self.first[starts].all() else starts)[:20]
        spellings = [tuple(terms.token_form[at : at + size].tolist()) for at in starts]
        usual = Counter(spellings).most_common(1)[0][0]
        words = [terms.forms[form] for form in usual]
        text = self.texts[terms.token_text[starts[spellings.index(usual)]]]
        if _IDENTIFIER.search(words[0]):
            return None
        if self.language.code == "en" and _NOT_A_HEAD.fullmatch(words[-1]):
            return None
        for gap in ("", " ", "-", "."):
            phrase = gap.join(words)
            if phrase in text:
                phrase = without_ending(phrase, self.language) or phrase
                shortest = (
                    2 if UNSPACED.match(phrase) or not phrase.isascii() or phrase.isupper() else 3
                )
                return phrase if shortest <= len(phrase) <= 50 else None
        return None


def _same_topic(phrase: str, other: str) -> bool:
    """Stemmers keep "Russia" and "Russian", or "CNN" and "CNNs", apart."""
    short, long = sorted((phrase.lower(), other.lower()), key=len)
    return long.startswith(short) and len(long) - len(short) <= 3
