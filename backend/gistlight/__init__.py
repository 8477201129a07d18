"""Gistlight: the few sentences of a page that matter."""

from typing import TYPE_CHECKING

from gistlight.errors import GistlightError
from gistlight.model import (
    Comment,
    Discussion,
    Excerpt,
    Extraction,
    Notice,
    Sentence,
    Summary,
    Theme,
)
from gistlight.rewriting.results import Claim
from gistlight.version import VERSION

__version__ = VERSION
__all__ = [
    "Claim",
    "Comment",
    "Discussion",
    "Excerpt",
    "Extraction",
    "GistlightError",
    "Notice",
    "Sentence",
    "Summary",
    "Theme",
    "extract",
    "rewrite",
    "summarize",
]

if TYPE_CHECKING:
    from gistlight.library import extract, rewrite, summarize
else:

    def __getattr__(name: str) -> object:
        """Load NumPy and the models at first use, so that `--help` and the browser's host don't."""
        if name not in __all__:
            raise AttributeError(f"module 'gistlight' has no attribute {name!r}")
        from gistlight import library

        return getattr(library, name)
