"""A page's title: the heading that agrees with what the page declares, less the site's name."""

import html
import re
from itertools import chain
from urllib.parse import urlsplit

from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import HEADINGS

_SEPARATOR = re.compile(r"( (?:[-–—|·•»«›/~]|::|--|>>?) | ?[|｜] ?)")
_NOT_WORDS = re.compile(r"[\W_]+")
_LONGEST = 300
_MOST_HEADINGS = 40


def find_title(page: Page, declared: list[str], site: str | None) -> tuple[str | None, Node | None]:
    """The title, and the element that shows it. `declared` are titles from the page's head."""
    texts = [" ".join(html.unescape(text[:1000]).split()) for text in (*declared, page.title)]
    texts = list(filter(None, dict.fromkeys(texts)))
    site_keys = _site_keys(page.url, site)
    titles = [_without_site(text, site_keys, guess=True) for text in texts]
    headline = _headline(_headings(page, site_keys), texts, titles)
    if headline is None:
        return (titles[0][:_LONGEST] if titles else None), None
    node, text = headline
    if len(node.contents) > 1 or (node.elements and len(node.elements[0].contents) > 1):
        text = _without_labels(node, text, titles)
    return _without_site(text, site_keys, guess=False), node


def _without_labels(heading: Node, text: str, titles: list[str]) -> str:
    """A heading of several parts may hold a kicker before the title, or a control after it."""
    first = heading.contents[0]
    opening = (first if isinstance(first, str) else first.get_text()).strip()
    kicked = [f"{opening}{mark}{text.removeprefix(opening).lstrip()}" for mark in (": ", " - ")]
    ending = (t for t in titles if len(t) > 0.4 * len(text) and text.endswith(t))
    return next(chain(ending, filter(titles.__contains__, [*kicked, opening])), text)


def _headings(page: Page, site_keys: set[str]) -> list[tuple[Node, str, str]]:
    """Each with its text and the key of that."""
    found: dict[Node, str] = {}
    for block in page.blocks:
        node = block.node
        if block.kind == "heading":
            node = node if node.name in HEADINGS else node.up or node
        elif "itle" not in node.names and "itle" not in block.first.names:
            continue
        if node.length < _LONGEST and (len(found) < _MOST_HEADINGS or node.name == "h1"):
            found[node] = f"{found[node]} {block.text}" if node in found else block.text
    keyed = (
        (node, text.rstrip(" ¶").removesuffix(" #"), _key(text)) for node, text in found.items()
    )
    return [heading for heading in keyed if heading[2] and heading[2] not in site_keys]


def _headline(
    headings: list[tuple[Node, str, str]], declared: list[str], titles: list[str]
) -> tuple[Node, str] | None:
    # In "Chapter - Book", both parts may be headings. The first is the page's own.
    splits = [pieces for pieces in map(_SEPARATOR.split, declared) if len(pieces) > 1]
    last_parts = {_key(pieces[-1]) for pieces in splits}
    keys = {*map(_key, titles), *(_key("".join(pieces[:-2])) for pieces in splits)}
    best, most = None, 0.0
    for node, text, key in headings:
        agreement = _agreement(key, keys, node)
        if (agreement := agreement / 4 if key in last_parts else agreement) > most:
            best, most = (node, text), agreement
    if best and (chapter := _chapter(headings, best, splits)):
        return chapter
    main = [
        (node, text) for node, text, key in headings if node.name == "h1" and key not in last_parts
    ]
    if not main or (best and best[0].name == "h1"):
        return best
    if not titles or (len(main) == 1 and _is_reworded(*main[0], titles[0], sure=best is not None)):
        return main[0]
    return best


def _chapter(
    headings: list[tuple[Node, str, str]], book: tuple[Node, str], splits: list[list[str]]
) -> tuple[Node, str] | None:
    """In "Book - Chapter", the chapter is the longer part, and heads the page after the book."""
    for pieces in splits:
        rest = _key("".join(pieces[2:]))
        if _key(pieces[0]) == _key(book[1]):
            for node, text, key in headings:
                later = node.order > book[0].order and node.name in ("h1", "h2")
                if later and len(text) > len(book[1]) and key in rest:
                    return node, text
    return None


def _agreement(heading: str, titles: set[str], node: Node) -> float:
    """Above 0 if the heading is one of the titles, or most of one."""
    best = 0.0
    for title in titles:
        if heading in title:
            share, enough = len(heading) / len(title), 0.5
        elif title in heading:
            share, enough = len(title) / len(heading), 0.7
        else:
            continue
        if share > (0.25 if node.name == "h1" else enough):
            best = max(best, share)
    return best and best + {"h1": 0.6, "h2": 0.1}.get(node.name, 0)


def _is_reworded(node: Node, heading: str, title: str, sure: bool) -> bool:
    """Whether a lone h1 is the title in other words, and not a logo or a slogan."""
    shared = set(_NOT_WORDS.split(heading.lower())) & set(_NOT_WORDS.split(title.lower()))
    if sum(map(len, shared)) > (12 if sure else 7):
        return True
    return not sure and not node.link_length and heading.count(" ") > 3


def _without_site(title: str, site_keys: set[str], guess: bool) -> str:
    """With `guess`, a short last part is taken for the site's name if no part is known as that."""
    pieces = _SEPARATOR.split(title)
    count = len(pieces)
    while len(pieces) > 1 and _is_site(pieces[-1], site_keys):
        del pieces[-2:]
    if len(pieces) > 1 and _is_site(pieces[0], site_keys):
        del pieces[:2]
    if (
        count > len(pieces) > 1
        and pieces[-1].istitle()
        and " " not in pieces[-1]
        and pieces[0].count(" ") > 2
    ):
        del pieces[-2:]  # the site's section
    if guess and len(pieces) == count > 1 and len(pieces[-1]) < len(title) / 2:
        is_name = "|" in pieces[-2] or pieces[-1].count(" ") < 3
        pieces = pieces[:-2] if is_name else pieces
    return "".join(pieces)


def _is_site(piece: str, site_keys: set[str]) -> bool:
    key = _key(piece)
    return not key or any(
        key == site or (len(site) > 3 and site in key and len(key) < len(site) + 12)
        for site in site_keys
    )


def _site_keys(url: str | None, site: str | None) -> set[str]:
    try:
        host = (urlsplit(url or "").hostname or "").removeprefix("www.")
    except ValueError:
        host = ""
    names = [site or "", host, max(host.split(".")[:-1], key=len, default="")]
    return set(filter(None, map(_key, names)))


def _key(text: str) -> str:
    return _NOT_WORDS.sub("", text).casefold()
