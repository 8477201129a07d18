"""The Python interface."""

from collections.abc import Generator
from contextlib import closing, contextmanager
from typing import Unpack

from gistlight import pipeline
from gistlight.errors import out_of_memory
from gistlight.model import Document, Extraction, Options, Summary
from gistlight.read.given import document_of
from gistlight.request import (
    ExtractRequest,
    RewriteRequest,
    SummarizeRequest,
    options_of,
    validate,
)
from gistlight.rewriting.results import Claim
from gistlight.sources import TIMEOUT_SECONDS, Source, is_address, open_source


@contextmanager
def _within_memory() -> Generator[None]:
    try:
        yield
    except MemoryError:
        raise out_of_memory() from None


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
    with _within_memory():
        return pipeline.summarize(*_read(source, timeout, validate(fields, SummarizeRequest)))


def extract(
    source: Source | None = None,
    /,
    *,
    timeout: float = TIMEOUT_SECONDS,
    **fields: Unpack[ExtractRequest],
) -> Extraction:
    """The whole article and its comments, from the same sources as `summarize`."""
    with _within_memory():
        return pipeline.extract(*_read(source, timeout, validate(fields, ExtractRequest)))


def rewrite(
    source: Source | None = None,
    /,
    *,
    timeout: float = TIMEOUT_SECONDS,
    **fields: Unpack[RewriteRequest],
) -> Generator[Claim]:
    """The summary in a local model's words, each sentence as it is written and checked.

    Show only those that are `supported`. Iterating may raise GistlightError, and closing the
    generator stops the model.
    """
    from gistlight.rewriting.pipeline import start_rewrite  # Nothing else waits for this.

    request = validate(fields, RewriteRequest)
    with _within_memory():
        document, options = _read(source, timeout, request)
        summary = pipeline.summarize(document, options)
        started = start_rewrite(document, summary, options, request.get("model"))
    return _without_pauses(started.claims)


def _without_pauses(claims: Generator[Claim | None]) -> Generator[Claim]:
    with closing(claims):
        yield from filter(None, claims)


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
