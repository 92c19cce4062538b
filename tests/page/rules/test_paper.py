"""Exquisite corpse and Missing piece, as their players meet them."""

import pytest

from game.host.cutting.outlines import paths_of
from game.host.pictures import check_picture, pack, unpack
from game.host.prompts.creatures import CREATURES
from game.page.features.bots.dice import Dice
from game.page.features.bots.paper import draw_part
from game.protocol.limits import PICTURE_MARKS_BYTES
from game.protocol.paper import GAP_COLOUR, STRIP
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.exports.test_poster import pictures, poster, written
from tests.page.features.archive.gallery.test_recording import started, take_turns, to_the_lobby
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab
from tests.page.trees import elements

CORPSE, PIECE = "exquisite_corpse", "missing_piece"


def count(tab, name):
    return sum(name in (about.get("class") or "").split() for _, about, _ in elements(tab.trees["page"]))


def in_hand(player):
    return "\n".join(unpack(player.client.parcels[key]) for key in player.task["pictures"])


def all_draw(evening, marks):
    for player in evening.players:
        player.take_turn(pack(marks))
    evening.catch_up()


def drawing(flow, players=4, **settings):
    evening = Evening(players, flow=flow, size="any", **settings).start()
    evening.all_take_turn()
    evening.catch_up()
    return evening


def rings(step):
    """All over the paper, in a colour for each step."""
    return "\n".join(f"o {step:06} 5 {x} {y} 40 40" for x in range(0, 999, 140) for y in range(0, 999, 140))


def played_to_the_reveal(flow, **settings):
    evening = Evening(3, flow=flow, **settings)
    tab, asked = Tab.guest(evening), []
    evening.start().catch_up()
    while tab.screen != "reveal":
        asked.append((tab.text, count(tab, "part")))
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    return evening, tab, asked


def pages(evening):
    for page in range(1, len(evening.host.albums[0]["links"]) + 1):
        evening.host.do("turn_page", page)
        evening.catch_up()
        yield page


@pytest.mark.parametrize("players", [2, 5, 12])
def test_a_figure_has_three_parts_by_as_many_hands_as_there_are_and_begins_with_a_creature(players):
    for album in drawing(CORPSE, players, cap="8").play_passes().host.albums:
        start, *parts = album["links"]
        assert start["content"] in CREATURES and len(parts) == 3
        assert len({part["author"] for part in parts}) == min(players, 3)


def test_the_lobby_offers_a_figure_no_packs_and_no_limit_of_passes():
    host = Tab.host(Evening())
    for card, is_offered in (("Exquisite corpse", False), ("Missing piece", True)):
        pick(host, card)
        assert ("Mix your prompts" in host.text, "Most passes" in host.text) == (is_offered, is_offered)


def test_each_artist_is_told_their_part_and_the_reveal_unfolds_them():
    evening, tab, asked = played_to_the_reveal(CORPSE, ending="text")
    for (text, _), words in zip(
        asked[1:], ("only the head of:", "body and arms", "legs and feet", "do you see")
    ):
        assert words in text
    assert asked[-1][1] == 3
    seen = [(count(tab, "part"), count(tab, "unfolding"), tab.text) for _ in pages(evening)]
    assert [shown[:2] for shown in seen] == [(1, 1), (2, 1), (3, 1), (3, 0), (3, 0)]
    assert "drew the body…" in seen[1][2] and count(tab, "whole") == 1 and count(tab, "signature") == 3


@pytest.mark.parametrize(
    ("flow", "one", "other"),
    [
        (
            CORPSE,
            "p 111111 9 M400 1024l0 -224l200 0l0 224",
            "p 111111 9 M400 1024l0 -224l99 -700l101 700l0 224",
        ),
        (PIECE, "p 111111 9 M510 510l1 1", "p e5383b 5 M508 509l2 0l-1 2"),
    ],
)
def test_a3_what_is_folded_or_torn_away_changes_no_byte_that_is_sent(flow, one, other):
    received = []
    for marks in (one, other):
        evening = drawing(flow)
        all_draw(evening, marks)
        assert in_hand(evening.players[1])
        received.append([player.received for player in evening.players])
    assert received[0] == received[1]


def test_the_reveal_shows_each_hole_and_ends_on_the_first_picture_beside_the_last():
    evening, tab, asked = played_to_the_reveal(PIECE)
    assert ["Draw the missing piece" in text for text, _ in asked] == [False, False, True, True]
    assert [(count(tab, "tear"), "mended it…" in tab.text) for _ in pages(evening)][:3] == [
        (0, False),
        (1, True),
        (1, True),
    ]
    before = next(
        node for _, about, node in elements(tab.trees["page"]) if about.get("class") == "leaf before"
    )
    assert "ink-picture" in [tag for tag, _, _ in elements(before)] and "It began as…" in tab.text


