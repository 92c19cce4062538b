"""Listen, say where, and serve until Ctrl-C."""

import errno
import io
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path

import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.cli.serve.app import create_app
from game.cli.serve.lan import lan_addresses

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
OPEN_FILES = 4096
WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


class ListenError(Exception):
    """The port could not be opened. The message says what to do."""


def serve(site: Path, port: int, *, lan: bool) -> None:
    _allow_many_sockets()
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    with _listen(EVERY_INTERFACE if lan else LOOPBACK, port) as listener, suppress(KeyboardInterrupt):
        web.run_app(
            create_app(site, lan=lan),
            sock=listener,
            access_log=None,
            shutdown_timeout=0.25,
            # Called once the server is up and Ctrl-C is handled.
            print=lambda _: announce(listener.getsockname()[1], lan=lan),
        )


def announce(port: int, *, lan: bool) -> None:
    print(f"Borrowed Strokes is ready at http://{LOOPBACK}:{port}/")
    if not lan:
        print("Only this computer can join. To let phones in, add --lan (or run `make play LAN=1`).")
    elif links := [f"http://{address}:{port}/" for address in lan_addresses()]:
        print(f"On this network, open {links[0]} or scan this code:\n")
        _print_code(links[0])
        if links[1:]:
            print(f"If phones cannot reach that address, try {' or '.join(links[1:])}")
    else:
        print(
            "This computer is not on a network, so other devices cannot join yet. "
            "Connect it to Wi-Fi or a hotspot, then start again."
        )
    print("Press Ctrl-C to stop.", flush=True)


def _print_code(link: str) -> None:
    code = segno.make_qr(link)
    try:
        "█▀▄".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        code.terminal()
    else:
        # The blocks are the code's light parts, so a terminal with a light theme would turn it inside out.
        start, end = (WHITE_ON_BLACK, PLAIN) if sys.stdout.isatty() and sys.platform != "win32" else ("", "")
        drawing = io.StringIO()
        code.terminal(drawing, compact=True)
        for row in drawing.getvalue().splitlines():
            print(start + row + end)
    print()


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port))
    except OSError as error:
        problem = (
            "is already in use" if error.errno == errno.EADDRINUSE else f"cannot be opened: {error.strerror}"
        )
        raise ListenError(
            f"Port {port} {problem}. Choose another with --port N, or any free one with --port 0."
        ) from error


def _allow_many_sockets() -> None:
    """macOS starts a program with 256, which a full room would use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Phones try HTTPS first. A traceback for each request that is not HTTP would bury the QR code."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
