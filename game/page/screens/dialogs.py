"""The menu, and the dialogs that it leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from game.page.screens import partings, results, turns
from game.page.screens.join import FAILURES, another_player
from game.page.screens.rule_sets import RULE_SETS, in_play
from game.page.screens.widgets import people
from game.page.screens.widgets.invite import invite
from game.page.ui.controls import button, dialog, icon_button, name_field, note, submit, toggle
from game.page.ui.tree import does, h, sends
from game.protocol.codes import show_code

if TYPE_CHECKING:
    from collections.abc import Callable

    from game.page.features.sound import Sound
    from game.page.screens.model import Model
    from game.page.ui.tree import Node


def open_dialog(model: Model) -> Node:
    name, *about = model.app.dialog.split(":")
    if name in _DIALOGS:
        return _DIALOGS[name](model, about)
    return model.app.features[name].dialog(model)


def _opens(label: str, name: str, symbol: str) -> Node:
    return button(label, does("app.open", name), symbol)


def _menu(model: Model, _: list[str]) -> Node:
    cues = cast("Sound", model.app.features["cues"])
    is_host = bool(model.session and model.session.hosting)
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
            model.app.joining.hides_invite,
            {"data-input": "door.hide_invite"},
            "For streaming: here and on big screens" if is_host else "For streaming this screen",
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
    for player in model.members() + model.members("screen") + model.members("gone"):
        controls: list[Node] = []
        if player["role"] != "screen":
            controls.append(
                icon_button(
                    f"Rename {player['name']}",
                    does("app.open", "rename:" + player["id"]),
                    "icon:pencil-simple",
                )
            )
        if player["role"] != "gone" and model.seats[:1] != [player["id"]]:
            controls.append(
                icon_button(f"Remove {player['name']}", does("app.open", "remove:" + player["id"]), "icon:x")
            )
        status = "gone" if player["role"] == "gone" else "away" if player["away"] else "here"
        rows.append(people.book(player, status, "away" if player["away"] else "", controls))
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
        button("Let removed players ask again", forgive, "icon:hand-waving") if room["has_removed"] else None,
    )


def _rename(model: Model, about: list[str]) -> Node:
    return dialog(
        "Rename a player",
        h(
            "form",
            {"data-submit": "app.rename"},
            h("input", {"type": "hidden", "name": "id", "value": about[0]}),
            name_field(model.name(about[0]), model.app.form_problem, "New name"),
            submit("Rename"),
        ),
        closes_to="players",
    )


def _add_seat(model: Model, _: list[str]) -> Node:
    return dialog(
        "Share this device",
        note(
            "Add a player who has no phone. The screen says when to pass it over, and hides each turn from the last."
        ),
        h(
            "form",
            {"data-submit": "door.add_seat"},
            name_field("", model.app.form_problem, "Their name"),
            submit("Add player"),
        ),
    )


def _cut_off(model: Model, _: list[str]) -> Node:
    session = model.session
    if session is None:
        return None
    failure = FAILURES.get(session.client.connection.failure)
    return dialog(
        "Cut off from the host",
        h(
            "p",
            None,
            failure[0] if failure else "The host has gone quiet, and this page is calling them again.",
        ),
        note(
            "You can keep working. It is sent when you are back in touch. "
            "If the turn ends first, what the host last had of it is used."
        )
        if session.drafts.has_work()
        else None,
        note("The clock waits a little for a host who has dropped out, but not for one guest.")
        if session.client.clock()
        else None,
        h(
            "div",
            {"class": "row"},
            button("Pair by QR code", does("pair.as_guest"), "icon:qr-code"),
            button("Check connection", does("network.open"), "icon:plugs"),
        ),
    )


def _invite(model: Model, _: list[str]) -> Node:
    pair = button("Pair by QR code", does("pair.as_host"), "icon:qr-code") if model.is_host else None
    screen = None if model.is_big_screen else _opens("Big screen", "screen", "icon:television-simple")
    return dialog("Invite", invite(model), screen, pair)


def _big_screen(model: Model, _: list[str]) -> Node:
    if model.session is None:
        return None
    link = model.session.invite_link(for_screen=True)
    by_code = (
        f"Or go to this site there, type {show_code(model.session.code)}, and choose “Use as a big screen”."
    )
    return dialog(
        "Put it on a big screen",
        note(
            "Open this link on a TV or a projector. It takes no seat, and shows who is here and the reveal."
        ),
        None
        if model.app.joining.hides_invite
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
        "How to play", [[h("h3", None, RULE_SETS[n].NAME), RULE_SETS[n].rules_help(model)] for n in names]
    )


_DIALOGS: dict[str, Callable[[Model, list[str]], Node]] = {
    "menu": _menu,
    "players": _players,
    "rename": _rename,
    "add_seat": _add_seat,
    "remove": partings.remove,
    "skip": partings.skip,
    "finish": partings.finish,
    "close": partings.close,
    "leave": partings.leave,
    "forget": partings.forget,
    "cut_off": _cut_off,
    "invite": _invite,
    "screen": _big_screen,
    "help": _help,
    "source": turns.enlarged_source,
    "results": results.results,
    "zoom": results.zoom,
}
