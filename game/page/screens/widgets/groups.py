"""Groups, which players know as tables. Each is named after its colour, so the colour alone says nothing."""

from game.page.screens.widgets import people
from game.page.session.room_model import RoomModel
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _
from game.protocol.groups import group_of, groups_of
from game.protocol.views import PlayerView

# Light enough for ink to read on each.
_GROUPS = (
    (N_("Red table"), "#ff7b73"),
    (N_("Blue table"), "#6cb8ff"),
    (N_("Yellow table"), "#ffe14d"),
    (N_("Green table"), "#7ddc6f"),
    (N_("Purple table"), "#c49bff"),
    (N_("Orange table"), "#ffa53d"),
    (N_("Pink table"), "#ffb0d9"),
    (N_("Silver table"), "#d3d8e0"),
)


def group_name(group: int) -> str:
    return _(_GROUPS[group % len(_GROUPS)][0])


def group_colour(group: int) -> str:
    """A style that gives an element this group's colour."""
    return "--group:" + _GROUPS[group % len(_GROUPS)][1]


def group_tag(group: int) -> Element:
    return h("span", {"class": "group-tag", "style": group_colour(group)}, group_name(group))


def own_group(model: RoomModel) -> int | None:
    """That of whoever has the device."""
    return group_of(model.table, model.seat or (model.seats or [""])[0])


def _members(model: RoomModel, group: int) -> list[PlayerView]:
    seats = groups_of(model.table)[group]
    return [player for player in model.players if player["id"] in seats]


def own_group_card(model: RoomModel) -> Node:
    """Tells a player their table, and who else is at it."""
    group = own_group(model)
    if group is None:
        return None
    members = [h("li", None, people.person(p)) for p in _members(model, group) if p["role"] != "gone"]
    heading = h("h2", None, _("You’re at the {table}", table=group_name(group)))
    return h("section", {"class": "group own", "style": group_colour(group)}, heading, h("ul", None, members))


def group_progress(model: RoomModel) -> Node:
    """Who is done, table by table."""
    count = len(groups_of(model.table))
    columns = count if count <= 3 else (count + 1) // 2
    about = {"class": "group-progress", "style": f"--columns:{columns};--rows:{1 + (count > 3)}"}
    return h("div", about, [_progress(model, group) for group in range(count)]) if count else None


def _progress(model: RoomModel, group: int) -> Element:
    members, working = [p for p in _members(model, group) if p["role"] != "gone"], model.view["working"]
    done = len([player for player in members if player["id"] not in working])
    count = h("small", None, _("{done} of {total} done", done=done, total=len(members)))
    return h(
        "section",
        {"key": group, "class": "group", "style": group_colour(group)},
        h("h2", None, group_name(group), " ", count),
        h("ul", None, [_member(player, player["id"] in working) for player in members]),
    )


def _member(player: PlayerView, is_working: bool) -> Element:
    state, symbol, words = "done", "icon:check", _("done")
    if is_working and player["away"]:
        state, symbol, words = "away", "icon:plugs", _("away")
    elif is_working:
        state, symbol, words = "working", "icon:pencil-simple", _("working")
    mark = h("span", {"class": "mark", "role": "img", "aria-label": words}, icon(symbol))
    return h("li", {"key": player["id"], "class": state}, people.avatar(player), people.name(player), mark)
