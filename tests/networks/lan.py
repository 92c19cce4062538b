"""A LAN inside the closed network: a bridge, and devices that each have a network namespace of their own."""

import itertools
import json
import os
import shutil
import subprocess
import sys

from tests.browser.chromium import executable, launch_options
from tests.browser.closed_network import MARK, STEADY
from tests.browser.servers import ROOT, Service

SERVER = "10.99.1.1"
NO_UDP = "meta l4proto udp drop"
SERVER_ONLY = f'oifname != "lo" ip daddr != {SERVER} drop; oifname != "lo" meta nfproto ipv6 drop'
TURN_USER, TURN_PASSWORD = "artist", "wobbly-snail"
_RULES = """
table inet firewall {
    chain sending {
        type filter hook output priority 0
        %s
    }
}
"""


def _run(*command, **options):
    subprocess.run([str(word) for word in command], check=True, text=True, **options)


def _up(interface):
    return f"link set {interface} {STEADY}\nlink set {interface} up"


class Lan:
    def __init__(self, playwright, folder):
        assert os.environ.get(MARK) == "closed", "These tests need root, and `tests.browser.closed_network`."
        self._playwright = playwright
        self._folder = folder
        self._numbers = itertools.count(2)
        self._stops = []
        self._ip("link add name lan type bridge mcast_snooping 0")
        self._stops.append(lambda: self._ip("link delete lan"))
        self._ip(f"address add {SERVER}/24 dev lan\n{_up('lan')}")

    def browser(self, firewall=""):
        """Chromium on a new device. `firewall` is nftables rules for what the device sends."""
        number = next(self._numbers)
        holder = subprocess.Popen(
            ["unshare", "-n", "sh", "-c", "echo; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        holder.stdout.readline()
        self._stops.append(holder.communicate)
        inside = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]
        self._ip(f"link add port{number} master lan type veth peer name eth0 netns {holder.pid}")
        self._ip(_up(f"port{number}"))
        self._stops.append(lambda: self._ip(f"link delete port{number}"))
        self._ip(
            f"link set lo up\naddress add 10.99.1.{number}/24 dev eth0\n{_up('eth0')}\nroute add default dev eth0",
            inside,
        )
        if firewall:
            _run(*inside, "nft", "-f", "-", input=_RULES % firewall)
        script = self._folder / f"chromium{number}"
        program = executable() or self._playwright.chromium.executable_path
        script.write_text(f'#!/bin/sh\nexec {" ".join(inside)} "{program}" "$@"\n')
        script.chmod(0o755)
        browser = self._playwright.chromium.launch(**{**launch_options(), "executable_path": script})
        self._stops.append(browser.close)
        return browser

    def static_site(self):
        """A plain file server and the real `peer` server, with nothing to fall back on. Returns its address."""
        folder = shutil.copytree(ROOT / "dist", self._folder / "site")
        peer = ROOT / "node_modules/peer/dist/bin/peerjs.js"
        broker = self.start(lambda port: ["node", peer, "--host", "0.0.0.0", "--port", port])
        files = self.start(lambda port: [sys.executable, "-m", "http.server", "--directory", folder, port])
        settings = {"host": SERVER, "port": broker.port, "path": "/", "secure": False}
        (folder / "config.json").write_text(json.dumps({"broker": settings, "iceServers": []}))
        return f"http://{SERVER}:{files.port}/"

    def coturn(self):
        """Returns its address."""
        options = [
            "-n",
            "--no-cli",
            "--no-tls",
            "--no-dtls",
            "--log-file=stdout",
            "--lt-cred-mech",
            "--realm=test",
        ]
        options += [f"--user={TURN_USER}:{TURN_PASSWORD}", f"--relay-ip={SERVER}"]
        options += [f"--listening-ip={SERVER}", "--listening-ip=127.0.0.1"]
        options += [f"--pidfile={self._folder}/turn.pid", f"--db={self._folder}/turn.db"]
        server = self.start(lambda port: ["turnserver", *options, f"--listening-port={port}"])
        return f"turn:{SERVER}:{server.port}"

    def start(self, command):
        service = Service(command)
        self._stops.append(service.stop)
        return service

    def stop(self):
        for stop in reversed(self._stops):
            stop()

    def _ip(self, commands, inside=()):
        _run(*inside, "ip", "-batch", "-", input=commands + "\n")
