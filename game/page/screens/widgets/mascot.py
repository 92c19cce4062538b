"""Blot, the ink blot who hosts the show."""

from typing import Literal, TypeAlias

from game.page.ui.tree import Element, Node, h

Pose: TypeAlias = Literal["wave", "point", "cheer", "think", "shush", "draw"]


def mascot(pose: Pose) -> Element:
    """Decoration, sized by its font. Its picture comes with the styles that load after the lobby."""
    return h("span", "blot blot-" + pose)


def mascot_says(pose: Pose, *words: Node) -> Element:
    return h("div", "blot-says", mascot(pose), h("div", "speech", *words))
