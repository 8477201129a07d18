"""The source that a request gives, whichever it is, into a Document."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gistlight import limits
from gistlight.errors import GistlightError, bad_option
from gistlight.model import Comment, Document
from gistlight.read.files import read_file
from gistlight.read.formats.file import File
from gistlight.read.source import check_text, clean, read_markup, read_text
from gistlight.request import CommentFields, ExtractRequest

_BLANK = re.compile(rb"[ \t\r\n\0\xef\xbb\xbf\xfe\xff]*+")  # white space and byte-order marks
_LONGEST_AUTHOR = 200


def document_of(request: ExtractRequest, file: File | None = None) -> Document:
    """Read the request's source: its html, its text and comments, or a file sent with it."""
    html, text, comments = request.get("html"), request.get("text"), request.get("comments")
    has_text = text is not None or comments is not None
    if (file is not None) + (html is not None) + has_text > 1:
        raise bad_option("Give one source: html, a file, or text with its comments.")
    if request.get("frames") and html is None:
        raise bad_option("frames goes with html.")
    limits.TEXT_CHARACTERS.check(len(request.get("title") or ""))
    if file is not None:
        document = read_file(replace(file, url=request.get("url") or file.url))
    elif html is not None:
        document = read_markup(html, request.get("url"), request.get("frames") or ())
    elif has_text:
        document = replace(read_text(text or ""), comments=_comments_of(comments or ()))
    else:
        raise GistlightError("empty_input", "There is nothing to read. Give html or text.", 400)
    is_blank = _BLANK.fullmatch(file.data) if file else (html or text or " ").isspace()
    if is_blank and not document.comments:
        raise GistlightError("empty_input", "The input is empty. Give some text or HTML.", 400)
    title = " ".join(clean(request.get("title") or "").split())
    return replace(document, title=title) if title else document


def _comments_of(given: Sequence[CommentFields]) -> tuple[Comment, ...]:
    limits.COMMENTS.check(len(given))
    check_text(*(comment["text"] for comment in given))
    _check_parents([comment.get("parent") for comment in given])
    return tuple(
        Comment(
            clean(comment["text"]).replace("\r\n", "\n"),
            clean((comment.get("author") or "")[:_LONGEST_AUTHOR]) or None,
            comment.get("parent"),
            comment.get("votes"),
            bool(comment.get("accepted")),
            bool(comment.get("by_post_author")),
        )
        for comment in given
    )


def _check_parents(parents: list[int | None]) -> None:
    reached_from: dict[int, int] = {}
    for start in range(len(parents)):
        current: int | None = start
        while current is not None and current not in reached_from:
            reached_from[current] = start
            child, current = current, parents[current]
            if current is not None and not 0 <= current < len(parents):
                raise bad_option(
                    f"comments[{child}].parent must be an index from 0 to {len(parents) - 1}."
                )
        if current is not None and reached_from[current] == start:
            raise bad_option(f"comments[{current}].parent leads back to itself, in a cycle.")
