"""Slow is not dead: what a thin line may delay, and what it must not."""

from random import Random

import pytest

from game.host.room.clock import WORK_WAIT_MS
from game.host.rules.timed.house_rules import ARRIVAL_MS
from game.page.session.drafts import Drafts
from game.protocol.limits import MOST_SLACK_MS
from tests.crowd import picture_of
from tests.effort import examples
from tests.page.stand_ins import StandInDevice, StandInPad
from tests.simulation.network import Pipe
from tests.simulation.thin import ThinLines

CROWDS = [(4, 0, 76, 15), (4, 0, 76, 60), (12, 0, 100, 15), (30, 30, 1_500, 15)]


@pytest.mark.parametrize(
    ("players", "watchers", "kbit_s", "kilobytes"),
    examples(CROWDS, quick=CROWDS[:3]),
)
def test_nobody_redials_and_no_clock_runs_before_the_pictures_are_there(players, watchers, kbit_s, kilobytes):
    figures = ThinLines(kbit_s, kilobytes).crowd.gather(players, watchers, cap="4").play(albums=1)
    assert (figures.redials, figures.late_s, figures.at_clock_start) == (0, 0, [1])


def test_add_ons_layers_cost_no_drawing_time():
    figures = ThinLines(1_500).crowd.gather(12, 0, flow="add_on").play(albums=0)
    assert figures.late_s == 0 and max(figures.held_s) > 8


def test_a_crowd_on_the_thinnest_line_stays_connected_and_its_clock_waits_only_so_long():
    figures = ThinLines(100).crowd.gather(30, 30, cap="4").play(albums=1)
    assert figures.redials == 0
    assert figures.album_held_s == [pytest.approx(ARRIVAL_MS / 1000, abs=MOST_SLACK_MS / 1000)]


def at_a_pass(lines, players=4, steps=1, **settings):
    """Everybody has just handed in that many turns."""
    crowd = lines.crowd.gather(players, 0, **settings).start()
    for _ in range(steps):
        crowd.take_turn()
    return crowd


def test_a_line_that_turns_thin_between_two_passes_loses_nobody():
    lines = ThinLines(50_000)
    crowd = at_a_pass(lines, 12, steps=3, cap="4")
    crowd.idle(5_000)
    lines.machine.uplink.kbit_s = 76
    crowd.take_turn()
    crowd.take_turn()
    assert [guest.dials for guest in crowd.players] == [1] * 11


