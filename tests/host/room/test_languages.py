"""What the host does with a room's languages: dealing, judging, filtering and fetching."""

import json

import pytest

from game.cli.build.languages.packs import translation
from game.host import language_files, worker
from game.host.language_fetches import RETRY_MS
from game.host.link import Link
from game.host.matching import matches
from game.host.prompts import translations
from game.host.prompts.scenes import scenes
from game.host.verdicts import proposal
from game.protocol.languages import built_in, in_english, translated
from game.protocol.text import verbatim
from tests.evening import Evening
from tests.host.test_worker import ThroughTheWorker


def room_of(*codes, **settings):
    evening = Evening(len(codes), **settings)
    for player, code in zip(evening.players, codes):
        player.reads(code)
    evening.catch_up()
    return evening


def in_use(evening):
    return evening.players[-1].view["room"].get("languages", {"in_use": ["en"]})["in_use"]


def test_players_write_in_the_hosts_language_unless_the_host_picks_another():
    evening = room_of("ja", "es", "klingon", "es")
    assert in_use(evening) == ["ja", "en", "es"]
    assert evening.players[1].ask("write_in", "es")["refusal"] == "host_only"
    assert evening.host.ask("write_in", "../en")["refusal"] == "malformed"
    evening.host.do("write_in", "de")
    evening.reload_host()
    evening.wait(3)
    assert in_use(evening) == ["de", "en", "es", "ja"]


def test_a_game_keeps_the_language_that_it_began_with():
    evening = room_of("es", "es", "es", "es").start()
    evening.host.reads("de")
    assert evening.host.ask("write_in", "fr")["refusal"] == "out_of_turn"
    evening.catch_up()
    assert in_use(evening) == ["es", "de"]
    links = evening.play_passes().host.albums[0]["links"]
    assert [link.get("language") for link in links] == [None, None, "es", None]


@pytest.mark.parametrize("is_away", [False, True])
def test_a_scene_that_does_not_travel_is_left_out_of_that_languages_rooms(monkeypatch, is_away):
    kept = scenes("animal")[:4]
    lacking = {"fr": [in_english(scene) for scene in scenes("animal")[4:]]}
    monkeypatch.setattr(translations, "_left_out_by_language", lambda: lacking)
    monkeypatch.setattr("game.host.room.live_room.left_out", translations.left_out.__wrapped__)

    def animals(last):
        evening = room_of("en", "en", "en", last)
        if is_away:
            evening.players[3].close_tab()
        offers = evening.start().room.live.state.game.state.chains.offers
        return {hand[0] for hand in offers.values()}

    assert animals("fr") == set(kept) != animals("en")


def test_a_name_keeps_its_place_in_a_translated_scene():
    scene = built_in(f"{verbatim('{name} Bo')} on a bus")
    assert translated(scene, {"{name} on a bus": "Im Bus: {name}"}.get) == "Im Bus: " + verbatim("{name} Bo")
    assert translated(scene, {}.get) == in_english(scene)


@pytest.mark.parametrize(
    ("answer", "guess", "asked", "guessers", "is_a_match"),
    [
        (built_in("dog"), "der Hund", "en", "de", True),
        (built_in("dog"), "dogs", "en", "de", True),
        (built_in("dog"), "Hunde", "de", "", True),
        (built_in("dog"), "Hand", "de", "", False),
        (built_in("dog"), "Hund", "en", "", False),
        (built_in("dog"), "dog", "de", "", False),
        ("dog", "Hund", "en", "de", False),
        ("mesa", "masa", "es", "en", False),
    ],
)
def test_a_guess_is_judged_in_the_rooms_language_and_its_writers(answer, guess, asked, guessers, is_a_match):
    assert (
        proposal(matches, Link("a", answer), Link("b", guess, language=guessers), asked).match == is_a_match
    )


def test_a_card_guessed_in_four_languages_scores_in_each():
    codes = ("en", "es", "ja", "ar")
    evening = room_of(*codes, rules="sketchbooks", scoring="competitive").start()
    evening.all_take_turn()
    evening.all_take_turn()
    chains = evening.room.live.state.game.state.current.chains
    for player, code in zip(evening.players, codes):
        card = in_english(chains.player(player.seat).chain[0].content)
        player.take_turn(card if code == "en" else translation(code).prompts[card])
    rulings = evening.play_passes().room.live.state.game.state.current.rulings
    assert [rulings[f"{book}.2.0"].match for book in range(4)] == [True] * 4


def test_an_account_may_not_give_the_prompt_away_in_the_artists_language():
    evening = room_of("en", "es", "en", "en", rules="timed")
    evening.host.do("describe_pictures", True)
    evening.start().all_take_turn()
    artist = evening.players[1]
    assert artist.task["text"] == built_in("The hen has laid a square egg")
    assert artist.ask("check_account", "algo como dos gallinas")["refusal"] == "account_gives_away"
    assert artist.ask("check_account", "un círculo grande a la izquierda")["refusal"] == ""


def test_the_filter_covers_the_rooms_languages_and_names_those_that_it_cannot(monkeypatch):
    evening = room_of("en", "de", "en", "en", filter="on", start="own").start()
    assert evening.host.ask("submit", "ein Arschloch")["refusal"] == "rude_word"
    monkeypatch.setattr("game.host.room.languages.filters", lambda code: code != "ko")
    evening.players[2].reads("ko")
    evening.catch_up()
    assert evening.host.view["room"]["languages"]["unfiltered"] == ["ko"]


def test_a_language_is_fetched_once_it_is_used_and_again_until_it_comes(monkeypatch, tmp_path):
    real, fetched = language_files.FOLDERS, []
    monkeypatch.setattr(language_files, "FOLDERS", tmp_path)
    honest = worker.Authority.hear

    def hear(authority, *arguments):
        orders = honest(authority, *arguments)
        fetched.extend(json.loads(orders).get("languages", ()))
        return orders

    monkeypatch.setattr(worker.Authority, "hear", hear)
    evening = Evening(2, room=ThroughTheWorker({}), filter="on")

    def fetch_ends():
        evening.carry_out(evening.room._call("fetched", "de", "", evening.now))
        evening.catch_up()
        view = evening.host.view["room"]["languages"]
        return view["missing"], view["unfiltered"]

    assert fetched == []
    evening.players[1].reads("de")
    evening.wait(3)
    assert fetched == ["de"] and fetch_ends() == (["de"], ["de"])
    evening.wait(RETRY_MS / 1000 + 1)
    assert fetched == ["de"] * 2
    monkeypatch.setattr(language_files, "FOLDERS", real)
    assert fetch_ends() == ([], [])
    evening.wait(RETRY_MS / 1000 + 1)
    assert fetched == ["de"] * 2
