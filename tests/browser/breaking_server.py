"""A static host behind a phone's line, which can break off in mid-file. It notes all that it sends."""

import gzip
import re
import socket
import threading
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tests.browser.file_server import Handler, Server


class Break:
    """After a `share` of the body it waits for `end`, and then hangs up or, if it `heals`, sends the rest."""

    def __init__(self, share, heals=False):
        self.share, self.heals = share, heals
        self.is_reached, self._is_over = threading.Event(), threading.Event()

    def end(self):
        self._is_over.set()
        return self

    def happen(self):
        self.is_reached.set()
        self._is_over.wait()


class Host:
    def __init__(self, sends_parts):
        self.sends_parts = sends_parts
        self.is_down = False
        self.asked = defaultdict(list)  # by a file's name, the byte from which each request wanted it
        self.breaks = {}  # by a file's name, what happens to the next request for it

    def break_off(self, name, share, heals=False):
        self.breaks[name] = Break(share, heals)
        return self.breaks[name]


@cache
def _gzipped(content):
    return gzip.compress(content, 1)


def _handler(host, root, under_way):
    class Breaking(Handler):
        def do_GET(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if host.is_down:
                return self.hang_up()
            if not path.is_file():
                return self.send_error(404)
            start = int(re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", "bytes=0-"))[1])
            host.asked[path.name].append(start)
            body = self.send_headers(path, start if host.sends_parts else 0)
            if (trouble := host.breaks.pop(path.name, None)) is None:
                return self.wfile.write(body)
            under_way.append(trouble)
            cut = int(len(body) * trouble.share)
            self.wfile.write(body[:cut])
            trouble.happen()
            return self.wfile.write(body[cut:]) if trouble.heals else self.hang_up()

        def send_headers(self, path, start):
            body = path.read_bytes()
            self.send_response(206 if start else 200)
            if start:
                self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
                body = body[start:]
            elif "gzip" in self.headers.get("Accept-Encoding", ""):
                self.send_header("Content-Encoding", "gzip")
                body = _gzipped(body)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(body)))
            # So that the browser's cache cannot hide a second request.
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            return body

        def hang_up(self):
            self.close_connection = True
            self.connection.shutdown(socket.SHUT_RDWR)

    return lambda *request: Breaking(*request, directory=root)


@contextmanager
def breaking(site, sends_parts=True):
    """Serves a `StaticSite` in place of its own file server."""
    host, under_way = Host(sends_parts), []
    site.files.stop()
    with Server(("127.0.0.1", site.files.port), _handler(host, site.root, under_way)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield host
        finally:
            for trouble in under_way:
                trouble.end()
            server.shutdown()
    site.files.start()
