"""A file's bytes, and its text."""

import re
from dataclasses import dataclass
from functools import cached_property

from gistlight.errors import GistlightError

# What people's editors and websites use. With the rest, a German page is taken for Maltese.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949, 850, 866)),
    *(f"iso8859-{part}" for part in (2, 5, 7, 8, 15)),
    *("shift_jis", "euc-jp", "iso-2022-jp", "euc-kr", "gb18030", "big5", "koi8-r", "koi8-u"),
    "mac-roman",
)
# Office files and pictures that are written as text.
_NOT_PROSE = re.compile(r"\s*(?:\{\\rtf|%!PS|(?:<[?!][^>]*>\s*){0,9}<(?:svg|office:|w:|pkg:))")


@dataclass(frozen=True)
class File:
    data: bytes
    url: str | None = None

    @cached_property
    def text(self) -> str:
        """With \\n for line ends. Raises GistlightError if the file is not text."""
        import chardet  # A PDF needs no decoding.

        encoding = chardet.detect(
            self.data,
            max_bytes=len(self.data) + 1,
            prefer_superset=True,
            include_encodings=_ENCODINGS,
        )["encoding"]
        text = self.data.decode(encoding, "replace") if encoding else None
        if text is None or _NOT_PROSE.match(text[:2000]):
            message = (
                "This file is not one that Gistlight reads: HTML, MHTML, plain text, Markdown or "
                "PDF. Export it as one of those, or unpack it if it is an archive."
            )
            raise GistlightError("unsupported_file", message, 415)
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
