"""What the command says about a result, in order. `views` decides how it looks."""

import re
from collections.abc import Iterator, Sequence

from gistlight.cli.views import Entry, Role
from gistlight.model import BlockKind, Comment, Discussion, Document, Excerpt, Sentence, Summary

_BLOCK_ROLES: dict[BlockKind, Role] = {
    "heading": "section",
    "list_item": "item",
    "quote": "quote",
    "code": "code",
}
_FENCED = re.compile(r"^```.*\n((?s:.*?))\n```$", re.MULTILINE)
_DEEPEST_REPLY = 6


def summary_outline(summary: Summary, url: str | None, *, sections: bool) -> list[Entry]:
    post = list(_sentences(summary.sentences, sections))
    discussion = list(_discussion(summary.discussion)) if summary.discussion else []
    if post and discussion:
        post.insert(0, Entry("part", "Opening post" if summary.kind == "thread" else "Post"))
    parts = discussion + post if summary.kind == "thread" else post + discussion
    if summary.key_phrases:
        parts.append(Entry("text", ", ".join(summary.key_phrases), by="Key phrases"))
    return [*_head(summary.title, url), *parts]


def _head(title: str | None, url: str | None) -> Iterator[Entry]:
    if title:
        yield Entry("title", title)
    if url and url.lower().startswith(("http://", "https://")):
        yield Entry("link", url)


def _sentences(sentences: Sequence[Sentence], sections: bool) -> Iterator[Entry]:
    # Headings help when they group sentences, and get in the way of a summary of three.
    sections &= len(sentences) > 4 and len({sentence.section for sentence in sentences}) > 1
    section = None
    for sentence in sentences:
        if sections and sentence.section and sentence.section != section:
            yield Entry("section", sentence.section)
        section = sentence.section
        notes = [
            sentence.page and f"p. {sentence.page}",
            sentence.comments and f"discussed by {len(sentence.comments)}",
            sentence.quoted_by and f"quoted by {len(sentence.quoted_by)}",
        ]
        yield Entry("item", sentence.text, ", ".join(str(note) for note in notes if note))


def _discussion(discussion: Discussion) -> Iterator[Entry]:
    yield Entry("part", "Discussion")
    yield Entry(
        "note", f"Read the {counted(discussion.comment_count, 'comment')} loaded on this page."
    )
    for excerpt in discussion.sentences:
        yield Entry("item", excerpt.text, _standing(excerpt), excerpt.author or "")
        if parent := excerpt.in_reply_to:
            yield Entry("context", parent.text, by=f"in reply to {parent.author or 'a comment'}")
    if discussion.themes:
        yield Entry("section", "Themes")
    for theme in discussion.themes:
        yield Entry("item", f"{theme.name} ({counted(theme.count, 'comment')})")
        if theme.sentence not in discussion.sentences:
            yield Entry("context", theme.sentence.text, by=theme.sentence.author or "")


def _standing(comment: Excerpt | Comment) -> str:
    notes = [
        "the post's author" if comment.by_post_author else "",
        "accepted answer" if comment.accepted else "",
        counted(comment.votes, "vote") if comment.votes else "",
    ]
    return ", ".join(filter(None, notes))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (abs(count) != 1)}"


def document_outline(document: Document, url: str | None, *, titled: bool) -> Iterator[Entry]:
    """`titled` views show the title themselves, so its heading would be there twice."""
    yield from _head(document.title, url)
    if titled and (byline := ", ".join(filter(None, [document.author, document.date]))):
        yield Entry("note", byline)
    for block in document.blocks:
        if not (titled and block.kind == "heading" and block.text == document.title):
            yield Entry(_BLOCK_ROLES.get(block.kind, "text"), block.text)
    if document.comments:
        yield Entry("part", counted(len(document.comments), "comment"))
    depths: dict[int | None, int] = {}
    for index, comment in enumerate(document.comments):
        depths[index] = depth = min(depths.get(comment.parent, -1) + 1, _DEEPEST_REPLY)
        yield Entry("section", comment.author or "Anonymous", _standing(comment), depth=depth)
        yield from _comment_text(comment.text, depth)


def _comment_text(text: str, depth: int) -> Iterator[Entry]:
    for place, piece in enumerate(_FENCED.split(text)):
        if place % 2:
            yield Entry("code", piece, depth=depth)
            continue
        for paragraph in filter(None, map(str.strip, piece.split("\n\n"))):
            role: Role = "quote" if paragraph.startswith("> ") else "text"
            yield Entry(role, paragraph.removeprefix("> "), depth=depth)
