"""Folded and torn paper, in real pixels."""

from game.host.cutting.holes import hole_in
from game.host.link import picture_link
from game.host.pictures import pack
from game.protocol.paper import FOLD, STRIP, figure_height
from tests.browser.artist import colours_in
from tests.browser.stage import Stage

WHITE, RED, BLUE = "white", "red", "blue"


def passed_on(party, flow, marks):
    """A phone, with a scripted player's first picture in hand."""
    stage = Stage(party, flow=flow, size="any", pace="untimed")
    guest = stage.guest_page()
    stage.fill_up(2).start().catch_up()
    stage.everybody_moves()
    stage.players[0].take_turn(pack(marks))
    guest.take_turn()
    stage.catch_up()
    return stage, guest, guest.page.get_by_label("Drawing area")


def test_the_strip_is_where_the_figure_has_it_and_no_part_spills_onto_another(party):
    stage, guest, paper = passed_on(party, "exquisite_corpse", "p e5383b 48 M700 500l0 700")
    guest.page.add_style_tag(content=".last-strip { display: none }")
    assert colours_in(paper, 700 + 48j, 700 + 130j, 600 + 48j) == [RED, WHITE, WHITE]
    stage.players[0].take_turn()
    guest.take_turn()
    stage.catch_up()
    stage.players[0].take_turn(pack(f"p 1d6fe0 48 M700 {STRIP}l0 500\np 1d6fe0 48 M300 -300l0 400"))
    guest.take_turn()
    stage.catch_up()
    guest.page.add_style_tag(content=".signature { display: none !important }")
    while stage.host.albums[stage.host.game["showing"]]["owner"] == stage.players[0].seat:
        stage.wait(5)
        stage.host.do("continue")
    for page in (1, 2, 3, 4):
        stage.host.do("turn_page", page)
    stage.catch_up()
    figure = guest.page.locator(".parts.whole")
    figure.locator("ink-picture[data-painted]").nth(2).wait_for()
    # The head's line ends with its sheet, and the legs' begin with theirs.
    spots = [
        (700, FOLD + 48),
        (700, FOLD + 260),
        (700, 2 * FOLD + 150),
        (300, 2 * FOLD + 48),
        (300, 2 * FOLD - 90),
    ]
    shown = colours_in(figure, *(complex(x, y * 1024 / figure_height(3)) for x, y in spots))
    assert shown == [RED, WHITE, BLUE, BLUE, WHITE]


def test_a_fill_in_the_hole_stays_in_it(party):
    marks = "p e5383b 48 M20 512l980 0"
    _stage, guest, paper = passed_on(party, "missing_piece", marks)
    centre = hole_in([picture_link("", pack(marks))]).centre
    box = paper.bounding_box()
    guest.press("Fill")
    guest.tap((box["x"] + centre.real * box["width"] / 1024, box["y"] + centre.imag * box["height"] / 1024))
    shown = colours_in(paper, complex(centre.real, 512), centre + 150, 512 + 950j, 990 + 512j)
    assert shown == ["black", "black", WHITE, RED]
