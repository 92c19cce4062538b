"""Who may ask for what, and how long a moderator stays one."""

from typing import get_args

import pytest

from game.host.room.managing import FOR_THE_HOST
from game.protocol.messages import ActionName
from tests.evening import Device, Evening, picture

ROLES = ("host", "moderator", "player", "watcher", "screen", "stranger")
SHARED = {
    "release",
    "hide",
    "unhide",
    "approve_avatar",
    "reset_avatar",
    "admit",
    "admit_all",
    "turn_away",
    "rename",
    "remove",
}


def appointed(evening, device):
    evening.host.do("appoint", [device.seat, True])
    evening.catch_up()
    return device


def knocker(evening, name="Knocker", action="join"):
    device = Device(evening, name)
    device.do(action, name)
    evening.catch_up()
    return device


class Cast:
    """One of each role, in a reveal where an album, an avatar and a knock all wait."""

    def __init__(self):
        self.evening = evening = Evening(4, preview="on")
        self.host, self.moderator, self.player, self.target = evening.players
        self.watcher, self.screen = evening.arrive("Watcher", "spectate"), evening.arrive("", "screen")
        self.stranger = Device(evening, "Stranger")
        appointed(evening, self.moderator)
        self.target.do("avatar", picture(7))
        evening.start().play_passes().host.do("hide", [0, 2])
        self.host.do("guard", True)
        knocker(evening)
        self._state = evening.room.live.state

    def values(self):
        seat, you = self.target.seat, self.host.view["you"]
        return {
            "release": 0,
            "hide": [0, 1],
            "unhide": [0, 2],
            "approve_avatar": you["checks"]["avatars"][seat],
            "reset_avatar": seat,
            "admit": you["knocks"][0]["id"],
            "admit_all": [you["knocks"][0]["id"]],
            "turn_away": you["knocks"][0]["id"],
            "rename": [seat, "Polite"],
            "remove": seat,
        }

    def is_unchanged(self):
        live = self.evening.room.live
        return live.state is self._state and any(c.knocking for c in live.speakers.values())


@pytest.mark.parametrize("action", sorted(SHARED))
def test_the_host_and_moderators_keep_order_and_nobody_else_does(action):
    for allowed in ROLES[:2]:
        cast = Cast()
        value = cast.values()[action]
        for role in ROLES[2:]:
            assert getattr(cast, role).ask(action, value)["refusal"] == "host_only"
        assert cast.is_unchanged()
        getattr(cast, allowed).do(action, value)
        assert not cast.is_unchanged()


def test_every_other_request_that_runs_the_room_is_the_hosts_alone():
    cast = Cast()
    assert {"set", "close", "show_list", "appoint", "hide_invite"} < set(FOR_THE_HOST) - SHARED
    for action in set(FOR_THE_HOST) - SHARED:
        refusals = {role: getattr(cast, role).ask(action)["refusal"] for role in ROLES[1:]}
        assert (refusals, cast.is_unchanged()) == (dict.fromkeys(ROLES[1:], "host_only"), True), action


@pytest.mark.parametrize("phase", ["lobby", "passing", "reveal", "finale"])
def test_in_all_else_a_moderator_is_answered_as_any_player_is(phase):
    evening = Evening(4, pace="untimed")
    moderator, player = appointed(evening, evening.players[1]), evening.players[2]
    if phase != "lobby":
        evening.start()
    if phase in ("reveal", "finale"):
        evening.play_passes()
    if phase == "finale":
        evening.host.do("finish")
    evening.wait(6)
    before = evening.host.game
    for action in sorted(set(get_args(ActionName)) - {*FOR_THE_HOST, "leave", "submit"}):
        for value in (None, 1, "host", [evening.host.seat]):
            if action not in (
                "join",
                "watch",
                "spectate",
                "vote",
            ):  # the first to ask takes the name or the page
                assert moderator.ask(action, value)["refusal"] == player.ask(action, value)["refusal"], action
        evening.wait(0.5)
    assert evening.host.game == before


