"""Any exception as an error that is safe to send and to log."""

import logging
import traceback

from werkzeug.exceptions import HTTPException

from gistlight.errors import GistlightError, internal_error, out_of_memory


def explain_error(error: Exception) -> GistlightError:
    if isinstance(error, GistlightError):
        return error
    if isinstance(error, MemoryError):
        return out_of_memory()
    if isinstance(error, HTTPException):
        code = error.name.lower().replace(" ", "_")
        return GistlightError(code, error.description or error.name, error.code or 500)
    # An exception's message may quote the page, so the log gets only its type and place.
    place = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("gistlight").error("%s at\n%s", type(error).__name__, place)
    return internal_error(type(error).__name__)
