import pytest

from game.page.ui.events import collect, does, include, on_submit, on_toggle, run
from game.page.ui.surface import Surface
from game.page.ui.tree import h
from tests.micropython import run_in_micropython


class Part:
    def __init__(self):
        self.heard = []

    def open(self, *what):
        self.heard.append(what)


def test_each_event_gives_its_handler_typed_values():
    part = Part()
    for event, text in ((lambda: does(part.open, 2, "b"), ""), (lambda: on_toggle(part.open), "true")):
        attributes, handlers = collect(event)
        run(handlers, *attributes.values(), text)
    attributes, handlers = collect(lambda: on_submit(part.open))
    run(handlers, attributes["data-submit"], '{"name": "Bo"}')
    assert part.heard == [(2, "b"), (True,), ({"name": "Bo"},)]


def test_two_parts_with_a_method_of_one_name_are_told_apart_in_micropython_too():
    source = """
from game.page.ui.events import collect, does, run
class Part:
    def __init__(self, name): self.name = name
    def open(self): print(self.name)
a, b = Part("a"), Part("b")
events, handlers = collect(lambda: [does(a.open), does(b.open), does(a.open)])
for event in events: run(handlers, event["data-do"], "")
print(len(handlers))
"""
    assert run_in_micropython(source).split() == ["a", "b", "a", "2"]


def test_a_part_of_the_tree_that_was_made_once_keeps_its_handlers():
    part = Part()
    event, kept = collect(lambda: does(part.open, 1))
    run(collect(lambda: include(kept))[1], event["data-do"], "")
    assert part.heard == [(1,)]


def test_a_screen_that_fails_to_draw_leaves_the_last_one_working():
    part, rendered = Part(), []
    surface = Surface(lambda root, text: rendered.append(text))
    for _ in range(2):
        surface.show("page", lambda: [h("button", does(part.open, 1))])
    with pytest.raises(ZeroDivisionError):
        surface.show("page", lambda: [h("button", does(part.open, 2), 1 / 0)])
    surface.act("page", "open(1,)", "")
    assert len(rendered) == 1 and part.heard == [(1,)]
