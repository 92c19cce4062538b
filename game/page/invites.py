"""The part of an address after "#": a room code, then options joined by "&".

`tv` joins as a big screen. `net=` carries the host's own network settings, as URL-safe base64 of JSON.
"""

from __future__ import annotations

import json
from binascii import a2b_base64, b2a_base64
from typing import TYPE_CHECKING

from game.protocol.codes import read_code

if TYPE_CHECKING:
    from typing import Any

    Network = dict[str, Any]  # as in config.json


class Invite:
    def __init__(self, code: str, is_for_screen: bool = False, network: Network | None = None) -> None:
        self.code = code
        self.is_for_screen = is_for_screen
        self.network = network

    def fragment(self) -> str:
        parts = [self.code]
        if self.is_for_screen:
            parts.append("tv")
        if self.network:
            encoded = b2a_base64(json.dumps(self.network).encode()).decode()
            parts.append("net=" + encoded.strip().rstrip("=").replace("+", "-").replace("/", "_"))
        return "#" + "&".join(parts)


def read_invite(text: str) -> Invite | None:
    """From a link, a fragment or a typed code. None if it is damaged."""
    code = read_code(text)
    if code is None:
        return None
    options = text.strip().split("#")[-1].split("&")[1:]
    network = None
    for option in options:
        if option.startswith("net="):
            encoded = option[4:].replace("-", "+").replace("_", "/")
            try:
                network = json.loads(a2b_base64(encoded + "=" * (-len(encoded) % 4)).decode())
            except (ValueError, UnicodeError):
                return None
            if not isinstance(network, dict):
                return None
    return Invite(code, "tv" in options, network)
