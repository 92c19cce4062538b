"""Screens are trees of tuples, which cross to Preact as JSON.

Only `h` makes a tuple, and JSON never parses to one. So nothing that a host or a player sends can become an element.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

Element: TypeAlias = tuple[object, ...]
Node: TypeAlias = "Element | str | Sequence[Node] | None"
Attributes: TypeAlias = Mapping[str, object]

_READY = (tuple, str)


def h(tag: str, attributes: Attributes | str | None = None, *children: Node) -> Element:
    """A string in place of the attributes is the class.

    None keeps its place among the children, so that its siblings keep their elements when it fills.
    """
    node: list[object] = [tag, {"class": attributes} if isinstance(attributes, str) else attributes]
    for child in children:
        if child is None or isinstance(child, _READY):
            node.append(child)
        elif isinstance(child, list):
            node.append(h("", None, *child))
        else:
            node.append(str(child))
    return tuple(node)


def icon(name: str) -> Element:
    """A Phosphor icon. The build finds `icon("name")` and `"icon:name"` in the source, and ships those."""
    use = ("use", {"href": "#icon-" + name.split(":")[-1]})
    return ("svg", {"class": "icon", "aria-hidden": "true"}, use)
