"""A static file server on loopback."""

import functools
import os
import sys
import threading
import webbrowser
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .project import BuildError

_USUAL_PORT = 8000

# Stated here because the system's own table is often wrong, on Windows above all.
CONTENT_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Handler(SimpleHTTPRequestHandler):
    extensions_map = CONTENT_TYPES

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    # The page asks for all its files at once.
    request_queue_size = 128
    # On Windows this would let a second server take a port that is in use.
    allow_reuse_address = os.name != "nt"

    def handle_error(self, request: object, client_address: object) -> None:
        # A browser that drops a download is no fault of the server's.
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"A request failed: {error!r}", file=sys.stderr)


def until_interrupted(folder: Path, port: int | None) -> None:
    with _listen(folder, port) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Klondike is at {address} (Ctrl+C stops the server)", flush=True)
        # With no screen, `webbrowser` would start a text browser in this terminal.
        if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def _listen(folder: Path, port: int | None) -> Server:
    handler = functools.partial(_Handler, directory=str(folder))
    try:
        return Server(("127.0.0.1", _USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is None:
            return _listen(folder, 0)
        raise BuildError(f"Cannot listen on port {port}: {error}") from None
