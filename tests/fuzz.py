"""Fuzz the readers with mutated samples: `python -m tests.fuzz SECONDS [SEED]`.

Any outcome but a result or a GistlightError, within five seconds, is a finding.
"""

import random
import re
import sys
import tempfile
import time
import traceback
import zlib
from pathlib import Path

import gistlight
from tests import pdfs
from tests.samples import HTML, TEXT, TITLE

PIECES = [
    *(b"<%s>" % tag for tag in b"div /div p li ul table td pre h1 br svg form blockquote".split()),
    *(b'<a href="#x">', b'<div class="comment">', b"<time datetime>", b"<sup>[1]</sup>", b"<!--"),
    *(b'<script type="application/ld+json">[{"author":[1],"@graph":2}]</script>', b"&#0;"),
    *(b"```", b"\n\n", b"> ", b"# ", b"|-|", b"---\n", b"=\n", b"\0", b"\xff", b"-1", b"9" * 5000),
    *(each.encode() for each in ("²", "٣", "İ", "河。", "\u2028")),
]


def samples():
    pages = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("pages/**/*.html"))]
    archive = (
        "MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n"
        f"Content-Type: text/html; charset=utf-8\nContent-Location: https://a.example/\n\n{HTML}\n--b--"
    )
    markdown = f"---\ntitle: {TITLE}\n---\n# {TITLE}\n\n{TEXT}\n\n- [a](b)\n\n| a |\n|---|\n| b |\n"
    # PDF streams are unpacked, so that a mutation reaches the drawing commands.
    paper = re.sub(
        rb"(?s)/Filter /FlateDecode(.*?stream\n)(.*?)\nendstream",
        lambda match: match[1] + zlib.decompress(match[2]) + b"\nendstream",
        pdfs.paper(),
    )
    return {
        "HTML": [HTML.encode(), *pages],
        "MHTML": [archive.encode()],
        "Markdown": [markdown.encode()],
        "text": [TEXT.encode(), TEXT.encode("utf-16")],
        "PDF": [paper],
    }


def mutated(data, others, chance):
    for _ in range(chance.choice((1, 2, 4, 16))):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice((0, 1, 3, 20, 300))
        other = chance.choice(others)
        spliced = other[chance.randrange(len(other)) :][:400]
        choices = (b"", data[start:end] * 40, chance.choice(PIECES), chance.randbytes(1), spliced)
        data = data[:start] + chance.choice(choices) + data[end:]
    numbers = list(re.finditer(rb"\d+", data))
    if numbers and chance.random() < 0.5:
        number = chance.choice(numbers)
        odd = chance.choice((b"0", b"-1", b"", b"1e999", b"99999999999999999999", "²".encode()))
        data = data[: number.start()] + odd + data[number.end() :]
    return data


def finding(data):
    start = time.process_time()
    try:
        gistlight.summarize(data, key_phrases=True)
    except gistlight.GistlightError:
        pass
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {place.filename}:{place.lineno}"
    return "over five seconds" if time.process_time() - start > 5 else None


def fuzz(seconds, seed=0):
    chance, found = random.Random(seed), set()
    for name, seeds in samples().items():
        deadline, runs = time.monotonic() + seconds, 0
        while time.monotonic() < deadline:
            data, runs = mutated(chance.choice(seeds), seeds, chance), runs + 1
            if (fault := finding(data)) and fault not in found:
                found.add(fault)
                with tempfile.NamedTemporaryFile(prefix="gistlight-fuzz-", delete=False) as kept:
                    kept.write(data)
                print(f"{fault}: {kept.name}", flush=True)
        print(f"{name}: {runs:,} inputs", flush=True)
    return found


if __name__ == "__main__":
    sys.exit(bool(fuzz(*map(int, sys.argv[1:]))))
