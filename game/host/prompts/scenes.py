"""The scenes that start albums: the standard ones (T2) in scenes.toml, and the others in packs.toml."""

import tomllib
from functools import cache
from pathlib import Path

from game.protocol.languages import built_in

KINDS = ("animal", "person", "object")


@cache
def _piles(file_name: str) -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name(file_name).read_text(encoding="utf-8"))


@cache
def scenes(pile: str) -> tuple[str, ...]:
    """Every scene of one of the KINDS, or of a pack other than the standard one."""
    return tuple(map(built_in, _piles("scenes.toml" if pile in KINDS else "packs.toml")[pile]))


def for_everyone(kind: str) -> list[str]:
    """Every question, or every theme."""
    return list(map(built_in, _piles("common.toml")[kind]))
