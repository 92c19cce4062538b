"""Says so where a failure may be a missing permission to reach the local network.

No page can ask whether macOS or Android has given its browser that, and a refusal looks like no route.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.page.net.invites import Network

_ALLOW = "settings, allow the browser “Local network” or “Nearby devices”."
ALLOW_BOTH = "Already on one Wi-Fi? In both devices’ " + _ALLOW
ALLOW_HERE = "In this device’s " + _ALLOW
_LOCAL_HOST = r"(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|.*\.local$"


def with_permission(advice: str, failure: str, network: Network, address: str) -> str:
    """`address` is this page's."""
    # The game's own server carries a guest who has no route, so there the permission is not what is missing.
    if failure == "no-route" and not network.get("relay"):
        return advice + " " + ALLOW_BOTH
    broker = network.get("broker", {}).get("host", "")
    # A page that came from the local network evidently may reach it.
    if failure == "broker" and re.match(_LOCAL_HOST, broker) and not re.match(_LOCAL_HOST, _host_of(address)):
        return advice + " " + ALLOW_HERE
    return advice


def _host_of(address: str) -> str:
    return address.split("/")[2].split(":")[0]
