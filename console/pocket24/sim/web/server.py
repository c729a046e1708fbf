"""The loopback server: the page's files, worksheets and a stream of events out, keys in."""

import errno
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from select import select
from socketserver import ThreadingTCPServer
from threading import Event, Thread
from typing import Any

from pocket24.browser.sheet_form import order_from, query_for, refusal
from pocket24.browser.strokes import Action, Stroke, checked, read_strokes
from pocket24.game.languages import LANGUAGES
from pocket24.sheet.options import SheetError
from pocket24.sheet.page import sheet_html
from pocket24.sim.web.handheld import Handheld
from pocket24.sim.web.template import PAGE, page_html

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8024
MAX_BODY_BYTES = 256

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Any port, so that an SSH tunnel works. It is the name that a rebinding site can't fake.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
# A worksheet is one file, so its style is inline.
_SHEET_POLICY = f"{_POLICY}; style-src 'unsafe-inline'; script-src 'none'"
_HEADERS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_FRAMES_A_SECOND = 60


def read_keys(body: bytes) -> list[Stroke]:
    """Taps of the keypad's keys, a byte each, with ! for Escape. Raises ValueError."""
    keys = body.decode("latin-1")
    return [Stroke(Action.TEXT, "Escape") if key == "!" else checked("tap", key) for key in keys]


@contextmanager
def serving(handheld: Handheld, port: int | None) -> Iterator[str]:
    """Serves from other threads, and gives the page's URL."""
    with _listen(handheld, port) as server:
        Thread(target=server.serve_forever, args=(0.1,), name="http", daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}/"
        finally:
            server.closing.set()
            server.shutdown()


def _listen(handheld: Handheld, port: int | None) -> "_Server":
    try:
        return _Server(handheld, DEFAULT_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listen(handheld, 0)
        why = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise OSError(f"Port {port} {why}. Name another, or --port 0 for any free one.") from error


class _Server(ThreadingTCPServer):
    allow_reuse_address = os.name == "posix"  # On Windows it would share a busy port.
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, handheld: Handheld, port: int) -> None:
        self.handheld = handheld
        self.closing = Event()
        self.files = {f"/{file.name}": file for file in PAGE.iterdir() if file.suffix in _TYPES}
        super().__init__((LOOPBACK, port), _Request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(error := sys.exception(), OSError):  # That is only a tab being closed.
            print(f"pocket24: a request failed: {error!r}", file=sys.stderr)


class _Request(BaseHTTPRequestHandler):
    server: _Server
    timeout = 10
    disable_nagle_algorithm = True
    error_content_type = "text/plain; charset=utf-8"
    error_message_format = "%(code)d %(message)s\n"
    _policy = _POLICY

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        host = ",".join(self.headers.get_all("Host", []))
        origins = set(self.headers.get_all("Origin", []))
        if _OWN_HOST.fullmatch(host) and origins <= {f"http://{host}"}:
            return True
        self.send_error(HTTPStatus.FORBIDDEN, "The simulator answers only its own page")
        return False

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if path == "/events":
            with self.server.handheld.watched() if query == "page" else nullcontext():
                self._stream_events()
        elif path == "/sheet":
            self._send_sheet(query)
        elif path == "/report":
            self._send_report(query if query in LANGUAGES else "en")
        elif path in ("/", "/index.html"):
            self._begin("text/html")
            self.wfile.write(page_html().encode())
        elif file := self.server.files.get(path):
            self._begin(_TYPES[file.suffix])
            self.wfile.write(file.read_bytes())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch("[0-9]{1,20}", length):
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        elif int(length) > MAX_BODY_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        elif len(body := self.rfile.read(int(length))) < int(length):
            self.send_error(HTTPStatus.BAD_REQUEST, "The body was cut short")
        elif (status := self._handle_post(body)) is HTTPStatus.OK:
            self._begin("text/plain")
        else:
            self.send_error(status)

    def end_headers(self) -> None:
        self.send_header("Content-Security-Policy", self._policy)
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The player's terminal is not a log."""

    def _begin(self, content_type: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.end_headers()

    def _handle_post(self, body: bytes) -> HTTPStatus:
        handheld = self.server.handheld
        try:
            if self.path == "/power":
                handheld.switch_on()
            elif self.path == "/battery":
                handheld.set_battery(body.decode())
            elif self.path not in ("/keys", "/strokes"):
                return HTTPStatus.NOT_FOUND
            elif not handheld.take(read_keys(body) if self.path == "/keys" else read_strokes(body)):
                return HTTPStatus.TOO_MANY_REQUESTS
        except (TypeError, ValueError):
            return HTTPStatus.BAD_REQUEST
        return HTTPStatus.OK

    def _send_sheet(self, query: str) -> None:
        try:
            order = order_from(query)
            html = sheet_html(order) if f"seed={order.seed}" in query.split("&") else None
        except SheetError as error:
            self._begin("text/plain", HTTPStatus.BAD_REQUEST)
            self.wfile.write(refusal(error, query).encode())
            return
        if html:
            self._send_paper(html)
        else:
            # With the seed in the address, reloading or saving the page keeps its hands.
            self.send_response(HTTPStatus.SEE_OTHER)
            self.send_header("Location", f"/sheet?{query_for(order)}")
            self.end_headers()

    def _send_report(self, language: str) -> None:
        outcome = self.server.handheld.parent_report(language)
        if "html" in outcome:
            self._send_paper(outcome["html"])
        else:
            self._begin("text/plain", HTTPStatus.NOT_FOUND)
            self.wfile.write(outcome["refusal"].encode())

    def _send_paper(self, html: str) -> None:
        self._policy = _SHEET_POLICY
        self._begin("text/html")
        self.wfile.write(html.encode())

    def _stream_events(self) -> None:
        """Server-sent events. Each holds only the fields that changed, and the first holds all."""
        handheld = self.server.handheld
        self._begin("text/event-stream")
        sent: dict[str, object] = {}
        heard = max((tone.serial for tone in handheld.tones_after(0)), default=0)
        quiet_frames = 0
        while not self.server.closing.wait(1 / _FRAMES_A_SECOND) and not self._page_hung_up():
            view = handheld.view()
            news = {
                name: value for name, value in view.items() if (name, value) not in sent.items()
            }
            if tones := handheld.tones_after(heard):
                heard = tones[-1].serial
                news["tones"] = [{"at": tone.at, "hertz": tone.hertz} for tone in tones]
            quiet_frames += 1
            # An empty event each second lets both ends notice that the other has gone.
            if news or quiet_frames >= _FRAMES_A_SECOND:
                self.wfile.write(f"data: {json.dumps(news)}\n\n".encode())
                sent, quiet_frames = view, 0

    def _page_hung_up(self) -> bool:
        """A browser sends nothing after its request, so anything to read is the end."""
        return self.path.endswith("?page") and bool(select([self.connection], [], [], 0)[0])
