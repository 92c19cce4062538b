import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.pictures import pack
from game.page.features.archive.saved.checks import FileError
from game.page.features.archive.saved.game_file import Reading
from game.page.features.archive.saved.saved_game import VERSION
from game.page.pictures.easel import Easel
from tests.effort import examples
from tests.micropython import run_in_micropython
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.fakes import in_pieces
from tests.page.features.archive.samples import HOSTILE_NAMES, HOSTILE_TEXTS, as_file, layer, sample
from tests.page.sketchpad.fake_ink import FakeInk

FIXTURE = Path(__file__).with_name("fixtures") / "game-1.html"
GAME, PICTURES = sample(draw=layer)
# So that every part that results can have is there to be damaged.
GAME["albums"][2]["round"] = 1
GAME["results"]["rounds"] = [{"00000001": 1}]
GAME["results"]["albums"][2:] = [
    {
        "favourites": [1],
        "verdicts": [{"page": 2, "against": 0, "match": True, "by": "app"}],
        "points": [{"seat": "00000001", "page": 3, "why": "sketched", "for_album": False}],
    },
    {"void": True},
]
TEXT = as_file(GAME, PICTURES)
LINES = TEXT.split("\n")


def read(text, size=4096):
    easel = Easel(FakeInk())
    reading = Reading(in_pieces(text, size), lambda packed: bool(easel.marks(packed)))
    list(reading.steps())
    return reading.game, reading.pictures


def changed(path, value):
    game = part = copy.deepcopy(GAME)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    return "\n".join([LINES[0], json.dumps(game).replace("<", "\\u003c"), *LINES[2:]])


def paths(value, path=()):
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [deeper for step in steps for deeper in [(*path, step), *paths(value[step], (*path, step))]]


def test_any_text_comes_back_as_it_was():
    saved = sample(HOSTILE_NAMES, HOSTILE_TEXTS)
    assert read(as_file(*saved)) == saved


@pytest.mark.parametrize("size", [1, 2, 9, 26, 1000])
def test_it_makes_no_difference_where_the_pieces_end(size):
    assert read(TEXT.replace("\n", "\r\n"), size) == (GAME, PICTURES)


def test_a_large_file_of_another_kind_is_refused_without_reading_it_all():
    next_piece = in_pieces("\0\ufffd" * 2_000_000)
    with pytest.raises(FileError, match="not a saved"):
        list(Reading(next_piece, bool).steps())
    assert next_piece()


def test_micropython_writes_and_reads_the_same():
    game, pictures = sample(HOSTILE_NAMES, HOSTILE_TEXTS, draw=layer)
    printed = run_in_micropython(
        "from game.page.features.archive.saved.game_file import *\n"
        f"text = {as_file(game, pictures)!r}\n"
        "pieces = [text[at : at + 7] for at in range(0, len(text), 7)] + ['']\n"
        "reading = Reading(lambda: pieces.pop(0), lambda packed: True)\n"
        "list(reading.steps())\n"
        "print(''.join(written_lines(reading.game, reading.pictures)))"
    )
    assert read(printed) == (game, pictures)


def test_the_file_of_version_1_opens():
    game, pictures = read(FIXTURE.read_text("utf-8"))
    assert [player["name"] for player in game["players"]] == [f"Player {n}" for n in range(4)]
    assert [link["kind"] for link in game["albums"][1]["links"]] == ["text", "picture", "hidden", "picture"]
    assert (len(pictures), sum(game["results"]["points"].values())) == (8, 1600)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "\n\n  "),
        "\ufeff<script>1</script>" + TEXT,
    ],
    ids=["windows", "old mac", "indented", "saved by a browser"],
)
def test_a_file_that_was_saved_again_opens(text):
    assert read(text) == (GAME, PICTURES)


REFUSED = [
    ("", "not a saved Borrowed Strokes game"),
    ("<html><script>{}</script>", "not a saved Borrowed Strokes game"),
    (changed(["version"], VERSION + 1), "newer"),
    (changed(["version"], 0), "its version"),
    (TEXT[:-20], "cut short"),
    (TEXT.replace("Ana", "An\ufffd"), "UTF-8"),
    (TEXT.replace('"albums"', "albums"), "the list of albums cannot be read"),
    ("\n".join([LINES[0], "[" * 100_000, *LINES[2:]]), "cannot be read"),
    ("\n".join([LINES[0], "1" * 2_000_000, *LINES[2:]]), "too large"),
    ("\n".join(LINES[:2] + LINES[3:]), "a picture is missing"),
    ("\n".join(LINES[:3] + LINES[2:]), "picture 2 is there twice"),
    (TEXT.replace(layer(2), "AAAA"), "picture 3 cannot be read"),
    (TEXT.replace(layer(2), pack('p 000000 4 M0 0l1 1"/><script>')), "picture 3 cannot be read"),
    (TEXT.replace(layer(2), pack("p 000000 4 M0 0" + "l1 1" * 70_000)), "picture 3 cannot be read"),
    (changed(["id"], "a:b"), "its id"),
    (changed(["date"], "2027-13-02T18:30:00"), "its date"),
    (changed(["token"], "extra"), "the list of albums"),
    (changed(["players", 1, "name"], "\u202egnp.exe"), "player 2"),
    (changed(["players", 1, "id"], "00000000"), "player 2"),
    (changed(["albums", 2, "owner"], "nobody"), "album 3"),
    (changed(["albums", 0, "links"], GAME["albums"][0]["links"] * 9), "album 1"),
    (changed(["albums", 1, "links", 2, "content"], "x" * 101), "page 3 of album 2"),
    (changed(["albums", 1, "links", 2, "kind"], "hidden"), "page 3 of album 2"),
    (changed(["results", "awards", 0, "winners"], [[0, 4]]), "results"),
    (changed(["results", "albums", 0, "tally", "sparks"], [1]), "results"),
    (changed(["results", "albums", 1, "favourites"], [4]), "results"),
    (changed(["results", "albums", 0, "tally", "sparks", 1], -1), "results"),
    (changed(["results", "points", "00000000"], 10**7), "results"),
    (changed(["players", 1, "look"], -1), "player 2"),
    (changed(["albums", 0, "round"], -1), "album 1"),
    (changed(["results", "albums", 1, "voters"], []), "results"),
    (changed(["albums", 1, "links", 2, "automatic"], 1), "page 3 of album 2"),
    (changed(["albums", 1, "instead"], "draft"), "album 2"),
    (changed(["rules"], ""), "its name"),
    (changed(["results", "points", "00000001"], True), "results"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**12,
    0.5,
    "",
    "hidden",
    "layers",
    "00000002",
    "<kbd>",
    [],
    [[]],
    [0],
    {},
    {"a": 1},
]


@settings(derandomize=True, database=None, max_examples=examples(400, quick=100), deadline=None)
@given(st.sampled_from(paths(GAME)), st.sampled_from(ODD))
def test_whatever_passes_the_checks_can_be_shown_and_exported(path, value):
    text = changed(path, value)
    try:
        read(text)
    except FileError:
        return
    tab = ArchiveTab()
    tab.open_file(text)
    assert "<kbd>" not in tab.shown() + tab.save("Save albums")["text"]
    assert tab.save("Save as a GIF")["frames"]
    assert tab.save("Save as a picture")["strokes"]
