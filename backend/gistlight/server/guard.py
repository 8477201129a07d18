"""Who may talk to the server. A website must not, even through the reader's own browser."""

import re

from flask import request

from gistlight import limits
from gistlight.errors import GistlightError
from gistlight.server.openapi import FILE_TYPES

EXTENSION_ORIGIN = re.compile(r"(chrome|moz)-extension://[\w-]+\Z")
_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?", re.IGNORECASE)
# A website can send none of these without a preflight, which it is refused.
_CONTENT_TYPES = ("application/json", *FILE_TYPES)


def check_request() -> None:
    """Refuse by the headers alone, before any work."""
    host = request.headers.get("Host", "")
    if not _LOOPBACK_HOST.fullmatch(host):
        raise GistlightError("bad_host", "Address this server as 127.0.0.1 or localhost.", 400)
    origin = request.headers.get("Origin")
    if origin not in (None, f"http://{host}") and not EXTENSION_ORIGIN.match(origin or ""):
        raise GistlightError("forbidden_origin", "Websites may not use this server.", 403)
    if request.method == "POST" and request.url_rule:
        if request.mimetype not in _CONTENT_TYPES:
            message = f"Set Content-Type to one of {', '.join(_CONTENT_TYPES)}."
            raise GistlightError("bad_content_type", message, 415)
        limits.REQUEST_BYTES.check(request.content_length or 0)
