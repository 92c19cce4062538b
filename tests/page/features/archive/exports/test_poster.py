"""The poster of the evening's best pages, from the tap to what is painted."""

import random
import re

from game.host.pictures import pack
from game.protocol.picture import stamp_mark
from tests.evening import Device, Evening
from tests.host.rules.sketchbooks.play import play_until, table
from tests.page.features.archive.archive_tab import ArchiveTab


def play(evening, words, drawing=None):
    """To the finale, in which the first album's words have three Sparks. Every guess is `words`."""
    while evening.host.game["phase"] == "passing":
        for player in evening.players:
            player.take_turn({"describe": words, "draw": drawing}.get(player.task["kind"]))
    evening.catch_up()
    for player in evening.players:
        player.do("vote", 2 if 2 in player.task["links"] else -1)
    evening.host.do("finish")
    evening.wait(5)
    return evening


def poster(tab):
    tab.press("Make a poster")
    tab.evening.wait(3)
    tab.settle()
    return tab.maker.downloads.pop()


def written(file):
    return " ".join(stroke[1] for stroke in file["strokes"] if stroke[0] == "text")


def pictures(file):
    return [stroke[-1] for stroke in file["strokes"] if stroke[0] == "picture"]


def test_a_latecomer_gets_the_best_of_every_game_even_after_the_host_has_reloaded():
    rng = random.Random(1)
    marks = [stamp_mark("cat", rng.randrange(999), rng.randrange(999), 50, "000000") for _ in range(1500)]
    evening = play(Evening().start(), "first words", pack("\n".join(marks)))
    evening.host.do("play_again")
    play(evening, "later words")
    evening.reload_host()
    evening.wait(2)
    file = poster(ArchiveTab(evening.arrive("Late")))
    assert file["name"] == "Borrowed Strokes 2027-01-02 poster.png"
    assert re.search("Borrowed Strokes.*Player.* later words Player.* first words Player", written(file))
    assert sorted(len(shapes) for shapes in pictures(file)) == [1, 1, 1, 1500, 1500, 1500]


def test_a_hidden_page_is_never_on_it_in_its_own_game_or_a_later_one():
    evening = play(Evening().start(), "rude words")
    for album in range(4):
        evening.host.do("hide", [album, 2])
        evening.host.do("hide", [album, 3])
    evening.catch_up()
    tab = ArchiveTab(evening.players[1])
    file = poster(tab)
    assert len(pictures(file)) == 4 and "rude" not in written(file)
    evening.host.do("play_again")
    assert "rude" not in str([text for key, text in evening.records.items() if "keepsake" in key])


def test_with_nothing_scored_every_artist_is_on_it():
    evening = play_until(table().start(), "finale")
    assert {best["page"]["author"] for best in evening.players[1].do("poster")[:4]} == set(
        evening.host.game["seats"]
    )


def test_a3_nothing_is_given_during_a_game_or_to_a_stranger_or_before_the_host_has_checked_it():
    evening = Evening(5, preview="on")
    evening.host.do("leave")
    evening.players.pop(0)
    guest = evening.start().play_passes().players[0]
    assert guest.ask("poster")["refusal"] == guest.ask("poster_picture", ["a", 0])["refusal"] == "out_of_turn"
    evening.host.do("finish")
    evening.catch_up()
    assert guest.do("poster") == [] and Device(evening, "Stranger").ask("poster")["refusal"] == "out_of_turn"
    evening.host.do("release", 0)
    assert len(guest.do("poster")) == 2


def test_on_a_phone_it_outlasts_the_finale_and_comes_back_after_making_way_for_a_turn():
    evening = play(Evening().start(), "some words")
    tab = ArchiveTab(evening.players[1])
    tab.maker.handheld = True
    tab.press("Make a poster")
    evening.wait(25)
    assert tab.screen == "lobby" and tab.heading == "The evening’s poster"
    evening.host.do("play_again")
    evening.catch_up()
    evening.wait(1)
    assert tab.screen == "choose" and tab.dialog is None
    evening.players[1].take_turn()
    evening.wait(1)
    assert tab.heading == "The evening’s poster"
    tab.press("Close")
    evening.wait(1)
    assert tab.dialog is None


def test_play_again_leaves_the_last_game_in_the_gallery_once_with_its_results():
    evening = Evening().start()
    tab = ArchiveTab(evening.players[1])
    play(evening, "some words")
    evening.host.do("play_again")
    tab.look()
    (game,) = tab.games()
    assert sum(game["results"]["points"].values()) == 300
    tab.open_gallery()
    assert tab.cards() == [game["id"]]


def test_a_scene_that_was_kept_for_it_follows_a_rename_whatever_is_in_either_name():
    evening = Evening(3, packs="players")
    evening.players.append(rude := evening.arrive('"Rude"'))
    evening.start()
    for player in evening.players:
        player.take_turn(next((scene for scene in player.task["options"] if "Rude" in scene), None))
    play(evening, "first words").host.do("play_again")
    evening.host.do("finish")
    for name in ("Ruby", 'Bo "B" \\o/'):
        evening.host.do("rename", [rude.seat, name])
        words = " ".join(page["words"]["content"] for page in evening.host.do("poster"))
        assert name in words and "Rude" not in words
    evening.host.do("play_again")


def test_a_scene_goes_with_the_player_whom_it_names_since_nobody_could_change_that_name():
    evening = Evening(4, packs="players")
    evening.players.append(rude := evening.arrive("Rude"))
    evening.start()
    for player in evening.players:
        player.take_turn(next((scene for scene in player.task["options"] if "Rude" in scene), None))
    evening.play_passes().host.do("finish")
    evening.wait(5)
    evening.host.do("remove", rude.seat)
    assert "Rude" in str(evening.host.do("poster"))
    evening.host.do("play_again")
    evening.host.do("finish")
    pages = evening.host.do("poster")
    assert pages and "Rude" not in str(pages)
