"""The rewrite: what its support check catches, and a real model sent our prompt or the page."""

import os
import sys
import time
from collections import defaultdict
from contextlib import closing
from itertools import islice
from random import Random
from statistics import mean, median

from gistlight import pipeline
from gistlight.article import split_article
from gistlight.errors import GistlightError
from gistlight.model import Options
from gistlight.read.given import document_of
from gistlight.rewriting.chat import stream_chat
from gistlight.rewriting.config import load_settings
from gistlight.rewriting.models import choose_model
from gistlight.rewriting.pipeline import start_rewrite
from gistlight.rewriting.prompt import instruct
from gistlight.rewriting.reply import whole_sentences
from gistlight.rewriting.support import Evidence
from gistlight.text.language import load_language
from gistlight.text.sentences import split_sentences
from tests.benchmarks.planted_errors import PLANTS
from tests.benchmarks.report import print_table
from training.data import read_rows
from training.rouge import rouge

ENGLISH = load_language("en")
FAITHFUL = "None: the reference as written"
LONG_SETS = ("blog", "papers", "techdocs", "wiki_en")
SENTENCES = 3


def run(data):
    folder = data / "summaries" / "dev"
    measure_check(folder)
    if os.environ.get("GISTLIGHT_LLM_URL"):
        measure_model(long_articles(folder))
    else:
        print("Skipped the real model: set GISTLIGHT_LLM_URL to a running server to measure it.")


def measure_check(folder):
    """The check was tuned on news_expert, and never on gum."""
    rates = {name: flag_rates(list(read_rows(folder, name))) for name in ("news_expert", "gum")}
    print_table(
        ["Error planted", *(f"Flagged in {name}" for name in rates)],
        [
            [
                error,
                *(f"{mean(flags[error]):.1%} of {len(flags[error])}" for flags in rates.values()),
            ]
            for error in (FAITHFUL, *PLANTS)
        ],
    )


def evidence_of(row):
    return Evidence(
        split_article(document_of({"text": row["text"], "title": row["title"]}), ENGLISH)
    )


def flag_rates(rows):
    """Errors are planted only in sentences that pass, so a catch is never a false alarm."""
    random = Random(0)
    flagged = defaultdict(list)
    for place, row in enumerate(rows):
        evidence = evidence_of(row)
        for reference in row["references"]:
            for start, end in split_sentences(reference, ENGLISH):
                passes = evidence.check(sentence := reference[start:end]).supported
                flagged[FAITHFUL].append(not passes)
                for name, plant in PLANTS.items() if passes else ():
                    if wrong := plant(sentence, row["text"], rows[place - 1]["text"], random):
                        flagged[name].append(not evidence.check(wrong).supported)
    return flagged


def long_articles(folder):
    """Each set's five shortest over 2,000 words: the hardest case for a gain in speed."""
    chosen = []
    for name in LONG_SETS:
        rows = [row for row in read_rows(folder, name) if len(row["text"].split()) > 2000]
        chosen.append(sorted(rows, key=lambda row: len(row["text"].split()))[:5])
    return [row for one_of_each in zip(*chosen, strict=True) for row in one_of_each]


def from_top_sentences(row):
    document = document_of({"text": row["text"], "title": row["title"]})
    options = Options(sentences=SENTENCES)
    rewrite = start_rewrite(document, pipeline.summarize(document, options), options, None)
    with closing(rewrite.claims):
        yield from (claim.text for claim in rewrite.claims if claim)


def from_whole_page(row):
    settings = load_settings()
    messages = instruct(f"{row['title'] or ''}\n{row['text']}", "en", SENTENCES)
    with closing(stream_chat(settings, choose_model(settings, None), messages)) as pieces:
        yield from filter(None, whole_sentences(pieces, ENGLISH))


def measure_reply(arm, row):
    """Seconds to the first sentence, ROUGE-1 of all and of the supported, words, share flagged."""
    sentences, start, seconds = [], time.perf_counter(), None
    with closing(arm(row)) as reply:
        for sentence in islice(reply, SENTENCES):
            seconds = seconds or time.perf_counter() - start
            sentences.append(sentence)
    evidence = evidence_of(row)
    shown = [each for each in sentences if evidence.check(each).supported]
    scores = [rouge(" ".join(each), row["references"], "en")[0] for each in (sentences, shown)]
    return seconds, *scores, len(" ".join(sentences).split()), 1 - len(shown) / len(sentences)


def measure_model(rows):
    arms = {"Top sentences (Gistlight)": from_top_sentences, "The whole page": from_whole_page}
    list(islice(from_whole_page({"title": "", "text": "Load the model."}), 1))
    results = defaultdict(list)
    for place, row in enumerate(rows):
        order = list(arms)[:: -1 if place % 2 else 1]  # The arms take turns at going first.
        try:
            pair = {name: measure_reply(arms[name], row) for name in order}
        except GistlightError as error:
            print(f"Left out {row['id']}: {error}", flush=True)
            continue
        for name in arms:
            results[name].append(pair[name])
        print(
            row["id"],
            *(f"{x:.2f}" for name in arms for x in pair[name]),
            file=sys.stderr,
            flush=True,
        )
    table = []
    for name, measured in results.items():
        seconds, rouge_1, shown, words, flagged = zip(*measured, strict=True)
        figures = (mean(seconds), median(seconds), mean(rouge_1), mean(shown), mean(words))
        table.append([name, len(measured), *(f"{x:.1f}" for x in figures), f"{mean(flagged):.0%}"])
    header = [
        "Prompt",
        "Articles",
        "First sentence, mean s",
        "Median s",
        "ROUGE-1",
        "Of the supported",
    ]
    print_table([*header, "Words", "Flagged"], table)
