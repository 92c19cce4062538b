"""The packs of prompts that a host can mix. The setting `packs` lists those chosen, in this order."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from game.protocol.text import verbatim

Pack: TypeAlias = Literal["standard", "children", "office", "cheeky", "players"]

PACKS: tuple[Pack, ...] = ("standard", "children", "office", "cheeky", "players")
STANDARD: Pack = "standard"

# No player can type these, so what stands between them in a prompt is a name that the host put there.
NAME_OPENS, NAME_CLOSES = verbatim("")[0], verbatim("")[1]
# What the longest scene leaves of a prompt's length. Only a name with very many accents is longer.
_NAME_CODE_POINTS = 44


def mix(packs: Collection[Pack]) -> str:
    return ",".join([pack for pack in PACKS if pack in packs])


def packs_in(setting: str) -> list[Pack]:
    return [pack for pack in PACKS if pack in setting.split(",")]


def in_a_scene(name: str) -> str:
    return verbatim(name if len(name) <= _NAME_CODE_POINTS else name[: _NAME_CODE_POINTS - 1] + "…")


def without_name(scene: str, stand_in: str) -> str:
    before, mark, rest = scene.partition(NAME_OPENS)
    return before + stand_in + rest.partition(NAME_CLOSES)[2] if mark else scene
