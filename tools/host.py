"""A stand-in for GitHub Pages, for tests and benchmarks: a sub-path, gzip and caching."""

import functools
import gzip
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Self

from .serve import CONTENT_TYPES, Server

SUB_PATH = "/games/klondike/"

_PACKET = 65_536
_SENT_AS_THEY_ARE = (".png", ".whl", ".woff2", ".zip")


@functools.cache
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class Host:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.sent: list[tuple[str, int]] = []
        """The path and body size of every response."""
        self.interfere: Callable[[str], str | None] = lambda path: None
        """Sees each path first. It may block, or answer "refuse", "cut", "missing" or "damaged"."""
        self.bytes_a_second: float | None = None
        """The speed of the one line that all responses share."""
        self.line = threading.Lock()
        self._server = Server(("127.0.0.1", 0), functools.partial(_Handler, self))
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def __init__(self, host: Host, *args: object) -> None:
        self._host = host
        super().__init__(*args)  # type: ignore[arg-type]

    def do_GET(self) -> None:
        path = self.path.partition("?")[0].removeprefix(SUB_PATH)
        path += "" if path.rpartition("/")[2] else "index.html"
        fault = self._host.interfere(path)
        if fault == "refuse":
            return
        file = self._host.folder / path
        if fault == "missing" or path.startswith("/") or ".." in path or not file.is_file():
            self.send_error(404)
            return
        body = file.read_bytes()
        if fault == "damaged":
            body = body[:-64] + bytes(64)
        self.send_response(200)
        if file.suffix not in _SENT_AS_THEY_ARE:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", CONTENT_TYPES.get(file.suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self._host.sent.append((path, len(body)))
        self._send(body[: len(body) // 2] if fault == "cut" else body)

    def _send(self, body: bytes) -> None:
        speed = self._host.bytes_a_second
        for at in range(0, len(body), _PACKET):
            packet = body[at : at + _PACKET]
            if speed:
                with self._host.line:
                    time.sleep(len(packet) / speed)
            self.wfile.write(packet)

    def log_message(self, format: str, *args: object) -> None:
        pass
