"""A page's title: the heading that agrees with what the page declares, less the site's name."""

import html
import re
from urllib.parse import urlsplit

from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import HEADINGS

_SEPARATOR = re.compile(r"(\s+(?:[-–—|·•»«›/~]|::|--|>>?)\s+|\s*[|｜]\s*)")
_NOT_WORDS = re.compile(r"[\W_]+")
_LONGEST = 300
_MOST_HEADINGS = 60


def find_title(page: Page, declared: list[str], site: str | None) -> tuple[str | None, Node | None]:
    """The title, and the element that shows it. `declared` are titles from the page's head."""
    element = page.tree.css_first("title:not(svg title)")
    texts = [*declared, element.text() if element else ""]
    texts = [text for text in (" ".join(html.unescape(t[:1000]).split()) for t in texts) if text]
    site_keys = _site_keys(page.url, site)
    titles = [_without_site(text, site_keys) for text in texts]
    headings = [(text, node) for text, node in _headings(page) if _key(text) not in site_keys]
    keys = list(dict.fromkeys(map(_key, titles)))
    rated = [(_agreement(_key(text), keys, node), text, node) for text, node in headings]
    best = max(rated, key=lambda item: item[0], default=None)
    if best and best[0] > 0:
        return best[1], best[2]
    main = [(text, node) for text, node in headings if node.name == "h1"]
    if main and (not titles or (len(main) == 1 and _stands_for_page(*main[0], titles[0]))):
        return main[0]
    return (titles[0][:_LONGEST] if titles else None), None


def _headings(page: Page) -> list[tuple[str, Node]]:
    found: dict[Node, str] = {}
    for block in page.blocks:
        node = block.node
        if block.kind == "heading":
            node = node if node.name in HEADINGS else node.up or node
        elif "itle" not in node.names and "itle" not in block.first.names:
            continue
        if node.length < _LONGEST and (len(found) < _MOST_HEADINGS or node.name == "h1"):
            found[node] = f"{found[node]} {block.text}" if node in found else block.text
    return [(text.strip(" ¶#"), node) for node, text in found.items()]


def _agreement(heading: str, titles: list[str], node: Node) -> float:
    """Above 0 if the heading is one of the titles, or most of one."""
    best = 0.0
    for title in titles:
        shorter, longer = sorted((heading, title), key=len)
        if shorter and shorter in longer:
            share = len(shorter) / len(longer)
            if share > (0.25 if node.name == "h1" else 0.5 if heading is shorter else 0.9):
                best = max(best, share)
    return best and best + {"h1": 0.6, "h2": 0.1}.get(node.name, 0)


def _stands_for_page(heading: str, node: Node, title: str) -> bool:
    """Whether a lone h1 is the headline, worded otherwise for search engines, and not a logo."""
    shared = set(_NOT_WORDS.split(heading.lower())) & set(_NOT_WORDS.split(title.lower()))
    return sum(map(len, shared)) > 7 or (not node.link_length and heading.count(" ") > 3)


def _without_site(title: str, site_keys: set[str]) -> str:
    pieces = _SEPARATOR.split(title)
    count = len(pieces)
    while len(pieces) > 1 and _is_site(pieces[-1], site_keys):
        del pieces[-2:]
    if len(pieces) > 1 and _is_site(pieces[0], site_keys):
        del pieces[:2]
    # Unless a part is known as the site's name, a short last part is taken for it.
    if len(pieces) == count > 1 and len(pieces[-1]) < len(title) / 2:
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
