"""The servers that browser tests and benchmarks play against, each a process of its own."""

import json
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SUB_PATH = "games/strokes"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Service:
    """`command` is a function of the port. It can be stopped and started again on the same one."""

    def __init__(self, command):
        self.port = free_port()
        self._command = [str(word) for word in command(self.port)]
        self._process = None
        self.start()

    def start(self):
        self._process = subprocess.Popen(self._command, cwd=ROOT, stdout=subprocess.DEVNULL)
        deadline = time.monotonic() + 30
        while True:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
                return
            except OSError:
                assert self._process.poll() is None and time.monotonic() < deadline, self._command
                time.sleep(0.05)

    def stop(self):
        self._process.kill()
        self._process.wait()


class StaticSite:
    """A copy of dist/ under a sub-path of a plain file server, with the real `peer` server as its broker."""

    def __init__(self, folder):
        self.root = folder
        self.folder = folder / SUB_PATH
        shutil.copytree(ROOT / "dist", self.folder)
        peer = ROOT / "node_modules/peer/dist/bin/peerjs.js"
        self.broker = Service(lambda port: ["node", peer, "--host", "127.0.0.1", "--port", port])
        self.files = Service(
            lambda port: [sys.executable, Path(__file__).with_name("file_server.py"), folder, port]
        )
        self.config = {
            "broker": {"host": "127.0.0.1", "port": self.broker.port, "path": "/", "secure": False},
            "iceServers": [],
        }
        (self.folder / "config.json").write_text(json.dumps(self.config))
        self.url = f"http://127.0.0.1:{self.files.port}/{SUB_PATH}/"

    def stop(self):
        self.broker.stop()
        self.files.stop()


class ServedSite(Service):
    """`borrowed-strokes serve`."""

    def __init__(self, *options):
        super().__init__(lambda port: [sys.executable, "-m", "game.cli", "serve", "--port", port, *options])
        self.url = f"http://127.0.0.1:{self.port}/"
