"""Tells a player what happened to their seat without their say: a turn that ended, or the seat going."""

from collections.abc import Callable

from game.page.features.feature import Feature
from game.page.net.client import Client
from game.page.session.device import Storage
from game.page.session.tab import Tab
from game.page.ui.words import N_, _, readable, sentences
from game.protocol.accounts import split_work
from game.protocol.messages import fingerprint
from game.protocol.text import verbatim
from game.protocol.views import FillView, Task

# The most that the bar can hold on the smallest phone, with the sentence around it.
_QUOTED_CHARACTERS = 72
_WITH_WORDS = {
    "automatic": N_("Picked for you: “{words}”"),
    "cut": N_("Cut to fit and handed in: “{words}”"),
    "draft": N_("Handed in: “{words}”"),
}
# For a shared device, which somebody else may be holding by now.
_DRAFT_FOR = N_("The draft was handed in for {name}.")
_WITHOUT_SECRETS = {
    "earlier": N_("What {name} had handed in before still counts."),
    "nothing": N_("Nothing was handed in for {name}."),
    "automatic": N_("An automatic page was handed in for {name}."),
}


def _shortened(text: str) -> str:
    """Its end matters as much as its start: that is where a draft stops short."""
    half = _QUOTED_CHARACTERS // 2
    shown = text if len(text) <= _QUOTED_CHARACTERS else text[:half] + "…" + text[-half:]
    return verbatim(shown)


def _what_went_in(fill: FillView, latest: str | None, is_unseen: bool) -> str:
    """`latest` is the player's work as the turn ended, if this page still knows it."""
    how, content = fill["how"], fill["content"]
    if how == "nothing":
        return _("Nothing was handed in for you.")
    if how == "earlier":
        return _("What you had handed in before still counts.")
    if how == "automatic" and not content:
        return _("An automatic page was handed in for you.")
    if is_unseen and how != "automatic" and fill["kind"] != "draw":
        return (
            _("Your words were cut to fit and handed in.")
            if how == "cut"
            else _("Your words were handed in.")
        )
    if how == "automatic" or fill["kind"] != "draw":
        return _(_WITH_WORDS[how], words=_shortened(readable(content)))
    if how == "cut" and (latest is None or fingerprint(latest) == content):
        return _("Your drawing was handed in without your words, which could not be used.")
    if latest is None:
        return _("Your drawing was handed in as the host last had it.")
    if fingerprint(latest) == content:
        return _("Your drawing was handed in as it stood.")
    return _("An earlier draft was handed in. Your whole drawing is kept for the gallery.")


class News(Feature):
    def __init__(self, tab: Tab, storage: Storage, say: Callable[[str], None]) -> None:
        self._tab, self._storage, self._say = tab, storage, say
        self._latest: dict[str, str] = {}  # by seat
        self._told: list[str] = storage.load("told") or []
        self._names: tuple[Client | None, dict[str, str]] = None, {}  # of the seats held at the last look

    def worked(self, seat: str, task: Task, work: str) -> None:
        self._latest[seat] = split_work(work)[0]

    def follow(self) -> None:
        session = self._tab.session
        if session is None or session.client.closed or session.client.view["you"]["standing"] != "inside":
            return
        client = session.client
        seats = client.view["you"]["seats"]
        names = {player["id"]: player["name"] for player in client.view["players"] if player["id"] in seats}
        if self._names[0] is client and len(self._names[1]) > 1:
            for seat, name in self._names[1].items():
                if seat not in names:
                    self._say(_("{name} no longer plays on this device.", name=verbatim(name)))
        self._names = client, names
        table = client.view["table"]
        settings = table["settings"] if table else {}
        is_unseen = (settings.get("rules"), settings.get("unseen")) == ("timed", "on")
        self._tell_fills(client.view["fills"], names, is_unseen)

    def _tell_fills(self, fills: dict[str, FillView], names: dict[str, str], is_unseen: bool) -> None:
        untold = [seat for seat in fills if seat in names and seat + fills[seat]["turn"] not in self._told]
        if untold:
            fill = fills[untold[0]]
            if len(names) > 1:
                what = [
                    _(_WITHOUT_SECRETS.get(fills[s]["how"], _DRAFT_FOR), name=verbatim(names[s]))
                    for s in untold
                ]
            else:
                what = [_what_went_in(fill, self._latest.pop(untold[0], None), is_unseen)]
            self._say(sentences(_("Time ran out.") if fill["timed_out"] else _("The game moved on."), *what))
            self._told = [seat + fill["turn"] for seat, fill in fills.items()]
            self._storage.save("told", self._told)
