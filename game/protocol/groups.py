"""Groups, which players know as tables: they play at once in one room, each with albums of its own.

The view's `table` lists each group's seats under `groups`, and an album names its `group`. Both are left out when
everybody plays together.
"""

from game.protocol.views import TableView

MOST_IN_GROUPS = 48


def groups_of(table: TableView | None) -> list[list[str]]:
    return table.get("groups", []) if table else []


def group_of(table: TableView | None, seat: str) -> int | None:
    """None for a watcher, and when everybody plays together."""
    for group, seats in enumerate(groups_of(table)):
        if seat in seats:
            return group
    return None
