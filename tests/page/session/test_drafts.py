import pytest

from game.host.room.last_call import LONGEST_WAIT_MS
from game.page.session.drafts import DRAFT_EVERY_MS, Drafts
from tests.evening import Device, Evening, picture
from tests.host.rules.sketchbooks import play as sketchbooks
from tests.page.stand_ins import StandInDevice, StandInPad


class Page:
    def __init__(self, device, storage):
        self.device, self.evening, self.client = device, device.evening, device.client
        self.storage, self.pad, self.said = storage, StandInPad(), []
        self.drafts = Drafts(self.client, StandInDevice(lambda: self.evening.now, storage), lambda: self.pad)
        self.drafts.on_problem = self.said.append
        self.client.on_view = self.drafts.follow
        self.client.on_parcel = lambda _: self.drafts.follow()
        self.drafts.follow()
        self.evening.flush()

    def draw(self, number):
        self.pad.picture = picture(number) if number else ""
        self.drafts.changed()

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.evening.wait(0.25)
            self.drafts.tick()
        self.evening.flush()

    def reload(self, storage=None):
        self.device.close_tab()
        self.device.reload()
        return Page(self.device, self.storage if storage is None else storage)

    def done(self):
        self.drafts.done()
        self.evening.flush()

    def go_deaf(self):
        """Its link still carries what it sends."""
        self.device.is_asleep = True

    def come_back(self):
        self.device.is_asleep = False
        self.client.connection.drop()
        self.wait(4)

    def hosts_copy(self):
        return self.evening.room.live.state.drafts.get(self.drafts.seat)


@pytest.fixture
def page():
    evening = Evening().start()
    evening.all_take_turn()
    for other in evening.players[:-1]:
        other.take_turn()
    return Page(evening.players[-1], {})


def work_in(page):
    links = page.evening.room.live.state.game.state.chains.links
    return next(
        link for slot, link in links.items() if slot.endswith(".1") and link.author == page.device.seat
    )


def test_a_reload_brings_back_the_draft_with_its_history(page):
    page.draw(1)
    page.wait(3)
    pad = page.reload().pad
    assert (pad.picture, pad.has_history) == (picture(1), True)


def test_a_new_device_gets_the_hosts_copy(page):
    page.draw(1)
    page.wait(3)
    assert page.reload(storage={}).pad.picture == picture(1)


def test_storage_that_has_fallen_behind_does_not_replace_the_hosts_later_copy(page):
    page.draw(1)
    page.wait(3)
    stale = dict(page.storage)
    page.draw(2)
    page.wait(3)
    page = page.reload(stale)
    page.wait(4)
    assert page.pad.picture == page.hosts_copy() == picture(2)


def test_a_tab_that_slept_picks_up_what_was_drawn_in_another(page):
    page.draw(1)
    page.wait(1)
    page.go_deaf()
    other = Page(Device(page.evening, "", token=page.device.token), page.storage)
    other.draw(2)
    other.drafts.keep()
    other.device.close_tab()
    page.come_back()
    assert page.pad.picture == page.hosts_copy() == picture(2)


@pytest.mark.parametrize("number", [2, 0], ids=["a new draft", "a cleared page"])
def test_a_draft_that_went_down_with_a_link_is_sent_again(page, number):
    page.draw(1)
    page.wait(DRAFT_EVERY_MS / 1000)
    page.client.connection.send, honest = lambda frame: None, page.client.connection.send
    page.draw(number)
    page.drafts.send_draft()
    page.client.connection.send = honest
    page.evening.reload_host()
    page.wait(5)
    assert page.hosts_copy() == page.pad.picture


def test_what_is_on_the_page_at_zero_counts(page):
    page.wait(74.5)
    page.pad.picture = picture(1)  # a stroke still under the finger
    page.wait(3)
    assert (work_in(page).content, page.said) == (picture(1), [])


def test_done_with_no_link_survives_a_reload(page):
    page.draw(1)
    page.client.connection.drop()
    page.done()
    page = page.reload()
    assert (work_in(page).content, page.said) == (picture(1), [])


def test_a_turn_that_is_handed_in_again_after_a_reload_does_not_come_back_on_screen(page):
    page.draw(1)
    page.client.connection.drop()
    page.done()
    page.device.reload()
    page.go_deaf()
    assert Page(page.device, page.storage).drafts.task is None


def test_done_whose_answer_was_lost_is_confirmed_after_the_turn_has_moved_on(page):
    page.draw(1)
    page.go_deaf()
    page.done()
    page.come_back()
    assert (page.drafts.task["kind"], page.client.pending, page.said) == ("describe", [], [])


