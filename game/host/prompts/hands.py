"""Deals hands from the packs that the host has mixed."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, cycle, islice

from game.host.prompts.dealer import Dealer
from game.host.prompts.naming import names_in_turn
from game.host.prompts.scenes import KINDS, scenes
from game.protocol.languages import BLANK
from game.protocol.packs import PACKS, STANDARD, Pack, mix, packs_in, without_name

Hands = list[tuple[str, ...]]
Avoided = Sequence[Collection[str]]  # the first of these that leaves enough of a pack is kept out of it

MIXES = tuple(mix(packs) for size in range(len(PACKS)) for packs in combinations(PACKS, size + 1))


@dataclass(frozen=True)
class Mix:
    setting: str
    table: Sequence[str]
    names: Mapping[str, str]  # by seat
    dealer: Dealer

    def hands(self) -> Hands:
        """Three scenes for each seat. The standard ones alone are one of each kind (T2)."""
        count = len(self.table)
        if self.setting == STANDARD:
            return list(zip(*(self.dealer.deal(kind, scenes(kind), count) for kind in KINDS)))
        kinds = cycle(self.dealer.shuffled(KINDS))
        piles = [next(kinds) if pack == STANDARD else pack for pack in self._spread(count * len(KINDS))]
        dealt = {pile: self._deal(pile, piles.count(pile)) for pile in dict.fromkeys(piles)}
        return self._handed_out([next(dealt[pile]) for pile in piles])

    def over_cards(self, cards: Hands, avoid: Avoided) -> Hands:
        """The cards, with scenes in all but the standard pack's share of their places."""
        if self.setting == STANDARD:
            return cards
        prompts = [prompt for card in cards for prompt in card]
        places = self._spread(len(prompts))
        packs = [pack for pack in packs_in(self.setting) if pack != STANDARD]
        dealt = {pack: self._deal(pack, places.count(pack), avoid) for pack in packs}
        return self._handed_out([next(dealt[p]) if p in dealt else kept for kept, p in zip(prompts, places)])

    def _spread(self, places: int) -> list[Pack]:
        """The packs take turns, so each hand has as many as it can, and the table as much of each."""
        return list(islice(cycle(self.dealer.shuffled(packs_in(self.setting))), places))

    def _deal(self, pile: str, count: int, avoid: Avoided = ()) -> Iterator[str]:
        unnamed = ({without_name(prompt, BLANK) for prompt in prompts} for prompts in avoid)
        usable = set(scenes(pile)).difference(self.dealer.left_out)
        kept_out = next((prompts for prompts in unnamed if len(usable - prompts) >= count), set())
        dealt = self.dealer.deal(pile, scenes(pile), count, kept_out)
        if pile != "players":
            return iter(dealt)
        names = names_in_turn({seat: self.names[seat] for seat in self.table}, count, self.dealer)
        return (scene.replace(BLANK, name) for scene, name in zip(dealt, names))

    def _handed_out(self, prompts: Sequence[str]) -> Hands:
        """At random, so that neither a scene's pack nor its name says whose it is. The name may be one's own."""
        size = len(prompts) // len(self.table)
        return self.dealer.shuffled([tuple(prompts[n : n + size]) for n in range(0, len(prompts), size)])
