"""Finds Chromium, and with `python -m tests.browser.chromium` installs it if it is absent."""

import os
import shutil
import subprocess
import sys

from tests.browser.closed_network import MARK

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]


# The headless shell comes first: the full browser builds a window for each player, which costs more than the game.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser")
# The fonts stand in for those that a phone has for every script.
_PACKAGES = ("chromium", _NAMES[0], "iproute2", "fonts-noto-core", "fonts-noto-cjk")


def executable():
    """None leaves it to Playwright's own download."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options(*flags):
    assert MARK in os.environ, (
        "Run browsers through `python -m tests.browser.closed_network`, as `make test` does."
    )
    return {"executable_path": executable(), "args": [*FLAGS, *flags]}


def apt_install(*packages):
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run([*sudo, "apt-get", "update", "-qq"], check=True)
    subprocess.run([*sudo, "apt-get", "install", "-y", "-qq", *packages], check=True, env=environment)


def install():
    is_debian = sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0
    if is_debian and subprocess.run(["dpkg", "--status", *_PACKAGES], capture_output=True).returncode:
        apt_install(*_PACKAGES)
    elif not executable():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    install()
