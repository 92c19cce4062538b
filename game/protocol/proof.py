"""How a host shows that it already knows a device's token, before the device says it again.

While a host is away, anybody with the room code can answer to the room's name. The salt is new for each channel,
so neither a device's mark nor a host's proof is of any use later.
"""

from hashlib import sha256


def mark(salt: str, token: str) -> str:
    return sha256(f"mark {salt} {token}".encode()).digest().hex()


def proof(salt: str, token: str) -> str:
    return sha256(f"proof {salt} {token}".encode()).digest().hex()
