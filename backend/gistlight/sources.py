"""Where the command and the library get a file from: bytes, a path or an address."""

import os
import re
from pathlib import Path
from typing import BinaryIO

from gistlight import limits
from gistlight.errors import GistlightError, bad_option
from gistlight.read.formats.file import File

Source = bytes | bytearray | str | os.PathLike[str]
TIMEOUT_SECONDS = 30.0
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://", re.IGNORECASE)


def is_address(source: object) -> bool:
    return isinstance(source, str) and bool(_ADDRESS.match(source))


def open_source(source: Source, timeout: float = TIMEOUT_SECONDS) -> File:
    if isinstance(source, bytes | bytearray):
        return File(bytes(source))
    if not isinstance(source, str | os.PathLike):
        raise bad_option(f"A source is a path, an address or bytes, not {type(source).__name__}.")
    if is_address(source):
        from gistlight.fetch import fetch  # Files need no HTTP client.

        return fetch(str(source), timeout)
    try:
        with Path(source).open("rb") as stream:
            return File(read_stream(stream))
    except IsADirectoryError:
        message = "This is a folder. Give a file, or to the command a folder with files in it."
        raise GistlightError("unreadable", message, 400) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "This is not a file's name"
        raise GistlightError("unreadable", f"{cause}.{_advice(source)}", 400) from None


def read_stream(stream: BinaryIO) -> bytes:
    """Stops just past the limit, however much more there is."""
    data = stream.read(limits.REQUEST_BYTES.most + 1)
    limits.REQUEST_BYTES.check(len(data))
    return data


def _advice(source: object) -> str:
    if isinstance(source, str) and source.startswith("www."):
        return " An address starts with https://."
    if isinstance(source, str) and ("\n" in source or source.count(" ") > 5):
        return " Give a text itself on standard input, or to the library as text= or html=."
    return ""
