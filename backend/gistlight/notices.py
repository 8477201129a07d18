"""What we tell the reader when there is no summary, or something to know about it."""

from gistlight.errors import GistlightError
from gistlight.model import Notice, PageKind

NOT_COVERED = Notice("query_not_covered", "This page doesn't seem to cover that. Try other words.")
ONLY_COMMENTS = Notice("no_article", "This page has no text of its own, only a discussion.")
ONLY_IN_COMMENTS = Notice("query_only_in_comments", "Only the comments seem to cover that.")


def partly_covered(missing_words: list[str]) -> Notice:
    words = ", ".join(f"“{word}”" for word in missing_words[:5])
    return Notice("query_partly_covered", f"The page doesn't mention {words}. This is the closest.")


def no_article(kind: PageKind) -> GistlightError:
    if kind == "login":
        return GistlightError("login_page", "This is a sign-in page. Sign in, then try again.")
    if kind == "index":
        return GistlightError("no_article", "This page lists other pages. Open one of them.")
    return GistlightError("no_article", "There is no article here: no sentences were found.")
