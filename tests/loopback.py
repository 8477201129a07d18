"""HTTP on loopback: a small server for the code that calls one, and a client for ours."""

import json
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Handler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # Hanging up is what some tests are about.
            super().handle()

    def answer(self, body=b"", status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(handler):
    """Yields the server, with `address` set."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.address = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def post(port, body, path="/v1/summarize", headers=None):
    """The status and the reply. A dict is sent as JSON, and bytes as a file."""
    kind = "octet-stream" if isinstance(body, bytes) else "json"
    if isinstance(body, dict):
        body = json.dumps(body)
    headers = {"Content-Type": f"application/{kind}", **(headers or {})}
    with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
        connection.request("POST", path, body, headers)
        reply = connection.getresponse()
        return reply.status, json.load(reply)
