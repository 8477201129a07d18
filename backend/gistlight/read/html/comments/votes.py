"""How a post was received, from the elements around its text."""

import re

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.byline import text_of
from gistlight.read.html.soup import Node

_ATTRIBUTES = ("score", "data-score", "data-votes")
_COUNT = re.compile(
    r"\W*?(?:(?:likes?|upvotes?|score|recommend\w*)\W{1,3}?)?([+−-]?\d[\d,]{0,8}(?:\.\d)?)(k?)"
    r"(?: ?(?:points?|pts|likes?|(?:up)?votes?|reactions?|kudos))?\W*",
    re.I,
)
_ACCEPTED = re.compile(r"accepted-?_?answer|is-?accepted|best-?_?answer|(?:--|is-?)solution", re.I)


def declared_votes(around: list[Node]) -> int | None:
    counts = (node.attrs.get(key) for node in around[:1] for key in _ATTRIBUTES)
    return read_count(next(filter(None, counts), ""))


def find_votes(around: list[Node]) -> int | None:
    """`around` are the post's elements that are not its text."""
    if (votes := declared_votes(around)) is not None:
        return votes
    skip_to = 0
    for node in around[1:]:
        if node.order < skip_to or not 0 < node.length < 400:
            continue
        words = cues.words_of(node)
        named = not words.isdisjoint(cues.VOTES)
        if not words.isdisjoint(cues.NOT_VOTES) and not node.holds(around[-1]):
            skip_to = node.stop
        elif node.length < 24 and (named or node.name in ("a", "button")):
            text = text_of(node)
            # A bare number in a link is the post's number.
            if (votes := read_count(text)) is not None and (named or any(map(str.isalpha, text))):
                return votes
    return None


def read_count(text: str) -> int | None:
    """From "12", "-3 points", "1.2k" or "Like (40)"."""
    if len(text) < 40 and (match := _COUNT.fullmatch(text)):
        number = float(match[1].replace(",", "").replace("−", "-"))
        return round(number * (1000 if match[2] else 1))
    return None


def is_accepted(around: list[Node]) -> bool:
    marks = (f"{node.names} {node.attrs.get('itemprop')}" for node in around[:2])
    return any(map(_ACCEPTED.search, marks))
