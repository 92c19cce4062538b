"""Names for pictures and albums."""

from hashlib import blake2s


def parcel_key(content: str) -> str:
    """Made from the content alone, so it tells nothing of the author or the chain."""
    return blake2s(content.encode(), digest_size=8).hexdigest()
