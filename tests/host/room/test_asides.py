"""The lane for what is never saved, with a source that lets every listener catch up."""

import pytest

from game.page.net.asides import Asides
from game.protocol.limits import ASIDE_GAP_MS, ASIDES_AHEAD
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


def test_a_page_that_only_sends_may_go_on_while_the_lane_is_open(evening):
    say(evening, Asides(evening.players[1].client, lambda: evening.now), *range(4 * ASIDES_AHEAD))
    assert evening.log.values == list(range(4 * ASIDES_AHEAD))


def test_a_stalled_channel_holds_too_few_to_be_taken_for_misuse(evening):
    guest = evening.players[1]
    asides, _ = listening(guest)
    stalled, guest.client.connection.send = [], lambda frame: stalled.append(frame)
    for number in range(10):
        asides.send("doodles", number)
        evening.wait(ASIDE_GAP_MS / 1000)
    assert guest.client.is_live() and sum("aside" in frame for frame in stalled) == ASIDES_AHEAD