def test_a_moderator_has_no_say_over_the_host_another_moderator_a_bot_or_a_big_screen():
    evening = Evening(3)
    moderator, other = (appointed(evening, player) for player in evening.players[1:])
    bot, screen = evening.arrive("Bot", is_local=True, is_bot=True), evening.arrive("", "screen")
    for device in (evening.host, other, moderator, bot, screen):
        assert moderator.ask("remove", device.seat)["refusal"] == "host_only"
        assert moderator.ask("rename", [device.seat, "Renamed"])["refusal"] == "host_only"
    assert moderator.ask("reset_avatar", evening.host.seat)["refusal"] == "host_only"
    for device in (evening.host, bot, screen):
        assert evening.host.ask("appoint", [device.seat, True])["refusal"] == "not_a_guest"
    seat = evening.host.seat
    evening.host.close_tab()
    assert moderator.ask("remove", seat)["refusal"] == "host_only"


def test_only_the_host_hands_a_seat_over_and_the_role_does_not_go_with_it():
    evening = Evening()
    moderator, other = (appointed(evening, player) for player in evening.players[1:3])
    claimant = knocker(evening, other.name, "claim")
    knock = evening.host.view["you"]["knocks"][0]["id"]
    assert moderator.view["you"]["knocks"] == [] and moderator.ask("admit", knock)["refusal"] == "host_only"
    evening.host.do("admit", knock)
    evening.catch_up()
    for device in (claimant, other):
        assert device.ask("rename", [evening.players[3].seat, "Renamed"])["refusal"] == "host_only"
    assert [p["name"] for p in claimant.view["players"] if p.get("moderator")] == [moderator.name]


def test_the_role_outlasts_reloads_but_not_the_hosts_word_or_leaving():
    evening = Evening()
    moderator, guest = appointed(evening, evening.players[1]), evening.players[2]
    moderator.reload()
    evening.reload_host()
    evening.wait(3)
    moderator.do("rename", [guest.seat, "Renamed"])
    evening.host.do("appoint", [moderator.seat, False])
    assert moderator.ask("remove", guest.seat)["refusal"] == "host_only"
    appointed(evening.start(), moderator).do("leave")
    moderator.do("join", moderator.name)
    assert moderator.ask("remove", guest.seat)["refusal"] == "host_only"


def test_a3_a_moderator_is_told_nothing_more_of_the_passing_than_any_player():
    def told(moderates):
        evening = Evening(preview="on")
        viewer = evening.players[1]
        evening.host.do("appoint", [viewer.seat, moderates])
        evening.catch_up()
        viewer.received.clear()
        for _ in range(3):
            (evening if evening.host.game else evening.start()).all_take_turn()
            evening.catch_up()
        return [{**message, "n": 0} for message in viewer.messages if message.get("view") != {}]

    assert told(True) == told(False)


def test_a_player_whom_a_moderator_removes_is_asked_for_their_draft_first():
    evening = Evening().start()
    moderator, guest = appointed(evening, evening.players[1]), evening.players[2]
    evening.all_take_turn()
    guest.client.on_last_call = lambda: guest.client.send_draft(guest.seat, picture(99))
    moderator.do("remove", guest.seat)
    assert picture(99) in [link.content for link in evening.room.live.state.game.state.chains.links.values()]


def test_a_moderator_has_no_part_in_the_teachers_overview():
    evening = Evening(5, overview="on")
    evening.host.do("leave")
    evening.players.pop(0)
    moderator, pupil = appointed(evening, evening.players[0]), evening.players[1]
    for device in (evening.host, moderator):
        device.client.send({"type": "listen", "topics": ["desks"]})
    evening.start().all_take_turn()
    pupil.take_turn()
    evening.wait(3)
    kinds = [{message["type"] for message in device.messages} for device in (evening.host, moderator)]
    assert "aside" in kinds[0] - kinds[1]
    for action, value in (("withhold", [pupil.seat, True]), ("send_back", pupil.seat), ("pass_on", None)):
        assert moderator.ask(action, value)["refusal"] == "host_only"
