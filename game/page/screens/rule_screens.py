"""What the shared screens ask of a rule set. The screens for passing chains are the same in all of them."""

from typing import Protocol, TypeVar

from game.page.screens.mode import Mode
from game.page.screens.rule_words import RuleWords
from game.page.ui.tree import Element, Node

M = TypeVar("M", contravariant=True)  # the model, which imports this


class RuleScreens(Protocol[M]):
    WORDS: RuleWords
    DRAWING_REMINDER: str  # one short line

    def modes(self) -> list[Mode]:
        """Its cards in the lobby, the standard one first."""

    def summary(self, model: M) -> str:
        """For the lobby: how many can play, by the house rules."""

    def settings(self, model: M) -> Node:
        """For the lobby: controls for the host, and the same choices in words for everyone else."""

    def rules_help(self, model: M) -> Node:
        """By the room's house rules, or outside a room the standard ones."""

    def ending_early(self, model: M) -> str:
        """What End early would do now."""

    def screen(self, model: M) -> Element:
        """In every phase but "passing" and "over"."""

    def while_waiting(self, model: M) -> Node:
        """Added to the waiting screen of a pass."""

    def menu(self, model: M) -> Node:
        """Added to the menu during a game."""
