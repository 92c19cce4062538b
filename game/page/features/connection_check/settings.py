"""A host's own broker, STUN and TURN servers, to and from the boxes that they are typed in."""

from game.page.net.invites import (
    LONGEST_SETTING,
    MOST_SERVERS,
    Network,
    is_broker,
    is_ice_url,
    is_setting,
    split_port,
)
from game.page.ui.words import _, ngettext

_SECURE_SCHEMES = {"wss": True, "https": True, "ws": False, "http": False}
_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")
_EXAMPLES = {"stun": "stun:stun.example.org:3478", "turn": "turn:turn.example.org:3478?transport=tcp"}


class SettingError(Exception):
    """Its arguments are the box's name, and what is wrong."""


def read_settings(fields: dict[str, str], is_secure_page: bool) -> Network | None:
    """None if every box is empty."""
    network: Network = {}
    if broker := fields["broker"].strip():
        network["broker"] = _broker(broker, is_secure_page)
    servers: list[Network] = []
    stun, turn = _urls(fields, "stun"), _urls(fields, "turn")
    login = {name: fields[name].strip() for name in ("username", "credential")}
    if stun:
        servers.append({"urls": stun})
    if turn:
        for name in ("username", "credential"):
            if not is_setting(login[name]):
                needs = _(
                    "A relay needs this: up to {most} plain letters, digits and signs.", most=LONGEST_SETTING
                )
                raise SettingError(name, needs)
        servers.append({"urls": turn} | login)
    elif any(login.values()):
        raise SettingError("turn", _("Give the relay’s address too, or empty its user name and password."))
    if servers:
        network["iceServers"] = servers
    return network or None


def show_settings(network: Network | None) -> dict[str, str]:
    fields = {"broker": "", "stun": "", "turn": "", "username": "", "credential": ""}
    network = network or {}
    if broker := network.get("broker"):
        scheme = "wss" if broker["secure"] else "ws"
        fields["broker"] = f"{scheme}://{broker['host']}:{broker['port']}{broker['path']}"
    for server in network.get("iceServers", []):
        fields["turn" if "username" in server else "stun"] = " ".join(server["urls"])
        if "username" in server:
            fields["username"], fields["credential"] = server["username"], server["credential"]
    return fields


def _broker(typed: str, is_secure_page: bool) -> Network:
    scheme, rest = typed.split("://", 1) if "://" in typed else ("wss", typed)
    is_secure = _SECURE_SCHEMES.get(scheme.lower())
    address, _slash, path = rest.partition("/")
    host, port = split_port(address, 443 if is_secure else 80)
    broker = {"host": host, "port": port, "path": "/" + path, "secure": is_secure}
    if not is_broker(broker):
        raise SettingError("broker", _("Write it like wss://peers.example.org:443/path."))
    if is_secure_page and not is_secure and host not in _THIS_COMPUTER:
        raise SettingError("broker", _("This site uses HTTPS, so browsers allow only a wss:// broker."))
    return broker


def _urls(fields: dict[str, str], kind: str) -> list[str]:
    typed = fields[kind].replace(",", " ").split()
    if len(typed) > MOST_SERVERS:
        limit = ngettext("Give {count} address at most.", "Give {count} addresses at most.", MOST_SERVERS)
        raise SettingError(kind, limit)
    urls = [url if url.split(":")[0] in (kind, kind + "s") else kind + ":" + url for url in typed]
    if not all(is_ice_url(url, kind) for url in urls):
        raise SettingError(kind, _("Write each like {url}, with spaces between them.", url=_EXAMPLES[kind]))
    return urls
