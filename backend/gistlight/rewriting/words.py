"""Texts as sets of content words."""

from collections.abc import Sequence

from gistlight.text.language import Language
from gistlight.text.terms import find_terms

Words = frozenset[str]


def content_words(texts: Sequence[str], language: Language) -> list[Words]:
    """Each text's stems, without stopwords."""
    terms = find_terms(texts, language)
    stems = list(terms.numbers)
    found: list[set[str]] = [set() for _ in texts]
    for text, term in zip(terms.token_text.tolist(), terms.token_term.tolist(), strict=True):
        if not terms.is_stopword[term]:
            found[text].add(stems[term])
    return list(map(frozenset, found))
