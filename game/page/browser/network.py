"""The connection check's probes. static/js/network/ must have loaded."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.net.invites import Network


def probe(network: Network, listener: Callable[[str], None]) -> None:
    js.glue.network.probe(json.dumps(network), listener)


def retune(network: Network) -> None:
    """Makes the room that this tab hosts take calls with these settings."""
    js.glue.network.retune(json.dumps(network))
