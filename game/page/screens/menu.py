"""The menu, and the help that it leads to."""

from game.page.screens import checking, partings
from game.page.screens.dead_ends import another_player
from game.page.screens.invitations import Invitation
from game.page.screens.model import Model
from game.page.screens.seats import Players, moderators_note
from game.page.screens.widgets.choices import chosen_game
from game.page.screens.widgets.language_picker import language_picker
from game.page.ui.controls import button, note, toggle
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.events import does, on_toggle
from game.page.ui.tree import Node, h
from game.page.ui.words import _


class Help(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        """Outside a room, the standard game."""
        current = model.room["settings"].get("rules")
        rules = model.later.rule_sets[current or model.rule_names()[0]]
        name = chosen_game(model).name if current else rules.WORDS.name
        seen = _("A teacher who is not playing sees every page, and may hide it or send it back.")
        overview = note(seen) if model.room["settings"].get("overview") == "on" else None
        return Frame(
            _("How to play"), h("h3", None, _(name)), rules.rules_help(model), overview, style="help"
        )


class Menu(Dialog[Model]):
    def draw(self, model: Model) -> Frame:
        hosts = bool(model.session and model.session.hosting)
        purpose = _("For streaming: on every screen in the room") if hosts else _("For streaming this screen")
        hides = on_toggle(model.joining.hide_invite)
        hide = toggle(_("Hide the invite"), model.joining.hides_invite(), hides, purpose)
        close = button(_("Close the room"), model.opens(partings.CloseRoom()), "icon:door-open")
        return Frame(
            _("Menu"),
            checking.reminders(model),
            _for_the_host(model) if model.is_host else None,
            button(_("Players"), model.opens(Players()), "icon:users") if model.is_moderator else None,
            model.rules().menu(model) if model.is_playing else None,
            button(_("Invite"), model.opens(Invitation()), "icon:qr-code"),
            button(_("How to play"), model.opens(Help()), "icon:question"),
            button(_("Gallery"), does(model.later.open_gallery), "icon:images"),
            language_picker(model),
            [feature.menu_items() for feature in model.later.features],
            hide if hosts or not model.room["hides_invite"] else None,
            None if hosts or model.is_big_screen or model.is_playing else another_player(model),
            close if model.is_host else None,
            None if hosts else button(_("Leave the room"), model.opens(partings.Leave()), "icon:door-open"),
            moderators_note(model),
            style="menu",
        )


def _for_the_host(model: Model) -> Node:
    players = button(_("Players"), model.opens(Players()), "icon:users")
    if not model.is_playing:
        return [players, _own_seat(model)]
    pause = button(_("Pause"), model.confirms("pause", True), "icon:pause")
    if model.room["paused"]:
        pause = button(_("Resume"), model.confirms("pause", False), "icon:play")
    end = button(_("End early"), model.opens(partings.EndEarly()), "icon:flag-checkered")
    return [pause, players, end if model.game and model.game["phase"] != "finale" else None]


def _own_seat(model: Model) -> Node:
    if not model.seats:
        return button(_("Take a seat and play"), does(model.joining.enter, "join"), "icon:pencil-simple")
    leave = model.sends("leave", seat=model.seats[0])
    step_back = button(_("Run the game without playing"), leave, "icon:chalkboard-teacher")
    return None if model.seats[1:] else step_back
