"""Limits of the HTML reader's own, which together keep a page within 2 GB of memory."""

from gistlight.limits import Limit

HTML_ELEMENTS = Limit(600_000, "HTML elements that hold text")
HTML_BLOCKS = Limit(250_000, "paragraphs and table cells")
