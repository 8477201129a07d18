"""The Python interface."""

from typing import Unpack

from gistlight import pipeline
from gistlight.model import Extraction, Summary
from gistlight.request import ExtractRequest, SummarizeRequest, document_of, options_of, validate


def summarize(source: bytes | None = None, /, **fields: Unpack[SummarizeRequest]) -> Summary:
    """Summarize a file's bytes, `html`, or `text` and `comments`. Raises GistlightError."""
    request = validate(fields, SummarizeRequest)
    options = options_of(request)
    return pipeline.summarize(document_of(request, source), options)


def extract(source: bytes | None = None, /, **fields: Unpack[ExtractRequest]) -> Extraction:
    """The whole article and its comments. Raises GistlightError."""
    request = validate(fields, ExtractRequest)
    return pipeline.extract(document_of(request, source), options_of(request))
