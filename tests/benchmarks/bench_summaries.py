"""ROUGE, length and time of every method, beside Lead, sumy and summa."""

from functools import partial
from itertools import islice

import numpy as np

import gistlight
from tests.benchmarks import peers
from tests.benchmarks.report import print_table, timed
from training.data import read_rows
from training.rouge import rouge, tokens
from training.summaries import ENGLISH, LENGTHS, OTHER


def ours(method, row, count):
    fields = {"text": row["text"], "title": row.get("title"), "sentences": count}
    return " ".join(each.text for each in gistlight.summarize(**fields, method=method).sentences)


def theirs(summarize, row, count):
    return summarize(row["text"], row["lang"], count)


SYSTEMS = {
    "Random": partial(theirs, peers.at_random),
    "Lead": partial(theirs, peers.lead),
    "sumy": partial(theirs, peers.sumy_lexrank),
    "summa": partial(theirs, peers.summa_textrank),
    **{name: partial(ours, name) for name in ("tfidf-classic", "tfidf", "textrank", "auto")},
}


def measure(system, rows, count):
    """Mean ROUGE-1, ROUGE-2, tokens and milliseconds."""
    if system in ("sumy", "summa") and rows[0]["lang"] not in peers.NAMES:
        return np.full(4, np.nan)
    SYSTEMS[system](rows[0], count)
    results = []
    for row in rows:
        summary, milliseconds = timed(SYSTEMS[system], row, count)
        scores = rouge(summary, row["references"], row["lang"])
        results.append((*scores, len(tokens(summary, row["lang"])), milliseconds))
    return np.mean(results, axis=0)


def run(data, systems=SYSTEMS):
    results = {}
    for name, count in LENGTHS.items():
        rows = list(islice(read_rows(data / "summaries/dev", name), 20 if count == 15 else 150))
        results[name] = np.array([measure(system, rows, count) for system in systems])

    def line(label, names, column):
        means = np.mean([results[name][:, column] for name in names], axis=0)
        return [label, *(f"{mean:.1f}".replace("nan", "") for mean in means)]

    measures = ["ROUGE-1", "ROUGE-2", "tokens", "ms"]
    print_table(
        ["", *systems],
        [
            *(line(f"English, {label}", ENGLISH, at) for at, label in enumerate(measures)),
            line("News, ROUGE-1", ["cnndm", "news_expert"], 0),
            *(
                line(f"Other languages, {label}", OTHER, at)
                for at, label in enumerate(measures[:3])
            ),
            *(line(f"{name} ({count}), ROUGE-1", [name], 0) for name, count in LENGTHS.items()),
        ],
    )
