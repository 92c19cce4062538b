"""Banners, knocks and messages. They take the title's place in the bar, or a row of the open dialog.

So none of them can cover the work or move it, and none is ever behind a dialog.
"""

from game.page.screens.model import Model
from game.page.screens.trouble import CutOff
from game.page.session.session import Session
from game.page.ui.controls import button
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, ngettext, rich, sentences
from game.protocol.views import Knock

_KNOCKS = {
    "join": N_("{name} wants to join."),
    "watch": N_("{name} wants to watch."),
    "spectate": N_("{name} wants to watch."),
    "screen": N_("{name} wants to connect."),
    "claim": N_("{name} wants their seat back."),
    "move": N_("{name} wants a seat that is in use."),
}
_CAUSES = {"broker": N_("No connection to the server."), "no-room": N_("The host is not answering.")}
_AWAITED = {
    "delivery": N_("The clock is waiting for this to reach every player."),
    "work": N_("Time is up. Somebody’s work is still on its way."),
}
_SHORT_MESSAGE = 72


def alerts(model: Model) -> Element:
    message, knocks = model.notices.text, model.view["you"]["knocks"]
    banners: list[Node] = []
    if model.session and model.is_inside():
        banners = [_knock(model, knocks) if knocks else None, _status(model, model.session)]
    style = "alert toast" + (" long" if len(message) > _SHORT_MESSAGE else "")
    toast = h("div", {"role": "alert"}, h("p", style, message) if message else None)
    return h("div", "alerts", toast, h("div", {"role": "status"}, banners))


def _banner(key: str, text: Node, *buttons: Node) -> Element:
    return h("div", {"class": "alert", "key": key}, h("p", None, text), *buttons)


def _status(model: Model, session: Session) -> Node:
    if not session.client.is_live() and not session.hosting:
        return _cut_off(model, session)
    if model.room["paused"]:
        resume = button(_("Resume"), model.sends("pause", False)) if model.is_host else None
        return _banner("paused", _("The game is paused."), resume)
    has_clock = session.client.clock() is not None
    if model.is_host and model.is_playing and _has_lost_every_guest(model):
        outage = _("Every guest is cut off.")
        if not has_clock:
            return _banner("outage", sentences(outage, _("Check your network.")))
        clock = _("The clock waits up to a minute.") if model.room["waiting"] else _("The clock is running.")
        return _banner("outage", sentences(outage, clock), button(_("Pause"), model.sends("pause", True)))
    if model.room["waiting"] and has_clock:
        return _banner("waiting", _("The clock is waiting for players to reconnect."))
    awaited = _AWAITED.get(session.client.clock_awaits())
    return _banner("slow", _(awaited)) if awaited else None


def _has_lost_every_guest(model: Model) -> bool:
    guests = [p for p in model.members() if not p["bot"] and not p["host"]]
    return len(guests) > 1 and all(guest["away"] for guest in guests)


def _cut_off(model: Model, session: Session) -> Element:
    cause = _(_CAUSES.get(session.client.connection.failure) or N_("Cut off from the host."))
    text: Node = sentences(cause, _("Reconnecting…"))
    if session.client.clock() or (model.game and model.game.get("clock")):
        text = rich("{cause} Reconnecting… The clock may be running.", cause=h("span", "if-room", cause))
    more = None if model.dialogs.current == CutOff() else button(_("Help"), model.opens(CutOff()))
    return _banner("cut off", text, more)


def knock_words(knock: Knock) -> Node:
    return rich(_KNOCKS[knock["wants"]], name=h("bdi", None, knock["name"] or _("Big screen")))


def _knock(model: Model, knocks: list[Knock]) -> Node:
    if hasattr(model.dialogs.current, "shows_knocks"):
        return None
    if knocks[1:]:
        text = ngettext("{count} is at the door.", "{count} are at the door.", len(knocks))
        return _banner("knocks", text, button(_("See who"), does(model.later.open_knocks)))
    knock = knocks[0]
    return _banner(
        knock["id"] + knock["wants"],
        knock_words(knock),
        button(_("Let in"), model.sends("admit", knock["id"])),
        button(_("Turn away"), model.sends("turn_away", knock["id"])),
    )
