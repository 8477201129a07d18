"""The web page at `/`. It draws its summary with the extension's own modules."""

from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory

from gistlight.paths import extension_folder

web = Blueprint("web", __name__)

_STATIC = Path(__file__).with_name("static")
# Named here because Windows takes types from its registry, where .js may be text/plain.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@web.get("/")
def index() -> Response:
    return _send(_STATIC, "index.html")


@web.get("/<any(static, ui, lib, icons, _locales):folder>/<path:name>")
def asset(folder: str, name: str) -> Response:
    return _send(_STATIC if folder == "static" else extension_folder() / folder, name)


def _send(folder: Path, name: str) -> Response:
    mimetype = _TYPES.get(Path(name).suffix) or abort(404)
    response = send_from_directory(folder, name, mimetype=mimetype)
    response.headers["Content-Security-Policy"] = _POLICY
    return response
