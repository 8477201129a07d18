"""The command from a cold start beside trafilatura and sumy, and batches on one and two cores."""

import compileall
import os
import subprocess
import sys
from itertools import chain, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import gistlight
from tests.benchmarks.report import print_table, timed
from training.data import read_rows

OURS = [sys.executable, "-m", "gistlight", "summarize", "--sentences", "5"]
# sumy's own tokenizer needs a download, so a quicker pattern stands in.
_PEER_SCRIPT = r"""
import re, sys
import trafilatura
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

class Tokenizer:
    language = "english"
    to_sentences = staticmethod(re.compile(r"(?<=[.!?])\s+").split)
    to_words = staticmethod(re.compile(r"\w+").findall)

text = trafilatura.extract(open(sys.argv[1], "rb").read())
summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
print(*summarizer(PlaintextParser.from_string(text, Tokenizer()).document, 5), sep="\n")
"""
# Neither peer needs SciPy, but nltk imports it wherever it is installed.
_HIDE_SCIPY = "import sys; sys.modules['scipy'] = None"
COMMANDS = {
    "Gistlight": OURS,
    "trafilatura + sumy, SciPy installed": [sys.executable, "-c", _PEER_SCRIPT],
    "trafilatura + sumy, without SciPy": [sys.executable, "-c", _HIDE_SCIPY + _PEER_SCRIPT],
}


def run(data, cold_pages=15, folder_pages=1000):
    compileall.compile_dir(gistlight.__path__[0], quiet=1)  # as pip does when it installs
    sets = (read_rows(data / "pages" / "dev", name) for name in ("aeb", "dragnet", "trafilatura"))
    with TemporaryDirectory() as folder:
        pages = []
        for number, row in enumerate(islice(chain(*sets), folder_pages)):
            pages.append(Path(folder, f"{number:04}.html"))
            pages[-1].write_bytes(row["html"].encode(errors="ignore"))
        measure_cold_start(pages[:cold_pages])
        measure_batches(pages)


def measure_cold_start(pages):
    def milliseconds(command, page):
        return timed(subprocess.run, [*command, page], capture_output=True, check=True)[1]

    runs = [[milliseconds(each, page) for each in COMMANDS.values()] for page in [pages[0], *pages]]
    medians = list(map(median, zip(*runs[1:], strict=True)))  # The first run fills the disk cache.
    print_table(
        [f"Cold start, {len(pages)} pages", "Median ms", "Times Gistlight's"],
        [
            [name, f"{ms:.0f}", f"{ms / medians[0]:.1f}"]
            for name, ms in zip(COMMANDS, medians, strict=True)
        ],
    )


def measure_batches(pages):
    if not hasattr(os, "sched_setaffinity") or len(cores := sorted(os.sched_getaffinity(0))) < 2:
        print("Skipped the batches: they need Linux and two cores.")
        return

    def seconds(batch, core_count):
        pin = lambda: os.sched_setaffinity(0, cores[:core_count])  # noqa: E731
        command = [*OURS, "--json", *batch]
        done, milliseconds = timed(subprocess.run, command, capture_output=True, preexec_fn=pin)
        assert done.stdout.count(b"\n") == len(batch), done.stderr[-2000:]
        return milliseconds / 1000

    table = []
    for batch in pages[::100], pages[::10], pages:
        one, two = seconds(batch, 1), seconds(batch, 2)
        table.append([f"{len(batch):,}", f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}"])
    print_table(["Pages", "One core, s", "Two cores, s", "Speed-up"], table)
