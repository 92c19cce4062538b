"""Each card from the lobby to the gallery, on the host's real page with its real bots: where the parts meet."""

import json
from types import SimpleNamespace

import pytest

from game.page.rules import RULE_SETS
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.rules.test_house_rules import CARDS, pick

GAMES = [card for card in RULE_SETS["timed"].modes() if not card.is_a_venue]


class HostTab(ArchiveTab):
    def tick(self):
        """It renders only when asked, which takes half the time."""
        self._enter()
        self.glue.page.tick()


@pytest.fixture
def host(monkeypatch):
    evening = Evening(1)
    monkeypatch.setattr("game.page.play.Errands", lambda: SimpleNamespace(soon=evening.queue.append))
    tab = HostTab(evening.host)
    evening.catch_up()
    return tab


def seat_bots(host, count):
    for _ in range(count):
        host.press("Add a bot")
        host.evening.wait(1)
    if host.device.seat:
        host.device.do("leave")


def present(device):
    """The bots have a moment to vote at each ending. Sketchbooks' owners show their own."""
    if device.game["presenter"] == "clock":
        device.do("present", "host")
    elif device.game["turner"] == "host" and device.game["is_ending"] and device.game["may_continue"]:
        device.do("continue")
    while (
        device.game["phase"] == "reveal" and device.game["turner"] == "host" and not device.game["is_ending"]
    ):
        if device.view["table"]["held"]:
            return
        device.do("turn_page", device.game["page"] + 1)


def play_to_the_end(host):
    """The host has no seat, and does only what the game waits for."""
    evening, device = host.evening, host.device
    host.press("Start game")
    end = evening.now + 600_000
    while (game := device.game)["phase"] not in ("finale", "over"):
        assert evening.now < end, game
        if device.view["table"].get("awaits_teacher"):
            device.do("pass_on")
        elif device.view["you"].get("checks", {}).get("album"):
            device.do("release", len(device.view["albums"]))
        elif game["phase"] == "reveal":
            present(device)
        evening.wait(2.5)
        host.settle()
    evening.wait(5)
    if device.game["phase"] == "finale":
        device.do("continue")
    evening.wait(1)
    answers = [json.loads(frame[1:]) for frame in host.received if frame.startswith('.{"type":"answer"')]
    assert answers and not any(answer["refusal"] for answer in answers)
    assert not any(link["automatic"] for album in device.albums for link in album["links"])


@pytest.mark.parametrize("card", [card for card in CARDS if not card.is_a_venue], ids=lambda card: card.art)
def test_bots_play_a_card_and_it_is_kept_exported_and_opened_again(host, card):
    pick(host, card.name)
    seat_bots(host, host.device.view["room"]["plan"]["fewest"])
    play_to_the_end(host)
    [kept], pages = host.games(), host.device.albums[0]["links"]
    assert len(kept["albums"]) == len(host.device.albums) > 0
    assert host.export("strip", 0)["strokes"] and host.export("gif", 0)["frames"]
    for place in [place for place, page in enumerate(pages) if page["kind"] == "picture"][-1:]:
        assert host.export("png", 0, place)["strokes"] and "<svg" in host.export("svg", 0, place)["text"]
    visitor = ArchiveTab()
    visitor.open_file(host.export("game")["text"])
    assert [game["albums"] for game in visitor.games()] == [kept["albums"]]


@pytest.mark.parametrize("venue", ["Classroom", "Stream"])
def test_bots_play_every_game_in_a_venue(host, venue):
    pick(host, venue)
    seat_bots(host, 2)
    for card in GAMES:
        host.press("Change the game")
        host.press(f"{card.name} {card.line}")
        play_to_the_end(host)
    assert len(host.games()) == len(GAMES)
