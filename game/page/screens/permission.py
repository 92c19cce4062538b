"""Says so where a failure may be a missing permission to reach the local network.

No page can ask whether macOS or Android has given its browser that, and a refusal looks like no route.
"""

import re

from game.page.net.connection import Failure
from game.page.net.invites import Network
from game.page.ui.words import N_, _, sentences

ALLOW_BOTH = N_(
    "Already on one Wi-Fi? In both devices’ settings, allow the browser “Local network” or “Nearby devices”."
)
ALLOW_HERE = N_("In this device’s settings, allow the browser “Local network” or “Nearby devices”.")
_LOCAL_HOST = r"(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|.*\.local$"


def with_permission(advice: str, failure: Failure, network: Network, address: str) -> str:
    """`address` is this page's."""
    # The game's own server carries a guest who has no route, so there the permission is not what is missing.
    if failure == "no-route" and not network.get("relay"):
        return sentences(advice, _(ALLOW_BOTH))
    broker = network.get("broker", {}).get("host", "")
    # A page that came from the local network evidently may reach it.
    if failure == "broker" and re.match(_LOCAL_HOST, broker) and not re.match(_LOCAL_HOST, _host_of(address)):
        return sentences(advice, _(ALLOW_HERE))
    return advice


def _host_of(address: str) -> str:
    return address.split("/")[2].split(":")[0]
