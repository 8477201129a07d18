"""The Flask application."""

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.exceptions import MethodNotAllowed

from gistlight import limits
from gistlight.server.api import api, reply
from gistlight.server.failures import explain_error
from gistlight.server.guard import EXTENSION_ORIGIN, check_request
from gistlight.server.rewrite import rewriting
from gistlight.server.web import web


def create_app() -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.REQUEST_BYTES.most
    app.before_request(check_request)
    app.after_request(_keep_private)
    app.register_error_handler(Exception, _error_reply)
    CORS(app, origins=[EXTENSION_ORIGIN], always_send=False, max_age=600)
    app.register_blueprint(api)
    app.register_blueprint(rewriting)
    app.register_blueprint(web)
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
