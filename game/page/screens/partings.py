"""The questions before somebody or something goes for good. Each says what will happen in the room as it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.page.screens.rule_sets import in_play
from game.page.screens.widgets.question import question
from game.page.ui.controls import button
from game.page.ui.tree import does, sends
from game.protocol.text import verbatim

if TYPE_CHECKING:
    from game.page.screens.model import Model
    from game.page.ui.tree import Node


def _has_turns(model: Model, seats: list[str]) -> bool:
    is_passing = bool(model.game and model.game["phase"] == "relay")
    return is_passing and any(player["id"] in seats for player in model.at_table())


def remove(model: Model, about: list[str]) -> Node:
    player = model.player(about[0])
    if player["role"] == "gone":
        return None
    if player["bot"] or player["id"] in model.seats:
        text = "You can add them again later."
    else:
        text = (
            "They stay out unless you change your mind under Players, and newcomers will need your approval."
        )
    if _has_turns(model, about):
        text += " What they have made so far stays, and their other turns are filled in automatically."
    return question(f"Remove {verbatim(player['name'])}?", text, "Remove", sends("remove", about[0]))


def skip(model: Model, about: list[str]) -> Node:
    if about[0] not in model.view["working"]:
        return None
    text = "Their draft is used if there is one. If not, this turn is filled in automatically."
    return question(
        f"Stop waiting for {verbatim(model.name(about[0]))}?", text, "Stop waiting", sends("skip", about[:1])
    )


def finish(model: Model, _: list[str]) -> Node:
    if model.game is None:
        return None
    return question(
        "End early?", in_play(model).ending_early(model), "End early", sends("finish", model.game["phase"])
    )


def close(model: Model, _: list[str]) -> Node:
    text = "Everyone is sent home and the invite stops working. Finished games stay in each player’s gallery."
    if model.is_playing:
        text = "The game under way stops for good. " + text
    return question("Close the room?", text, "Close the room", sends("close"))


def _way_back(model: Model) -> str:
    if model.room["locked"]:
        return "The room is locked, so you cannot come back unless the host unlocks it."
    if model.room["guarded"]:
        return "To come back you will need the host’s approval."
    return "You can use the invite again while there is space."


def leave(model: Model, _: list[str]) -> Node:
    sentences = []
    if len(model.seats) > 1:
        sentences.append(f"All {len(model.seats)} players on this device will leave.")
    if _has_turns(model, model.seats):
        is_heard = bool(model.session and model.session.client.is_live())
        made = "What you have made so far" if is_heard else "What the host has of your work"
        sentences.append(made + " stays, and your other turns are filled in automatically.")
    singly: list[Node] = [
        button(f"Only {verbatim(model.name(seat))} leaves", does("leave.seat", seat), "icon:user-minus")
        for seat in (model.seats if len(model.seats) > 1 else ())
    ]
    text = " ".join(sentences + [_way_back(model)])
    return question("Leave the room?", text, "Leave", does("leave.room"), singly)


def forget(_: Model, about: list[str]) -> Node:
    text = "Its invite stops working, and a game that is under way there is lost. The gallery is kept."
    return question("Forget this room?", text, "Forget it", does("door.forget", about[0]))
