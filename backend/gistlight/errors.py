"""The one exception that bad input raises, in every interface."""


class GistlightError(Exception):
    """Something the caller can put right. The message says what, and never quotes the page."""

    def __init__(self, code: str, message: str, status: int = 422) -> None:
        super().__init__(code, message, status)
        self.code = code
        self.message = message
        self.status = status

    def __str__(self) -> str:
        return self.message

    def as_json(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": self.message}}


def bad_option(message: str) -> GistlightError:
    return GistlightError("bad_option", message, 400)


def out_of_memory() -> GistlightError:
    message = "There is not enough memory for this input. Send a part of it, or free some memory."
    return GistlightError("out_of_memory", message, 413)


def internal_error(cause: str) -> GistlightError:
    """`cause` is never an exception's message, which may quote the page."""
    message = f"Gistlight failed on this input ({cause}). Please report it."
    return GistlightError("internal_error", message, 500)
