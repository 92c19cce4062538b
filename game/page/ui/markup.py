"""Trees as HTML or SVG text, in which players' text stays text."""

from typing import Any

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
    inside = "".join([to_html(child) for child in children])
    if not tag:
        return inside
    written = ' translate="no"' if tag == "bdi" else ""
    for name, value in (attributes or {}).items():
        if value is not None and name not in _FOR_PREACT:
            text = escape(str(value).lower() if isinstance(value, bool) else str(value))
            text = "" if name in _EVENTS else text
            written += " " + name + '="' + text + '"'
    return f"<{tag}{written}>" + ("" if tag in _VOID else inside + f"</{tag}>")


def icons_in(node: Any) -> list[str]:
    """The ids of the symbols that a tree uses."""
    if not isinstance(node, tuple):
        return []
    if node[0] == "use":
        return [node[1]["href"][1:]]
    return [name for child in node[2:] for name in icons_in(child)]
