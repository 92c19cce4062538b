"""An event is a typed reference to its handler. The tree carries only a key, which the browser hands back.

A key says what its control does, as in `vote(2,)`, and is the same from one render to the next. That is how
static/js/taps.js knows a control that has changed under a finger. So give `does` a named function and plain values.
"""

import json
from collections.abc import Callable
from typing import ParamSpec, TypeAlias, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Form: TypeAlias = dict[str, str]
Event: TypeAlias = dict[str, object]  # attributes, to which a control may add its own
_Reader: TypeAlias = Callable[[str], object] | None  # makes one more argument of the browser's text
Handlers: TypeAlias = dict[str, tuple[Callable[..., object], tuple[object, ...], _Reader]]  # by key

_collected: Handlers = {}


def collect(draw: Callable[[], T]) -> tuple[T, Handlers]:
    """What `draw` makes, with the handlers of its events."""
    global _collected
    outer, _collected = _collected, {}
    try:
        return draw(), _collected
    finally:
        _collected = outer


def include(handlers: Handlers) -> None:
    """For a part of the tree that was collected once and is shown again."""
    _collected.update(handlers)


def run(handlers: Handlers, key: str, text: str) -> None:
    handler, arguments, read = handlers[key]
    if read:
        arguments += (read(text),)
    handler(*arguments)


def does(handler: Callable[P, object], *arguments: P.args, **never: P.kwargs) -> Event:
    """On a tap. Arguments go by position."""
    assert not never
    return {"data-do": _key(handler, arguments, None)}


def on_pick(handler: Callable[P, object], *arguments: P.args, **never: P.kwargs) -> Event:
    """When a radio button becomes the chosen one."""
    assert not never
    return {"data-input": _key(handler, arguments, None)}


def on_input(handler: Callable[[str], object]) -> Event:
    return {"data-input": _key(handler, (), str)}


def on_toggle(handler: Callable[[bool], object]) -> Event:
    return {"data-input": _key(handler, (), json.loads)}


def on_submit(handler: Callable[[Form], object]) -> Event:
    return {"data-submit": _key(handler, (), json.loads)}


def says(text: str) -> Event:
    """A tap only shows a message, such as why the button is blocked."""
    return {"data-do": "", "data-says": text}


def _key(handler: Callable[..., object], arguments: tuple[object, ...], read: _Reader) -> str:
    key = handler.__name__ + repr(arguments)
    while key in _collected and _collected[key][0] != handler:  # two parts may have a method of one name
        key += "'"
    _collected[key] = handler, arguments, read
    return key
