"""Text alternatives, from real pixels, and the flipbook: in the page and in the saved file."""

import re

import pytest
from playwright.sync_api import expect

from game.host.pictures import pack
from tests.browser.artist import colours_in
from tests.browser.gallery_visitor import open_file, open_gallery
from tests.browser.party import press
from tests.browser.test_exports import export, read_file
from tests.page.features.archive.samples import as_file, sample

CAT = "s e5383b cat 512 512 320 0 0"
BOAT = "s 1b1b1f boat 150 150 200 0 0"
ONLY_BOAT = "small boat, top left"
SKY = "r 8ed1fc 0 0 0 1024 1024"
SQUARE = "s e5383b square 512 512 320 0 0"
AROUND_SQUARE = "M-1 -1l1026 0l0 1026l-1026 0zM392 392l240 0l0 240l-240 0z"
STARS = [f"s {n * 0x0C0906:06x} star {40 + 60 * n} 60 50 0 0" for n in range(16)]

CASES = {
    "rubbed out": ([CAT, BOAT] + [f"e ffffff 96 M300 {y}l420 0" for y in range(360, 700, 60)], ONLY_BOAT),
    "covered": ([CAT, "r 2b9348 0 330 330 364 364"], "solid green square, centre"),
    "white on white": ([CAT.replace("e5383b", "ffffff"), BOAT], ONLY_BOAT),
    "on its own colour": (["r e5383b 0 0 0 1024 1024", CAT, BOAT], ONLY_BOAT + "; red background"),
    "filled round in its colour": ([SQUARE, "f e5383b " + AROUND_SQUARE], "red background"),
    "filled round": ([SQUARE, "f 1d6fe0 " + AROUND_SQUARE], "red square, centre; blue background"),
    "filled in": (
        [SQUARE, "f ffd60a M392 392l240 0l0 240l-240 0z"],
        "yellow square, centre; areas filled with yellow",
    ),
    "off the paper": (["p 1b1b1f 9 M-150 500l0 300", BOAT], ONLY_BOAT),
    "stamped twice": ([CAT, CAT], "red cat, centre"),
    "under a marker": (
        [CAT, "m ffd60a 96 M300 512q200 9 400 0"],
        "red cat, centre; 1 freehand yellow stroke",
    ),
    "white on dark": (
        ["f 1b2f75 M-1 -1l1026 0l0 1026l-1026 0z", CAT.replace("e5383b", "ffffff")],
        "white cat, centre; navy background",
    ),
    "tiny and pale": (["s ffefb0 cat 512 512 40 0 0"], "tiny cream cat, centre"),
    "a fine dot": (["p ccd0d6 5 M512 512l0 0"], "1 freehand light grey stroke"),
    "partly hidden": (
        ["s e5383b cat 512 512 700 0 0", "r ffffff 0 100 420 800 500"],
        re.compile("^partly hidden huge red cat"),
    ),
    "sky and ground": (
        [SKY, "r 2b9348 0 0 600 1024 424", CAT],
        "red cat, centre; sky blue background, top; green background, bottom",
    ),
    "a backdrop of stamps": (
        ["s 8ed1fc square 512 512 1400 0 0", CAT],
        "red cat, centre; sky blue background",
    ),
    "the subject last": ([SKY, *STARS, CAT], re.compile("^red cat, centre; .*star.*; sky blue background$")),
    "strokes rubbed out": (
        [f"p 1d6fe0 9 M100 {y}q99 9 200 0" for y in (100, 500, 900)] + ["e ffffff 96 M50 900l300 0"],
        "2 freehand blue strokes",
    ),
}


def opened(party, pictures, style="chain", **options):
    """The gallery, at an album of these pictures."""
    player = party.device("Ana", **options)
    open_gallery(player)
    names = [f"Player {number}" for number in range(len(pictures) + 1)]
    packed = [pack("\n".join(marks)) for marks in pictures]
    game, keyed = sample(names, style=style, kinds="p", draw=lambda number: packed[number % len(packed)])
    game.update(albums=game["albums"][:1], results=None)
    open_file(player, as_file(game, dict(list(keyed.items())[: len(packed)])))
    return player


def page_and_file(player, tmp_path, **options):
    yield player.page
    yield read_file(player.party, tmp_path, *export(player, "Save albums"), **options).page


def wrong_words(page, wanted):
    pictures = page.locator(".spreads .sheet").get_by_role("img")
    expect(pictures).to_have_count(len(wanted))
    expect(page.get_by_role("img", name="A picture", exact=True)).to_have_count(0)
    labels = pictures.evaluate_all("(pictures) => pictures.map((picture) => picture.ariaLabel)")
    return {
        case: label
        for (case, words), label in zip(wanted.items(), labels)
        if not (label == words if isinstance(words, str) else words.search(label))
    }


def test_the_words_name_what_can_be_seen_with_the_subject_first(party, tmp_path):
    player = opened(party, [marks for marks, _ in CASES.values()])
    for page in page_and_file(player, tmp_path):
        assert wrong_words(page, {case: words for case, (_, words) in CASES.items()}) == {}


def test_a_layer_is_described_with_those_under_it(party, tmp_path):
    player = opened(
        party, [[CAT], ["r 1b2f75 0 0 0 1024 1024"], [BOAT.replace("1b1b1f", "ffffff")]], "layers"
    )
    wanted = ["red cat, centre", "navy background", "small white boat, top left; navy background"]
    for page in page_and_file(player, tmp_path):
        assert wrong_words(page, dict(enumerate(wanted))) == {}


@pytest.mark.parametrize(
    ("motion", "label", "starts"),
    [("reduce", "Play the flipbook", False), ("no-preference", "Hold the flipbook still", True)],
)
def test_a_flipbook_starts_only_where_motion_is_welcome_and_can_always_be_played(
    party, tmp_path, motion, label, starts
):
    colours = {"red": "e5383b", "green": "2b9348", "blue": "1d6fe0"}
    frames = [[f"r {colour} 0 0 0 1024 1024"] for colour in colours.values()]
    player = opened(party, frames, "frames", reduced_motion=motion)
    playing = "(frames) => frames.getAnimations().some((one) => one.playState === 'running')"
    for page in page_and_file(player, tmp_path, reduced_motion=motion):
        strip, box = page.locator(".frames"), page.get_by_role("checkbox", name=label, exact=True)
        assert strip.evaluate(playing) == starts
        press(box)
        assert strip.evaluate(playing) != starts
        box.set_checked(not starts)
        seen = []
        for ms in (100, 350, 600):
            strip.evaluate(
                "(frames, ms) => Object.assign(frames.getAnimations()[0], {playbackRate: 0, currentTime: ms})",
                ms,
            )
            page.wait_for_function(
                "(n) => !document.querySelector(`.frames > :nth-child(${n}) ink-picture:not([data-painted])`)",
                arg=len(seen) + 1,
            )
            seen += colours_in(page.locator(".flipbook .sheet"), 512 + 512j)
        assert seen == [*colours]
