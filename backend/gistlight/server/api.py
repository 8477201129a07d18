"""The routes under /v1."""

import json
from typing import TypeVar

import msgspec
from flask import Blueprint, Response, request

from gistlight import pipeline
from gistlight.errors import GistlightError
from gistlight.model import Document, Options
from gistlight.read.formats.file import File
from gistlight.request import ExtractRequest, SummarizeRequest, document_of, options_of, validate
from gistlight.server.openapi import Health, describe_api
from gistlight.version import VERSION

api = Blueprint("api", __name__, url_prefix="/v1")
_Request = TypeVar("_Request", bound=ExtractRequest)


@api.get("/health")
def health() -> Response:
    return reply(Health(name="gistlight", version=VERSION))


@api.get("/openapi.json")
def openapi() -> Response:
    return reply(describe_api())


@api.post("/extract")
def extract() -> Response:
    _, document, options = read_request(ExtractRequest)
    return reply(pipeline.extract(document, options))


@api.post("/summarize")
def summarize() -> Response:
    _, document, options = read_request(SummarizeRequest)
    return reply(pipeline.summarize(document, options))


def reply(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, mimetype="application/json")


def read_request(schema: type[_Request]) -> tuple[_Request, Document, Options]:
    """A JSON body holds every field. With a file as the body, they are in the query string."""
    body = request.get_data(cache=False)
    if not request.is_json:
        fields, file = validate(request.args.to_dict(), schema, from_strings=True), File(body)
    elif request.args:
        raise GistlightError("bad_option", "With a JSON body, put the options in the body.", 400)
    else:
        fields, file = validate(_parse_json(body), schema), None
    options = options_of(fields)
    return fields, document_of(fields, file), options


def _parse_json(body: bytes) -> object:
    # Unlike msgspec, json accepts the lone surrogates that real pages hold.
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        cause = "it is nested too deeply"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except ValueError:
        cause = "a number is too long"
    raise GistlightError("bad_json", f"The body is not valid JSON: {cause}.", 400)
