"""The default method, in two learned steps.

One network gives each term its chance of being in a person's summary. A second scores each
sentence from those chances, its place in the page's structure, its centrality and its words.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gistlight.arrays import Floats, sigmoid
from gistlight.article import Article
from gistlight.rank.features import Features
from gistlight.rank.network import Network
from gistlight.rank.scores import Scores

MODEL_FILE = Path(__file__).with_name("auto.npz")

# These were set on the benchmark's sets; the networks never see those.
SIMILARITY_COST = 1.2
_CROWDING_COST = 0.15
_COST_PER_EXTRA_WORD = 0.004  # past 20 words; keeps summaries about as long as the opening
# No training set is news, where the facts come first. A short text without headings may be news.
_NEWS_POSITION_COST = 0.125
_NEWS_SENTENCES = 40


class Model(NamedTuple):
    vocabulary: dict[str, int]
    terms: Network
    sentences: Network


@cache
def shipped_model() -> Model:
    with np.load(MODEL_FILE) as arrays:
        terms, sentences = (
            Network(*(arrays[f"{name}.{part}"].astype(float) for part in Network._fields))
            for name in ("terms", "sentences")
        )
        words = arrays["vocabulary"].tolist()
    return Model({word: place for place, word in enumerate(words)}, terms, sentences)


def term_chances(features: Features, network: Network) -> Floats:
    odds = network.output(features.matrix(features.of_terms()))
    return sigmoid(odds + network.word_weights[features.places])


def auto(article: Article) -> Scores:
    model = shipped_model()
    features = Features(article, model.vocabulary)
    columns = features.of_sentences(term_chances(features, model.terms))
    values = model.sentences.output(features.matrix(columns))
    values += features.word_scores(model.sentences.word_weights)
    values -= _COST_PER_EXTRA_WORD * np.maximum(features.lengths - 20, 0)
    size = features.size
    like_news = (not features.of_document["has_headings"]) * min(1, _NEWS_SENTENCES / size)
    return Scores(
        values,
        similarity_cost=SIMILARITY_COST,
        crowding_cost=_CROWDING_COST * min(1, max(0, size - _NEWS_SENTENCES) / 100),
        later_bonus=-_NEWS_POSITION_COST * like_news * np.log1p(np.arange(size)),
    )
