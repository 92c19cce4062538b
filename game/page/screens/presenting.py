"""The controls of whoever turns the reveal's pages, and the host's choice of who that is."""

from typing import cast

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.controls import button, icon_button, toggle
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Event, says
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, direction, rich
from game.protocol.results import Verdict
from game.protocol.reveal import Presenter, RevealView
from game.protocol.views import AlbumView

OPEN_PAGE_ID = "open-page"
_PRESENTERS: tuple[tuple[Presenter, str, str, str], ...] = (
    ("host", "icon:hand-tap", N_("I do"), N_("One tap or Space turns them for everyone.")),
    ("owner", "icon:users-three", N_("Each owner"), N_("You can step in at any time.")),
    ("itself", "icon:play", N_("They turn themselves"), N_("Slowly enough to read them aloud.")),
    ("clock", "icon:timer", N_("The clock"), N_("Quickly, against a countdown.")),
)


def reveal_of(model: Model) -> RevealView:
    return cast("RevealView", model.game)


def overturn_button(model: Model, index: int, verdict: Verdict) -> Element:
    ruling = [index, verdict["page"], verdict["against"], int(not verdict["match"])]
    return button(_("Overturn"), model.sends("verdict", ruling, model.seat))


def turns_pages(model: Model, album: AlbumView) -> bool:
    turner = reveal_of(model)["turner"]
    return album["owner"] in model.seats if turner == "owner" else model.is_host and turner != "clock"


def who_presents(model: Model, album: AlbumView) -> Node:
    """Nothing on the clock, or for a host who has chosen to present."""
    game, name = reveal_of(model), people.name(model.player(album["owner"]))
    if game["turner"] == "owner":
        is_mine = turns_pages(model, album)
        return rich(
            N_("Your turn to present, {name}!") if is_mine else N_("{name} is presenting."), name=name
        )
    if game["turner"] == "host" and model.is_host:
        return rich("You’re presenting for {name}.", name=name) if game["presenter"] == "owner" else None
    if game["turner"] == "host":
        return _("The host is presenting.")
    is_running = game["turner"] == "itself" and not model.room["paused"]
    return _("The pages turn by themselves.") if is_running else None


def controls(model: Model, album: AlbumView, blocker: str, next_page: str = "") -> list[Node]:
    """`blocker` is why the album cannot close yet."""
    game, owner = reveal_of(model), model.player(album["owner"])
    page = game["page"] or 0
    if not turns_pages(model, album):
        if not model.is_host:
            return []
        if game["turner"] == "clock":
            return [
                button(_("Present"), model.sends("present", "host") | _lead(), "icon:hand-tap", "highlight")
            ]
        label = h("span", None, rich("Present for {name}", name=people.name(owner)))
        return [button(label, model.sends("skip", [owner["id"]]) | _lead(), style="step-in")]
    seat = owner["id"] if game["turner"] == "owner" else ""
    back = model.sends("turn_page", page - 1, seat) if page else says(_("This is the first page."))
    on, behind = ("ArrowLeft", "ArrowRight") if direction() == "rtl" else ("ArrowRight", "ArrowLeft")
    # The first page comes with its screen, too soon for a live region.
    way_on = _lead() | {
        "data-focus": "",
        "aria-keyshortcuts": "Space " + on + " PageDown",
        "aria-describedby": None if page else OPEN_PAGE_ID,
    }
    if game["is_ending"]:
        forward = button(_("Continue"), model.sends("continue", seat=seat) | way_on, "", "primary", blocker)
    else:
        forward = button(
            next_page or _("Next page"), model.sends("turn_page", page + 1, seat) | way_on, "", "primary"
        )
    back |= {"key": "back", "aria-keyshortcuts": behind + " PageUp"}
    return [icon_button(_("Previous page"), back, "icon:arrow-left"), forward]


def _lead() -> Event:
    """One element whatever it says, so that it keeps the focus."""
    return {"key": "lead"}


class Presenters(Dialog[Model]):
    def __init__(self, has_clock: bool) -> None:
        self.has_clock = has_clock

    def draw(self, model: Model) -> Frame | None:
        if not model.game or model.game["phase"] != "reveal":
            return None
        left_out = ("" if self.has_clock else "clock", "owner" if model.game.get("is_anonymous") else "")
        options = [_option(model, *row) for row in _PRESENTERS if row[0] not in left_out]
        return Frame(_("Who turns the pages?"), options, _reading_switch(model), style="presenters")


def _reading_switch(model: Model) -> Element:
    where = _("From this device, unless it is muted")
    if model.room.get("speaker"):
        where = _("From the big screen, unless it is muted")
    is_on = bool(model.room.get("reads_aloud"))
    return toggle(_("Read aloud to the room"), is_on, model.sends("read_aloud", not is_on), where)


def _option(model: Model, presenter: Presenter, symbol: str, label: str, explanation: str) -> Element:
    mark = {"aria-pressed": "true" if presenter == reveal_of(model)["presenter"] else "false"}
    words = h("span", None, _(label), " ", h("small", None, _(explanation)))
    return button(words, model.confirms("present", presenter) | mark, symbol)
