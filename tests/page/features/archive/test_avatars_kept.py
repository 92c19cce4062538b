"""Avatars in the gallery, in a saved game's file and in the exports."""

import random
import re

import pytest

from game.host.pictures import pack
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.archive.gallery.test_own_work import timed_out
from tests.page.features.archive.gallery.test_recording import to_the_lobby
from tests.page.features.archive.samples import as_file, layer, sample

PATH = "M123 456l78 90"
FACE = pack("p e5383b 14 " + PATH)


def with_an_avatar(packed=FACE, key="00000001-1"):
    game, pictures = sample(draw=layer)
    game["players"][1]["avatar"] = key
    tab = ArchiveTab()
    tab.open_file(as_file(game, pictures | {key: packed}))
    return tab


def shows_it(html, rules):
    return any(PATH in rules.get(name, "") for name in re.findall('data-avatar="(.*?)"', html))


def test_it_is_on_a_games_card_and_in_its_albums_and_goes_when_the_gallery_closes():
    tab = with_an_avatar()
    assert shows_it(tab.shown(), tab.ink.rules)
    tab.reload()
    tab.open_gallery()
    assert shows_it(tab.shown(), tab.ink.rules)
    tab.press("Close")
    tab.look()
    assert tab.ink.rules == {}


def test_the_saved_file_shows_it_and_gives_it_to_another_gallery():
    html, other = with_an_avatar().save("Save albums")["text"], ArchiveTab()
    head, body = html.split("</style></head>")
    assert shows_it(body, dict(re.findall(r'\[data-avatar="(.*?)"\]{(.*?)\'\)}', head)))
    other.open_file(html)
    assert shows_it(other.shown(), other.ink.rules)


def two_games():
    evening = Evening(2, size="any", sparks="off")
    tab = ArchiveTab(evening.players[1])
    evening.host.do("avatar", FACE)
    for _ in range(2):
        to_the_lobby(evening.start().play_passes())
        tab.store.time = tab.store.time.replace(":30", ":45")
    return evening, tab


def test_every_image_shows_it():
    evening, tab = two_games()
    albums = tab.device.albums
    index, place = next(
        (index, place)
        for index, album in enumerate(albums)
        for place, link in enumerate(album["links"])
        if (link["kind"], link["author"]) == ("picture", evening.host.seat)
    )
    for kind in ("strip", "gif", "png"):
        assert PATH in str([s for s in tab.export(kind, index, place)["strokes"] if s[0] == "portrait"])
    assert PATH in tab.export("svg", index, place)["text"] and FACE in tab.export("game")["text"]
    tab.start_export("clipping")
    tab.settle()
    assert FACE in tab.maker.text


@pytest.mark.parametrize("is_away", [False, True])
def test_a_reset_takes_it_from_every_game_of_the_evening_and_a_new_one_takes_its_place(is_away):
    evening, tab = two_games()
    assert list(tab.store.records.values()).count(FACE) == 2
    if is_away:
        tab.device.close_tab()
    evening.host.do("reset_avatar", evening.host.seat)
    if is_away:
        tab.reload()
    evening.catch_up()
    assert len(tab.games()) == 2 and FACE not in tab.pictures() and "data-avatar" not in tab.browse()
    evening.host.do("avatar", layer(1))
    evening.catch_up()
    assert list(tab.store.records.values()).count(layer(1)) == 2


def test_it_comes_to_own_work_and_goes_from_it():
    evening, tab = timed_out("draft")
    tab.device.do("avatar", FACE)
    evening.catch_up()
    assert any("own" in key and packed == FACE for key, packed in tab.store.records.items())
    evening.host.do("reset_avatar", tab.device.seat)
    evening.catch_up()
    assert FACE not in tab.pictures()


def test_a_file_that_waits_to_be_shared_goes_when_an_avatar_in_it_is_reset():
    evening, tab = two_games()
    tab.maker.is_sharing = tab.maker.handheld = True
    tab.start_export("game")
    tab.settle()
    evening.host.do("reset_avatar", evening.host.seat)
    evening.catch_up()
    assert tab.maker.file is None and "Save it again" in tab.said[-1]


def _too_large():
    rng = random.Random(0)
    return pack("\n".join(f"p {rng.randbytes(3).hex()} 9 M{n} {rng.randrange(999)}l0 0" for n in range(999)))


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ({"packed": pack("p e5383b 14 <script>")}, "cannot be read"),
        ({"packed": _too_large()}, "cannot be read"),
        ({"key": 'x"]{'}, "player 2 is not as it was saved"),
    ],
    ids=["marks", "size", "key"],
)
def test_a_file_with_a_bad_avatar_is_refused(damage, fault):
    tab = with_an_avatar(**damage)
    assert fault in tab.shown() and tab.games() == []


def test_one_that_never_arrived_leaves_the_doodle():
    tab = with_an_avatar("")
    assert len(tab.games()) == 1 and tab.ink.rules == {}
    assert "portrait" not in str(tab.save("Save as a picture")["strokes"])
