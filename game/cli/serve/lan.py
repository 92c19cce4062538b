"""This computer's addresses on the local network, read from its adapters: no route or packet is needed."""

import re
from ipaddress import IPv4Address

import ifaddr

# These lead only to containers and virtual machines on this computer.
INTERNAL = re.compile(
    r"^(docker|podman|virbr|lx[cd]br|vboxnet|vmnet|br-[0-9a-f]{12})|virtualbox host-only|vmware virtual",
    re.IGNORECASE,
)
# Tunnels and bridges can be the way in, but seldom are when there is another.
UNLIKELY = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|veth|bridge)|vpn|tailscale|wireguard|wintun|zerotier|hyper-v", re.IGNORECASE
)


def lan_addresses() -> list[str]:
    """The IPv4 addresses that other devices might reach, the likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        if INTERNAL.search(adapter.nice_name):
            continue
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_unspecified:
                continue
            doubts = (
                address.is_link_local,
                bool(UNLIKELY.search(adapter.nice_name)) or ip.network_prefix == 32,
                not address.is_private,
                not ip.ip.startswith("192.168."),
            )
            ranked.append((doubts, ip.ip))
    ranked.sort(key=lambda entry: entry[0])
    return list(dict.fromkeys(address for _, address in ranked))


def invite_address(reached_at: str) -> str | None:
    """The address for invites, given the one that a request arrived on: if that is on the LAN, it works."""
    if not IPv4Address(reached_at).is_loopback:
        return reached_at
    return next(iter(lan_addresses()), None)
