"""What a reveal by table adds to the stage: whose album it is, and the host's choice of table to follow."""

from typing import cast

from game.page.screens.model import Model
from game.page.screens.widgets.groups import group_colour, group_name, group_tag, own_group
from game.page.ui.controls import button, note
from game.page.ui.dialogs import Dialog, Frame
from game.page.ui.tree import Element, Node
from game.page.ui.words import N_, _, rich
from game.protocol.groups import EACH_IN_TURN, group_of, groups_of, on_show
from game.protocol.timed import GroupsView


def _game(model: Model) -> GroupsView:
    return cast("GroupsView", model.game)


def _group_on_show(model: Model) -> int:
    return _game(model)["showing"] % len(groups_of(model.table))


def album_count(model: Model) -> Node:
    """Which album this is, of its table's or of the tables' picks."""
    game, groups, group = _game(model), groups_of(model.table), _group_on_show(model)
    words, number, total = (
        N_("{table} {number} of {total}"),
        game["showing"] // len(groups),
        len(groups[group]),
    )
    if "best" in game:
        words, total = N_("{table} Pick {number} of {total}"), len(game["best"])
        number = game["best"].index(game["showing"])
    return rich(words, table=group_tag(group), number=str(number + 1), total=str(total))


def standing_by(model: Model) -> str:
    """Why this table has nothing of its own to watch, if it has not."""
    game = _game(model)
    if "on_show" in game and own_group(model) not in (None, _group_on_show(model)) and len(model.seats) == 1:
        return _("Your table has seen its own, so here is one of theirs.")
    return _("Waiting for the other tables.") if game.get("is_waiting") else ""


def what_follows(model: Model) -> str:
    game = _game(model)
    if "best" in game:
        is_last = game["showing"] == game["best"][-1]
        return _("The finale follows soon.") if is_last else _("The next table’s pick follows soon.")
    if max(on_show(game)) + 1 < len(model.at_table()):
        return _("The next album follows soon.")
    if "on_show" in game and model.settings["group_reveal"] == "best":
        return _("Next, each table picks its best album.")
    return _("The finale follows soon.")


def follow_button(model: Model, label: str, style: str = "") -> Node:
    """Only where somebody follows a table: the host, a watcher or a big screen."""
    if not (model.is_host and "on_show" in _game(model)):
        return None
    others = [p for p in model.players if p["role"] != "gone" and group_of(model.table, p["id"]) is None]
    if not (others or model.is_watching()):
        return None
    return button(label, model.opens(FollowGroup()), "icon:users-three", style)


class FollowGroup(Dialog[Model]):
    def draw(self, model: Model) -> Frame | None:
        if not model.game or "on_show" not in model.game:
            return None
        groups = list(range(len(groups_of(model.table))))
        return Frame(
            _("Which table to watch?"),
            note(_("Every table sees its own albums. This is for big screens and all who are not playing.")),
            [_option(model, group) for group in [EACH_IN_TURN] + groups],
            style="follow-group",
        )


def _option(model: Model, group: int) -> Element:
    is_chosen = group == _game(model)["followed"]
    about = model.confirms("follow", group) | {"aria-pressed": "true" if is_chosen else "false"}
    symbol = "icon:check" if is_chosen else ""
    if group == EACH_IN_TURN:
        return button(_("Each in turn"), about, symbol)
    return button(group_name(group), about | {"style": group_colour(group)}, symbol, "of-group")
