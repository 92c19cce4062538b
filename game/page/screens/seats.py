"""The dialogs in which players are added, renamed and kept out, and their avatars reset."""

from game.page.screens.model import Model
from game.page.screens.partings import Remove
from game.page.screens.widgets import people
from game.page.ui.controls import button, form, icon_button, name_field, note, submit, toggle
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import Form, on_submit
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _
from game.protocol.text import tidy, verbatim
from game.protocol.views import PlayerView


class Players(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        everyone = model.members() + model.members("screen") + model.members("gone")
        is_locked, is_guarded = model.room["locked"], model.room["guarded"]
        forgive = button(_("Let removed players ask again"), model.confirms("forgive"), "icon:hand-waving")
        lock, guard = model.sends("lock", not is_locked), model.sends("guard", not is_guarded)
        return Frame(
            _("Players"),
            h("ul", "books single", [_player(model, player) for player in everyone]),
            toggle(_("Lock the room"), is_locked, lock, _("Nobody new can come in")),
            toggle(_("Ask me first"), is_guarded, guard, _("Newcomers wait for your approval")),
            forgive if model.room["has_removed"] else None,
        )


def _player(model: Model, player: PlayerView) -> Element:
    name = player["name"]
    controls: list[Node] = []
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
    return people.book(player, status, "away" if player["away"] else "", controls)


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
