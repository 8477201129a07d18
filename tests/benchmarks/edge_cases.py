"""Input at each limit, and hostile input: a name, and a file's bytes, a request or its JSON."""

import json
from bisect import bisect
from itertools import accumulate

from tests import pdfs
from tests.benchmarks import inputs
from tests.samples import HTML, TEXT

MEGABYTE = 2**20


def edge_cases(data):
    paragraphs = inputs.paragraphs(data, 900_000)
    yield from _pages(data)
    yield from _texts("\n\n".join(paragraphs))
    yield from _comments(data, paragraphs)
    yield from _pdfs(paragraphs)
    yield from _hostile()


def _first(paragraphs, characters):
    return paragraphs[: bisect(list(accumulate(map(len, paragraphs))), characters)]


def _pages(data):
    article = inputs.page(inputs.paragraphs(data, 2_000))
    card = '<div class="card"><a href="/more"><img src="a.png"></a><script>show()</script></div>'
    padded = article + card * ((32 * MEGABYTE - 2 * len(article)) // len(card))
    yield "HTML, over 32 MB", (padded + "x" * MEGABYTE).encode()
    yield "HTML, just under", {"html": padded}
    yield "HTML, 96 MB", padded.encode() * 3
    yield "HTML and its frames, over 32 MB", {"html": HTML, "frames": [padded, article * 3]}
    yield "1,001 frames", {"html": HTML, "frames": [HTML] * 1_001}
    yield "1,000 frames", {"html": HTML, "frames": [HTML] * 1_000}
    yield "MHTML, a page over 32 MB", inputs.archive(padded + "x" * MEGABYTE)
    yield "MHTML, just under 100 MB with its pictures", inputs.archive(article, pictures=72)
    yield "Paragraphs, just under 250,000 in 1 MB", {"html": "<p>A" * 249_000}
    yield "5,100 nested elements", {"html": "<div>" * 5_100 + HTML}
    yield "4,900 nested elements", {"html": "<div>" * 4_900 + HTML}
    yield "100,000 nested elements", {"html": "<div>" * 100_000 + HTML}


def _texts(prose):
    markdown = "# Notes\n\n" + prose.replace(" the ", " *the* ")
    for name, text in ("Text", prose), ("Markdown", markdown):
        yield f"{name}, over 5 million characters", text[:5_000_001].encode()
        yield f"{name}, just under", text[:5_000_000].encode()
    for encoding in "utf-8", "cp1252":
        yield f"Text, 99 MB in {encoding}", (prose.encode(encoding, "ignore") * 19)[: 99 * MEGABYTE]
    yield "500,001 lines", b"Rain fell\n" + b"a\n" * 500_000
    yield "A request just under 100 MB", json.dumps({"text": TEXT}) + " " * (99 * MEGABYTE)


def _comments(data, paragraphs):
    yield "20,001 comments", {"comments": [{"text": "Yes."}] * 20_001}
    short = [{"text": each["text"][:240]} for each in inputs.comments(data, 20_000)]
    yield "20,000 comments", {"text": TEXT, "comments": short}
    for name, characters in ("over 5 million characters", 5_100_000), ("just under", 5_000_000):
        comments = [{"text": each} for each in _first(paragraphs, characters)]
        yield f"Comments, {name}", {"text": TEXT, "comments": comments}


def _pdfs(paragraphs):
    leaf = " ".join(TEXT.split() * 2)
    for count in 2_001, 2_000:
        yield f"{count:,} PDF pages", inputs.pdf([leaf] * count, one_a_page=True)
    yield "PDF, over 5 million characters", inputs.pdf(_first(paragraphs, 5_100_000))
    yield "PDF, just under", inputs.pdf(_first(paragraphs, 4_800_000))


def _hostile():
    yield "A 2 MB word", {"text": "a" * 2 * MEGABYTE}
    yield "A 2 MB word in HTML", {"html": f"<p>{'a' * 2 * MEGABYTE}</p>"}
    yield "Lone surrogates and NUL", {"html": HTML.replace("tidal", "ti\ud800d\x00al")}
    yield "JSON nested 100,000 deep", "[" * 100_000
    yield "JSON of 30 million objects", '{"comments": [' + "{}," * 30_000_000 + "{}]}"
    yield "A cut-off PDF", pdfs.paper()[:900]
    for mark in "[", "![", "[a](", "> ", "- ", "*", "*a **b ", "`":
        markdown = f"# Notes\n\n{TEXT}\n\n{mark * 100_000}"
        yield f"Markdown with 100,000 of {mark!r}", markdown.encode()
