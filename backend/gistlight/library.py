"""The Python interface."""

from typing import Unpack

from gistlight import pipeline
from gistlight.model import Document, Extraction, Options, Summary
from gistlight.request import ExtractRequest, SummarizeRequest, document_of, options_of, validate
from gistlight.sources import TIMEOUT_SECONDS, Source, is_address, open_source


def summarize(
    source: Source | None = None,
    /,
    *,
    timeout: float = TIMEOUT_SECONDS,
    **fields: Unpack[SummarizeRequest],
) -> Summary:
    """The sentences that matter, and a digest of the comments. Raises GistlightError.

    Give `source` (a path, an http or https address, or a file's bytes), or `html`, or `text` and
    `comments`. `timeout` is the most seconds that a download may take.
    """
    return pipeline.summarize(*_read(source, timeout, validate(fields, SummarizeRequest)))


def extract(
    source: Source | None = None,
    /,
    *,
    timeout: float = TIMEOUT_SECONDS,
    **fields: Unpack[ExtractRequest],
) -> Extraction:
    """The whole article and its comments, from the same sources as `summarize`."""
    return pipeline.extract(*_read(source, timeout, validate(fields, ExtractRequest)))


def _read(
    source: Source | None, timeout: float, request: ExtractRequest
) -> tuple[Document, Options]:
    options = options_of(request)
    url = request.get("url")
    has_content = any(request.get(name) is not None for name in ("html", "text", "comments"))
    if source is None and not has_content and is_address(url):
        source = url
    file = None if source is None else open_source(source, timeout)
    return document_of(request, file), options
