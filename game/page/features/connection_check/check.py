"""The connection check: each step of getting two devices together, and what to do about the one that fails."""

from typing import Literal, TypeAlias

from game.page.net.invites import Network
from game.page.screens.permission import with_permission
from game.page.screens.trouble import FAILURES
from game.page.session.session import Session
from game.page.ui.words import _, sentences

# What static/js/network/ reports: of the broker, of the ICE servers, and the types of this device's addresses.
Finding: TypeAlias = Literal[
    "unsupported",
    "broker-open",
    "broker-down",
    "bad-servers",
    "bad-login",
    "gathered",
    "host",
    "srflx",
    "relay",
]
Verdict: TypeAlias = Literal["good", "bad", "unused", "checking"]
Result: TypeAlias = tuple[Verdict, str]  # with its explanation
Step: TypeAlias = tuple[str, Result]  # with its name


def steps(found: set[Finding], network: Network, session: Session | None, address: str) -> list[Step]:
    """`address` is this page's."""
    checked = [(_("Direct connections"), _direct(found, network))]
    if "unsupported" not in found:
        checked += [
            (_("Finding each other"), _broker(found, bool(session and session.hosting), network, address)),
            (_("Playing across the internet"), _stun(found, network)),
            (_("Relay for strict networks"), _turn(found, network)),
        ]
    if session and not session.hosting:
        checked.append((_("Reaching the host"), _host(session, address)))
    return checked


def _has(network: Network, kind: str) -> bool:
    for server in network.get("iceServers", []):
        urls = server.get("urls", [])
        if any(url.startswith(kind) for url in ([urls] if isinstance(urls, str) else urls)):
            return True
    return False


def _unsettled(is_waiting: bool) -> Result:
    return ("unused", _("This waits for the steps above.")) if is_waiting else ("checking", _("Checking…"))


def _outcome(found: set[Finding], success: Finding, good: str, bad: str) -> Result:
    if success in found:
        return "good", good
    if "gathered" in found and "bad-servers" not in found:
        return "bad", bad
    return _unsettled("bad-servers" in found)


def _direct(found: set[Finding], network: Network) -> Result:
    if "unsupported" in found:
        if network.get("relay"):
            return "unused", _("This browser has none, so the game’s server carries its moves.")
        return "bad", sentences(*map(_, FAILURES["unsupported"]))
    if "bad-servers" in found:
        return "bad", _("This browser refuses the servers in the settings. Check how they are written.")
    bad = _("This device offers no address. Join a network, and turn off any VPN or privacy add-on.")
    if network.get("relay"):
        bad = _("This device offers no address, so the game’s server carries its moves.")
    return _outcome(found, "host", _("This device is on a network and can make them."), bad)


def _broker(found: set[Finding], is_host: bool, network: Network, address: str) -> Result:
    if "broker-open" in found:
        return "good", _("The service that introduces players answers.")
    if "broker-down" not in found:
        return _unsettled(False)
    cause, advice = map(_, FAILURES["broker"])
    if is_host:
        advice = _("Check that it is online. With no internet, pair with each guest by QR code instead.")
    return "bad", with_permission(sentences(cause, advice), "broker", network, address)


def _stun(found: set[Finding], network: Network) -> Result:
    if not (_has(network, "stun") or _has(network, "turn")):
        if network.get("relay"):
            return "unused", _("Not set up, so everyone needs to reach the game’s server.")
        return "unused", _("Not set up, so everyone needs to be on the same network.")
    # A relay reports the address too, but a browser drops it when it is the device's own.
    if "relay" in found and "srflx" not in found:
        return "good", _("Players elsewhere can come through the relay.")
    bad = _("No public address was found. Players on other networks will need a relay.")
    return _outcome(found, "srflx", _("This device knows its public address."), bad)


def _turn(found: set[Finding], network: Network) -> Result:
    if not _has(network, "turn"):
        if network.get("relay"):
            return "unused", _("The game’s server steps in where a direct connection fails.")
        return "unused", _("None is set up. If somebody cannot connect, the host can add one.")
    bad = _("The relay does not answer. The host should check its address.")
    if "bad-login" in found:
        bad = _("The relay refuses its user name or password. The host should check them.")
    return _outcome(found, "relay", _("The relay answers and accepts this device."), bad)


def _host(session: Session, address: str) -> Result:
    failure = session.client.connection.failure
    if session.client.closed:
        return "unused", _("The host answered, and this device is no longer in the room.")
    if session.client.connection.is_heard():
        return "good", _("This device is connected to the host.")
    if failure in ("no-room", "no-route"):
        trouble = sentences(*map(_, FAILURES[failure]))
        return "bad", with_permission(trouble, failure, session.network, address)
    return _unsettled(failure in FAILURES)
