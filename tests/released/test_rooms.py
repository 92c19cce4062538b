"""Rooms, passes and drafts carry on from where the release left them."""

import json
from random import Random

import pytest

from game.host.pictures import unpack
from game.host.room.room import Room
from game.host.stored import restore
from game.page.features.bots import roster
from game.page.session import passes
from tests.evening import Device, Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.released.stored import ANA, BO, CODE, SKETCHBOOKS, TIMED, Stored


def room_at(moment):
    """From the host's storage, with the host and the bots back by their stored tokens."""
    ana = Stored(moment, "Ana")
    evening = Evening(1)
    evening.host.close_tab()
    evening.records, evening.devices = dict(ana.host), []
    evening.room = Room(evening.records, evening.rng)
    evening.host = Device(evening, "Ana", is_local=True, token=ana.local["room:" + CODE]["token"])
    for token in roster.load(Local(ana), CODE):
        Device(evening, "A bot", is_local=True, is_bot=True, token=token)
    return evening


def reopened(moment):
    """With Bo's page too."""
    evening, bo = room_at(moment), Stored(moment, "Bo")
    tab = ArchiveTab.reopened(evening, "#" + CODE, bo.local, bo.gallery)
    evening.catch_up()
    return evening, tab


class Local:
    def __init__(self, stored):
        self.load = lambda key, for_tab=False: None if for_tab else stored.local.get(key)


def names(evening):
    return [player["name"] for player in evening.host.view["players"] if player["role"] == "player"]


def test_a_drawing_comes_back_with_its_history_and_goes_into_its_album():
    evening, bo = reopened("timed-passing")
    assert names(evening) == ["Ana", "Bo", "Whirr", "Chalky"]
    assert not any(player["away"] for player in evening.host.view["players"])
    assert (bo.screen, evening.host.view["working"]) == ("draw", [BO])
    counts = [len(bo.ink.shapes)]
    for button in ("Undo", "Undo", "Redo", "Redo", "Redo"):
        bo.press(button)
        counts.append(len(bo.ink.shapes))
    assert counts == [2, 1, 0, 1, 2, 3]
    bo.press("Done")
    evening.catch_up()
    (link,) = [album["links"][3] for album in evening.host.albums if album["links"][3]["author"] == BO]
    strokes = Stored("timed-passing", "Bo").local["draft:" + BO]["draft"].split("\n")[2:]
    assert sorted(unpack(evening.host.client.parcels[link["content"]]).split("\n")) == sorted(strokes)
    assert [game["id"] for game in bo.games()] == [TIMED]  # the own work is now safe in its albums


def test_the_hosts_copy_of_a_draft_counts_if_its_player_never_returns():
    evening = room_at("timed-passing")
    evening.host.do("skip", [BO])
    (link,) = [album["links"][3] for album in evening.host.albums if album["links"][3]["author"] == BO]
    assert evening.host.client.parcels[link["content"]] == json.loads(
        Stored("timed-passing", "Ana").host["room/drafts/" + BO]
    )


def test_a_timed_reveal_keeps_its_place_and_its_sparks_and_its_record_gains_the_results():
    evening, bo = reopened("timed-reveal")
    before = Stored("timed-reveal", "Bo").game(TIMED)
    assert (bo.screen, evening.host.game["showing"], evening.host.albums) == ("reveal", 1, before["albums"])
    assert "Spark given!" in bo.text
    evening.host.do("finish")
    evening.catch_up()
    (game,) = bo.games()
    assert (game["date"], game["albums"]) == (before["date"], before["albums"])
    finished = Stored("afterwards", "Bo").game(TIMED)["results"]["tallies"]
    assert [score["tally"]["sparks"] for score in game["results"]["albums"][:2]] == [
        tally["sparks"] for tally in finished[:2]
    ]


def test_words_come_back_in_sketchbooks_and_the_round_goes_on_from_its_score_sheet():
    evening, bo = reopened("sketchbooks-passing")
    assert names(evening) == ["Ana", "Bo", "Chidi", "Dara"] and len(evening.host.view["you"]["seats"]) == 3
    assert (bo.screen, bo.session.drafts.text) == ("describe", "half a thought ☂")
    bo.submit()
    evening.catch_up()
    assert evening.host.albums == [
        {**album, "links": [*album["links"][:4], {**album["links"][4], "content": guess}]}
        for album in Stored("afterwards", "Bo").game(SKETCHBOOKS)["albums"]
        for guess in [album["links"][4]["content"].replace("Bo’s guess in hand", "half a thought ☂")]
    ]
    assert evening.host.view["results"]["rounds"][0][BO] == 2


def test_a_book_opens_at_the_page_that_its_owner_had_reached():
    evening, bo = reopened("sketchbooks-reveal")
    game = evening.host.game
    assert (game["round"], game["showing"], game["page"], evening.host.albums[5]["owner"]) == (2, 5, 3, BO)
    assert evening.host.view["room"]["totals"] == {ANA: 700, BO: 400}
    bo.press("Next page")
    evening.catch_up()
    assert evening.host.game["page"] == 4
    assert evening.room.live.state.prompt_list == tuple(
        Stored("sketchbooks-reveal", "Ana").local["lists"]["lists"]["Party 🎈"].split("\n")
    )


def test_a_new_room_has_the_settings_and_the_seen_prompts_of_the_hosts_device():
    records = {
        key: text for key, text in Stored("afterwards", "Ana").host.items() if key.startswith("device")
    }
    seen = restore(records, "device").seen
    assert {topic: list(prompts) for topic, prompts in seen.items()} == {
        key.split("/")[2]: json.loads(text) for key, text in records.items() if key.startswith("device/seen/")
    }
    settings = Evening(1, room=Room(records, Random(1))).host.view["room"]["settings"]
    assert (settings["rules"], settings["scoring"], settings["pace"]) == (
        "sketchbooks",
        "friendly",
        "untimed",
    )


@pytest.mark.parametrize(("name", "hosts"), [("Ana", True), ("Bo", False)])
def test_the_home_page_offers_the_way_back(name, hosts):
    code, room_pass = passes.last_room(Local(Stored("timed-passing", name)))
    assert (code, room_pass["hosts"]) == (CODE, hosts)


def test_the_timed_reveal_that_every_preset_left_behind_is_no_choice_but_a_later_one_is():
    records = {
        key: text for key, text in Stored("afterwards", "Ana").host.items() if key.startswith("device")
    }
    records["device/settings/reveal"] = '"timed"'
    evening = Evening(1, records=records)
    for choice in ("usual", "timed"):
        records = {key: text for key, text in evening.records.items() if key.startswith("device")}
        evening = Evening(1, records=records)
        assert evening.host.view["room"]["settings"]["reveal"] == choice
        evening.host.do("set", ["reveal", "timed"])
