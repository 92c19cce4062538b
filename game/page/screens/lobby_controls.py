"""The lobby's controls. They lead to code that loads after the lobby, so they come with it."""

from game.page.screens import checking
from game.page.screens.languages import room_languages
from game.page.screens.model import Model
from game.page.screens.permission import ALLOW_BOTH
from game.page.screens.widgets.classroom_facts import classroom_facts
from game.page.session.hosting import Hosting
from game.page.ui.controls import button, icon_button, note, row, toggle, warning
from game.page.ui.events import does
from game.page.ui.tree import Node, h
from game.page.ui.words import _, ngettext, sentences
from game.protocol.views import PlayerView


def connection_trouble(hosting: Hosting) -> Node:
    offline = _("New players cannot reach this room over the internet just now. They can pair by QR code.")
    failed = _(
        "Somebody tried to join, but their network would not connect to yours. "
        "Get on the same Wi-Fi, or add a relay under Connection."
    )
    return [
        warning(offline) if hosting.broker == "down" else None,
        warning(sentences(failed, _(ALLOW_BOTH))) if hosting.failed_joins else None,
    ]


def other_ways_in(model: Model) -> Node:
    pair = button(_("Pair by QR code"), does(model.later.pair_as_host), "icon:qr-code", "quiet")
    tv = button(_("Big screen"), does(model.later.open_big_screen), "icon:television-simple", "quiet")
    check = button(_("Connection"), does(model.later.open_connection_check), "icon:plugs", "quiet")
    return h("div", "links other-ways", tv, pair, check)


def remover(model: Model, player: PlayerView) -> Node:
    label = _("Remove {name}", name=player["name"])
    if model.is_host and model.seats[:1] != [player["id"]]:
        ask = does(model.later.open_remove, player["id"])
        return icon_button(label, model.sends("remove", player["id"]) if player["bot"] else ask, "icon:x")
    if player["id"] in model.seats and len(model.seats) > 1 and not model.is_host:
        return icon_button(label, model.sends("leave", seat=player["id"]), "icon:x")
    return None


def seat_controls(model: Model) -> Node:
    is_locked = model.room["locked"]
    screens = len([screen for screen in model.members("screen") if not screen["away"]])
    connected = ngettext("{count} big screen connected", "{count} big screens connected", screens)
    add = button(_("Invite a friend"), does(model.later.open_invitation), "icon:qr-code")
    if model.is_host:
        add = button(_("Add a bot"), does(model.later.add_bot), "icon:robot", blocker=_no_seat(model))
    lock = toggle(_("Lock the room"), is_locked, model.sends("lock", not is_locked))
    buttons = row(add, lock if model.is_host else _seat_or_not(model))
    return [
        checking.reminders(model),
        buttons,
        note(connected) if screens else None,
        model.later.describing_switch(),
    ]


def _seat_or_not(model: Model) -> Node:
    if len(model.seats) != 1:
        return None
    seat = model.seats[0]
    if model.player(seat)["role"] == "watcher":
        return button(_("Take a seat"), model.sends("sit_out", False, seat), "icon:pencil-simple")
    return button(_("Just watch"), model.sends("sit_out", True, seat), "icon:eye")


def facts_for_guests(model: Model) -> Node:
    """A host has them under the cards, which a tap must not move."""
    return None if model.is_host else [classroom_facts(model), room_languages(model)]


def device_sharing(model: Model) -> Node:
    share = button(
        _("Share this device"), does(model.later.open_add_seat), "icon:users", blocker=_no_seat(model)
    )
    return share if model.room["plan"]["untimed"] and model.seats else None


def _no_seat(model: Model) -> str:
    return _("Every seat is taken.") if len(model.members()) >= model.room["plan"]["most"] else ""
