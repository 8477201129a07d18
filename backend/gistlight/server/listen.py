"""The application under waitress, on loopback."""

import errno
import gc
import json
import logging
import os
import socket
import time
from importlib import import_module
from threading import Thread

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server
from waitress.task import ErrorTask

from gistlight import library, limits
from gistlight.errors import GistlightError
from gistlight.server.allocator import return_free_memory, share_one_heap
from gistlight.server.app import create_app

HOST = "127.0.0.1"
# Enough that slow requests (a huge page, a rewrite) leave room for quick ones.
_THREADS = 24


class _JsonErrorTask(ErrorTask):
    """Waitress refuses some requests itself, in plain text. Give those our error format."""

    def execute(self) -> None:
        refusal = self.request.error  # type: ignore[attr-defined]
        error = GistlightError("bad_request", f"The HTTP request failed: {refusal.reason}.")
        if refusal.code == 413:
            error = limits.REQUEST_BYTES.error()
        body = json.dumps(error.as_json()).encode()
        self.status = f"{refusal.code} {refusal.reason}"
        self.response_headers = [("Content-Type", "application/json")]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _JsonErrorTask


def listen(port: int) -> BaseWSGIServer:
    """Take the port. Connections queue from here on, and `serve` answers them."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = (
            "is already in use" if taken else f"is not open to us ({os.strerror(error.errno or 0)})"
        )
        message = (
            f"Port {port} {cause}. If Gistlight is not already running, choose another: --port N."
        )
        raise GistlightError("port_unavailable", message) from None
    # Waitress logs request paths, whose query strings may hold a page's address.
    logging.getLogger("waitress").disabled = True
    logging.getLogger("waitress.queue").disabled = True
    share_one_heap()
    never_spool = 2**40  # Past these sizes, waitress would write pages to temporary files.
    server = create_server(
        create_app(),
        sockets=[listener],
        threads=_THREADS,
        ident="gistlight",
        max_request_body_size=limits.REQUEST_BYTES.most + 1,
        inbuf_overflow=never_spool,
        outbuf_overflow=never_spool,
        recv_bytes=2**18,
        channel_request_lookahead=1,  # Notice a client that hangs up.
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _Channel
    return server


def serve(server: BaseWSGIServer, idle_seconds: float | None) -> None:
    """Answer requests until interrupted, or until none has come for `idle_seconds`."""
    Thread(target=_warm_up, daemon=True).start()
    last_request = last_tidied = time.time()
    while idle_seconds is None or time.time() - last_request < idle_seconds:
        # Waitress has no public way to run one turn of its loop, and its stubs lack these.
        server.asyncore.loop(timeout=1, map=server._map, count=1)  # type: ignore[attr-defined]
        for channel in server.active_channels.values():  # type: ignore[attr-defined]
            busy_until = time.time() if channel.requests else channel.last_activity
            last_request = max(last_request, busy_until)
        if last_tidied < last_request < time.time() - 0.5:
            return_free_memory()
            last_tidied = time.time()


def _warm_up() -> None:
    """Load the parser, the models, nltk and networkx before the first click needs them."""
    library.extract(html="<p>Warm up.</p>")
    library.summarize(text="Warm up the server. It is quicker then.", key_phrases=True)
    import_module("networkx")
    gc.freeze()  # What is loaded by now stays, so no collection need look at it again.
