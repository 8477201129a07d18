"""The registry of ranking methods."""

from collections.abc import Callable

from gistlight.arrays import Floats
from gistlight.article import Article
from gistlight.model import Method
from gistlight.rank.auto import auto
from gistlight.rank.scores import Scores
from gistlight.rank.textrank import textrank
from gistlight.rank.tfidf import classic_tfidf, tfidf


def _plain(score: Callable[[Article], Floats]) -> Callable[[Article], Scores]:
    return lambda article: Scores(score(article))


METHODS: dict[Method, Callable[[Article], Scores]] = {
    "auto": auto,
    "textrank": _plain(textrank),
    "tfidf": _plain(tfidf),
    "tfidf-classic": _plain(classic_tfidf),
}