def test_a_frame_that_waits_twice_behind_a_turns_first_pictures_cuts_nobody_off():
    lines, line = ThinLines(10_000), Pipe(1_000)
    lines.own_lines[1] = {"down": line}
    crowd = at_a_pass(lines, steps=2)
    guest, began_ms = crowd.players[0], lines.now()
    line.carry(5_000 * line.kbit_s // 8, began_ms)  # 5 s of other traffic
    crowd.until(lambda: not guest.client.is_live() or lines.now() - began_ms > 6_000)
    assert guest.client.is_live() and guest.dials == 1


@pytest.mark.parametrize(("into_turn_ms", "within_s"), [(0, 5.6), (3_000, 2.6)])
def test_a_line_that_dies_is_still_noticed(into_turn_ms, within_s):
    lines = ThinLines(10_000)
    crowd = at_a_pass(lines, steps=2)
    crowd.idle(into_turn_ms)
    lines.last_wire(1).cut(page_notices=False, host_notices=False)
    assert crowd.until(lambda: not crowd.players[0].client.is_live()) <= within_s


def test_one_guests_thin_line_slows_nobody_else():
    lines = ThinLines(10_000, kilobytes=60)
    lines.own_lines[1] = {"down": Pipe(76)}
    crowd = at_a_pass(lines, 8, steps=4, cap="4")
    crowd.take_turn()
    crowd.idle(8_000)
    slow, *others = crowd.players
    assert [len(guest.client.parcels) for guest in others] == [8 + 16] * 6
    assert slow.dials == 1 and slow.client.is_live() and len(slow.client.parcels) < 8


def test_answers_and_clocks_go_ahead_of_a_backlog_of_pictures():
    lines, answered = ThinLines(100), []
    crowd = at_a_pass(lines, 8, steps=5, cap="4")
    crowd.idle(5_000)
    guest = crowd.players[-1].client
    guest.request("vote", 0, crowd.players[-1].seat, answered.append)
    lines.host.request("pause", True)
    crowd.idle(2_000)
    assert answered and all(player.client.view["room"]["paused"] for player in crowd.players)
    assert len(guest.parcels) < 8


def test_players_and_big_screens_have_an_album_before_watchers():
    crowd = at_a_pass(ThinLines(300), steps=0)
    *_, screen = map(crowd.arrive, ("watch", "watch", "watch", "screen"))
    for _ in range(4):
        crowd.take_turn()

    def has_the_album(guest):
        album = guest.client.parcels.get(guest.client.view["albums"][0], {"links": [{"kind": "picture"}]})
        return all(
            link.get("content") in guest.client.parcels for link in album["links"] if link["kind"] != "text"
        )

    crowd.until(lambda: screen.client.view["albums"] and all(map(has_the_album, [*crowd.players, screen])))
    pictures = [parcel for watcher in crowd.watchers[:3] for parcel in watcher.client.parcels.values()]
    # Of their six. They get only what room the last player's own line leaves.
    assert sum(isinstance(parcel, str) for parcel in pictures) <= 1


def test_one_player_going_away_costs_a_crowd_a_few_bytes_each():
    lines = ThinLines(1_500)
    crowd = lines.crowd.gather(30, 30)
    crowd.watchers.pop().client.connection.end()
    before = lines.wires[0].characters["down"]
    crowd.until(lambda: crowd.players[0].client.view["players"][-1]["away"])
    assert lines.wires[0].characters["down"] - before < 500
    assert crowd.players[0].client.view["players"] == lines.host.view["players"]


@pytest.mark.parametrize("host_notices", [True, False])
def test_a_picture_gets_through_channels_that_each_carry_only_part_of_it(host_notices):
    lines = ThinLines(10_000, kilobytes=60)
    lines.own_lines[1] = {"down": Pipe(100)}
    crowd = at_a_pass(lines, steps=2)
    guest = crowd.players[0]
    for _ in range(4):
        crowd.idle(2_500)
        if guest.lacks_work():
            lines.last_wire(1).cut(page_notices=True, host_notices=host_notices)
    links = lines.machine.room.live.state.game.state.chains.links.values()
    [key] = guest.task["pictures"]
    assert guest.dials > 2
    assert guest.client.parcels[key] == next(link.content for link in links if link.key == key)


@pytest.mark.parametrize("host_notices", [True, False])
def test_a_drawing_is_handed_in_through_channels_that_each_carry_only_part_of_it(host_notices):
    lines, answers, work = ThinLines(10_000), [], picture_of(60, Random(2))
    lines.own_lines[1] = {"up": Pipe(100)}
    crowd = at_a_pass(lines)
    guest = crowd.players[0]
    guest.client.request("submit", work, guest.seat, answers.append)
    for _ in range(4):
        crowd.idle(2_500)
        if not answers:
            lines.last_wire(1).cut(page_notices=True, host_notices=host_notices)
    assert guest.dials > 2 and [answer["refusal"] for answer in answers] == [""]
    assert work in [link.content for link in lines.machine.room.live.state.game.state.chains.links.values()]


class SlowArtist:
    """A guest with a 76 kbit/s uplink, at the first drawing."""

    def __init__(self):
        self.lines = ThinLines(10_000)
        self.lines.own_lines[1] = {"up": Pipe(76)}
        self.crowd = at_a_pass(self.lines)
        self.client, self.pad, self._rng = self.crowd.players[0].client, StandInPad(), Random(3)
        self.drafts = Drafts(self.client, StandInDevice(self.lines.now, {}), lambda: self.pad)
        self.client.on_view = self.drafts.follow
        self.drafts.follow()
        self.crowd.on_tick = self.drafts.tick
        self.crowd.idle(1_000)

    def draw(self):
        self.pad.picture = picture_of(60, self._rng)
        self.drafts.changed()
        return self.pad.picture

    def wait_until(self, left_ms):
        self.crowd.until(lambda: self.client.clock()["left_ms"] <= left_ms)

    def handed_in(self):
        chains = self.lines.machine.room.live.state.game.state.chains
        seat = self.crowd.players[0].seat
        return next(
            link.content for slot, link in chains.links.items() if slot[-1] == "1" and link.author == seat
        )


def test_drafts_do_not_pile_up_in_front_of_done():
    artist = SlowArtist()
    for _ in range(13):
        work = artist.draw()
        artist.crowd.idle(3_000)
    artist.drafts.done()
    assert artist.crowd.until(lambda: not artist.client.pending) < 16
    assert artist.handed_in() == work


@pytest.mark.parametrize("presses_done", [True, False])
def test_work_that_is_on_its_way_at_zero_counts_and_the_others_are_told(presses_done):
    artist = SlowArtist()
    artist.wait_until(4_000)
    artist.draw()
    artist.wait_until(500)
    work = artist.draw()
    if presses_done:
        artist.drafts.done()
    artist.crowd.idle(3_000)
    assert artist.lines.host.clock_awaits() == "work"
    artist.crowd.until(lambda: artist.client.view["game"]["step"] == 2)
    assert artist.handed_in() == work


def test_a_device_that_never_stops_sending_holds_a_pass_only_so_long():
    artist = SlowArtist()
    artist.wait_until(1_000)
    artist.crowd.on_tick = lambda: artist.client.connection.send("+ ")
    artist.client.tick = lambda: None
    artist.client.send = lambda _: None
    held_s = artist.crowd.until(lambda: artist.lines.host.view["game"]["step"] == 2)
    assert held_s == pytest.approx(WORK_WAIT_MS / 1000 + 2.5, abs=1.5)


def test_end_early_waits_for_a_draft_that_is_coming_in():
    artist = SlowArtist()
    artist.crowd.on_tick = lambda: None
    work = artist.draw()
    artist.lines.host.request("finish")
    artist.crowd.until(lambda: artist.lines.host.view["game"]["phase"] != "passing")
    assert artist.handed_in() == work


def test_a_new_device_fetches_a_large_draft_without_silencing_the_hosts_line():
    artist = SlowArtist()
    work, crowd, pad = artist.draw(), artist.crowd, StandInPad()
    crowd.idle(12_000)
    artist.lines.machine.uplink.kbit_s = 76
    drafts = Drafts(artist.client, StandInDevice(artist.lines.now, {}), lambda: pad)
    artist.client.on_view = drafts.follow
    drafts.follow()
    crowd.until(lambda: pad.picture or not all(guest.client.is_live() for guest in crowd.players))
    assert pad.picture == work


def test_the_largest_drafts_are_no_misuse_while_the_clock_waits_at_zero():
    lines = ThinLines(100_000, delay_ms=2)
    crowd = at_a_pass(lines)
    guest, work = crowd.players[0], picture_of(63, Random(4))
    for _ in range(2 * WORK_WAIT_MS // 300):
        guest.client.send_draft(guest.seat, work)
        crowd.idle(300)
    assert guest.dials == 1
