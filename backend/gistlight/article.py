"""A Document cut into the sentences that a summary can hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gistlight.arrays import Bools
from gistlight.model import BLOCK_SEPARATOR, Block, Document, Sentence
from gistlight.rank.vectors import Vectors, count_terms
from gistlight.text.cues import leans_back
from gistlight.text.language import Language
from gistlight.text.scripts import ends_sentence
from gistlight.text.sentences import split_sentences
from gistlight.text.terms import WORD, Terms, find_terms, list_terms

LOCATOR_LENGTH = 40
NEVER_PICKED = ("heading", "caption", "code")


class Span(NamedTuple):
    text: str
    start: int  # in the document's text
    block: Block
    place: int  # in its block, from 0
    heading: Block | None


@dataclass(frozen=True, slots=True)
class Article:
    """Row i of the terms and vectors is spans[i]."""

    document: Document
    text: str
    language: Language
    title_terms: list[str]  # one for each word
    spans: list[Span]
    terms: Terms
    counts: Vectors
    vectors: Vectors  # tf-idf, of length 1
    leans_back: Bools  # needs the sentence before it
    complete: Bools  # ends in a stop

    def sentence(self, index: int) -> Sentence:
        span = self.spans[index]
        start, end = span.start, span.start + len(span.text)
        return Sentence(
            span.text,
            index,
            start,
            end,
            *locator(self.text, start, end),
            section=span.heading.text[:200] if span.heading else None,
            page=span.block.page,
        )


def locator(text: str, start: int, end: int) -> tuple[str, str]:
    return text[max(0, start - LOCATOR_LENGTH) : start], text[end : end + LOCATOR_LENGTH]


def split_article(document: Document, language: Language) -> Article:
    spans = list(_spans(document, language))
    texts = [span.text for span in spans]
    terms = find_terms(texts, language)
    counts = count_terms(terms)
    leaning = np.array([leans_back(text, language) for text in texts], bool)
    leaning[:1] = False
    return Article(
        document=document,
        text=document.text,
        language=language,
        title_terms=list_terms(document.title or "", language),
        spans=spans,
        terms=terms,
        counts=counts,
        vectors=counts.unit(counts.idf()),
        leans_back=leaning,
        complete=np.array(list(map(ends_sentence, texts)), bool),
    )


def _spans(document: Document, language: Language) -> Iterator[Span]:
    heading = None
    offset = 0
    for block in document.blocks:
        if block.kind == "heading" and block.text != document.title:
            heading = block
        if block.kind not in NEVER_PICKED:
            for place, (start, end) in enumerate(split_sentences(block.text, language)):
                if WORD.search(text := block.text[start:end]):
                    yield Span(text, offset + start, block, place, heading)
        offset += len(block.text) + len(BLOCK_SEPARATOR)
