"""The scenes that start a timed game's albums (T2)."""

import tomllib
from functools import cache
from pathlib import Path

KINDS = ("animal", "person", "object")


@cache
def scenes(kind: str) -> tuple[str, ...]:
    """Every scene of one of the KINDS, in the order of scenes.toml."""
    return tuple(tomllib.loads(Path(__file__).with_name("scenes.toml").read_text(encoding="utf-8"))[kind])
