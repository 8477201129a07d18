"""The stated limits on input, and the error for passing one."""

from dataclasses import dataclass

from gistlight.errors import GistlightError


@dataclass(frozen=True)
class Limit:
    most: int
    unit: str

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise self.error()

    def error(self) -> GistlightError:
        message = f"The input is over the limit of {self.most:,} {self.unit}. Send a part of it."
        return GistlightError("too_large", message, 413)


REQUEST_BYTES = Limit(100 * 2**20, "bytes in a request or file (100 MB)")
HTML_BYTES = Limit(32 * 2**20, "bytes of HTML (32 MB)")
HTML_DEPTH = Limit(5_000, "levels of nested HTML elements")
TEXT_CHARACTERS = Limit(5_000_000, "characters of text")
COMMENTS = Limit(20_000, "comments")
PDF_PAGES = Limit(2_000, "PDF pages")

# Work goes by pieces as well as by size. Only made-up input has this many within the limits above.
FRAMES = Limit(1_000, "frames")
TEXT_LINES = Limit(500_000, "lines of text")
JSON_VALUES = Limit(2_000_000, "values in JSON")
MHTML_PARTS = Limit(20_000, "parts of an MHTML file")
MARKDOWN_PIECES = Limit(1_500_000, "Markdown marks and table cells")
MARKDOWN_HTML = Limit(20_000, "blocks of HTML within Markdown")
