"""The lane for what is never saved, with a source that lets every listener catch up."""

import pytest

from game.page.net.asides import Asides
from game.protocol.limits import ASIDE_GAP_MS
from tests.evening import Device, Evening


class Log:
    def __init__(self):
        self.values = []

    def take(self, sender, value):
        self.values.append(value)

    def lacked(self, viewer, bookmark):
        had = bookmark or 0
        return (self.values[had], had + 1) if had < len(self.values) else None

    def wake_ms(self):
        return None


@pytest.fixture
def evening():
    evening = Evening()
    evening.log = evening.room._asides._sources["doodles"] = Log()
    return evening


def listening(device):
    asides, heard = Asides(device.client, lambda: device.evening.now), []
    asides.listen("doodles", heard.append)
    device.client.on_view = asides.follow
    device.evening.flush()
    return asides, heard


def say(evening, asides, *values):
    for value in values:
        assert asides.send("doodles", value)
        evening.flush()
        evening.wait(ASIDE_GAP_MS / 1000)


def test_asides_reach_those_who_listen_and_are_not_saved(evening):
    asides, heard = listening(evening.players[1])
    _, hosts = listening(evening.host)
    say(evening, asides, "psst", "oi")
    assert heard == hosts == ["psst", "oi"]
    assert "psst" not in str(evening.records) + str(evening.players[2].received)


def test_a_late_listener_catches_up_and_starts_afresh_on_a_new_channel(evening):
    say(evening, listening(evening.host)[0], 1, 2)
    late = evening.players[1]
    _, heard = listening(late)
    assert heard == [1, 2]
    late.client.start_again()
    evening.flush()
    assert heard == [1, 2, 1, 2]


def test_a_device_outside_the_room_neither_hears_nor_is_heard(evening):
    say(evening, listening(evening.host)[0], "inside")
    asides, heard = listening(Device(evening, "Stranger"))
    say(evening, asides, "outside")
    assert (heard, evening.log.values) == ([], ["inside"])


def test_a_page_sends_none_too_soon_or_while_its_work_is_on_the_way(evening):
    asides, _ = listening(evening.host)
    evening.host.client.request("submit", "work")
    assert not asides.send("doodles", 1)
    evening.flush()
    assert [asides.send("doodles", 2), asides.send("doodles", 3)] == [True, False]


@pytest.mark.parametrize(("seconds", "stays"), [(45, True), (300, False)])
def test_a_stalled_channels_backlog_is_no_misuse_but_a_flood_is(evening, seconds, stays):
    guest = evening.players[1]
    for _ in range(seconds * 1000 // ASIDE_GAP_MS):
        guest.client.send({"type": "aside", "topic": "doodles", "value": 0})
    evening.flush()
    assert guest.client.is_live() == stays
