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
