"""Pages served on loopback, for a browser to open."""

import json
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

# Saved pages name outside hosts. Under this policy they load nothing and run nothing.
SEALED = "default-src 'none'; style-src 'unsafe-inline'"


class Site:
    """Not on 127.0.0.1, where the extension's host permission would hide a missing grant."""

    def __init__(self, host="127.0.0.2", certificate=None):
        self.pages = {}
        self.posted = []
        self.cookies = []
        self._numbers = count()
        self._server = ThreadingHTTPServer((host, 0), _Handler)
        self._server.site = self
        self._server.handle_error = lambda *_: None  # browsers hang up whenever they like
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self._server.socket = context.wrap_socket(
                self._server.socket, server_side=True, do_handshake_on_connect=False
            )
        self.port = self._server.server_port
        self.origin = f"{'https' if certificate else 'http'}://{host}:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def add(
        self, body, path=None, content_type="text/html; charset=utf-8", policy=SEALED, status=200
    ):
        """Serve text or bytes, and give the URL."""
        path = path or f"/page-{next(self._numbers)}"
        data = body.encode(errors="replace") if isinstance(body, str) else body
        self.pages[path] = data, content_type, policy, status
        return self.origin + path

    def add_json(self, content, path, status=200):
        self.add(json.dumps(content), path, "application/json", status=status)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.cookies.extend(self.headers.get_all("Cookie", []))
        if self.command == "POST":
            site.posted.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        page = site.pages.get(self.path.partition("?")[0])
        if page is None:
            self.send_error(404)
            return
        body, content_type, policy, status = page
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        if policy:
            self.send_header("Content-Security-Policy", policy)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass
