"""What each device's screen offers, through whole games played by nothing but its buttons."""

import json
import random
from types import SimpleNamespace

import pytest

from game.page.rules.sketchbooks import rule_set
from game.page.screens.model import Model
from game.page.ui.tree import h
from tests.host.rules.sketchbooks.play import play_books, play_until, step, table


def model_of(device):
    seat, task = next(iter(device.view["tasks"].items()), ("", None))
    drafts = SimpleNamespace(seat=seat, task=task)
    session = SimpleNamespace(client=device.client, drafts=drafts, is_for_screen=not device.name)
    easel = SimpleNamespace(picture=lambda layers, replay_ms: h("ink-picture"))
    return Model(SimpleNamespace(session=session, easel=lambda: easel))


def requests(node):
    if not isinstance(node, tuple):
        return []
    attributes = node[1] or {}
    own = [json.loads(attributes["data-value"])] if attributes.get("data-do") == "app.send" else []
    return own + [request for child in node[2:] for request in requests(child)]


def words(node):
    return "".join(map(words, node[2:])) if isinstance(node, tuple) else node or ""


@pytest.mark.parametrize("scoring", ["none", "friendly", "competitive"])
@pytest.mark.parametrize("host_plays", [True, False])
def test_every_button_is_accepted_some_button_always_leads_on_and_onlookers_have_none(scoring, host_plays):
    rng, evening = random.Random(1), table(4, scoring=scoring, demonstration="on")
    evening.players.append(evening.arrive("Bot", is_local=True, is_bot=True))
    if not host_plays:
        evening.host.do("leave")
    screen = evening.arrive("", "screen")
    evening.start()
    pressed = set()
    while (phase := evening.host.game["phase"]) != "over":
        evening.catch_up()
        if phase == "relay":
            assert requests(rule_set.while_waiting(model_of(evening.host))) == []
            step(evening)
            continue
        assert requests(rule_set.screen(model_of(screen))) == []
        offered = [(d, r) for d in evening.players for r in requests(rule_set.screen(model_of(d)))]
        onward = [(device, r) for device, r in offered if r[0] in ("continue", "favourite")]
        untried = [(device, r) for device, r in offered if r[0] not in pressed]
        device, request = rng.choice(untried or (offered if rng.random() < 0.3 else onward))
        device.do(*request)
        pressed.add(request[0])
    assert {"continue", "back", "skip", "direction", "arrange"} <= pressed


def test_a_page_that_the_host_has_hidden_is_in_no_verdict_or_reason():
    evening = table(scoring="competitive").start()
    play_until(play_books(evening, {2: "rude words", 4: "Rude words"}), "scores")
    assert "sketch led to Rude words" in words(rule_set.screen(model_of(evening.players[1])))
    evening.host.do("hide", [0, 4])
    evening.catch_up()
    assert "Rude words" not in words(rule_set.screen(model_of(evening.players[1])))


def test_the_host_can_give_a_seat_to_somebody_who_is_watching():
    evening = table(8)
    watcher = evening.arrive("Ninth", "watch")
    evening.catch_up()
    swaps = [r for r in requests(h("", None, rule_set.settings(model_of(evening.host)))) if r[0] == "arrange"]
    evening.host.do(*swaps[-1])
    assert evening.start().host.game["seats"][-1] == watcher.seat


def test_the_books_of_a_restarted_round_say_that_they_scored_nothing():
    evening = play_until(table(scoring="friendly").start(), "reveal")
    evening.host.do("restart")
    model = model_of(play_until(evening, "over").host)
    assert ["restarted" in words(rule_set.remark(model, album, None)) for album in (3, 4)] == [True, False]
