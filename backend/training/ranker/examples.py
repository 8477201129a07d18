"""Training examples from the `train` summary sets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from gistlight.arrays import Floats
from gistlight.article import Article, split_article
from gistlight.read.source import read_text
from gistlight.text.language import load_language
from gistlight.text.terms import list_terms
from training.data import Row, read_rows
from training.rouge import grams
from training.summaries import LENGTHS

# Documents drawn from each set, so that no genre outweighs the others. A small set is repeated.
_DRAWS = {
    "blog": 600,
    "papers": 600,
    "scitldr": 1200,
    "techdocs": 680,
    "wiki_de": 400,
    "wiki_en": 700,
    "wiki_ja": 400,
}
# The sets always have titles and headings, and had their opening summary cut off to serve as the
# reference. Real texts vary, so these shares of the examples do too.
_WITHOUT_STRUCTURE = 0.25
_WITH_OPENING = 0.15


@dataclass(frozen=True)
class Example:
    source: str
    article: Article
    references: list[str]

    @property
    def length(self) -> int:
        return LENGTHS[self.source]

    def term_labels(self) -> Floats:
        """The share of the references that use each term."""
        terms, language = self.article.terms, self.article.language
        used = [terms.among(list_terms(text, language)) for text in self.references]
        shares: Floats = np.mean(used, axis=0)
        return shares

    def gains(self, others: list[int]) -> Floats:
        """ROUGE-1 plus ROUGE-2 of each sentence together with `others`.

        A sentence's ROUGE alone would reward length and repetition.
        """
        code = self.article.language.code or ""
        sentences = [grams(span.text, code) for span in self.article.spans]
        lengths = np.array([words.total() for words, _ in sentences])
        lengths += lengths[others].sum()
        gains = np.zeros(len(sentences))
        for text in self.references:
            for size, reference in enumerate(grams(text, code)):
                missing = reference - sum((sentences[row][size] for row in others), Counter())
                found = np.array([(both[size] & missing).total() for both in sentences])
                found += reference.total() - missing.total()
                gains += found / np.maximum(lengths + reference.total(), 1)
        return gains


def read_examples(data: Path, random: np.random.Generator) -> Iterator[Example]:
    for source, draws in _DRAWS.items():
        rows = list(islice(read_rows(data / "summaries" / "train", source), draws))
        for draw in range(draws):
            row = rows[draw % len(rows)]
            article = _varied_article(row, random)
            if len(article.spans) > LENGTHS[source] + 1:
                yield Example(source, article, row["references"])


def _varied_article(row: Row, random: np.random.Generator) -> Article:
    language = load_language(row["lang"])
    document = replace(read_text(row["text"]), title=row.get("title"))
    blocks = document.blocks
    if random.random() < _WITH_OPENING:
        opening = split_article(read_text(row["references"][0]), language).spans
        if len(opening) > 2:
            blocks = (replace(opening[0].block, text=opening[0].text), *blocks)
    if random.random() < _WITHOUT_STRUCTURE:
        document = replace(document, title=None)
        blocks = tuple(block for block in blocks if block.kind != "heading")
    return split_article(replace(document, blocks=blocks), language)
