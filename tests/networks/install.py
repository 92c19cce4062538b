"""`python -m tests.networks.install` installs the programs that these tests need and that are absent, from apt."""

import os
import shutil
import subprocess

from tests.browser import chromium

PACKAGES = {
    "ip": "iproute2",
    "nft": "nftables",
    "nsenter": "util-linux",
    "turnserver": "coturn",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def install():
    chromium.install()
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    absent = [package for program, package in PACKAGES.items() if not shutil.which(program, path=path)]
    if absent:
        chromium.apt_install("--no-install-recommends", *absent)
    # Debian starts coturn as a service, on every interface. The tests run their own, in a closed network.
    if "coturn" in absent and os.path.isdir("/run/systemd/system"):
        subprocess.run(["systemctl", "disable", "--now", "coturn"], check=True)


if __name__ == "__main__":
    install()
