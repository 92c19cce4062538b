"""Nothing is sent before what it acknowledges is written, and bad storage stops no game."""

import pytest

from game.host.room.room import Outcome
from game.host.saver import PATIENCE_MS, RETRY_MS, Orders, Saver


def outcome(frame, **records):
    return Outcome(records, [("1", frame)], len(frame))


def frames(orders):
    return [frame for _, frame in orders.sends]


@pytest.fixture
def saver():
    """With a write under way."""
    saver = Saver()
    assert saver.take(outcome("first", a="1", b="1")) == Orders({"a": "1", "b": "1"}, alarm_ms=PATIENCE_MS)
    return saver


def test_what_changes_nothing_is_sent_at_once():
    assert Saver().take(outcome("beat")) == Orders(sends=[("1", "beat")], wait_ms=4)


def test_nothing_overtakes_a_send_that_waits_for_its_write(saver):
    assert saver.take(outcome("beat")) == Orders()
    assert saver.written(True) == Orders(sends=[("1", "first"), ("1", "beat")], wait_ms=4)
    assert saver.ring() == Orders()


def test_changes_made_during_a_write_share_the_next_and_wait_for_it(saver):
    assert saver.take(outcome("second", a="2", c="2")) == saver.take(outcome("third", a=None)) == Orders()
    orders = saver.written(True)
    assert (frames(orders), orders.records) == (["first"], {"a": None, "c": "2"})
    assert frames(saver.written(True)) == ["second", "third"]


def test_a_failed_write_warns_once_and_goes_again_under_later_changes(saver):
    orders = saver.written(False)
    assert (frames(orders), orders.warns) == (["first"], True)
    assert not saver.take(outcome("beat")).records
    orders = saver.take(outcome("second", a="2"))
    assert (frames(orders), orders.records) == (["second"], {"a": "2", "b": "1"})
    assert not saver.written(False).warns


def test_a_failed_write_goes_again_though_nothing_more_changes(saver):
    assert saver.written(False).alarm_ms == RETRY_MS
    assert saver.ring().records == {"a": "1", "b": "1"}


def test_a_stuck_write_holds_nobody_up_until_the_saved_room_has_caught_up(saver):
    assert saver.ring() == Orders(sends=[("1", "first")], wait_ms=5, warns=True)
    orders = saver.take(outcome("second", a="2"))
    assert (frames(orders), orders.records) == (["second"], {})
    assert saver.written(True).records == {"a": "2"}
    assert frames(saver.take(outcome("beat"))) == ["beat"]
    saver.written(True)
    assert frames(saver.take(outcome("third", a="3"))) == []


def test_nothing_is_written_over_a_room_that_could_not_be_read():
    saver = Saver(may_write=False)
    assert saver.take(outcome("first", a="1")) == Orders(sends=[("1", "first")], wait_ms=5, warns=True)
    assert saver.take(outcome("second", a="2")) == Orders(sends=[("1", "second")], wait_ms=6)
