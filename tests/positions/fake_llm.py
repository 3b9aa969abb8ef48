"""An OpenAI-compatible chat service on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def create_completion(content, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return 200, {"choices": [{"index": 0, "finish_reason": finish_reason, "message": message}]}


def create_error_response(status, key):
    """Real services echo the API key that they reject."""
    return status, {"error": {"message": f"Incorrect API key provided: {key}"}}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request | {"path": self.path, "key": self.headers["Authorization"]})
        side = "進めるべきです" if "賛成" in request["messages"][0]["content"] else "やめるべきです"
        speech = f"第{len(server.requests)}の答弁です。港は大切です。私は、計画を{side}。"
        queue = server.queued_responses
        status, body = queue.pop(0) if queue else create_completion(speech)
        content = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header(
            "Content-Type", "text/html" if isinstance(body, str) else "application/json"
        )
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def serve_fake_llm():
    """Respond with each (status, body) in `queued_responses`, and then with unique speeches."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.requests, server.queued_responses = [], []
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
