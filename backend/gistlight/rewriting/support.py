"""Whether the page bears out a sentence that a model wrote. It compares words, not meaning."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gistlight.article import Article
from gistlight.model import Excerpt, Sentence
from gistlight.rewriting.names import PageNames, find_names
from gistlight.rewriting.negation import contradicts
from gistlight.rewriting.numbers import Number, find_numbers, plain
from gistlight.rewriting.results import Claim, Doubt
from gistlight.rewriting.words import Words, content_words
from gistlight.text.terms import WORD, space_words

# Shares of a claim's content words, set on the references of the news_expert set.
_LEAST_IN_SOURCES = 0.25
_LEAST_IN_PAGE = 0.45
_CANDIDATES = 30
_MOST_SOURCES = 3
# Words that a summary brings itself: about the page, or too general to be a fact.
_FRAMING = """article page post author text summary describes discusses explains commenter comment
reader said say argues notes claims states according reports believe including although despite
though due since several many various certain one people new even still well like make made take
get use used also"""


@dataclass(frozen=True, slots=True)
class _Passage:
    source: Sentence | Excerpt
    words: Words


class Evidence:
    """The whole article, and the comments that the model was shown."""

    def __init__(self, article: Article, digest: Sequence[Excerpt] = ()) -> None:
        self.language = article.language
        self._article = article
        self._idf = article.counts.idf()
        document = article.document
        self._title = document.title or ""
        said = [f"{each.author or ''} {each.text}" for each in digest]
        labels = [block.text for block in document.blocks if block.kind in ("heading", "caption")]
        rest = " ".join([self._title, document.author or "", *said, *labels])[:50_000]
        self._comments = list(map(_Passage, digest, content_words(said, self.language)))
        self._framing = self._words(_FRAMING)
        self._known = self._words(rest).union(article.terms.numbers)
        self._names = PageNames([*article.terms.forms, *WORD.findall(space_words(rest))])

    def check(self, text: str) -> Claim:
        words = self._words(text) - self._framing
        passages = self._related(words)
        sources = self._cover(words, passages)
        doubt = self._doubt(text, words, passages, sources) if sources else "content"
        return Claim(text, doubt is None, tuple(each.source for each in sources), doubt)

    def _doubt(
        self, text: str, words: Words, passages: list[_Passage], sources: list[_Passage]
    ) -> Doubt | None:
        lowered = plain(text)
        for number in find_numbers(lowered, self.language.code):
            if not number.is_loose and not self._has_number(number, lowered, words, passages):
                return "number"
        names = list(find_names(text, self.language))
        if not all(map(self._has_name, names)):
            return "name"
        words -= self._words(" ".join(names)) - self._known  # found under another spelling
        if contradicts(text, [each.source.text for each in sources], self.language):
            return "negation"
        in_sources = words & frozenset().union(*(each.words for each in sources))
        if len(in_sources) < _LEAST_IN_SOURCES * len(words):
            return "content"
        return "content" if len(words & self._known) < _LEAST_IN_PAGE * len(words) else None

    def _has_name(self, name: str) -> bool:
        # Most languages inflect names. In English, stems would take Marks for Marking.
        is_inflected = self.language.code != "en" and self._words(name) <= self._known
        return is_inflected or name in self._names

    def _words(self, text: str) -> Words:
        return content_words([text], self.language)[0]

    def _weight(self, words: Words) -> float:
        numbers = self._article.terms.numbers
        return sum(self._idf[numbers[word]] if word in numbers else 2.0 for word in sorted(words))

    def _related(self, words: Words) -> list[_Passage]:
        """The passages that share words with the claim, those that share most first."""
        article = self._article
        wanted = np.zeros(len(self._idf))
        shared = [article.terms.numbers[word] for word in words if word in article.terms.numbers]
        wanted[shared] = self._idf[shared]
        scores = article.counts.per_row(wanted[article.counts.terms])
        rows = np.argsort(-scores, kind="stable")[:_CANDIDATES].tolist()
        found = content_words([article.spans[row].text for row in rows], self.language)
        passages = [*self._comments, *map(_Passage, map(article.sentence, rows), found)]
        passages = [each for each in passages if each.words & words]
        return sorted(
            passages, key=lambda each: (-self._weight(each.words & words), len(each.words))
        )

    def _cover(self, words: Words, passages: list[_Passage]) -> list[_Passage]:
        """A further source must share two words: any long page has one of them somewhere."""
        sources = passages[:1]
        others = [each for each in passages[1:] if len(each.words & words) > 1]
        while others and len(sources) < _MOST_SOURCES:
            missing = words.difference(*(each.words for each in sources))
            gains = [self._weight(each.words & missing) for each in others]
            if not max(gains):
                break
            sources.append(others.pop(gains.index(max(gains))))
        return sources

    def _has_number(
        self, number: Number, claim: str, words: Words, passages: list[_Passage]
    ) -> bool:
        """The page must have it in a sentence about the same thing, not just anywhere."""
        before, after = claim[: number.start].split(), claim[number.end :].split()
        near = self._words(" ".join([*before[-5:], *after[:5]]))
        # Small numbers are everywhere, so they need a closer match than a year or a sum does.
        least = 2 if len(number.value) == 1 else 1
        about = passages[:1] + [
            each
            for each in passages
            if len(each.words & words) >= least and (each.words & near or len(number.value) > 2)
        ]
        return any(
            number.value in (found.value, found.bare)
            for text in [*(each.source.text for each in about), self._title]
            for found in find_numbers(plain(text), self.language.code)
        )
