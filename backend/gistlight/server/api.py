"""The routes under /v1."""

import msgspec
from flask import Blueprint, Response

from gistlight import pipeline
from gistlight.request import ExtractRequest, SummarizeRequest
from gistlight.server.body import reading
from gistlight.server.openapi import Health, describe_api
from gistlight.version import VERSION

api = Blueprint("api", __name__, url_prefix="/v1")


@api.get("/health")
def health() -> Response:
    return reply(Health(name="gistlight", version=VERSION))


@api.get("/openapi.json")
def openapi() -> Response:
    return reply(describe_api())


@api.post("/extract")
def extract() -> Response:
    with reading(ExtractRequest) as (_, document, options):
        return reply(pipeline.extract(document, options))


@api.post("/summarize")
def summarize() -> Response:
    with reading(SummarizeRequest) as (_, document, options):
        return reply(pipeline.summarize(document, options))


def reply(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, mimetype="application/json")
