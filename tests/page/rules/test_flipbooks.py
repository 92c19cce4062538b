"""A flipbook over a backdrop, and one that each player makes alone."""

import pytest

from game.host.pictures import pack, unpack
from game.page.screens.widgets.album import frames_of, layers_of
from game.protocol.timed import NO_SPARK
from tests.evening import Evening
from tests.page.tab import Tab

SOLO = {"flow": "flipbook", "passing": "own", "size": "any"}


def stroke(tab, y):
    for phase, x in (("down", 200), ("move", 500), ("up", 800)):
        tab.ink.on_pointer(f"{phase} 1 mouse 0 1 0.5 1 {x} {y}")


def at_pass(step, players=3, **settings):
    evening = Evening(players, **settings)
    tab = Tab.guest(evening)
    evening.start().catch_up()
    for _ in range(step):
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    return evening, tab


def test_the_backdrop_lies_under_every_frame_and_only_the_last_frame_is_faint():
    evening, tab = at_pass(1, flow="backdrop")
    seen = []
    while tab.screen == "draw":
        seen.append((tab.ink.under, tab.ink.ghost, tab.text))
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    assert "Draw the background for:" in seen[0][2] and "Draw the first frame of:" in seen[1][2]
    parcels, seat = evening.host.client.parcels, evening.room.live.state.members[-1].id
    for place, (under, ghost, _) in enumerate(seen[1:], 2):
        (links,) = [each["links"] for each in evening.host.albums if each["links"][place]["author"] == seat]
        assert under == (parcels[links[1]["content"]],)
        assert ghost == (parcels[links[place - 1]["content"]] if place > 2 else "")
    assert len(seen) == 4


def test_frames_play_over_the_backdrop_and_on_bare_paper_once_it_is_hidden():
    evening = Evening(flow="backdrop").start().play_passes()
    album = evening.host.albums[0]
    keys = [link["content"] for link in album["links"]]
    assert [layers_of(album, place) for place in frames_of(album)] == [[keys[1], key] for key in keys[2:]]
    evening.host.do("hide", [0, 1])
    album = evening.host.albums[0]
    assert [layers_of(album, place) for place in frames_of(album)] == [[key] for key in keys[2:]]


def test_a_missed_backdrop_is_a_landscape_and_a_missed_frame_repeats_the_last():
    evening = Evening(flow="backdrop").start()
    evening.all_take_turn()
    evening.wait(78)
    assert evening.host.task["automatic"] and evening.host.task["text"]
    evening.all_take_turn()
    evening.wait(78)
    evening.play_passes()
    _, backdrop, first, missed, _ = evening.host.albums[0]["links"]
    assert " sun " in unpack(evening.host.client.parcels[backdrop["content"]])
    assert missed["automatic"] and missed["content"] == first["content"]


@pytest.mark.parametrize("settings", [{"flow": "backdrop"}, SOLO | {"cap": "4"}])
def test_a_hidden_frame_takes_its_repeats_with_it(settings):
    evening = Evening(**settings).start()
    for _ in range(3):
        evening.all_take_turn()
    while evening.host.game["phase"] == "passing":
        evening.wait(10)
    for action, kind in (("hide", "hidden"), ("unhide", "picture")):
        evening.host.do(action, [0, 2])
        evening.catch_up()
        assert [link["kind"] for link in evening.players[1].albums[0]["links"][1:]] == ["picture"] + [
            kind
        ] * 3


def test_over_a_backdrop_the_eraser_takes_own_marks_away_and_paints_nothing():
    _, tab = at_pass(2, flow="backdrop")
    stroke(tab, 100)
    stroke(tab, 700)
    tab.press("Eraser")
    stroke(tab, 400)
    assert len(tab.ink.shapes) == 2 and "only your own marks" in tab.text
    tab.ink.covered = lambda eraser, marks: float("M200 700" in marks)
    stroke(tab, 700)
    assert ["M200 100" in shape for shape in tab.ink.shapes] == [True]
    tab.press("Undo")
    assert len(tab.ink.shapes) == 2


@pytest.mark.parametrize(("players", "cap", "frames"), [(2, "8", 8), (12, "4", 4), (5, "none", 3)])
def test_alone_the_cap_sets_the_frames_whatever_the_table(players, cap, frames):
    evening = Evening(players, cap=cap, **SOLO).start().play_passes()
    for album in evening.host.albums:
        assert [link["author"] for link in album["links"]] == [album["owner"]] * (frames + 1)


def test_alone_a_missed_frame_does_not_lose_the_artist_their_place():
    evening = Evening(2, **SOLO).start()
    evening.all_take_turn()
    own = pack("p 000000 8 M10 10l90 90")
    for player in evening.players:
        player.take_turn(own)
    evening.wait(78)
    assert evening.host.game["step"] == 3
    assert [evening.host.client.parcels[key] for key in evening.host.task["pictures"]] == [own]


def test_alone_sparks_are_too_few_to_give_one_to_everybody():
    evening = Evening(5, **SOLO).start().play_passes()
    refused = 0
    for album in evening.host.albums:
        for player in evening.players:
            if player.task["links"]:
                player.do("vote", 1)
            elif player.seat != album["owner"]:
                assert player.task["sparks_left"] == 0
                refused += player.ask("vote", 1)["refusal"] == "not_a_candidate"
        evening.wait(5)
        evening.host.do("continue")
    results = evening.host.view["results"]
    assert refused == 10 and sorted(results["points"].values()) == [0, 0, 200, 400, 400]
    assert not any(album["tally"]["missed"] for album in results["albums"])


def test_alone_the_reveal_says_whose_sparks_are_left():
    evening, tab = at_pass(4, players=1, **SOLO)
    said = []
    for _ in range(2):
        evening.host.do("turn_page", 1)
        evening.host.do("vote", NO_SPARK)
        evening.wait(5)
        said.append(("You have 1 left" in tab.text, "All your own work" in tab.text))
        evening.host.do("continue")
    assert sorted(said) == [(False, True), (True, False)]
