"""Groups, which players know as tables: they play at once in one room, each with albums of its own.

The view's `table` lists each group's seats under `groups`, and an album names its `group`. Both are left out when
everybody plays together.

Action      Value                      From
follow      a group, or EACH_IN_TURN   the host, while the groups watch their own albums
pick_album  one of its group's albums  a seat, in the phase "picking"
"""

from game.protocol.views import GameView, TableView

MOST_IN_GROUPS = 48
EACH_IN_TURN = -1  # in place of the group that watchers and big screens follow


def groups_of(table: TableView | None) -> list[list[str]]:
    return table.get("groups", []) if table else []


def group_of(table: TableView | None, seat: str) -> int | None:
    """None for a watcher, and when everybody plays together."""
    for group, seats in enumerate(groups_of(table)):
        if seat in seats:
            return group
    return None


def on_show(game: GameView) -> list[int]:
    """All the albums that are on show at once. A viewer's own is `showing`."""
    return game.get("on_show") or [game["showing"]]
