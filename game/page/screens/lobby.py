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
    icon_button,
    note,
    row,
    screen,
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
    return screen(
        "lobby",
        "",
        title(_("Gather your artists") if shows_invite else _("You’re in!")),
        h(
            "div",
            {"class": "lobby-grid" + (" with-invite" if shows_invite else "")},
            last_game,
            _invite_card(model, hosting) if shows_invite else None,
            _players_card(model) if is_ready else None,
            game_choice,
        ),
        model.feature_notices(),
        _start(model) if is_ready or hosting is None else _loading(hosting),
    )


def _invite_card(model: Model, hosting: Hosting | None) -> Element:
    more, later = None, model.later
    if hosting:
        offline = _(
            "New players cannot reach this room over the internet just now. They can pair by QR code."
        )
        more = [
            warning(offline) if hosting.broker == "down" else None,
            _failed_join(model) if hosting.failed_joins else None,
            h(
                "div",
                {"class": "links"},
                button(_("Pair by QR code"), does(later.pair_as_host), "icon:qr-code", "quiet"),
                button(_("Big screen"), does(later.open_big_screen), "icon:television-simple", "quiet"),
                button(_("Connection"), does(later.open_connection_check), "icon:plugs", "quiet"),
            ),
        ]
    return h("section", {"class": "card invite-card"}, h("h2", None, _("Invite")), invite(model), more)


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
    books += [h("li", {"class": "book empty"}, _("Empty seat"))] * (plan["fewest"] - len(players))
    screens = len([screen for screen in model.members("screen") if not screen["away"]])
    connected = ngettext("{count} big screen connected", "{count} big screens connected", screens)
    lock = toggle(_("Lock the room"), model.room["locked"], model.sends("lock", not model.room["locked"]))
    return h(
        "section",
        {"class": "card players-card"},
        h(
            "h2",
            None,
            _("Players"),
            " ",
            h("small", None, _("{seated} of {most}", seated=len(seated), most=plan["most"])),
        ),
        h("ul", {"class": "books"}, books),
        note(connected) if screens else None,
        _seat_controls(model),
        lock if model.is_host else None,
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
    status = [_(fact) for fact, holds in facts if holds]
    if player["id"] in model.room["totals"]:
        status.append(ngettext("{count} pt", "{count} pts", model.room["totals"][player["id"]]))
    status = status or [_("here")]
    remove, label = None, _("Remove {name}", name=player["name"])
    if model.is_host and model.seats[:1] != [player["id"]]:
        action = (
            model.sends("remove", player["id"])
            if player["bot"]
            else does(model.later.open_remove, player["id"])
        )
        remove = icon_button(label, action, "icon:x")
    elif is_mine and len(model.seats) > 1 and not model.is_host:
        remove = icon_button(label, model.sends("leave", seat=player["id"]), "icon:x")
    return people.book(player, " · ".join(status), "away" if player["away"] else "", remove)


def _seat_controls(model: Model) -> Node:
    if model.is_big_screen:
        return None
    plan = model.room["plan"]
    full = _("Every seat is taken.") if len(model.members()) >= plan["most"] else ""
    return row(
        button(_("Add a bot"), does(model.later.add_bot), "icon:robot", blocker=full)
        if model.is_host
        else button(_("Invite a friend"), does(model.later.open_invitation), "icon:qr-code"),
        button(_("Share this device"), does(model.later.open_add_seat), "icon:users", blocker=full)
        if plan["untimed"] and model.seats
        else None,
    )


def _start(model: Model) -> Element:
    blocker = reason_words(model.room["plan"]["blocker"])
    if not model.is_host:
        return actions(busy(blocker or _("Waiting for {host} to start.", host=model.host_name())))
    start = button(_("Start game"), model.sends("start"), "icon:play", "primary", blocker)
    return actions(h("p", {"class": "note", "role": "status"}, blocker or None), start)


def _loading(hosting: Hosting) -> Element:
    return actions(
        h(
            "label",
            {"class": "loading"},
            _("Getting the game ready. You can share the invite now."),
            h("progress", {"max": 100, "value": hosting.percent}),
        )
    )
