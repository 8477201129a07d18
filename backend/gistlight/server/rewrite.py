"""The routes of the optional rewrite."""

from collections.abc import Iterator
from contextlib import closing
from time import monotonic

import msgspec
from flask import Blueprint, Response

from gistlight import pipeline
from gistlight.request import RewriteRequest
from gistlight.rewriting.config import load_settings
from gistlight.rewriting.models import list_models
from gistlight.rewriting.pipeline import Rewrite, start_rewrite
from gistlight.server.api import reply
from gistlight.server.body import reading
from gistlight.server.failures import explain_error
from gistlight.server.openapi import JSON_LINES, Done

rewriting = Blueprint("rewriting", __name__, url_prefix="/v1")
_KEEP_ALIVE_SECONDS = 1


@rewriting.get("/models")
def models() -> Response:
    return reply(list_models(load_settings()))


@rewriting.post("/rewrite")
def rewrite() -> Response:
    with reading(RewriteRequest) as (fields, document, options):
        summary = pipeline.summarize(document, options)
    started = start_rewrite(document, summary, options, fields.get("model"))
    return Response(_lines(started), mimetype=JSON_LINES)


def _lines(started: Rewrite) -> Iterator[bytes]:
    """A write is how waitress learns that the reader has left, so silence gets blank lines."""
    written = monotonic()
    try:
        with closing(started.claims):
            for claim in started.claims:
                if claim or monotonic() - written > _KEEP_ALIVE_SECONDS:
                    yield _line(claim) if claim else b"\n"
                    written = monotonic()
    except Exception as error:
        yield _line(explain_error(error).as_json())
    else:
        yield _line(Done(done=True, model=started.model))


def _line(content: object) -> bytes:
    return msgspec.json.encode(content) + b"\n"
