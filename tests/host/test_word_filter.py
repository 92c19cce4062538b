"""The word filter: what it stops and lets pass, and what a player is told. The examples are model-labelled."""

from random import Random

import pytest

from game.host.word_filter import rude_word
from game.protocol.stamps import STAMPS
from tests.evening import Device, Evening
from tests.host.prompts.built_in import every_scene
from tests.page.rules.test_house_rules import pick
from tests.page.tab import Tab

RUDE = [
    "shit", "SHIT!", "sh1t", "5h1t", "$hit", "sh!t", "sh*t", "s h i t", "s.h.i.t", "s-h-i-t", "sh it", "shiiiit",
    "5 h 1 t", "f u c k i n g", "fu ck", "f*ck", "f_u_c_k", "motherfucker", "xXfuckXx", "BigDick", "dickface",
    "dick69", "b1tch", "b i t c h e s", "a55", "a s s", "s1ut", "p3n1s", "pen1s", "wankers", "blow job", "ѕhіt",
    "ｆｕｃｋ", "fück", "sh\u200bit", "cocksucker", "🖕", "phuck", "dumbass",
]  # fmt: skip
INNOCENT = [
    "Scunthorpe", "Dickinson", "Hancock", "Cockburn", "Cummings", "Fukuda", "Kikelomo", "Harshit", "Yamashita",
    "Van Dyke", "Mr Fu", "Ana L", "Annalise", "Cassandra", "Titus", "the pen is red", "an assassin in class",
    "cumin and shiitake", "a cocktail in the cockpit", "a therapist", "a rapper eats grapes", "a 55 year old",
    "room 455", "it's hit by a ball", "a blue tit", "Moby Dick", "a girl on a bike", "a raccoon in Sussex",
    "the vacuum sucks up a cat", "he sniggers", "an analog watch", "Uranus", "fish it out", "a pussy cat",
    "猫が走る", "кошка спит", "as soon as", "Reddick", "Annalee", "Phuc", "",
]  # fmt: skip


@pytest.mark.parametrize("word", RUDE)
def test_it_sees_through_disguises_and_names_what_was_typed(word):
    assert rude_word(word) and rude_word(word) in word
    assert rude_word(f"one huge {word} today") in word


@pytest.mark.parametrize("text", INNOCENT)
def test_innocent_words_and_surnames_pass(text):
    assert rude_word(text) == ""


def test_any_text_gets_an_answer_that_is_part_of_it():
    rng, parts = Random(1), [*"ast5!*|/'. \u0301\u200b\u00a0İß猫", "sh", "it", "Ana", "blue tit"]
    for _ in range(2_000):
        text = "".join(rng.choices(parts, k=rng.randrange(12)))
        assert set(rude_word(text)) <= {" ", "a", *text}


def test_nothing_that_the_game_itself_says_is_stopped():
    own = [*every_scene("Ana"), *(stamp.name for stamp in STAMPS)]
    assert [text for text in own if rude_word(text)] == []


def writing(rules="timed", **settings):
    evening = Evening(3, rules=rules, start="own", **settings)
    tab = Tab.guest(evening)
    evening.start()
    while tab.screen != "write":
        evening.host.do("continue")
        evening.catch_up()
    return evening, tab


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
def test_a_writer_is_told_while_typing_and_keeps_their_words_to_mend(rules):
    evening, tab = writing(rules, filter="on")
    tab.type("a sh1t cat")
    evening.wait(1.5)
    assert "The word filter stops “" in tab.text and "sh1t" in tab.text
    tab.take_turn("a sh1t cat")
    evening.catch_up()
    assert tab.screen == "write" and "The word filter stops" in tab.text
    tab.take_turn("a fine cat")
    evening.catch_up()
    assert tab.screen == "wait"


def test_it_is_off_unless_chosen():
    evening, tab = writing()
    tab.take_turn("a sh1t cat")
    evening.catch_up()
    assert tab.screen == "wait"
    evening.arrive("Shithead")


def test_a_draft_that_time_runs_out_on_reaches_nobody():
    evening = Evening(4, start="own", filter="on").start()
    evening.host.send_draft("a sh1t cat")
    evening.leave_to_the_clock()
    evening.play_passes()
    assert all("sh1t" not in str(device.messages) for device in evening.devices)


def test_a_rude_name_is_refused_at_the_door_and_one_from_before_becomes_a_number():
    evening = Evening(2)
    evening.arrive("Sh1thead")
    evening.host.do("guard", True)
    Device(evening, "").do("join", "Dickface")
    evening.host.do("set", ["filter", "on"])
    evening.catch_up()
    view = evening.host.view
    assert (view["players"][-1]["name"], view["you"]["knocks"][0]["name"]) == ("#1", "#2")
    assert evening.host.ask("rename", [evening.host.seat, "b1tch"])["refusal"] == "name_rude"
    tab = Tab.guest(evening, "F u c k")
    assert tab.screen == "join" and "word filter does not allow that name" in tab.text


def test_rude_prompts_in_the_hosts_list_are_not_dealt_and_the_host_is_told():
    evening = Evening(3, filter="on")
    host = Tab.host(evening)
    evening.host.do("use_list", "kite\nowl\nshit\nboat\nlamp")
    evening.catch_up()
    assert "The word filter leaves out 1 of your prompts." in host.text
    evening.start()
    assert all("shit" not in (device.task or {}).get("options", ()) for device in evening.devices)
    assert "shit" not in host.text


def test_a_card_takes_its_filter_with_it_but_the_hosts_own_choice_stays():
    evening = Evening()
    host, state = Tab.host(evening), lambda: evening.room.live.state
    pick(host, "Stream")
    assert state().settings["filter"] == "on" and "doodles" in state().switched_off
    pick(host, "Sketchbooks")
    assert state().settings["filter"] == "off" and not state().switched_off
    pick(host, "on", "filter")
    pick(host, "Copycat")
    assert state().settings["filter"] == "on"
