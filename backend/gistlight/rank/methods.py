"""The registry of ranking methods."""

from collections.abc import Callable

from gistlight.arrays import Floats
from gistlight.article import Article
from gistlight.model import Method
from gistlight.rank.auto import auto
from gistlight.rank.textrank import textrank
from gistlight.rank.tfidf import classic_tfidf, tfidf

METHODS: dict[Method, Callable[[Article], Floats]] = {
    "auto": auto,
    "textrank": textrank,
    "tfidf": tfidf,
    "tfidf-classic": classic_tfidf,
}
