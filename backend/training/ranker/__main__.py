"""Fit the term network, then the sentence network, and write the model file."""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from gistlight.arrays import Floats
from gistlight.rank.auto import MODEL_FILE, SIMILARITY_COST, term_chances
from gistlight.rank.features import Features
from gistlight.rank.network import Network
from gistlight.rank.scores import Scores
from gistlight.rank.select import pick_order
from training.ranker.examples import Example, read_examples
from training.ranker.fit import Group, Recipe, fit, listwise, logistic, softmax

_TERMS = Recipe(logistic, units=24, epochs=6, decay=2e-5, word_decay=5e-5)
_SENTENCES = Recipe(listwise, units=32, epochs=8, decay=5e-4, word_decay=3e-3)
_TEMPERATURE = 1.6  # in standard deviations of a document's gains
# This share of the English examples hides its words, to stand in for other languages.
_WITHOUT_WORDS = 0.25


def common_words(examples: list[Example]) -> list[str]:
    """Terms in over 2% of the documents of at least three English sets: no one genre's topics."""
    english = [example for example in examples if example.article.language.code == "en"]
    sizes = Counter(example.source for example in english)
    uses = Counter((e.source, term) for e in english for term in e.article.terms.numbers)
    sets = Counter(term for (source, term), count in uses.items() if count > 0.02 * sizes[source])
    return sorted(term for term, count in sets.items() if count >= 3)


def term_group(example: Example, features: Features) -> Group:
    matrix = features.matrix(features.of_terms()).astype(np.float32)
    rows, places = np.arange(len(matrix)), features.places
    return Group(matrix, rows, places, (places >= 0) * 1.0, np.zeros(1), example.term_labels())


def sentence_group(example: Example, features: Features, chances: Floats, skip: int) -> Group:
    """Learn to fill the one free place in a fair summary."""
    article, columns = example.article, features.of_sentences(chances)
    fair = columns["overlap"] - 0.4 * columns["position"]
    others = pick_order(article, Scores(fair, similarity_cost=3), example.length)
    del others[skip % len(others)]
    gains = example.gains(others)
    gains /= _TEMPERATURE * np.delete(gains, others).std() + 1e-9
    similarities = [np.zeros(len(gains)), *map(article.vectors.similarity_to, others)]
    offsets = -SIMILARITY_COST * np.max(similarities, axis=0)
    gains[others] = offsets[others] = -np.inf
    words = features.words
    places, values = features.places[words.terms], features.word_values()
    return Group(features.matrix(columns), words.rows, places, values, offsets, softmax(gains))


def train(data: Path) -> None:
    random = np.random.default_rng(0)
    examples = list(read_examples(data, random))
    words = common_words(examples)
    vocabulary = {word: place for place, word in enumerate(words)}
    pairs = [
        (example, Features(example.article, {} if random.random() < _WITHOUT_WORDS else vocabulary))
        for example in examples
    ]
    terms = fit([term_group(*pair) for pair in pairs], len(words), _TERMS)
    groups = [
        sentence_group(example, features, term_chances(features, terms), skip)
        for skip, (example, features) in enumerate(pairs)
    ]
    sentences = fit(groups, len(words), _SENTENCES)
    arrays = {
        f"{name}.{part}": values.astype(np.float32)
        for name, network in (("terms", terms), ("sentences", sentences))
        for part, values in zip(Network._fields, network, strict=True)
    }
    np.savez_compressed(MODEL_FILE, allow_pickle=False, vocabulary=np.array(words), **arrays)
    print(f"Trained on {len(examples):,} documents, with {len(words):,} words: {MODEL_FILE.name}")


if __name__ == "__main__":
    train(Path(sys.argv[1]))
