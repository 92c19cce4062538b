"""The menu, and the dialogs that it leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.screens import results
from game.page.screens.join import another_player
from game.page.screens.rule_sets import RULE_SETS, in_play
from game.page.tree import does, h, sends
from game.page.widgets import people
from game.page.widgets.controls import button, dialog, icon_button, name_field, note, submit, toggle
from game.page.widgets.invite import invite
from game.page.widgets.question import question
from game.protocol.codes import show_code

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.cues import Cues
    from game.page.model import Model
    from game.page.tree import Node


def open_dialog(model: Model) -> Node:
    name, *about = model.app.dialog.split(":")
    if name in _DIALOGS:
        return _DIALOGS[name](model, about)
    return model.app.features[name].dialog(model)


def _opens(label: str, name: str, symbol: str) -> Node:
    return button(label, does("app.open", name), symbol)


def _menu(model: Model, _: list[str]) -> Node:
    cues = cast("Cues", model.app.features["cues"])
    is_host = bool(model.visit and model.visit.hosting)
    return dialog(
        "Menu",
        _host_menu(model) if model.is_host else None,
        in_play(model).menu(model) if model.is_playing else None,
        _opens("Invite", "invite", "icon:qr-code"),
        _opens("How to play", "help", "icon:question"),
        button("Gallery", does("gallery.open"), "icon:images"),
        toggle("Sound and vibration", not cues.is_muted, {"data-input": "cues.sound"}),
        toggle("Read the reveal aloud", cues.reads_aloud, {"data-input": "cues.read_aloud"}),
        toggle(
            "Hide the invite",
            model.app.door.hides_invite,
            {"data-input": "door.hide_invite"},
            "For streaming",
        ),
        None if is_host or model.is_big_screen or model.is_playing else another_player(),
        _opens("Close the room", "close", "icon:door-open") if model.is_host else None,
        None if is_host else _opens("Leave the room", "leave", "icon:door-open"),
        style="menu",
    )


def _host_menu(model: Model) -> Node:
    players = _opens("Players", "players", "icon:users")
    if not model.is_playing:
        if len(model.seats) > 1:
            return players
        if model.seats:
            return [
                players,
                button(
                    "Run the game without playing",
                    sends("leave", seat=model.seats[0]),
                    "icon:chalkboard-teacher",
                ),
            ]
        return [players, button("Take a seat and play", does("door.enter", "join"), "icon:pencil-simple")]
    pause = sends("pause", not model.room["paused"], closes=True)
    return [
        button("Resume", pause, "icon:play")
        if model.room["paused"]
        else button("Pause", pause, "icon:pause"),
        players,
        _opens("End early", "finish", "icon:flag-checkered")
        if model.game and model.game["phase"] != "finale"
        else None,
    ]


def _players(model: Model, _: list[str]) -> Node:
    rows = []
    for player in model.members() + model.members("screen"):
        controls: list[Node] = []
        if player["role"] == "player":
            controls.append(
                icon_button(
                    f"Rename {player['name']}",
                    does("app.open", "rename:" + player["id"]),
                    "icon:pencil-simple",
                )
            )
        if model.seats[:1] != [player["id"]]:
            controls.append(
                icon_button(f"Remove {player['name']}", does("app.open", "remove:" + player["id"]), "icon:x")
            )
        rows.append(people.book(player, "away" if player["away"] else "here", control=controls))
    room = model.room
    forgive = sends("forgive", closes=True)
    return dialog(
        "Players",
        h("ul", {"class": "books single"}, rows),
        toggle("Lock the room", room["locked"], sends("lock", not room["locked"]), "Nobody new can come in"),
        toggle(
            "Ask me first",
            room["guarded"],
            sends("guard", not room["guarded"]),
            "Newcomers wait for your approval",
        ),
        button("Let removed players ask again", forgive, "icon:hand-waving") if room["guarded"] else None,
    )


def _rename(model: Model, about: list[str]) -> Node:
    return dialog(
        "Rename a player",
        h(
            "form",
            {"data-submit": "app.rename"},
            h("input", {"type": "hidden", "name": "id", "value": about[0]}),
            name_field(model.name(about[0]), "", "New name"),
            submit("Rename"),
        ),
        closes_to="players",
    )


def _add_seat(_: Model, __: list[str]) -> Node:
    return dialog(
        "Share this device",
        note(
            "Add a player who has no phone. The screen says when to pass it over, and hides each turn from the last."
        ),
        h("form", {"data-submit": "door.add_seat"}, name_field("", "", "Their name"), submit("Add player")),
    )


def _remove(model: Model, about: list[str]) -> Node:
    text = "They stay out unless you change your mind under Players, and newcomers will need your approval."
    if model.is_playing:
        text += " What they have made stays, and their other turns are filled in automatically."
    return question(f"Remove {model.name(about[0])}?", text, "Remove", sends("remove", about[0]))


def _skip(model: Model, about: list[str]) -> Node:
    text = "Their draft is used if there is one. If not, this turn is filled in automatically."
    return question(
        f"Stop waiting for {model.name(about[0])}?", text, "Stop waiting", sends("skip", about[:1])
    )


def _finish(model: Model, _: list[str]) -> Node:
    is_relay = bool(model.game and model.game["phase"] == "relay")
    text = (
        "Drafts are handed in as they are, and the reveal shows what there is."
        if is_relay
        else "You can browse the rest from the lobby."
    )
    return question("End early?", text, "End early", sends("finish"))


def _close(_: Model, __: list[str]) -> Node:
    text = "Everyone is sent home and the invite stops working. Finished games stay in each player’s gallery."
    return question("Close the room?", text, "Close the room", sends("close"))


def _leave(model: Model, _: list[str]) -> Node:
    text = (
        "Your other turns are filled in automatically."
        if model.is_playing
        else "The invite will let you in again."
    )
    return question("Leave the room?", text, "Leave", does("door.leave"))


def _forget(_: Model, about: list[str]) -> Node:
    text = "Its invite stops working, and a game that is under way there is lost. The gallery is kept."
    return question("Forget this room?", text, "Forget it", does("door.forget", about[0]))


def _invite(model: Model, _: list[str]) -> Node:
    pair = button("Pair by QR code", does("pair.as_host"), "icon:qr-code") if model.is_host else None
    return dialog("Invite", invite(model), _opens("Big screen", "screen", "icon:television-simple"), pair)


def _big_screen(model: Model, _: list[str]) -> Node:
    if model.visit is None:
        return None
    link = model.visit.invite_link(for_screen=True)
    by_code = (
        f"Or go to this site there, type {show_code(model.visit.code)}, and choose “Use as a big screen”."
    )
    return dialog(
        "Put it on a big screen",
        note(
            "Open this link on a TV or a projector. It takes no seat, and shows the invite, the clock and the reveal."
        ),
        None
        if model.app.door.hides_invite
        else [
            h("input", {"class": "link", "readOnly": True, "value": link, "aria-label": "Big screen link"}),
            note(by_code),
        ],
        h(
            "div",
            {"class": "row"},
            button("Copy link", does("app.copy", link), "icon:copy"),
            h(
                "a",
                {"class": "button", "href": link, "target": "_blank", "rel": "noopener"},
                "Open in a new tab",
            ),
        ),
    )


def _help(model: Model, _: list[str]) -> Node:
    current = model.room["settings"].get("rules")
    names = [current] if current else sorted(RULE_SETS, key=lambda name: RULE_SETS[name].NAME)
    return dialog(
        "How to play", [[h("h3", None, RULE_SETS[n].NAME), RULE_SETS[n].rules_help()] for n in names]
    )


_DIALOGS: dict[str, Callable[[Model, list[str]], Node]] = {
    "menu": _menu,
    "players": _players,
    "rename": _rename,
    "add_seat": _add_seat,
    "remove": _remove,
    "skip": _skip,
    "finish": _finish,
    "close": _close,
    "leave": _leave,
    "forget": _forget,
    "invite": _invite,
    "screen": _big_screen,
    "help": _help,
    "results": results.results,
    "zoom": results.zoom,
}