@pytest.mark.parametrize(
    ("drafted", "said"),
    [(2, None), (1, "an earlier draft of it was used"), (0, "the game went on without it")],
)
def test_a_late_done_is_told_exactly_what_became_of_the_work(page, drafted, said):
    page.draw(drafted)
    page.wait(3)
    page.go_deaf()
    page.client.connection.drop()
    page.draw(2)
    page.done()
    page.wait(80)
    page.come_back()
    assert work_in(page).automatic == (not drafted)
    assert [text.partition(", so ")[2] for text in page.said] == ([said + "."] if said else [])


def test_a_draft_that_a_restart_threw_away_is_not_passed_off_as_taken():
    evening = sketchbooks.play_until(sketchbooks.table().start(), "passing", step=1)
    page = Page(evening.players[1], {})
    page.draw(1)
    page.wait(3)
    page.go_deaf()
    evening.host.do("restart")
    page.done()
    page.come_back()
    assert "went on without it" in page.said[0]


def test_a_drawing_that_time_runs_out_on_is_offered_for_keeping(page):
    kept = []
    page.drafts.on_handed_in = lambda seat, task, work: kept.append(work)
    page.draw(7)
    page.wait(77)
    assert kept == [picture(7)]


def test_copycats_look_is_used_up_only_while_it_can_be_seen():
    evening = Evening(flow="copycat").start()
    for _ in range(2):
        evening.all_take_turn()
    page = Page(evening.players[1], {})
    page.drafts.is_in_view = False
    page.wait(10)
    page = page.reload()
    evening.host.do("pause", True)
    page.wait(10)
    evening.host.do("pause", False)
    page.wait(7)
    assert page.drafts.is_glimpsing()
    page.wait(1.5)
    assert not page.drafts.is_glimpsing()
    assert not page.reload().drafts.is_glimpsing()


@pytest.mark.parametrize("action", ["finish", "skip", "remove", "admit"])
def test_the_last_moments_of_work_count_when_the_host_ends_a_turn(action):
    evening = Evening(pace="untimed").start()
    evening.all_take_turn()
    page, host = Page(evening.players[-1], {}), evening.host
    seat = page.device.seat
    page.draw(1)
    page.wait(0.5)
    new_phone = evening.arrive(page.device.name, "claim")
    evening.catch_up()
    page.draw(2)
    host.do(
        action, {"skip": [seat], "remove": seat, "admit": host.view["you"]["knocks"][0]["id"]}.get(action)
    )
    if action == "admit":
        evening.catch_up()
        assert Page(new_phone, {}).pad.picture == picture(2)
    else:
        links = evening.room.live.state.game.state.chains.links.values()
        assert [link.content for link in links if link.author == seat and link.key] == [picture(2)]


def test_end_early_waits_only_so_long_for_a_device_that_has_just_gone_silent(page):
    page.draw(1)
    page.wait(0.5)
    page.go_deaf()
    assert page.evening.host.ask("finish")["refusal"] == "unanswered"
    page.evening.wait(LONGEST_WAIT_MS / 1000)
    assert (page.evening.host.game["phase"], page.evening.host.client.pending) == ("reveal", [])
    assert work_in(page).content == picture(1)


def test_end_early_holds_though_a_pass_has_just_ended_but_not_twice(page):
    host = page.evening.host
    turn = host.client.turn()
    page.device.take_turn()
    assert [host.ask("finish", "passing", turn=turn)["refusal"] for _ in range(2)] == ["", "late"]
    assert host.game["phase"] == "reveal"


@pytest.mark.parametrize("is_in_another_tab", [False, True])
def test_counting_copycats_look_leaves_the_stored_draft_alone(is_in_another_tab):
    evening = Evening(flow="copycat").start()
    for _ in range(2):
        evening.all_take_turn()
    looking = Page(evening.players[1], {})
    drawing = Page(looking.device, looking.storage) if is_in_another_tab else looking
    drawing.draw(7)
    drawing.drafts.keep()
    looking.wait(1)
    looking.drafts.end_glimpse()
    assert drawing.reload().pad.picture == picture(7)


def test_reloads_buy_no_more_than_one_look_in_copycat():
    evening = Evening(flow="copycat").start()
    for _ in range(2):
        evening.all_take_turn()
    page, looked_s = Page(evening.players[1], {}), 0
    while page.drafts.is_glimpsing() and looked_s < 30:
        page.wait(2)
        page, looked_s = page.reload(), looked_s + 2
    assert looked_s == 8
