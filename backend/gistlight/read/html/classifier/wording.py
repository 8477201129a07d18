"""What a block's own text says about it."""

from collections import Counter
from itertools import chain
from operator import attrgetter
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from gistlight.arrays import Floats
from gistlight.model import BlockKind
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier.grams import code_points
from gistlight.read.html.page import Page

KINDS = {kind: code for code, kind in enumerate(get_args(BlockKind))}
_OTHER, _WIDE, _UPPER, _DIGIT, _SPACE, _SYMBOL, _COMMA, _COLON, _ELLIPSIS, _QUOTE, _STOP = range(11)
ENDINGS = {"colon": _COLON, "ellipsis": _ELLIPSIS, "quote": _QUOTE, "stop": _STOP}
_NUMBERS = attrgetter("link_length", "link_count", "bold_length", "italic_length", "after_media")
_WIDE_LETTERS = 3  # a Chinese, Japanese or Korean character says about as much as three letters


def _character_classes() -> NDArray[np.uint8]:
    classes = np.zeros(0x10000, np.uint8)
    classes[0x3040:0xA000] = classes[0xAC00:0xD7B0] = _WIDE
    classes[[code for code in range(0x530) if chr(code).isupper()]] = _UPPER
    for value, characters in (
        (_DIGIT, "0123456789"),
        (_SPACE, " \n"),
        (_SYMBOL, "|/\\·•©@#>›»→<{}[]_=*+"),
        (_COMMA, ",;，、；،"),
        (_COLON, ":："),
        (_ELLIPSIS, "…"),
        (_QUOTE, "\"“”„«’')」"),
        (_STOP, ".!?。！？।؟"),
    ):
        classes[code_points(characters)] = value
    return classes


_CLASSES = _character_classes()


def measure_text(page: Page) -> dict[str, Floats]:
    blocks = page.blocks
    texts = [block.text for block in blocks]
    sizes = np.fromiter(map(len, texts), np.intp, len(texts))
    classes = _CLASSES.take(code_points("".join(texts)), mode="clip")
    ends = sizes.cumsum()
    cells = np.repeat(np.arange(len(texts)) * (_STOP + 1), sizes) + classes
    counts = np.bincount(cells, minlength=len(texts) * (_STOP + 1)).reshape(len(texts), -1).T
    shares = counts / sizes
    numbers = np.fromiter(chain.from_iterable(map(_NUMBERS, blocks)), np.intp, 5 * len(blocks))
    linked, links, bold, italic, after_media = numbers.reshape(-1, 5).T
    copies = Counter(texts)
    openings = [text[:40] for text in texts]
    first_with = dict(zip(reversed(openings), range(len(texts) - 1, -1, -1), strict=True))
    description = page.description
    columns = {
        "length": sizes + (_WIDE_LETTERS - 1) * counts[_WIDE],  # in letters
        "linked": np.minimum(linked / sizes, 1),  # share of the text in links
        "links": links,  # how many there are
        "bold": bold / sizes,  # share of the text
        "italic": italic / sizes,  # share of the text
        "after_media": after_media,  # a picture or a player comes right before
        "kind": [KINDS[block.kind] for block in blocks],  # heading, quote, code and so on
        "capitals": shares[_UPPER],  # share of the characters
        "digits": shares[_DIGIT],  # share of the characters
        "spaces": shares[_SPACE],  # share of the characters
        "symbols": shares[_SYMBOL],  # share of the characters that are bars, arrows, brackets
        "commas": counts[_COMMA],  # how many there are
        "colons": counts[_COLON],  # how many there are
        "stops": counts[_STOP],  # how many marks could end a sentence
        "opening": classes[ends - sizes],  # the class of the first character
        "ending": np.where([text.endswith("...") for text in texts], _ELLIPSIS, classes[ends - 1]),
        "copies": [copies[text] for text in texts],  # blocks with the same text
        "echo": [at - first_with[start] for at, start in enumerate(openings)],  # of so far back
        "described": [len(start) == 40 and start in description for start in openings],  # in <meta>
        "first_link": list(map(_link_kind, blocks)),  # where a link that it starts with leads
    }
    return dict(zip(columns, np.array(list(columns.values()), np.float32), strict=True))


def _link_kind(block: TextBlock) -> int:
    """0 for no link, 1 for a button or a place in this page, 2 for another page."""
    if not block.link_length:
        return 0
    link = block.first if block.first.name == "a" else block.first.up
    if link is None or link.name != "a":
        return int(block.link_count == 0)
    return 1 if (link.attrs.get("href") or "#").startswith(("#", "javascript:")) else 2


def text_sample(text: str) -> str:
    """Boilerplate gives itself away at its start or its end."""
    return text if len(text) <= 140 else text[:100] + text[-40:]
