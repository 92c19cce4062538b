"""Offers this device's avatars to the host, and tells their owners of any that the host resets."""

from collections.abc import Callable

from game.page.features.avatars import memory
from game.page.net.client import Client
from game.page.session.device import Device
from game.page.session.refusals import refusal_words
from game.page.ui.words import _
from game.protocol.messages import Answer
from game.protocol.text import verbatim
from game.protocol.views import PlayerView

_AGAIN_MS = 5_000


class Offers:
    def __init__(
        self, client: Client, device: Device, own_name: Callable[[], str], say: Callable[[str], None]
    ) -> None:
        self._client, self._device, self._own_name, self._say = client, device, own_name, say
        self._people: dict[str, str] = {}  # by seat
        self._latest: dict[str, str] = {}  # by seat, until the host has answered it for good
        self._unoffered: list[str] = []  # seats whose remembered avatars are still to be sent
        self._due_ms: dict[str, int] = {}  # of those that came too soon

    def own_players(self) -> list[PlayerView]:
        view = self._client.view
        return [p for p in view["players"] if p["id"] in view["you"]["seats"] and p["role"] != "screen"]

    def are_welcome(self) -> bool:
        return self._client.view["room"]["settings"].get("venue") != "classroom"

    def person(self, seat: str) -> str:
        """Whom the device remembers this seat's avatar for. It holds through a rename."""
        return self._people[seat]

    def is_reset(self, seat: str) -> bool:
        return seat in self._client.view["you"].get("resets", ())

    def is_unchecked(self, seat: str) -> bool:
        return seat in self._client.view["you"].get("unchecked", ())

    def is_drawn(self, player: PlayerView) -> bool:
        """Or about to be."""
        return bool(self._latest.get(player["id"], player.get("avatar") or self.is_unchecked(player["id"])))

    def picture(self, player: PlayerView) -> str:
        """The one that they have in this room, if it is at hand."""
        arrived = self._client.parcels.get(player.get("avatar", ""))
        if self.is_unchecked(player["id"]):
            arrived = memory.recall(self._device, "avatars", self.person(player["id"]))
        return self._latest.get(player["id"], arrived if isinstance(arrived, str) else "")

    def follow(self) -> None:
        if any(seat not in self._people for seat in self._client.view["you"]["seats"]):
            players = self.own_players()
            for player in players:
                if player["id"] not in self._people:
                    self._meet(player, is_alone=len(players) == 1)
        if self._unoffered and self.are_welcome():
            seats, self._unoffered = self._unoffered, []
            for player in self.own_players():
                if player["id"] in seats:
                    self._offer_remembered(player)
        if resets := self._client.view["you"].get("resets"):
            self._tell(resets)

    def tick(self) -> None:
        for seat in [seat for seat, due_ms in self._due_ms.items() if due_ms <= self._device.now()]:
            self._send(seat, self._latest[seat], is_quiet=True)

    def choose(self, seat: str, packed: str) -> None:
        """With no picture, the player goes back to their doodle."""
        memory.remember(self._device, "avatars", self.person(seat), packed)
        self._send(seat, packed, is_quiet=False)

    def _meet(self, player: PlayerView, is_alone: bool) -> None:
        seat, name = player["id"], player["name"].lower()
        is_known = bool(memory.recall(self._device, "avatars", name))
        is_owner = name == self._own_name().lower() or (is_alone and not is_known)
        self._people[seat] = memory.OWNER if is_owner else name
        self._unoffered.append(seat)

    def _offer_remembered(self, player: PlayerView) -> None:
        seat = player["id"]
        packed = memory.recall(self._device, "avatars", self.person(seat))
        if packed and "avatar" not in player and not (self.is_reset(seat) or self.is_unchecked(seat)):
            self._send(seat, packed, is_quiet=False)

    def _send(self, seat: str, packed: str, is_quiet: bool) -> None:
        def answered(answer: Answer) -> None:
            if self._latest.get(seat) != packed:
                return
            is_early = answer["refusal"] == "avatar_too_often"
            if is_early:
                self._due_ms[seat] = self._device.now() + _AGAIN_MS
            else:
                del self._latest[seat]
                self._due_ms.pop(seat, None)
            if answer["refusal"] and not (is_early and is_quiet):
                self._say(refusal_words(answer))

        self._latest[seat] = packed
        self._due_ms.pop(seat, None)
        self._client.request("avatar", packed, seat, answered)

    def _tell(self, resets: dict[str, int]) -> None:
        told = self._device.load("avatar_resets") or {}
        untold = [p for p in self.own_players() if resets.get(p["id"]) not in (None, told.get(p["id"]))]
        if untold:
            self._device.save("avatar_resets", resets)
            for player in untold:
                memory.remember(self._device, "avatar_drafts", self.person(player["id"]), "")
            shared = _("{name}’s avatar has been reset.", name=verbatim(untold[0]["name"]))
            self._say(shared if len(self.own_players()) > 1 else _("Your avatar has been reset."))
