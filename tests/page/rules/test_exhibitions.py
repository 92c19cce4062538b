"""Icebreaker and Masterpiece, as their players see them."""

import re

from game.protocol.languages import in_english
from tests.evening import Evening
from tests.host.rules.timed.test_exhibitions import ICEBREAKER, MASTERPIECE, artists, guess_all, show_all
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.bots.evening import BotEvening
from tests.page.features.sound.test_reading_aloud import hears, listener
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab


def test_the_lobby_offers_only_what_means_something():
    host = Tab.host(Evening())
    assert "Guessed" not in host.text
    pick(host, "Icebreaker")
    assert "Guessed" in host.text
    assert not any(words in host.text for words in ("Most passes", "Last page", "Mix your prompts"))


def test_a_player_guesses_by_tapping_faces_and_the_unveiling_tells_who_was_right():
    evening = Evening(2, **ICEBREAKER)
    tab, tv = Tab.guest(evening), Tab.big_screen(evening)
    evening.start().catch_up()
    assert "Draw your answer:" in tab.text
    tab.take_turn()
    assert "own-work" not in str(tab.trees)
    evening.all_take_turn()
    evening.catch_up()
    assert (tab.screen, tv.screen) == ("guess", "wall") and "Player" not in tv.text
    tab.press("No idea")
    assert "2 of 2" in tab.text
    tab.press("Change the last guess")
    tab.press("Player 0")
    tab.press("Player 1")
    assert tab.screen == "wall" and "1 of 3 has guessed." in tab.text
    for player in evening.players:
        guess_all(evening, player)
    assert "Who drew this?" in tv.text and "It was" not in tv.text
    evening.host.do("turn_page", 2)
    name = next(p["name"] for p in evening.host.view["players"] if p["id"] == artists(evening)[0])
    assert all(f"It was {name}!" in page.text and "knew it! +100" in page.text for page in (tab, tv))


def test_those_who_share_a_device_each_guess_behind_the_curtain():
    evening = Evening(1, pace="untimed", **ICEBREAKER)
    tab = Tab.guest(evening)
    tab.press("Share this device")
    tab.submit(name="Cy")
    evening.start().host.take_turn()
    for name in ("Bo", "Cy"):
        tab.press(f"I’m {name}")
        tab.take_turn()
    evening.catch_up()
    for name in ("Bo", "Cy"):
        assert tab.screen == "curtain"
        tab.press(f"I’m {name}")
        tab.press("Player 0")
        tab.press("No idea")
    assert "2 of 3 have guessed." in tab.text


def test_the_gallery_learns_no_artist_early_and_the_file_tells_who_knew():
    evening = Evening(3, **ICEBREAKER)
    tab = ArchiveTab(evening.players[1])
    evening.start().catch_up()
    prompt = in_english(evening.host.task["text"])
    for player in (evening.players[0], tab, evening.players[2]):
        player.take_turn()
    evening.catch_up()
    game, own = tab.games()
    assert {album["owner"] for album in game["albums"]} == {""} and "instead" not in own["albums"][0]
    for player in evening.players:
        guess_all(evening, player)
    show_all(evening).wait(30)
    (game,) = tab.games()
    file = tab.export("game")["text"]
    shown = file.split("<body>")[1]
    assert shown.count(prompt) == 1 and shown.count("Recognised by") == 3 and "Open Book" in shown
    friend = ArchiveTab()
    friend.open_file(file)
    assert friend.games() == [game]
    for kind in ("gif", "strip"):
        assert "Someone" not in str(tab.export(kind, 0))


def test_reading_aloud_names_the_artist_only_at_the_unveiling():
    evening = Evening(3, **ICEBREAKER).start().play_passes()
    for player in evening.players:
        guess_all(evening, player)
    tab = listener(evening)
    assert hears(tab)[:2] == [in_english(evening.host.albums[0]["links"][0]["content"]), "Who drew this?"]
    evening.host.do("turn_page", 2)
    assert hears(tab) == [f"It was {evening.by_seat(artists(evening)[0]).name}!", "2 players knew it."]


def test_an_exhibition_is_one_page_a_picture_and_ends_in_giving_sparks():
    evening = Evening(4, **MASTERPIECE)
    tab = Tab.guest(evening)
    evening.start().catch_up()
    tab.take_turn()
    evening.all_take_turn()
    evening.catch_up()
    assert evening.host.game["is_ending"] and "Picture 1 of 5" in tab.text and "Drawn by" in tab.text
    show_all(evening).catch_up()
    for left in ("2 Sparks to give", "1 Spark to give"):
        assert left in tab.text
        tab.press(re.compile("Give Spark to .*"))
    assert "1 of 5 has chosen." in tab.text


def test_bots_draw_answers_of_their_own_and_guess_and_judge():
    for card, phase in ((ICEBREAKER, "guessing"), (MASTERPIECE | {"pace": "normal"}, "judging")):
        evening = BotEvening(**card).start().play_until(phase)
        evening.wait(10)
        pictures = {album["links"][1]["content"] for album in evening.host.albums}
        assert evening.host.game["finished"] == 3 and len(pictures) == 4 and evening.refusals == []
