"""The part of an address after "#": a room code, then options joined by "&".

`tv` joins as a big screen, and `hide` keeps the invite out of the address bar.
`net=` carries the host's own network settings, as URL-safe base64 of JSON.
An invite may come from anybody, so those are a broker and ICE servers, in one strict shape, and nothing else.
It travels in sentences and through chat apps, so each part ends at the first character that cannot belong to it.
"""

import json
from binascii import a2b_base64, b2a_base64
from typing import Annotated, Any, TypeAlias, TypedDict

from game.protocol.codes import is_letter_or_digit, read_code
from game.protocol.messages import to_json
from game.protocol.reflection import Between, shape_of
from game.protocol.shapes import fits

Network: TypeAlias = dict[str, Any]  # as in config.json

MOST_SERVERS = 4  # entries of iceServers, and addresses in each
LONGEST_SETTING = 128
_LONGEST_INVITE = 8_000
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"
_ESCAPES = (("%23", "#"), ("%26", "&"), ("&amp;", "&"), ("%3D", "="), ("%3d", "="))


class Invite:
    def __init__(self, code: str, is_for_screen: bool = False, network: Network | None = None) -> None:
        self.code, self.is_for_screen, self.network = code, is_for_screen, network
        self.is_hidden = False

    def fragment(self) -> str:
        parts = [self.code]
        if self.is_for_screen:
            parts.append("tv")
        if self.network:
            encoded = b2a_base64(to_json(self.network).encode()).decode()
            parts.append("net=" + encoded.strip().rstrip("=").replace("+", "-").replace("/", "_"))
        return "#" + "&".join(parts)


def read_invite(text: str) -> Invite | None:
    """From an address, a message with one in it, a fragment or a typed code. None if it is damaged."""
    if len(text) > _LONGEST_INVITE:
        return None
    for escape, character in _ESCAPES:
        text = text.replace(escape, character)
    if "#" in text:
        urls = [word for word in text.split() if "#" in word and "/" in word]
        # A tracker may add a query, or a second fragment.
        first, *options = (urls[0] if urls else text).split("#")[1].split("?")[0].split("&")
        code = read_code(_leading(first, "")) or read_code(_leading(first, "-")) or read_code(first)
    else:
        first, *options = text.split("&")
        code = read_code(first)
    if code is None:
        return None
    network = None
    for option in options:
        if _leading(option, "") == "net":
            network = _read_network(option[4:])
            if network is None:
                return None
    flags = [_leading(option, "") for option in options]
    invite = Invite(code, "tv" in flags, network)
    invite.is_hidden = "hide" in flags
    return invite


def _leading(text: str, others: str) -> str:
    """Up to the first character that is not a letter, a digit or one of `others`."""
    for place, character in enumerate(text):
        if not (is_letter_or_digit(character) or character in others):
            return text[:place]
    return text


def _read_network(text: str) -> Network | None:
    # The JSON ends in a brace, which is never written with a last "-" or "_".
    encoded = _leading(text, "-_").rstrip("-_").replace("-", "+").replace("_", "/")
    try:
        network: Network = json.loads(a2b_base64((encoded + "=" * (-len(encoded) % 4)).encode()).decode())
    except Exception:  # MicroPython's base64 raises nothing narrower
        return None
    return network if fits(network, _NETWORK) else None


def is_broker(value: object) -> bool:
    return fits({"broker": value}, _NETWORK)


def is_ice_url(url: str, kind: str) -> bool:
    """`kind` is "stun" or "turn"."""
    if not (is_setting(url) and url.startswith(kind)):
        return False
    scheme, _colon, rest = url.partition(":")
    address, mark, query = rest.partition("?")
    host, port = split_port(address, 1)
    return (
        scheme in (kind, kind + "s")
        and _is_host(host)
        and 0 < port < 65536
        and (not mark or (kind == "turn" and query in ("transport=udp", "transport=tcp")))
    )


def is_setting(text: str) -> bool:
    return 0 < len(text) <= LONGEST_SETTING and all(" " <= c <= "~" for c in text)


def split_port(address: str, usual: int) -> tuple[str, int]:
    """The port is 0 if it is not a number."""
    host, mark, port = address.rpartition(":")
    if not mark or address.endswith("]"):
        return address, usual
    return host, int(port) if _is_made_of(port, "0123456789") else 0


def _is_host(text: str) -> bool:
    if text.startswith("[") and text.endswith("]"):
        return is_setting(text) and _is_made_of(text[1:-1], "0123456789abcdefABCDEF:")
    return _is_made_of(text, _NAME_CHARACTERS)


def _is_path(text: str) -> bool:
    return text.startswith("/") and _is_made_of(text, _NAME_CHARACTERS + "/")


def _are_stun(urls: list[str]) -> bool:
    return all(is_ice_url(url, "stun") for url in urls)


def _are_turn(urls: list[str]) -> bool:
    return all(is_ice_url(url, "turn") for url in urls)


def _is_made_of(text: str, characters: str) -> bool:
    return is_setting(text) and all(c in characters for c in text)


class _Broker(TypedDict):
    host: Annotated[str, _is_host]
    port: Annotated[int, Between(1, 65535)]
    path: Annotated[str, _is_path]
    secure: bool


class _Stun(TypedDict):
    urls: Annotated[list[str], Between(1, MOST_SERVERS), _are_stun]


class _Turn(TypedDict):
    urls: Annotated[list[str], Between(1, MOST_SERVERS), _are_turn]
    username: Annotated[str, is_setting]
    credential: Annotated[str, is_setting]


class _InvitedNetwork(TypedDict, total=False):
    broker: _Broker
    iceServers: Annotated[list[_Stun | _Turn], Between(0, MOST_SERVERS)]


_NETWORK = shape_of(_InvitedNetwork, exact=True)
