"""The questions before somebody or something goes for good. Each says what will happen in the room as it is."""

from game.page.screens.model import Model
from game.page.session import passes
from game.page.ui.controls import button, note, row
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Event, does
from game.page.ui.tree import Node
from game.page.ui.words import _, ngettext, sentences
from game.protocol.text import verbatim


def _question(
    model: Model, heading: str, text: str, yes: str, event: Event, other_ways: Node = None
) -> Frame:
    answers = row(button(_("Cancel"), model.opens(None)), button(yes, event, style="primary"))
    return Frame(heading, note(text), answers, other_ways)


def _has_turns(model: Model, seats: list[str]) -> bool:
    is_passing = bool(model.game and model.game["phase"] == "passing")
    return is_passing and any(player["id"] in seats for player in model.at_table())


class Remove(Dialog[Model]):
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id

    def draw(self, model: Model) -> Frame | None:
        player = model.player(self.player_id)
        if player["role"] == "gone":
            return None
        text = _(
            "They stay out unless you change your mind under Players, and newcomers will need your approval."
        )
        if not model.is_host:
            text = _("They stay out unless the host lets them ask again, and newcomers will need approval.")
        if player["bot"] or player["id"] in model.seats:
            text = _("You can add them again later.")
        turns = _("What they have made so far stays, and their other turns are filled in automatically.")
        text = sentences(text, turns if _has_turns(model, [self.player_id]) else None)
        heading = _("Remove {name}?", name=verbatim(player["name"]))
        return _question(model, heading, text, _("Remove"), model.confirms("remove", self.player_id))


class StopWaiting(Dialog[Model]):
    def __init__(self, seat: str) -> None:
        self.seat = seat

    def draw(self, model: Model) -> Frame | None:
        if self.seat not in model.view["working"]:
            return None
        heading = _("Stop waiting for {name}?", name=verbatim(model.name(self.seat)))
        text = _("Their draft is used if there is one. If not, this turn is filled in automatically.")
        return _question(model, heading, text, _("Stop waiting"), model.confirms("skip", [self.seat]))


class EndEarly(Dialog[Model]):
    def draw(self, model: Model) -> Frame | None:
        if model.game is None:
            return None
        finish = model.confirms("finish", model.game["phase"])
        return _question(model, _("End early?"), model.rules().ending_early(model), _("End early"), finish)


class CloseRoom(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        text = sentences(
            _("The game under way stops for good.") if model.is_playing else None,
            _(
                "Everyone is sent home and the invite stops working. Finished games stay in each player’s gallery."
            ),
        )
        return _question(model, _("Close the room?"), text, _("Close the room"), model.confirms("close"))


class Leave(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        shared = model.seats if len(model.seats) > 1 else []
        everyone = ngettext(
            "{count} player on this device will leave.",
            "All {count} players on this device will leave.",
            len(shared),
        )
        turns = _("What the host has of your work stays, and your other turns are filled in automatically.")
        if model.is_live():
            turns = _("What you have made so far stays, and your other turns are filled in automatically.")
        text = sentences(
            everyone if shared else None, turns if _has_turns(model, model.seats) else None, _way_back(model)
        )
        singly = [_only(model, seat) for seat in shared]
        return _question(model, _("Leave the room?"), text, _("Leave"), does(model.later.leave_room), singly)


def _only(model: Model, seat: str) -> Node:
    label = _("Only {name} leaves", name=verbatim(model.name(seat)))
    return button(label, does(model.leave_seat, seat), "icon:user-minus")


def _way_back(model: Model) -> str:
    if model.room["locked"]:
        return _("The room is locked, so you cannot come back unless the host unlocks it.")
    if model.room["guarded"] and any(player.get("moderator") for player in model.players):
        return _("To come back you will need to be let in.")
    if model.room["guarded"]:
        return _("To come back you will need the host’s approval.")
    return _("You can use the invite again while there is space.")


class Forget(Dialog[Model]):
    def __init__(self, code: str) -> None:
        self.code = code

    def is_over(self, model: Model) -> bool:
        return self.code not in dict(passes.all_passes(model.device))

    def draw(self, model: Model) -> Frame:
        text = _("Its invite stops working, and a game that is under way there is lost. The gallery is kept.")
        forget = does(model.joining.forget, self.code)
        return _question(model, _("Forget this room?"), text, _("Forget it"), forget)
