"""Before a game and between games: the invite, who is here, and what will be played."""

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.invite import invite
from game.page.session.hosting import Hosting
from game.page.session.refusals import reason_words
from game.page.ui.controls import (
    actions,
    busy,
    button,
    card,
    icon_button,
    note,
    row,
    screen,
    status,
    title,
    toggle,
    warning,
)
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, ngettext, sentences
from game.protocol.views import PlayerView


def lobby(model: Model, last_game: Node, game_choice: Node) -> Element:
    """The last two come from code that loads later, and are None until it has."""
    hosting = model.session.hosting if model.session else None
    shows_invite = hosting is not None or model.is_big_screen
    is_ready = model.view["you"]["standing"] == "inside"
    invitation = _invite_card(model, hosting) if shows_invite else None
    cards = last_game, invitation, _players_card(model) if is_ready else None, game_choice
    return screen(
        "lobby",
        "",
        title(_("Gather your artists") if shows_invite else _("You’re in!")),
        h("div", "lobby-grid with-invite" if shows_invite else "lobby-grid", *cards),
        model.feature_notices(),
        _start(model) if is_ready or hosting is None else _loading(hosting),
    )


def _invite_card(model: Model, hosting: Hosting | None) -> Element:
    if hosting is None:
        return card("invite-card", _("Invite"), invite(model), None)
    offline = _("New players cannot reach this room over the internet just now. They can pair by QR code.")
    pair = button(_("Pair by QR code"), does(model.later.pair_as_host), "icon:qr-code", "quiet")
    tv = button(_("Big screen"), does(model.later.open_big_screen), "icon:television-simple", "quiet")
    check = button(_("Connection"), does(model.later.open_connection_check), "icon:plugs", "quiet")
    more = [
        warning(offline) if hosting.broker == "down" else None,
        _failed_join(model) if hosting.failed_joins else None,
        h("div", "links", pair, tv, check),
    ]
    return card("invite-card", _("Invite"), invite(model), more)


def _failed_join(model: Model) -> Node:
    text = _(
        "Somebody tried to join, but their network would not connect to yours. "
        "Get on the same Wi-Fi, or add a relay under Connection."
    )
    if model.later.state == "loaded":
        from game.page.screens.permission import ALLOW_BOTH

        text = sentences(text, _(ALLOW_BOTH))
    return warning(text)


def _players_card(model: Model) -> Element:
    players, plan = model.members(), model.room["plan"]
    seated = players[: plan["most"]]
    books: list[Node] = [_player(model, player, index < len(seated)) for index, player in enumerate(players)]
    books += [h("li", "book empty", _("Empty seat"))] * (plan["fewest"] - len(players))
    screens = len([screen for screen in model.members("screen") if not screen["away"]])
    connected = ngettext("{count} big screen connected", "{count} big screens connected", screens)
    lock = toggle(_("Lock the room"), model.room["locked"], model.sends("lock", not model.room["locked"]))
    return card(
        "players-card",
        _("Players"),
        h("ul", "books", books),
        note(connected) if screens else None,
        _seat_controls(model),
        lock if model.is_host else None,
        aside=_("{seated} of {most}", seated=len(seated), most=plan["most"]),
    )


def _player(model: Model, player: PlayerView, is_seated: bool) -> Element:
    is_mine = player["id"] in model.seats
    facts = (
        (N_("you"), is_mine),
        (N_("host"), player["host"] and not is_mine),
        (N_("bot"), player["bot"]),
        (N_("away"), player["away"]),
        (N_("watching"), not is_seated),
    )
    labels = [_(fact) for fact, holds in facts if holds]
    if player["id"] in model.room["totals"]:
        labels.append(ngettext("{count} pt", "{count} pts", model.room["totals"][player["id"]]))
    remove, label = None, _("Remove {name}", name=player["name"])
    if model.is_host and model.seats[:1] != [player["id"]]:
        ask = does(model.later.open_remove, player["id"])
        remove = icon_button(label, model.sends("remove", player["id"]) if player["bot"] else ask, "icon:x")
    elif is_mine and len(model.seats) > 1 and not model.is_host:
        remove = icon_button(label, model.sends("leave", seat=player["id"]), "icon:x")
    return people.book(player, " · ".join(labels) or _("here"), "away" if player["away"] else "", remove)


def _seat_controls(model: Model) -> Node:
    if model.is_big_screen:
        return None
    plan = model.room["plan"]
    full = _("Every seat is taken.") if len(model.members()) >= plan["most"] else ""
    add = button(_("Invite a friend"), does(model.later.open_invitation), "icon:qr-code")
    if model.is_host:
        add = button(_("Add a bot"), does(model.later.add_bot), "icon:robot", blocker=full)
    share = button(_("Share this device"), does(model.later.open_add_seat), "icon:users", blocker=full)
    return row(add, share if plan["untimed"] and model.seats else None)


def _start(model: Model) -> Element:
    blocker = reason_words(model.room["plan"]["blocker"])
    if not model.is_host:
        return actions(busy(blocker or _("Waiting for {host} to start.", host=model.host_name())))
    start = button(_("Start game"), model.sends("start"), "icon:play", "primary", blocker)
    return actions(status(blocker or None), start)


def _loading(hosting: Hosting) -> Element:
    text = _("Getting the game ready. You can share the invite now.")
    return actions(h("label", "loading", text, h("progress", {"max": 100, "value": hosting.percent})))
