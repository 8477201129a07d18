"""The API's description, made from the types that check requests and hold replies."""

from typing import Any, TypedDict

import msgspec

from gistlight.model import Excerpt, Extraction, Sentence, Summary
from gistlight.request import ExtractRequest, RewriteRequest, SummarizeRequest, option_schemas
from gistlight.rewriting.results import Claim, Models
from gistlight.version import VERSION

Json = dict[str, Any]
JSON_LINES = "application/x-ndjson"
FILE_TYPES = ("application/pdf", "application/octet-stream")


class Health(TypedDict):
    name: str
    version: str


class Done(TypedDict):
    done: bool
    model: str


class Problem(TypedDict):
    code: str
    message: str


class Failure(TypedDict):
    error: Problem


# msgspec describes no union of two dataclasses, so the sources are filled in by hand.
_CLAIM = msgspec.defstruct("Claim", list({**Claim.__annotations__, "sources": list}.items()))

# For each route: its purpose, its request, its reply, and the reply's content type.
_ROUTES: dict[str, tuple[str, type | None, object, str]] = {
    "health": ("The name and version", None, Health, "application/json"),
    "extract": ("A page's article and comments", ExtractRequest, Extraction, "application/json"),
    "summarize": ("The sentences that matter", SummarizeRequest, Summary, "application/json"),
    "models": ("The local models that can rewrite", None, Models, "application/json"),
    "rewrite": ("A Claim a line, then Done or a Failure", RewriteRequest, Done, JSON_LINES),
}


def describe_api() -> Json:
    schemas: Json = {}

    def reference(kind: object) -> Json:
        (found,), used = msgspec.json.schema_components(
            [kind], ref_template="#/components/schemas/{name}"
        )
        schemas.update(used)
        return found

    paths = {}
    for name, (purpose, request, reply, content_type) in _ROUTES.items():
        operation: Json = {
            "operationId": name,
            "summary": purpose,
            "responses": {
                "200": _content(purpose, content_type, reference(reply)),
                "default": _content("What went wrong", "application/json", reference(Failure)),
            },
        }
        if request:
            operation |= _request(request, reference(request))
            schemas[request.__name__]["additionalProperties"] = False
        paths[f"/v1/{name}"] = {"post" if request else "get": operation}
    stream = paths["/v1/rewrite"]["post"]["responses"]["200"]["content"][JSON_LINES]
    stream["schema"] = {"anyOf": [reference(line) for line in (_CLAIM, Done, Failure)]}
    sources = {"anyOf": [reference(Sentence), reference(Excerpt)]}
    schemas["Claim"]["properties"]["sources"]["items"] = sources
    return {
        "openapi": "3.1.0",
        "info": {"title": "Gistlight", "version": VERSION},
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _content(description: str, content_type: str, schema: Json) -> Json:
    return {"description": description, "content": {content_type: {"schema": schema}}}


def _request(request: type, schema: Json) -> Json:
    body = _content("JSON with every field, or a file's bytes.", "application/json", schema)
    body["content"] |= {
        name: {"schema": {"type": "string", "format": "binary"}} for name in FILE_TYPES
    }
    return {
        "requestBody": {"required": True, **body},
        "parameters": [
            {"name": name, "in": "query", "description": "Only with a file.", "schema": field}
            for name, field in option_schemas(request).items()
        ],
    }
