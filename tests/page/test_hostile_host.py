"""A guest's real page and screens, against a host who changes one part of one honest message."""

import json
import re
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.protocol.framing import frames
from tests.arbitrary import MARKUP, places, quick, values, with_part
from tests.effort import examples
from tests.evening import Evening
from tests.page.tab import Tab

_NEVER = re.compile(r"script|iframe|object|embed|link|meta|style|img")
_LIVE_ATTRIBUTE = re.compile(r"on.*|dangerously.*|innerHTML|outerHTML|src|srcdoc")


class Browser(Tab):
    """And the other end of its one channel."""

    def __init__(self):
        channel = SimpleNamespace(listen=self._listen, send=lambda frame: None, close=lambda: None)
        super().__init__(Evening(1), dial=lambda is_local: channel)

    def _listen(self, listener):
        self.tell = listener

    def go_to(self, code):
        self.call("address", "#" + code)
        self.tell("open", "")

    def hear(self, message):
        for frame in frames(json.dumps(message)):
            self.tell("frame", frame)


@cache
def honest_game():
    """Everything that one guest is sent, from the lobby to the lobby, less the heartbeats."""
    evening = Evening().start().play_passes()
    evening.host.do("vote", evening.host.task["links"][0])
    evening.wait(120)
    messages = [json.loads(frame[1:]) for frame in evening.players[1].received]
    return [message for message in messages if message.get("view") != {}]


def check_inert(node):
    if isinstance(node, list):
        tag, attributes, *children = node
        assert re.fullmatch(r"[a-z0-9-]*", tag) and not _NEVER.fullmatch(tag), tag
        for name, value in (attributes or {}).items():
            assert not _LIVE_ATTRIBUTE.fullmatch(name) and not isinstance(value, (dict, list)), (name, value)
            assert name not in ("href", "style", "class") or MARKUP not in str(value), (name, value)
        for child in children:
            check_inert(child)
    else:
        assert node is None or isinstance(node, str), node


def test_the_honest_game_reaches_every_screen():
    browser, seen = Browser(), set()
    browser.go_to("AAAAAAAA")
    for message in honest_game():
        browser.hear(message)
        seen.add(browser.screen)
    assert seen >= {"lobby", "choose", "draw", "describe", "wait", "reveal", "finale"}


@settings(quick, max_examples=examples(300, quick=100))
@given(st.data(), values | st.just(MARKUP))
def test_no_message_becomes_markup_or_spoils_the_page_for_the_next_room(data, value):
    messages = honest_game()
    index = data.draw(st.sampled_from(range(len(messages))))
    hostile = with_part(messages[index], data.draw(st.sampled_from(places(messages[index]))), value)
    browser = Browser()
    browser.go_to("AAAAAAAA")
    for message in messages[:index]:
        browser.hear(message)
    for message in [hostile, *messages[index + 1 : index + 4], *messages[-1:]]:
        browser.hear(message)
        # A view of the right shape can still make no sense. Then the screen stays as it was.
        with suppress(LookupError, TypeError, AttributeError, ValueError):
            browser.tick()
        for tree in browser.rendered.values():
            check_inert(tree)

    browser.go_to("CCCCCCCC")
    assert browser.screen == "join"
    for message in messages[:12]:
        browser.hear(message)
    assert browser.screen == "describe"
