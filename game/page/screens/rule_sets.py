"""What the page knows of each rule set. The relay's own screens are shared by all of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from game.page.rules.sketchbooks import rule_set as sketchbooks
from game.page.rules.timed import rule_set as timed

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.ui.tree import Element, Node


class RuleSetScreens(Protocol):
    NAME: str
    SYMBOL: str
    ALBUM: str  # what its players call a chain
    DRAWING_REMINDER: str  # one short line

    def summary(self, model: Model) -> str:
        """A line for the lobby, true of the house rules that it would be played by."""

    def settings(self, model: Model) -> Node:
        """For the lobby: controls for the host, and the same choices in words for everyone else."""

    def rules_help(self, model: Model) -> Node:
        """By the room's house rules, or outside a room the standard ones."""

    def ending_early(self, model: Model) -> str:
        """What End early would do now."""

    def screen(self, model: Model) -> Element:
        """In every phase but "relay" and "over"."""

    def while_waiting(self, model: Model) -> Node:
        """Added to the relay's waiting screen."""

    def menu(self, model: Model) -> Node:
        """Added to the menu during a game."""

    def outcome(self, model: Model) -> Node:
        """A finished game's scores, if it has any."""

    def remark(self, model: Model, album: int, link: int | None) -> Node:
        """What a finished game says of one link, or with None of the whole album."""


RULE_SETS: dict[str, RuleSetScreens] = {"timed": timed, "sketchbooks": sketchbooks}


def in_play(model: Model) -> RuleSetScreens:
    return RULE_SETS[model.setting("rules")]
