"""The small drawings of the games' cards and the help. The build ships each file in static/art/cards/."""

from collections.abc import Sequence

from game.page.ui.tree import Element, h


def art(name: str) -> Element:
    """Decoration, as wide as its container."""
    return h("svg", {"class": "art", "aria-hidden": "true"}, h("use", {"href": "#art-" + name}))


def pictured_steps(steps: Sequence[tuple[str, str, str]]) -> Element:
    """Each has a drawing, what to do, and perhaps a few words more."""
    items = [
        h("li", "paper", art(name), h("strong", None, lead), " ", h("small", None, more) if more else None)
        for name, lead, more in steps
    ]
    return h("ol", "pictured-steps", items)
