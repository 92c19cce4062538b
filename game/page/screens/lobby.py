"""Before a game and between games: the invite, who is here, and what will be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.widgets import people
from game.page.screens.widgets.invite import invite, warning
from game.page.ui.controls import actions, busy, button, icon_button, note, plural, screen, title, toggle
from game.page.ui.tree import does, h, sends

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.session.session import Hosting
    from game.page.ui.tree import Element, Node
    from game.protocol.views import PlayerView


def lobby(model: Model, last_game: Node, game_choice: Node) -> Element:
    """The last two come from code that loads later, and are None until it has."""
    hosting = model.session.hosting if model.session else None
    shows_invite = hosting is not None or model.is_big_screen
    is_ready = model.view["you"]["standing"] == "inside"
    return screen(
        "lobby",
        "",
        title("Gather your artists" if shows_invite else "You’re in!"),
        h(
            "div",
            {"class": "lobby-grid" + (" with-invite" if shows_invite else "")},
            last_game,
            _invite_card(model, hosting) if shows_invite else None,
            _players_card(model) if is_ready else None,
            game_choice,
        ),
        model.notices(),
        _start(model) if is_ready or hosting is None else _loading(hosting),
    )


def _invite_card(model: Model, hosting: Hosting | None) -> Element:
    more = None
    if hosting:
        more = [
            warning(
                "New players cannot reach this room over the internet just now. They can pair by QR code."
            )
            if hosting.broker == "down"
            else None,
            _failed_join(model) if hosting.failed_joins else None,
            h(
                "div",
                {"class": "links"},
                button("Pair by QR code", does("pair.as_host"), "icon:qr-code", "quiet"),
                button("Big screen", does("app.open", "screen"), "icon:television-simple", "quiet"),
                button("Connection", does("network.open"), "icon:plugs", "quiet"),
            ),
        ]
    return h("section", {"class": "card invite-card"}, h("h2", None, "Invite"), invite(model), more)


def _failed_join(model: Model) -> Node:
    text = (
        "Somebody tried to join, but their network would not connect to yours. "
        "Get on the same Wi-Fi, or add a relay under Connection."
    )
    if model.app.features:
        from game.page.screens.permission import ALLOW_BOTH

        text += " " + ALLOW_BOTH
    return warning(text)


def _players_card(model: Model) -> Element:
    players, plan = model.members(), model.room["plan"]
    seated = players[: plan["most"]]
    books: list[Node] = [_player(model, player, index < len(seated)) for index, player in enumerate(players)]
    books += [h("li", {"class": "book empty"}, "Empty seat") for _ in range(plan["fewest"] - len(players))]
    screens = [screen for screen in model.members("screen") if not screen["away"]]
    return h(
        "section",
        {"class": "card players-card"},
        h("h2", None, "Players ", h("small", None, f"{len(seated)} of {plan['most']}")),
        h("ul", {"class": "books"}, books),
        note(plural(len(screens), "big screen") + " connected") if screens else None,
        _seat_controls(model),
        toggle("Lock the room", model.room["locked"], sends("lock", not model.room["locked"]))
        if model.is_host
        else None,
    )


def _player(model: Model, player: PlayerView, is_seated: bool) -> Element:
    is_mine = player["id"] in model.seats
    facts = (
        ("you", is_mine),
        ("host", player["host"] and not is_mine),
        ("bot", player["bot"]),
        ("away", player["away"]),
        ("watching", not is_seated),
    )
    status = [fact for fact, holds in facts if holds]
    if player["id"] in model.room["totals"]:
        status.append(plural(model.room["totals"][player["id"]], "pt"))
    status = status or ["here"]
    remove = None
    if model.is_host and model.seats[:1] != [player["id"]]:
        action = (
            sends("remove", player["id"]) if player["bot"] else does("app.open", "remove:" + player["id"])
        )
        remove = icon_button(f"Remove {player['name']}", action, "icon:x")
    elif is_mine and len(model.seats) > 1 and not model.is_host:
        remove = icon_button(f"Remove {player['name']}", sends("leave", seat=player["id"]), "icon:x")
    return people.book(player, " · ".join(status), "away" if player["away"] else "", remove)


def _seat_controls(model: Model) -> Node:
    if model.is_big_screen:
        return None
    plan = model.room["plan"]
    full = "Every seat is taken." if len(model.members()) >= plan["most"] else ""
    return h(
        "div",
        {"class": "row"},
        button("Add a bot", does("bots.add"), "icon:robot", blocker=full)
        if model.is_host
        else button("Invite a friend", does("app.open", "invite"), "icon:qr-code"),
        button("Share this device", does("app.open", "add_seat"), "icon:users", blocker=full)
        if plan["untimed"] and model.seats
        else None,
    )


def _start(model: Model) -> Element:
    blocker = model.room["plan"]["blocker"]
    if not model.is_host:
        return actions(busy(blocker or f"Waiting for {model.host_name()} to start."))
    start = button("Start game", sends("start"), "icon:play", "primary", blocker)
    return actions(h("p", {"class": "note", "role": "status"}, blocker or None), start)


def _loading(hosting: Hosting) -> Element:
    return actions(
        h(
            "label",
            {"class": "loading"},
            "Getting the game ready. You can share the invite now.",
            h("progress", {"max": 100, "value": hosting.percent}),
        )
    )
