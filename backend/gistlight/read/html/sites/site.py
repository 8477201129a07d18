"""What an adapter says about a site."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Site:
    """CSS selectors for the parts of a thread."""

    sign: str  # part of a class or id on its pages, in lower case: a quick first test
    comment: str
    body: str  # within the opening post and within each comment
    opening: str | None = None  # None for a widget under another site's article
    title: str | None = None
    author: str | None = None  # without a match, the comment's own attributes tell
    votes: str | None = None  # likewise
    accepted: str | None = None
    own: str | None = None  # marks a comment by the author of the post
    level: str | None = None  # an element whose `indent` is the comment's depth
