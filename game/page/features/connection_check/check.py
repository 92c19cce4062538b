"""The connection check: each step of getting two devices together, and what to do about the one that fails."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.join import FAILURES
from game.page.screens.permission import with_permission

if TYPE_CHECKING:
    from game.page.net.invites import Network
    from game.page.session.session import Session

    Step = tuple[str, str, str]  # name, verdict ("good", "bad", "unused" or "checking"), explanation

_DIRECT, _BROKER = "Direct connections", "Finding each other"
_STUN, _TURN, _HOST = "Playing across the internet", "Relay for strict networks", "Reaching the host"
_WAITS = "This waits for the steps above."


def steps(found: set[str], network: Network, session: Session | None, address: str) -> list[Step]:
    """`found` is what static/js/network/ has reported so far, and `address` is this page's."""
    is_host = bool(session and session.hosting)
    if "unsupported" in found:
        if network.get("relay"):
            result = [(_DIRECT, "unused", "This browser has none, so the game’s server carries its moves.")]
        else:
            result = [(_DIRECT, "bad", " ".join(FAILURES["unsupported"]))]
    else:
        result = [
            _direct(found, network),
            _broker(found, is_host, network, address),
            _stun(found, network),
            _turn(found, network),
        ]
    return result + [_host(session, address)] if session and not session.hosting else result


def _has(network: Network, kind: str) -> bool:
    for server in network.get("iceServers", []):
        urls = server.get("urls", [])
        if any(url.startswith(kind) for url in ([urls] if isinstance(urls, str) else urls)):
            return True
    return False


def _outcome(name: str, found: set[str], success: str, good: str, bad: str) -> Step:
    if success in found:
        return name, "good", good
    if "bad-servers" in found:
        return name, "unused", _WAITS
    return (name, "bad", bad) if "gathered" in found else (name, "checking", "Checking…")


def _direct(found: set[str], network: Network) -> Step:
    if "bad-servers" in found:
        return _DIRECT, "bad", "This browser refuses the servers in the settings. Check how they are written."
    bad = "This device offers no address. Join a network, and turn off any VPN or privacy add-on."
    if network.get("relay"):
        bad = "This device offers no address, so the game’s server carries its moves."
    return _outcome(_DIRECT, found, "host", "This device is on a network and can make them.", bad)


def _broker(found: set[str], is_host: bool, network: Network, address: str) -> Step:
    if "broker-open" in found:
        return _BROKER, "good", "The service that introduces players answers."
    if "broker-down" in found:
        cause, advice = FAILURES["broker"]
        if is_host:
            advice = "Check that it is online. With no internet, pair with each guest by QR code instead."
        return _BROKER, "bad", cause + " " + with_permission(advice, "broker", network, address)
    return _BROKER, "checking", "Checking…"


def _stun(found: set[str], network: Network) -> Step:
    if not (_has(network, "stun") or _has(network, "turn")):
        needs = "to reach the game’s server" if network.get("relay") else "to be on the same network"
        return _STUN, "unused", f"Not set up, so everyone needs {needs}."
    good = "This device knows its public address."
    bad = "No public address was found. Players on other networks will need a relay."
    # A relay reports the address too, but a browser drops it when it is the device's own.
    if "relay" in found and "srflx" not in found:
        return _STUN, "good", "Players elsewhere can come through the relay."
    return _outcome(_STUN, found, "srflx", good, bad)


def _turn(found: set[str], network: Network) -> Step:
    if not _has(network, "turn"):
        if network.get("relay"):
            return _TURN, "unused", "The game’s server steps in where a direct connection fails."
        return _TURN, "unused", "None is set up. If somebody cannot connect, the host can add one."
    bad = "The relay does not answer. The host should check its address."
    if "error-401" in found:
        bad = "The relay refuses its user name or password. The host should check them."
    return _outcome(_TURN, found, "relay", "The relay answers and accepts this device.", bad)


def _host(session: Session, address: str) -> Step:
    line = session.client.connection
    if session.client.closed:
        return _HOST, "unused", "The host answered, and this device is no longer in the room."
    if line.is_heard():
        return _HOST, "good", "This device is connected to the host."
    if line.failure in ("no-room", "no-route"):
        return (
            _HOST,
            "bad",
            with_permission(" ".join(FAILURES[line.failure]), line.failure, session.network, address),
        )
    if line.failure in FAILURES:
        return _HOST, "unused", _WAITS
    return _HOST, "checking", "Checking…"
