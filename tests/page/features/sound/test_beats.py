"""What a big screen plays through a game."""

from itertools import pairwise

from game.protocol.reveal import beat_ms
from tests.evening import Evening
from tests.host.rules.sketchbooks.play import play_books, play_until, table, way_on
from tests.page.features.sound.listening import heard, with_sound
from tests.page.tab import Tab

ALBUM = ["album", "words", "author", "picture", "author", "words", "author", "picture", "ending"]


def watching(evening):
    screen = with_sound(Tab.big_screen, evening)
    evening.wait(1)
    return screen


def test_each_beat_of_a_game_has_its_cue():
    evening = Evening(3)
    screen = watching(evening)

    def after(step, *values):
        step(*values)
        evening.wait(0.5)
        return heard(screen)

    assert heard(screen) == []
    assert after(lambda: evening.players.append(evening.arrive("Di"))) == ["arrival"]
    assert after(evening.start) == ["start"]
    assert [after(player.take_turn) for player in evening.players] == [["finisher"]] * 3 + [["pass"]]
    evening.play_passes().wait(17)
    assert heard(screen)[-len(ALBUM) :] == ALBUM
    evening.players[1].do("vote", evening.players[1].task["links"][0])
    while evening.host.game["phase"] != "over":
        evening.wait(1)
    ceremony = heard(screen)[3 * len(ALBUM) :]
    assert ceremony == ["roll", "award"] * 2 + ["roll", "winner"]


def test_a_sketchbook_has_a_cue_as_each_page_opens_and_one_a_beat_later():
    evening = play_books(play_until(table().start(), "passing"))
    screen = watching(evening)
    owner = evening.by_seat(evening.host.albums[0]["owner"])
    owner.do(*way_on(owner.game))
    evening.wait(0.5)
    assert screen.synth.cues == [("author", 0), ("picture", beat_ms(0))]


def test_a_spark_makes_no_sound_on_any_device():
    def sounds(votes):
        evening = Evening(3)
        tabs = with_sound(Tab.guest, evening), watching(evening)
        evening.start()
        while evening.host.game["phase"] == "passing":
            evening.all_take_turn()
            tabs[0].take_turn()
        evening.wait(8)
        if votes:
            tabs[0].tap("send('vote'")
            evening.host.do("vote", evening.host.task["links"][0])
        evening.wait(8)
        return [(tab.synth.cues, tab.synth.bars) for tab in tabs]

    assert sounds(votes=True) == sounds(votes=False)


def test_the_music_has_no_gaps_quickens_as_time_runs_out_and_causes_no_render():
    evening = Evening().start()
    evening.all_take_turn()
    screen = watching(evening)
    evening.wait(evening.host.client.clock()["left_ms"] / 1000 - 0.2)
    bars = screen.synth.bars
    assert all(start + length == next_start for (start, length), (next_start, _) in pairwise(bars))
    lengths = [length for _, length in bars]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[0] == lengths[3] > 1.25 * lengths[-1]
    assert heard(screen) == ["tick"] * 5
    evening.wait(4)
    assert bars[-1][1] == lengths[0]
    screen.synth.stopMusic()
    screen.glue.page.tick()
    assert screen.synth.aheadMs() and not screen.glue.is_render_due


def test_a_flood_of_reactions_is_heard_as_a_few():
    evening = Evening(reveal="host").start().play_passes()
    screen = watching(evening)
    sound = screen.glue.page.tick.__self__._play.features[1]
    for _ in range(20):
        sound.hear_reactions(["love", "laugh"])
        evening.wait(0.1)
    assert heard(screen) == ["laugh"] * 4


def test_the_ceremony_after_another_round_is_heard_like_the_first():
    evening = table().start()
    screen = watching(evening)
    for _ in range(2):
        play_until(evening, "finale").wait(20)
        assert heard(screen)[-7:] == ["roll", "award"] * 3 + ["winner"]
        evening.host.do("again")
