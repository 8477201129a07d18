"""One request to the model server. http.client knows no proxies and follows no redirects."""

import socket
from collections.abc import Generator
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from queue import Empty, SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

from gistlight.errors import GistlightError
from gistlight.rewriting.config import config_path

_CONNECT_SECONDS = 5
_PULSE_SECONDS = 0.25
_MOST_BYTES = 16 * 2**20


class RefusedError(Exception):
    """The server answered with an error status."""

    def __init__(self, status: int, body: bytes) -> None:
        self.status = status
        self.body = body


def request_lines(url: str, body: bytes | None, timeout: float) -> Generator[bytes]:
    """The reply's lines, with b"" for each moment of silence, so the caller can notice a hang-up.

    Closing the generator closes the connection, which is what stops a server's generation.
    """
    connection = _connect(url)
    wire = connection.sock
    wire.settimeout(timeout)
    arrived: SimpleQueue[bytes | Exception | None] = SimpleQueue()
    Thread(target=_exchange, args=(connection, url, body, arrived), daemon=True).start()
    try:
        while True:
            try:
                line = arrived.get(timeout=_PULSE_SECONDS)
            except Empty:
                line = b""
            if line is None:
                return
            if isinstance(line, Exception):
                raise _explained(line, timeout)
            yield line
    finally:
        with suppress(OSError):
            wire.shutdown(socket.SHUT_RDWR)


def _connect(url: str) -> HTTPConnection:
    address = urlsplit(url)
    kind = HTTPSConnection if address.scheme == "https" else HTTPConnection
    connection = kind(address.netloc, timeout=_CONNECT_SECONDS)
    try:
        connection.connect()
    except (OSError, UnicodeError):
        message = (
            f"No model server answers at {address.netloc}. Start Ollama, llama.cpp or LM Studio, "
            f"or set the address in {config_path()}."
        )
        raise GistlightError("no_model_server", message, 503) from None
    return connection


def _exchange(
    connection: HTTPConnection,
    url: str,
    body: bytes | None,
    arrived: SimpleQueue[bytes | Exception | None],
) -> None:
    try:
        headers = {"Content-Type": "application/json"} if body else {}
        connection.request("POST" if body else "GET", urlsplit(url).path, body, headers)
        with connection.getresponse() as reply:
            if reply.status != 200:
                raise RefusedError(reply.status, reply.read(10_000))
            room = _MOST_BYTES
            while line := reply.readline(room):
                room -= len(line)
                arrived.put(line)
        arrived.put(None)
    except (OSError, ValueError, HTTPException, RefusedError) as error:
        arrived.put(error)
    finally:
        connection.close()


def _explained(error: Exception, timeout: float) -> Exception:
    if isinstance(error, TimeoutError):
        return timed_out(timeout)
    return error if isinstance(error, RefusedError) else broke_off()


def timed_out(seconds: float) -> GistlightError:
    message = (
        f"The model server timed out: it sent nothing for {seconds:g} seconds. "
        "Try again, or choose a smaller model."
    )
    return GistlightError("model_timeout", message, 504)


def broke_off() -> GistlightError:
    return GistlightError("stream_broken", "The model server's reply broke off. Try again.", 502)
