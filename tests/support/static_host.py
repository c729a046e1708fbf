"""A plain file server on loopback, which serves the site from a subfolder as a static host does."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

SUBFOLDER = "/games/24/"


class Host(ThreadingHTTPServer):
    """Change `folder` to publish another release. `served` lists each file that was sent whole."""

    request_queue_size = 128

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(_Request, directory=str(folder)))
        self.folder = folder
        self.served: list[Path] = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUBFOLDER}"
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *_exception: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Browsers hang up, and are killed."""


class _Request(SimpleHTTPRequestHandler):
    server: Host

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        inside = path.startswith(SUBFOLDER)
        return super().translate_path(path.removeprefix(SUBFOLDER)) if inside else ""

    def copyfile(self, source: Any, outputfile: Any) -> None:
        super().copyfile(source, outputfile)
        self.server.served.append(Path(source.name))

    def log_message(self, format: str, *args: Any) -> None:
        pass
