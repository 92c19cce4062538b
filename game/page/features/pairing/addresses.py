"""A connection's addresses as bytes: one for the kind, then the address. MicroPython has no `ipaddress`."""

# Without the camera's permission, a browser hides its address behind a random name: a UUID and ".local".
_IPV4, _HIDDEN, _IPV6 = 0, 1, 2
SIZES = {_IPV4: 4, _HIDDEN: 16, _IPV6: 16}


def pack_address(host: str) -> bytes | None:
    """None for a form that a code cannot carry."""
    try:
        if host.endswith(".local"):
            kind, data = _HIDDEN, bytes.fromhex(host[: -len(".local")].replace("-", ""))
        elif ":" in host:
            before, _gap, after = host.partition("::")
            start, end = _groups(before), _groups(after)
            kind, data = _IPV6, start + bytes(16 - len(start) - len(end)) + end
        else:
            kind, data = _IPV4, bytes([int(part) for part in host.split(".")])
    except ValueError:
        return None
    return bytes([kind]) + data if len(data) == SIZES[kind] else None


def show_address(packed: bytes) -> str:
    kind, digits = packed[0], packed[1:].hex()
    if kind == _IPV4:
        return ".".join([str(byte) for byte in packed[1:]])
    if kind == _IPV6:
        return ":".join([digits[start : start + 4] for start in range(0, 32, 4)])
    return "-".join([digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]]) + ".local"


def _groups(text: str) -> bytes:
    return b"".join([int(group, 16).to_bytes(2, "big") for group in text.split(":") if group])
