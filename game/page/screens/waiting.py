"""Between turns: who is still working, for players, watchers and big screens alike."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.rule_sets import in_play
from game.page.screens.widgets import people
from game.page.screens.widgets.album import album_heading, album_pages
from game.page.screens.widgets.invite import invite
from game.page.ui.controls import actions, busy, button, icon_button, note, screen, title
from game.page.ui.tree import does, h, icon, sends

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.ui.tree import Element, Node
    from game.protocol.views import GameView, PlayerView


def waiting(model: Model, game: GameView) -> Element:
    is_watching = model.is_watching()
    is_sending = bool(
        model.session and any(model.session.client.awaits("submit", seat) for seat in model.seats)
    )
    working = [p for p in model.at_table() if p["id"] in model.view["working"] and p["id"] not in model.seats]
    is_receiving = bool(model.view["tasks"]) and not is_sending
    is_live = bool(model.session and model.session.client.is_live())
    is_paused = model.room["paused"]
    if not is_watching and is_live and (is_receiving or (is_sending and not working and not is_paused)):
        # The next screen is a moment away, and a phone that was busy laying out this one would show it late.
        what = _on_its_way(model) if is_receiving else "Your work is on its way to the host."
        return screen("wait", "", title("Here it comes…"), h("p", {"class": "tagline if-slow"}, what))
    whom: Node = "Everyone is done." if is_paused else "Passing everything on…"
    if working:
        whom = ["Waiting for "] + people.names(working) + ["."]
    if is_watching:
        heading = "Pencils are busy" if game["step"] else "Secret starts come first"
    elif is_receiving:
        heading, whom = "Your turn", "Its picture has not arrived yet."
    elif is_sending:
        heading = "Sending…"
        whom = whom if working else "It has not reached the host yet."
    else:
        heading = "Handed in for you" if _was_filled_in(model) else "Handed in!"
    return screen(
        "watch" if is_watching else "wait",
        "",
        title(heading),
        h("p", {"class": "tagline"}, whom),
        _watching_note(model) if is_watching else None,
        h(
            "div",
            {"class": "wait-grid"},
            h("aside", {"class": "card", "aria-label": "Invite"}, invite(model))
            if model.is_big_screen
            else _own_work(model),
            h("ul", {"class": "books"}, [_progress(model, player) for player in model.at_table()]),
        ),
        in_play(model).while_waiting(model),
        _stop_waiting(model, working),
    )


def _on_its_way(model: Model) -> str:
    keys = [key for task in model.view["tasks"].values() for key in task.get("pictures", ())]
    if len(keys) < 2:
        return "Your picture is on its way."
    return f"Pictures so far: {sum(model.packed(key) is not None for key in keys)} of {len(keys)}."


def _was_filled_in(model: Model) -> bool:
    """Whether this turn ended with no Done, for every seat on this device."""
    fills = model.view["fills"]
    return all(seat in fills and fills[seat]["turn"] == model.turn() for seat in model.seats)


def _watching_note(model: Model) -> Node:
    if model.is_big_screen or not model.seats:
        return None
    return note("You’re watching this one. You’ll see the reveal, and get a seat next time if one is free.")


def _own_work(model: Model) -> Node:
    handed_in = model.session.drafts.handed_in if model.session else None
    if handed_in is None or handed_in[0] != model.turn() or len(model.seats) > 1 or _was_filled_in(model):
        return None
    _, task, work = handed_in
    if task["kind"] == "draw":
        under = [model.packed(key) for key in task["pictures"]] if task.get("shows") == "layers" else []
        layers = [layer for layer in under if layer] + [work]
        return h("div", {"class": "sheet own-work"}, model.app.easel().picture(layers))
    return h("p", {"class": "paper passage own-work"}, h("bdi", None, work))


def _progress(model: Model, player: PlayerView) -> Element:
    if player["role"] == "gone":
        return people.book(player, "gone", "away")
    if player["id"] not in model.view["working"]:
        return people.book(player, [icon("check"), "done"], "done")
    skip = None
    if model.is_host and model.room["plan"]["untimed"]:
        skip = icon_button(
            f"Stop waiting for {player['name']}",
            does("app.open", "skip:" + player["id"]),
            "icon:skip-forward",
        )
    if player["away"]:
        return people.book(player, "away", "away", skip)
    return people.book(player, [icon("pencil-simple"), "working"], "working", skip)


def _stop_waiting(model: Model, working: list[PlayerView]) -> Node:
    if not (model.is_host and working and all(player["away"] for player in working)):
        return None
    skip = sends("skip", [player["id"] for player in working])
    return actions(
        note("Everyone who is here has finished."),
        button("Stop waiting", skip, "icon:skip-forward", "primary"),
    )


def curtain(model: Model) -> Element:
    player = model.player(model.seat)
    return screen(
        "curtain",
        model.turn() + model.seat,
        h(
            "div",
            {"class": "cover", "style": people.coil(player)},
            people.avatar(player),
            title("Pass to ", people.name(player)),
        ),
        note("Everyone else, look away."),
        button("Not here? Stop waiting", does("app.open", "skip:" + model.seat), "icon:skip-forward", "quiet")
        if model.is_host and model.seat in model.view["working"]
        else None,
        actions(
            button(h("span", None, "I’m ", people.name(player)), does("desk.uncover"), "icon:eye", "primary")
        ),
    )


def preview(model: Model, index: int) -> Element:
    """A host who is not playing sees the album first."""
    noun = in_play(model).ALBUM
    if not model.is_host:
        return screen(
            "wait", "held", title("Nearly there"), busy(f"The host is checking the next {noun} first.")
        )
    return screen(
        "preview",
        model.turn(),
        album_heading(model, index, noun),
        note("Only you can see this. Tap a page to hide it from the room."),
        album_pages(model, index),
        actions(button("Show the room", sends("release", index), "icon:eye", "primary")),
        style="albums",
    )
