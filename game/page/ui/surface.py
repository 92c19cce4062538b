"""The trees that are on screen, each with the handlers of its events."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from game.page.ui import events
from game.page.ui.tree import Node, h
from game.protocol.messages import to_json

Root: TypeAlias = Literal["bar", "page"]


class Surface:
    def __init__(self, render: Callable[[Root, str], None]) -> None:
        self._render = render
        self._shown: dict[str, tuple[str, events.Handlers]] = {}

    def show(self, root: Root, draw: Callable[[], list[Node]]) -> None:
        """If `draw` fails, what was there stays, and still works."""
        nodes, handlers = events.collect(draw)
        text, before = to_json(h("", None, *nodes)), self._shown.get(root)
        self._shown[root] = text, handlers
        if before is None or before[0] != text:
            self._render(root, text)

    def act(self, root: Root, key: str, text: str) -> None:
        events.run(self._shown[root][1], key, text)
