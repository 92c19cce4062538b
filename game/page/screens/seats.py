"""The dialogs in which players are added, renamed, made moderators and kept out, and their avatars reset."""

from game.page.screens.model import Model
from game.page.screens.partings import Remove
from game.page.screens.widgets import people
from game.page.ui.controls import button, form, icon_button, name_field, note, submit, toggle, warning
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Form, does, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, rich, separated
from game.protocol.text import tidy, verbatim
from game.protocol.views import PlayerView


class Players(Dialog[Model]):
    def is_over(self, model: Model) -> bool:
        return not model.may_moderate

    def draw(self, model: Model) -> Frame:
        everyone = [
            player for role in ("player", "watcher", "screen", "gone") for player in model.members(role)
        ]
        everyone = [p for p in everyone if (p["id"], p["role"]) != (model.room.get("teacher"), "gone")]
        listed = h("ul", "books single", [_player(model, player) for player in everyone])
        if not model.is_host:
            return Frame(_("Players"), listed)
        is_locked, is_guarded = model.room["locked"], model.room["guarded"]
        forgive = button(_("Let removed players ask again"), model.confirms("forgive"), "icon:hand-waving")
        lock, guard = model.sends("lock", not is_locked), model.sends("guard", not is_guarded)
        return Frame(
            _("Players"),
            listed,
            toggle(_("Lock the room"), is_locked, lock, _("Nobody new can come in")),
            toggle(_("Ask me first"), is_guarded, guard, _("Newcomers wait for your approval")),
            forgive if model.room["has_removed"] else None,
        )


def _player(model: Model, player: PlayerView) -> Element:
    name = player["name"]
    controls: list[Node] = []
    is_a_guest = not (player["host"] or player["bot"] or player["role"] == "screen")
    if model.is_host and is_a_guest and player["role"] != "gone":
        if player.get("moderator"):
            label, event = (
                _("Stop {name} moderating", name=name),
                model.sends("appoint", [player["id"], False]),
            )
            controls.append(icon_button(label, event, "icon:shield-slash"))
        else:
            label, event = _("Make {name} a moderator", name=name), model.opens(Appoint(player["id"]))
            controls.append(icon_button(label, event, "icon:shield"))
    if "avatar" in player:
        reset = model.opens(ResetAvatar(player["id"]))
        controls.append(icon_button(_("Reset {name}’s avatar", name=name), reset, "icon:eraser"))
    if player["role"] != "screen":
        rename = model.opens(Rename(player["id"]))
        controls.append(icon_button(_("Rename {name}", name=name), rename, "icon:pencil-simple"))
    if player["role"] != "gone" and model.seats[:1] != [player["id"]]:
        remove = model.opens(Remove(player["id"]))
        controls.append(icon_button(_("Remove {name}", name=name), remove, "icon:x"))
    status = _("gone") if player["role"] == "gone" else _("away") if player["away"] else _("here")
    facts = [_("moderator")] if player.get("moderator") else []
    facts += [_("watching")] if player["role"] == "watcher" else []
    is_in_reach = model.is_host or (is_a_guest and not player.get("moderator"))
    state = "away" if player["away"] else ""
    return people.book(player, " · ".join(facts + [status]), state, controls if is_in_reach else None)


def moderators_note(model: Model) -> Node:
    named = [people.name(player) for player in model.players if player.get("moderator")]
    return note(rich("Moderated by {names}.", names=separated(named))) if named else None


class Appoint(Dialog[Model]):
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id

    def is_over(self, model: Model) -> bool:
        return model.player(self.player_id)["role"] == "gone"

    def draw(self, model: Model) -> Frame:
        powers = _(
            "A moderator checks albums and avatars, hides pages, lets newcomers in, and renames or removes guests. "
            "Only you run the game."
        )
        appoint = does(model.send_form, "appoint", [self.player_id, True], Players())
        return Frame(
            _("Make {name} a moderator?", name=verbatim(model.name(self.player_id))),
            note(powers),
            warning(model.dialogs.problem) if model.dialogs.problem else None,
            button(_("Make moderator"), appoint, "icon:shield", "primary"),
            closes_to=Players(),
        )


class Rename(Dialog[Model]):
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id

    def draw(self, model: Model) -> Frame:
        def rename(fields: Form) -> None:
            model.send_form("rename", [self.player_id, fields["name"]], closes_to=Players())

        field = name_field(model.name(self.player_id), model.dialogs.problem, _("New name"))
        body = form(on_submit(rename), "", field, submit(_("Rename")))
        return Frame(_("Rename a player"), body, closes_to=Players())


class ResetAvatar(Dialog[Model]):
    def __init__(self, player_id: str) -> None:
        self.player_id = player_id

    def is_over(self, model: Model) -> bool:
        return "avatar" not in model.player(self.player_id)

    def draw(self, model: Model) -> Frame:
        player = model.player(self.player_id)
        return Frame(
            _("Reset this avatar?"),
            h("div", "avatar-in-question", people.avatar(player), people.name(player)),
            note(_("It goes from every screen and from this room’s games. They can draw a different one.")),
            button(
                _("Reset avatar"), model.confirms("reset_avatar", self.player_id), "icon:eraser", "primary"
            ),
            closes_to=Players(),
        )


class AddSeat(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        def add_seat(fields: Form) -> None:
            name = model.device.normalise(tidy(fields["name"]))
            # The host would take it for a repeat of that player's own request, and say nothing.
            if name in [model.name(seat) for seat in model.seats]:
                model.dialogs.problem = _("{name} is already playing on this device.", name=verbatim(name))
            else:
                model.send_form("join", name)

        purpose = _(
            "Add a player who has no phone. The screen says when to pass it over, and hides each turn from the last."
        )
        field = name_field("", model.dialogs.problem, _("Their name"))
        body = form(on_submit(add_seat), "", field, submit(_("Add player")))
        return Frame(_("Share this device"), note(purpose), body)
