"""The native messaging host. It takes one message, {port}, and starts the backend there."""

import json
import struct
import sys
from typing import BinaryIO

from gistlight.desktop.launch import ensure_running
from gistlight.errors import GistlightError
from gistlight.version import VERSION

_LENGTH = struct.Struct("=I")
_LONGEST_MESSAGE = 4096


def encode(message: object) -> bytes:
    body = json.dumps(message).encode()
    return _LENGTH.pack(len(body)) + body


def decode(stream: BinaryIO) -> dict[str, object]:
    try:
        [length] = _LENGTH.unpack(stream.read(_LENGTH.size))
        message = json.loads(stream.read(min(length, _LONGEST_MESSAGE)))
    except (struct.error, ValueError):
        message = None
    if not isinstance(message, dict):
        raise GistlightError("bad_json", "A message is a JSON object after its length.")
    return message


def answer(stream: BinaryIO) -> object:
    """With no port, only the version: that is how `gistlight doctor` tries the host."""
    try:
        port = decode(stream).get("port")
        if port is not None:
            if type(port) is not int or not 1 <= port <= 65535:
                raise GistlightError("bad_option", "The port must be from 1 to 65535.")
            ensure_running(port)
    except GistlightError as error:
        return error.as_json()
    except OSError as error:
        return GistlightError("start_failed", f"The backend did not start: {error}.").as_json()
    return {"version": VERSION}


if __name__ == "__main__":
    sys.stdout.buffer.write(encode(answer(sys.stdin.buffer)))
