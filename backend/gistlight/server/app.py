"""The Flask application."""

import logging
import traceback

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from gistlight import limits
from gistlight.errors import GistlightError
from gistlight.server.api import api, reply
from gistlight.server.guard import EXTENSION_ORIGIN, check_request


def create_app() -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.REQUEST_BYTES.most
    app.before_request(check_request)
    app.after_request(_keep_private)
    app.register_error_handler(Exception, _error_reply)
    CORS(app, origins=[EXTENSION_ORIGIN], always_send=False, max_age=600)
    app.register_blueprint(api)
    return app


def _keep_private(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _error_reply(error: Exception) -> Response:
    known = explain_error(error)
    response = reply(known.as_json(), known.status)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def explain_error(error: Exception) -> GistlightError:
    if isinstance(error, GistlightError):
        return error
    if isinstance(error, HTTPException):
        code = error.name.lower().replace(" ", "_")
        return GistlightError(code, error.description or error.name, error.code or 500)
    # An exception's message may quote the page, so the log gets only its type and place.
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("gistlight").error("%s at\n%s", type(error).__name__, place)
    return GistlightError(
        "internal_error", "Gistlight failed on this input. Please report it.", 500
    )