def test_a_reload_of_the_host_leaves_every_hole_where_it_was_and_no_inherited_ink_counts():
    evening = drawing(PIECE, 2)
    stroke = "p 111111 5 M-9999 -9999" + "c1000 -1000 -1000 -1000 0 0" * 9 + "\n"
    fullest = (stroke * (PICTURE_MARKS_BYTES // len(stroke))).strip()
    all_draw(evening, fullest)
    all_draw(evening, fullest)
    tasks = [player.task for player in evening.players]
    evening.reload_host()
    evening.wait(3)
    assert [player.task for player in evening.players] == tasks
    assert in_hand(evening.host).count("111111") == 2 * fullest.count("111111")


def test_an_absent_mender_leaves_a_plaster_and_the_picture_goes_on():
    evening = drawing(PIECE)
    all_draw(evening, rings(1))
    evening.wait(80)
    assert evening.host.task["automatic"]
    assert all(part in in_hand(evening.host) for part in ("plaster", "o 000001", "f " + GAP_COLOUR))


def finished(flow):
    evening = drawing(flow)
    for step in (1, 2, 3):
        all_draw(evening, rings(step))
    evening.host.do("finish")
    evening.wait(5)
    return evening, ArchiveTab(evening.players[1])


def steps_in(shapes):
    return sorted({int(shape[:6]) for shape in shapes if shape.startswith("00000")})


@pytest.mark.parametrize("flow", [CORPSE, PIECE])
def test_every_export_has_the_whole_picture_but_for_a_page_that_is_hidden(flow):
    evening, tab = finished(flow)
    for steps in ([1, 2, 3], [1, 3]):
        assert steps_in(tab.export("gif", 0)["frames"][-1][1]) == steps
        assert steps_in(pictures(tab.export("strip", 0))[-1]) == steps
        assert steps_in(pictures(tab.export("png", 0, 3))[-1]) == steps
        pinned = [steps_in(shapes) for shapes in pictures(poster(tab))]
        assert pinned and all(page == (steps if flow == CORPSE else steps[: len(page)]) for page in pinned)
        tab.press("Close")
        for text in (tab.export("svg", 0, 3)["text"], tab.export("game")["text"]):
            assert [step for step in (1, 2, 3) if f"#{step:06}" in text] == steps
        for album in range(4):
            evening.host.do("hide", [album, 2])
        evening.catch_up()


def test_a_saved_figure_has_its_parts_one_strip_over_another_and_names_their_makers():
    evening, tab = finished(CORPSE)
    file = tab.export("png", 0, 3)
    frames = [shape for shape in pictures(file)[0] if shape.startswith("within")]
    assert frames == ["within 0.356 330 0", "within 0.356 330 330", "within 0.356 330 660"]
    assert all(
        evening.by_seat(link["author"]).name in written(file) for link in evening.host.albums[0]["links"][1:]
    )


@pytest.mark.parametrize("flow", [CORPSE, PIECE])
def test_own_work_that_went_in_is_not_kept_as_lost(flow):
    evening, tab = started(flow=flow)
    while evening.host.game["phase"] == "passing":
        take_turns(evening, tab)
    to_the_lobby(evening)
    assert [game["own_work"] for game in tab.games()] == [False]


@pytest.mark.parametrize("part", ["body", "legs"])
def test_a_bot_starts_from_the_lines_in_the_strip(part):
    lines = ["p 111111 9 M200 -4l0 104", "p 111111 9 M330 -4l0 104"]
    marks = draw_part({"part": part}, lines, None, Dice(1))
    check_picture(pack("\n".join(marks)))
    starts = [paths_of(mark)[0][0][0] for mark in marks if mark[0] == "p"]
    assert all(any(abs(start - complex(x, STRIP)) < 45 for start in starts) for x in (200, 330))


def test_a_bot_carries_a_torn_line_on_into_the_hole():
    evening = drawing(PIECE)
    all_draw(evening, "p e5383b 10 M20 500l980 0")
    shown = in_hand(evening.host).split("\n")
    marks = draw_part(evening.host.task, shown, None, Dice(1))
    ends = {path[n][n] for mark in shown if "e5383b" in mark for path in paths_of(mark) for n in (0, -1)}
    starts = {paths_of(mark)[0][0][0] for mark in marks if mark.startswith("p e5383b 10")}
    assert starts and starts <= ends
