"""An article's key phrases. Importing this imports nltk, which takes a third of a second."""

from collections.abc import Iterable

from nltk.collocations import BigramAssocMeasures, BigramCollocationFinder
from nltk.probability import FreqDist

from gistlight.arrays import Ints
from gistlight.article import Article
from gistlight.rank.phrases import Pair, PhraseFinder

_MOST = 8
_LIKELIHOOD_RATIO = 10.8  # Chance gives this much once in a thousand pairs.


def key_phrases(article: Article) -> tuple[str, ...]:
    terms = article.terms
    weights = (1 + 2 / (2 + terms.first_texts())) * (1 + terms.among(article.title_terms))
    texts = [span.text for span in article.spans]
    return tuple(PhraseFinder(texts, terms, article.language, _collocations).best(weights, _MOST))


def _collocations(term_counts: Ints, pair_counts: dict[Pair, int]) -> Iterable[Pair]:
    # One spare word keeps the ratio defined for a text that is a single pair, repeated.
    words = FreqDist(dict(enumerate([*term_counts.tolist(), 1])))
    pairs = FreqDist({pair: count for pair, count in pair_counts.items() if pair[0] != pair[1]})
    finder = BigramCollocationFinder(words, pairs)
    return list(finder.above_score(BigramAssocMeasures.likelihood_ratio, _LIKELIHOOD_RATIO))
