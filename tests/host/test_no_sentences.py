"""The host sends codes, values and what players or prompts say. Its pages do all the wording."""

import re
from typing import get_args

import pytest

from game.protocol.messages import ActionName
from tests.evening import Device, Evening, picture
from tests.host.rules.sketchbooks import play as sketchbooks

CODE = re.compile(r"[a-z0-9_/.:-]*")
# Prompts, their categories and pictures are content, wherever they come from.
CONTENT = {"options", "text", "content", "categories", "category"}
LIST = "Pets:\n- Cat\n- cat\n- Hot dog"
ACTIONS = [name for name in get_args(ActionName) if name not in ("close", "leave")]


def strings(value, name=""):
    """Each with the name of the field that holds it."""
    if isinstance(value, str):
        yield name, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from [("", key), *strings(part, key)]
    elif isinstance(value, list):
        for part in value:
            yield from strings(part, name)


def own_words(evening):
    typed = " ".join([LIST, *(device.name for device in evening.devices)])
    said = [
        (name, text)
        for device in evening.devices
        for message in device.messages
        if not (message["type"] == "parcel" and isinstance(message["value"], str))
        for name, text in strings(message)
    ]
    return {text for name, text in said if not (CODE.fullmatch(text) or name in CONTENT or text in typed)}


def ask_for_everything(evening):
    """Returns the refusals' codes."""
    codes = set()
    for action in ACTIONS:
        for value in (None, "", "Player 2", "x" * 200, 1, [0, 0], [], picture() * 2):
            codes.add(evening.players[1].ask(action, value)["refusal"])
        evening.now += 200  # to keep within the rate
    return codes


def play_timed():
    evening = Evening().start()
    codes = ask_for_everything(evening)
    evening.host.do("finish")
    evening.wait(120)
    return evening.start().play_passes(), codes


def play_sketchbooks():
    evening = sketchbooks.play_until(sketchbooks.table(scoring="competitive").start(), "reveal")
    codes = ask_for_everything(evening)
    return sketchbooks.play_until(evening, "over"), codes


@pytest.mark.parametrize("play", [play_timed, play_sketchbooks])
def test_a_whole_game_and_its_refusals(play):
    evening, codes = play()
    evening.wait(120)
    assert evening.host.game["phase"] == "over" and len(codes) >= 8
    assert own_words(evening) == set()


def test_a_lobby_with_a_big_screen_a_list_and_no_game_to_start():
    evening = Evening(players=2, start="list")
    evening.host.do("guard", True)
    Device(evening, "").do("screen")
    evening.catch_up()
    evening.host.do("admit", evening.host.view["you"]["knocks"][0]["id"])
    assert evening.host.do("read_list", [LIST, "", ""])["duplicates"]["count"] == 1
    assert evening.host.ask("read_list", ["", "", ""])["refusal"] == "no_prompts"
    assert evening.host.ask("start")["refusal"] and ask_for_everything(evening)
    assert own_words(evening) == set()
