"""Tells a player what happened to their seat without their say: a turn that ended, or the seat going."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.features.feature import Feature
from game.protocol.messages import fingerprint
from game.protocol.text import verbatim

if TYPE_CHECKING:
    from game.page.app import App
    from game.page.net.client import Client
    from game.protocol.views import FillView, Task

# The most that the bar can hold on the smallest phone, with the sentence around it.
_QUOTED_CHARACTERS = 72


def _quoted(text: str) -> str:
    """Its end matters as much as its start: that is where a draft stops short."""
    half = _QUOTED_CHARACTERS // 2
    shown = text if len(text) <= _QUOTED_CHARACTERS else text[:half] + "…" + text[-half:]
    return "“" + verbatim(shown) + "”"


def _what_went_in(fill: FillView, latest: str | None) -> str:
    """`latest` is the player's work as the turn ended, if this page still knows it."""
    how, content = fill["how"], fill["content"]
    if how == "nothing":
        return "Nothing was handed in for you."
    if how == "automatic":
        return (
            "Picked for you: " + _quoted(content) if content else "An automatic page was handed in for you."
        )
    if fill["kind"] != "draw":
        return ("Cut to fit and handed in: " if how == "cut" else "Handed in: ") + _quoted(content)
    if latest is None:
        return "Your drawing was handed in as the host last had it."
    if fingerprint(latest) == content:
        return "Your drawing was handed in as it stood."
    return "An earlier draft was handed in. Your whole drawing is kept for the gallery."


def _without_secrets(fill: FillView, name: str) -> str:
    """For a shared device, which somebody else may be holding by now."""
    what = {"nothing": "Nothing", "automatic": "An automatic page"}.get(fill["how"], "The draft")
    return f"{what} was handed in for {verbatim(name)}."


class News(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest: dict[str, str] = {}  # by seat
        self._told: list[str] = app.platform.load("told") or []
        self._names: tuple[Client | None, dict[str, str]] = None, {}  # of the seats held at the last look

    def worked(self, seat: str, task: Task, work: str) -> None:
        self._latest[seat] = work

    def follow(self) -> None:
        session = self.app.session
        if session is None or session.client.closed or session.client.view["you"]["standing"] != "inside":
            return
        client = session.client
        seats = client.view["you"]["seats"]
        names = {player["id"]: player["name"] for player in client.view["players"] if player["id"] in seats}
        if self._names[0] is client and len(self._names[1]) > 1:
            for seat, name in self._names[1].items():
                if seat not in names:
                    self.app.say(f"{verbatim(name)} no longer plays on this device.")
        self._names = client, names
        self._tell_fills(client.view["fills"], names)

    def _tell_fills(self, fills: dict[str, FillView], names: dict[str, str]) -> None:
        untold = [seat for seat in fills if seat in names and seat + fills[seat]["turn"] not in self._told]
        if untold:
            fill = fills[untold[0]]
            if len(names) > 1:
                what = " ".join([_without_secrets(fills[seat], names[seat]) for seat in untold])
            else:
                what = _what_went_in(fill, self._latest.pop(untold[0], None))
            self.app.say(("Time ran out. " if fill["timed_out"] else "The game moved on. ") + what)
            self._told = [seat + fill["turn"] for seat, fill in fills.items()]
            self.app.platform.save("told", self._told)
