"""A fake Diet minutes service on loopback, with mutable minutes and fault injection."""

import json
import random
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

FAULTS = ("429", "502", "504", "busy", "truncated", "halved", "dropped", "reordered")
MAX_PAGE_SIZES = {"meeting": 10, "meeting_list": 100, "speech": 100}


@dataclass
class Request:
    endpoint: str
    query: dict
    user_agent: str
    fault: str | None
    target: str
    started_at: float


@dataclass
class StubResponse:
    """A response that is sent verbatim."""

    body: bytes = b""
    status: int = 200
    headers: tuple = ()


class FakeService:
    """Serves `meetings`, which a test may replace at any time, and `files` by their paths.

    `inject_fault(request)` may return a name in FAULTS or a StubResponse. By default it returns
    a random fault for `fault_rate` of the requests.
    """

    def __init__(self, meetings=()):
        self.meetings = list(meetings)
        self.files = {}
        self.requests = []
        self.fault_rate, self.fault_kinds, self.retry_after = 0.0, FAULTS, "0"
        self.random = random.Random(0)
        self._server = HTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self._server.handle_error = lambda *_: None  # killed clients are part of the tests
        self.root = f"http://127.0.0.1:{self._server.server_port}"
        self.url = f"{self.root}/api"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def inject_fault(self, request):
        if self.random.random() < self.fault_rate:
            return self.random.choice(self.fault_kinds)
        return None

    def queue_faults(self, *faults):
        """Inject `faults` into the next requests, one each, and none afterwards."""
        remaining = iter(faults)
        self.inject_fault = lambda _: next(remaining, None)

    def transform_record(self, record):
        return record

    def get_queries(self, endpoint):
        return [request.query for request in self.requests if request.endpoint == endpoint]

    def get_page(self, endpoint, query, reordered):
        hits = self._find_records(endpoint, query)
        start, size = int(query["startRecord"]), int(query["maximumRecords"])
        if size > MAX_PAGE_SIZES[endpoint]:
            return 400, {"message": "(19011)bad query", "details": ["(0) (19005)page size"]}
        if start > max(len(hits), 1):
            return 400, {"message": "(19011)bad query", "details": ["(0) (19004)start"]}
        if not hits:
            return 200, {"numberOfRecords": 0}
        page = (hits[::-1] if reordered else hits)[start - 1 :][:size]
        return 200, {
            "numberOfRecords": len(hits),
            "numberOfReturn": len(page),
            "startRecord": start,
            "nextRecordPosition": start + size if start + size <= len(hits) else None,
            "speechRecord" if endpoint == "speech" else "meetingRecord": [
                *map(self.transform_record, page)
            ],
        }

    def _find_records(self, endpoint, query):
        sessions = range(int(query.get("sessionFrom", 0)), int(query.get("sessionTo", 999)) + 1)
        meetings = [
            meeting
            for meeting in sorted(self.meetings, key=lambda m: m["date"], reverse=True)
            if meeting["session"] in sessions
            and query.get("from", "") <= meeting["date"] <= query.get("until", "9999")
            and query.get("issueID") in (None, meeting["issueID"])
        ]
        if endpoint == "speech":
            return [
                _drop_keys(meeting, "speechRecord") | _drop_keys(speech, "createTime", "updateTime")
                for meeting in meetings
                for speech in meeting["speechRecord"]
                if all(word in speech["speech"] for word in query.get("any", "").split())
                and query.get("speechID") in (None, speech["speechID"])
            ]
        meetings.sort(key=lambda meeting: meeting["nameOfMeeting"])
        if endpoint == "meeting":
            return meetings
        return [
            meeting | {"speechRecord": [_drop_keys(s, "speech") for s in meeting["speechRecord"]]}
            for meeting in meetings
        ]


def _drop_keys(record, *names):
    return {name: value for name, value in record.items() if name not in names}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        service, target = self.server.service, urlsplit(self.path)
        endpoint, query = target.path.removeprefix("/api/"), dict(parse_qsl(target.query))
        user_agent = self.headers["User-Agent"]
        request = Request(endpoint, query, user_agent, None, self.path, time.time())
        service.requests.append(request)
        request.fault = fault = service.inject_fault(request)
        if isinstance(fault, StubResponse):
            self._send(fault)
        elif fault in ("429", "502", "504"):
            headers = (("Retry-After", service.retry_after),) if fault == "429" else ()
            self._send(StubResponse(b"<html>Try later</html>", int(fault), headers))
        elif fault == "busy":
            self._send(StubResponse(b'{"message": "(19001)congested"}'))
        elif endpoint not in MAX_PAGE_SIZES:
            self._send(
                StubResponse(
                    service.files.get(endpoint, b""), 200 if endpoint in service.files else 404
                )
            )
        elif fault != "dropped":
            status, document = service.get_page(endpoint, query, fault == "reordered")
            body = json.dumps(document, ensure_ascii=False).encode()
            sent = body[: len(body) // 2] if fault in ("truncated", "halved") else body
            content_length = len(body if fault == "truncated" else sent)
            self._send(StubResponse(sent, status, (("Content-Length", str(content_length)),)))

    def _send(self, response):
        self.send_response(response.status)
        for name, value in response.headers:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    def log_message(self, *_):
        pass
