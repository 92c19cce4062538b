"""A fault in the host's own code costs one request at most."""

import json

import pytest

from game.host import worker
from game.host.room.delivery import Delivery
from game.host.room.room import Outcome
from game.host.rules.timed import game as timed
from tests.evening import Evening


class ThroughTheWorker:
    def __init__(self, records):
        self._authority = worker.open_room(json.dumps(records))

    def _call(self, *arguments):
        orders = json.loads(self._authority.hear(*arguments))
        if records := orders["records"]:
            orders = json.loads(self._authority.written(True))
        return Outcome(records, orders["sends"], orders["wait_ms"])

    def connect(self, connection_id, now_ms, is_local):
        return self._call("open_local" if is_local else "open", connection_id, "", now_ms)

    def disconnect(self, connection_id, now_ms):
        return self._call("close", connection_id, "", now_ms)

    def receive(self, connection_id, frame, now_ms):
        return self._call("frame", connection_id, frame, now_ms)

    def tick(self, now_ms):
        return self._call("tick", "", "", now_ms)


@pytest.fixture
def evening():
    evening = Evening().start()
    evening.all_take_turn()
    evening.reload_host()
    evening.room = ThroughTheWorker(evening.records)
    evening.wait(1)
    return evening


def test_a_request_that_raises_part_way_is_undone_and_refused(evening, monkeypatch, capsys):
    for player in evening.players[1:]:
        player.take_turn()
    honest = Delivery.deliver

    def fail_once_everything_is_queued(*arguments):
        honest(*arguments)
        monkeypatch.undo()
        raise KeyError("a planted fault")

    monkeypatch.setattr(Delivery, "deliver", fail_once_everything_is_queued)
    with pytest.raises(AssertionError, match="fault"):
        evening.host.take_turn()
    evening.wait(1)
    assert "a planted fault" in capsys.readouterr().err
    assert [player.view["working"] for player in evening.players] == [[evening.host.seat]] * 4
    evening.host.take_turn()
    assert all(player.task["pictures"][0] in player.client.parcels for player in evening.players)


def test_rules_that_keep_raising_pause_the_game_and_the_host_can_still_end_it(evening, monkeypatch):
    honest = timed.settle

    def settle(game, moment):
        assert game.chains.finished, "a planted fault"
        return honest(game, moment)

    evening.players[1].take_turn()
    monkeypatch.setattr(timed, "settle", settle)
    evening.wait(3)
    assert all(player.view["room"]["paused"] and player.client.is_live() for player in evening.players)
    evening.host.do("finish")
    assert sum(len(album["links"]) for album in evening.host.albums) == 5


def test_a_newer_save_opens_no_room():
    assert worker.open_room('{"room/version": "99"}') is None
