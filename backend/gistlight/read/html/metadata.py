"""The title, author and date of a page."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gistlight.read.html.dates import read_date
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.titles import find_title

_AUTHOR_TAGS = ("citation_author", "author", "article:author", "dc.creator", "parsely-author")
_DATE_TAGS = (
    *("article:published_time", "datepublished", "citation_publication_date", "citation_date"),
    *("date", "dc.date", "dc.date.issued", "dcterms.created", "pubdate", "publish-date"),
)
_WORK = re.compile(r"Article|Posting|Report|Recipe|Review|WebPage|QAPage|Question")
_BYLINE_NAMES = re.compile(r"author|byline|autor|auteur", re.I)
_BYLINE = re.compile(
    r"(?:(?:written|posted|words|story|text|published)\s+)?(?:by|von|par|por|door|author|autor)\b:?\s*",
    re.I,
)
_AFTER_NAME = re.compile(
    r"\s*(?:[|·•/(]|\s[-–—]\s|\s(?:on|am|le|in|updated|published|says)\b|,?\s\w*\.? ?\d).*", re.I
)
_COMMENT_BYLINE = re.compile(r"comment[-_]*(?:author|meta|head|user)")
_PARAGRAPH = 140
# How many blocks before and after the headline may be its byline.
_BEFORE, _AFTER = 3, 8


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str | None = None
    author: str | None = None
    date: str | None = None  # YYYY-MM-DD
    headline: Node | None = None  # the element that shows the title


def read_metadata(page: Page) -> Metadata:
    tags = page.meta
    things = list(_linked_data(page))
    works = [thing for thing in things if _WORK.search(str(thing.get("@type")))]
    works.sort(key=lambda work: "WebPage" in str(work["@type"]))
    declared = [work.get("headline") for work in works[:1]]
    declared += [tags.get(name) for name in ("citation_title", "og:title", "twitter:title")]
    site = tags.get("og:site_name") or tags.get("application-name")
    title, headline = find_title(page, [text for text in declared if isinstance(text, str)], site)
    authors = [_names(work.get("author"), things) for work in works]
    authors += [tags.get(name) for name in _AUTHOR_TAGS]
    dates = [work.get("datePublished") for work in works] + [tags.get(name) for name in _DATE_TAGS]
    near = _near(page, headline)
    author = next(filter(None, map(_person, authors)), None)
    date = next(filter(None, (read_date(text) for text in dates if isinstance(text, str))), None)
    return Metadata(
        title, author or _shown_author(page, near), date or _shown_date(page, near), headline
    )


def _linked_data(page: Page) -> Iterator[dict[str, Any]]:
    """The things that the page describes in JSON-LD."""
    for script in page.tree.css('script[type="application/ld+json"]'):
        try:
            data = json.loads(script.text(), strict=False)
        except (ValueError, RecursionError):
            continue
        for outer in _objects(data):
            yield outer
            yield from _objects(outer.get("@graph") or outer.get("mainEntity"))


def _objects(data: object) -> list[dict[str, Any]]:
    return [item for item in (data if isinstance(data, list) else [data]) if isinstance(item, dict)]


def _names(authors: object, things: list[dict[str, Any]]) -> str | None:
    """An author is a name, a person, or the id of a person described elsewhere."""
    names = []
    for author in authors[:10] if isinstance(authors, list) else [authors]:
        if isinstance(author, dict) and "name" not in author and "@id" in author:
            author = next((t for t in things[:100] if t.get("@id") == author["@id"]), None)
        name = author.get("name") if isinstance(author, dict) else author
        if isinstance(name, str) and name.strip():
            names.append(name.strip())
    return ", ".join(dict.fromkeys(names)) or None


def _person(text: str | None) -> str | None:
    name = " ".join((text or "").split())
    if prefix := _BYLINE.match(name):
        name = name[prefix.end() :]
    is_name = 1 < len(name) < 150 and "://" not in name and any(map(str.isalpha, name))
    return name if is_name else None


def _near(page: Page, headline: Node | None) -> range:
    """The blocks where a byline may stand."""
    if headline is None:
        return range(0)
    stop, paragraphs = headline.stop_block, 0
    for block in page.blocks[stop : stop + _AFTER]:
        paragraphs += len(block.text) > _PARAGRAPH
        names = f"{block.first.names} {block.node.names}".lower()
        # A standfirst may come before the byline. The first comment's byline is not the page's.
        if paragraphs > 1 or _COMMENT_BYLINE.search(names):
            break
        stop += 1
    return range(max(0, headline.first_block - _BEFORE), stop)


def _nodes_in(page: Page, blocks: range) -> list[Node]:
    if not blocks:
        return []
    first, last = page.blocks[blocks[0]].node, page.blocks[blocks[-1]].first
    nodes = page.nodes[max(first.order, last.order - 200) : last.order + 10]
    return [node for node in nodes if node.first_block in blocks and node.length < 100]


def _shown_author(page: Page, near: range) -> str | None:
    named = [
        node
        for node in _nodes_in(page, near)
        if _BYLINE_NAMES.search(
            f"{node.names} {node.attrs.get('rel')} {node.attrs.get('itemprop')}"
        )
    ]
    links = [
        inner for node in named for inner in (node, *page.descendants(node)) if inner.name == "a"
    ]
    texts = [node.get_text() for node in links + named]
    lines = (page.blocks[index].text for index in near)
    texts += [text for text in lines if len(text) < 100 and _BYLINE.match(text)]
    for text in texts:
        if read_date(text) and not _BYLINE.match(text.strip()):
            continue
        name = _person(text)
        name = _AFTER_NAME.sub("", name or "").strip(" ,:")
        if 1 < len(name) < 60 and name.count(" ") < 6 and not any(map(str.isdigit, name[:1])):
            return name
    return None


def _shown_date(page: Page, near: range) -> str | None:
    texts = [node.attrs.get("datetime") or "" for node in _nodes_in(page, near)]
    lines = (page.blocks[index] for index in near)
    texts += [line.text for line in lines if len(line.text) < 120 and line.node.name != "h1"]
    in_address = re.search(r"/(\d{4}/\d\d/\d\d)/", page.url or "")
    texts += in_address.groups() if in_address else ()
    return next(filter(None, map(read_date, texts)), None)
