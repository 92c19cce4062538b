"""Trees as HTML or SVG text, in which players' text stays text."""

from typing import Any

from game.page.ui.tree import h
from game.protocol.packs import NAME_CLOSES, NAME_OPENS

_VOID = ("input", "link", "meta")
_EVENTS = ("data-do", "data-input", "data-submit")  # a key means nothing without its page
_FOR_PREACT = ("key", "defaultValue")


def escape(text: str) -> str:
    """MicroPython has no `html` module."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def to_html(node: Any) -> str:
    if not isinstance(node, tuple):
        return escape(node or "")
    tag, attributes, *children = node
    inside = "".join([to_html(_name_apart(child) if tag == "bdi" else child) for child in children])
    if not tag:
        return inside
    written = ' translate="no"' if tag == "bdi" else ""
    for name, value in (attributes or {}).items():
        if value is not None and name not in _FOR_PREACT:
            text = escape(str(value).lower() if isinstance(value, bool) else str(value))
            text = "" if name in _EVENTS else text
            written += " " + name + '="' + text + '"'
    return f"<{tag}{written}>" + ("" if tag in _VOID else inside + f"</{tag}>")


def _name_apart(node: Any) -> Any:
    """Or a right-to-left name at the start of a scene would turn all of it round."""
    if not isinstance(node, str) or NAME_OPENS not in node:
        return node
    before, _opens, rest = node.partition(NAME_OPENS)
    name, _closes, after = rest.partition(NAME_CLOSES)
    return h("", None, before, h("bdi", None, name), after)


def icons_in(node: Any) -> list[str]:
    """The ids of the symbols that a tree uses."""
    if not isinstance(node, tuple):
        return []
    if node[0] == "use":
        return [node[1]["href"][1:]]
    return [name for child in node[2:] for name in icons_in(child)]
