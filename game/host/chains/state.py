"""A round of chains as it is saved, and who holds which."""

from collections.abc import Mapping
from dataclasses import field, replace

from game.host.chains.schedule import Schedule
from game.host.flow import Flow, Player
from game.host.flows import FLOWS, STANDARD
from game.host.link import Link
from game.host.stored import Parts, stored
from game.protocol.languages import ENGLISH
from game.protocol.views import StepKind, TextRule


def _upgrade(parts: Parts) -> None:
    """Up to version 2 it held only how pictures were shown. A game with other flows than one names its own."""
    parts.pop("shows", None)


@stored("Relay", upgrade=_upgrade)
class Chains:
    schedule: Schedule
    offers: Mapping[str, tuple[str, ...]]  # the prompts each owner may choose from
    text_rule: TextRule
    stamps_only: bool
    flow_name: str = STANDARD
    step: int = 0
    links: Mapping[str, Link] = field(default_factory=dict)  # by _slot
    finished: bool = False
    is_filtered: bool = False
    unseen: bool = False  # players are not shown what they make
    common_prompt: Link | None = None  # every chain starts from it, whatever step 0 gathered
    taken_back: Mapping[str, Link] = field(default_factory=dict)  # in this step, by seat
    group_count: int = 1  # see groups.py
    is_described: bool = False  # settled as each step begins, so that no clock changes under a player
    language: str = ENGLISH  # that players were asked to write in

    @property
    def flow(self) -> Flow:
        return FLOWS[self.flow_name]

    @property
    def owners(self) -> tuple[str, ...]:
        return self.schedule[0].makers

    @property
    def last_step(self) -> int:
        return len(self.schedule) - 1

    @property
    def step_kind(self) -> StepKind:
        return self.schedule[self.step].kind

    @property
    def asks_account(self) -> bool:
        """Of every artist alike, or it would show who holds the chain before the one who asked."""
        return self.is_described and self.step_kind == "picture" and not self.stamps_only

    @property
    def has_albums(self) -> bool:
        """Once the passing is over, and only if it got as far as the first link."""
        return self.finished and self.step > 0

    def chain(self, index: int) -> list[Link]:
        """The prompt, then the links so far."""
        common = [self.common_prompt] if self.common_prompt else []
        slots = (_slot(index, step) for step in range(len(common), self.step + 1))
        return common + [self.links[slot] for slot in slots if slot in self.links]

    def group(self, index: int) -> tuple[str, ...]:
        """Those among whom this chain goes round."""
        return self.owners[index % self.group_count :: self.group_count]

    def outstanding(self) -> list[str]:
        """Sorted, because the order of the chains is a secret."""
        if self.finished:
            return []
        makers = enumerate(self.schedule[self.step].makers)
        return sorted(seat for index, seat in makers if _slot(index, self.step) not in self.links)

    def player(self, seat: str) -> Player:
        makes = self.step_kind
        chain = self.chain(self._in_hand(seat))[: self.step]
        return Player(seat, makes if makes == "picture" else "text", chain)

    def made_by(self, seat: str) -> Link | None:
        """In this step."""
        return self.links.get(_slot(self._in_hand(seat), self.step))

    def with_link(self, link: Link) -> "Chains":
        return replace(self, links={**self.links, _slot(self._in_hand(link.author), self.step): link})

    def without_link(self, seat: str, to_fall_back_on: bool) -> "Chains":
        slot = _slot(self._in_hand(seat), self.step)
        others = {other: link for other, link in self.taken_back.items() if other != seat}
        return replace(
            self,
            links={other: link for other, link in self.links.items() if other != slot},
            taken_back={**others, seat: self.links[slot]} if to_fall_back_on else others,
        )

    def _in_hand(self, seat: str) -> int:
        return self.schedule[self.step].makers.index(seat)


def _slot(chain: int, step: int) -> str:
    return f"{chain}.{step}"
