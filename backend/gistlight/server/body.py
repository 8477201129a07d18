"""A request's body and query string into its fields, a Document and Options."""

import json
import re
from collections.abc import Generator
from contextlib import contextmanager, nullcontext
from threading import Lock
from typing import TypeVar

from flask import request

from gistlight import limits
from gistlight.errors import GistlightError, bad_option
from gistlight.model import Document, Options
from gistlight.read.formats.file import File
from gistlight.read.given import document_of
from gistlight.request import ExtractRequest, options_of, validate

_Request = TypeVar("_Request", bound=ExtractRequest)

# Larger requests take turns: one may need most of 2 GB, and threads would make them no quicker.
_LARGE_BYTES = 2 * 2**20
_MANY_TAGS = 100_000
_LARGE_REQUEST = Lock()

# Outside strings, each value follows one of these three marks.
_TOO_MANY_VALUES = re.compile(
    rb'(?:(?:"[^"\\]*+(?:\\.[^"\\]*+)*+"|[^",\[{]++)*+[,\[{]){%d}+' % limits.JSON_VALUES.most
)


@contextmanager
def reading(schema: type[_Request]) -> Generator[tuple[_Request, Document, Options]]:
    """Work on the document within this context, which is a large request's turn."""
    with _LARGE_REQUEST if _is_large() else nullcontext():
        yield _read(schema)


def _is_large() -> bool:
    size = request.content_length or 0
    if size > _LARGE_BYTES:
        return True
    return size > 3 * _MANY_TAGS and request.get_data().count(b"<") > _MANY_TAGS


def _read(schema: type[_Request]) -> tuple[_Request, Document, Options]:
    """A JSON body holds every field. With a file as the body, they are in the query string."""
    if request.mimetype != "application/json":
        fields = validate(request.args.to_dict(), schema, from_strings=True)
        file = File(request.get_data(cache=False))
    elif request.query_string:
        raise bad_option("With a JSON body, put the options in the body.")
    else:
        fields, file = validate(_parse_json(request.get_data(cache=False)), schema), None
    options = options_of(fields)
    return fields, document_of(fields, file), options


def _parse_json(body: bytes) -> object:
    if len(body) > _LARGE_BYTES and _TOO_MANY_VALUES.match(body):
        raise limits.JSON_VALUES.error()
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
