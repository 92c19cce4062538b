"""A bot's reactions. They follow only what is on show, with dice of their own, so they say nothing of its vote."""

from collections.abc import Callable
from typing import cast

from game.page.features.bots.dice import Dice
from game.page.net.asides import Asides
from game.protocol.reactions import FRESH_MS, ReactionKind, is_show_on
from game.protocol.reveal import RevealView, beat_ms
from game.protocol.views import GameView

# Each bot reacts to one page in this many, or to fewer at a table with more bots.
_ONE_IN = 4
_TO_WORDS: tuple[ReactionKind, ...] = ("laugh", "laugh", "laugh", "puzzled", "shock")
_TO_A_PICTURE: tuple[ReactionKind, ...] = ("laugh", "love", "love", "applause", "shock")
_TO_AN_ENDING: tuple[ReactionKind, ...] = ("laugh", "laugh", "applause", "shock")
_TO_RESULTS: tuple[ReactionKind, ...] = ("applause", "applause", "love")


class Reacting:
    def __init__(self, asides: Asides, dice: Dice, now: Callable[[], int]) -> None:
        self._client, self._dice, self._now = asides.client, dice, now
        self._asides = asides
        self._place: tuple[str, int | None] = "", None
        self._planned: tuple[int, ReactionKind] | None = None

    def tick(self) -> None:
        game, now_ms = self._client.view["game"], self._now()
        if not (game and is_show_on(game)):
            return
        place = self._client.turn(), game["page"]
        if place != self._place:
            self._place = place
            self._planned = self._plan(game) or self._planned
        if self._planned and now_ms >= self._planned[0]:
            if now_ms < self._planned[0] + FRESH_MS:
                self._asides.send("reactions", [self._planned[1]])
            self._planned = None

    def _plan(self, game: GameView) -> tuple[int, ReactionKind] | None:
        """When, and which."""
        view, dice, page = self._client.view, self._dice, game["page"]
        odds = max(_ONE_IN, sum([player["bot"] for player in view["players"]]))
        kinds, after_ms = _TO_RESULTS, dice.between(1_800, 6_000)
        if game["phase"] == "reveal":
            keys = view["albums"][game["showing"] : game["showing"] + 1]
            album = self._client.parcels.get(keys[0]) if keys else None
            if not (page and isinstance(album, dict)):
                return None
            after_ms = beat_ms(cast("RevealView", game).get("page_ms", 0)) + dice.between(300, 1_000)
            if page < len(album["links"]):
                link = album["links"][page]
                if link["kind"] == "hidden" or link["author"] in view["you"]["seats"]:
                    return None
                kinds = _TO_A_PICTURE if link["kind"] == "picture" else _TO_WORDS
                return (self._now() + after_ms, dice.pick(kinds)) if dice.one_in(odds) else None
            kinds = _TO_AN_ENDING
        return (self._now() + after_ms, dice.pick(kinds)) if dice.one_in(odds // 3) else None
