"""A stand-in for a local model server. Its replies have the shapes that Ollama 0.24 sends."""

import json
import select
from contextlib import contextmanager
from threading import Event

from tests.loopback import Handler, serving

# About the sample article: two sentences that it bears out, and one with a wrong number.
FAITHFUL = [
    "The council voted to build a tidal barrier that will cost 48 million pounds.",
    "Fishing crews fear that it will trap silt.",
]
INVENTED = "Floods have reached the market square 17 times."
REPLY = f"{FAITHFUL[0]} {INVENTED} {FAITHFUL[1]}"


class _ModelServer(Handler):
    def do_GET(self):
        local, cloud = self.server.models, self.server.cloud_models
        if self.path == "/v1/models":
            listed = [{"id": name, "object": "model"} for name in (*cloud, *local)]
            self.send_json({"object": "list", "data": listed or None})
        elif self.path == "/api/tags" and cloud:
            remote = [{"name": name, "remote_host": "https://cloud.invalid"} for name in cloud]
            self.send_json({"models": remote + [{"name": name} for name in local]})
        else:
            self.answer(b"404 page not found", 404)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        if refusal := self.server.refuse(request):
            self.send_json({"error": {"message": refusal[1], "type": "api_error"}}, refusal[0])
            return
        try:
            self.stream()
        except ConnectionError:  # The client left before the last piece.
            self.server.hung_up.set()

    def stream(self):
        self.answer(Content_Type="text/event-stream")
        self.send_delta({"role": "assistant", "content": None, "reasoning": "Let me think."})
        reply = self.server.reply
        for start in range(0, len(reply), self.server.piece_length):
            self.send_delta({"content": reply[start : start + self.server.piece_length]})
        match self.server.ending:
            case "stop" | "length":
                self.send_delta({"content": ""}, self.server.ending)
                self.wfile.write(b"data: [DONE]\n\n")
            case "error":
                self.wfile.write(b'data: {"error": {"code": 500, "message": "out of memory"}}\n\n')
            case "hang" if select.select([self.connection], [], [], 60)[0]:
                self.server.hung_up.set()

    def send_json(self, content, status=200):
        self.answer(json.dumps(content).encode(), status, Content_Type="application/json")

    def send_delta(self, delta, finish_reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        chunk = {"object": "chat.completion.chunk", "choices": [choice]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())


@contextmanager
def model_server():
    """Yields the server. Give `url` to the backend as GISTLIGHT_LLM_URL; set the rest at will."""
    with serving(_ModelServer) as server:
        server.url = f"{server.address}/v1"
        server.models = ["small:latest", "large:8b"]
        server.cloud_models = []
        server.reply = REPLY
        server.piece_length = 3
        server.ending = "stop"  # or "length", "error", "break", or "hang" until the client leaves
        server.refuse = lambda request: None  # or a status and a message
        server.requests = []
        server.hung_up = Event()
        yield server
