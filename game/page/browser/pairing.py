"""Connections made without a broker. static/js/pairing/ must have loaded."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, cast

import js

if TYPE_CHECKING:
    from game.page.features.pairing.sides import Handshake, Listener


def begin_handshake(offer: str, ice_servers: list[object], listener: Listener) -> Handshake:
    return cast("Handshake", js.glue.pairing.handshake(offer, json.dumps(ice_servers), listener))
