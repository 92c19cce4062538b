"""What every screen promises. Flows come from the rule sets and screens from the source, so none is listed here."""

import re

import pytest

from game.page.net.connection import DESERTED_AFTER_MS
from game.protocol.limits import TEXT_CHARACTERS
from tests.browser.party import Party
from tests.browser.promises.inspector import LAYOUT, LONG_MESSAGE, LONG_NAME, Inspector
from tests.browser.promises.tours import LONG_TEXT, Tour, every_game, scripted_move, turn_a_page
from tests.browser.servers import ROOT
from tests.browser.stage import Stage
from tests.evening import Device, picture


def a_game(settings):
    return lambda party, inspector: Tour(party, inspector, **settings).gather(4).play()


def a_full_table_where_everything_is_tied(party, inspector):
    tour = Tour(party, inspector).gather(12)
    stage, table = tour.stage, tour.stage.room.live
    tour.look()
    stage.start()
    while table.game_view()["phase"] == "passing":
        stage.scripted_turns()
        if table.game_view()["step"] < 2:
            tour.look()
        for actor in (tour.host, tour.guest):
            actor.take_turn(LONG_TEXT)
    while table.game_view()["phase"] == "reveal":
        if table.game_view()["showing"] == 0:
            tour.look()
            stage.wait(15.5)
            tour.look()
            stage.host.do("present", "host")
        voters = [player for player in stage.players if {1, 2} <= set(player.task["links"])]
        for voter, link in zip(voters, (1, 2)):
            voter.do("vote", link)
        stage.wait(4.2)
        stage.host.do("continue")
    results = table.results()
    assert [len(award["winners"]) for award in results["awards"]] == [12] * 3
    while table.is_playing():
        tour.look()
        stage.wait(1.3)
    tour.look()


def a_crowd_on_the_big_screen(settings):
    def tour(party, inspector):
        plain = {"size": "standard", "start": "app", "venue": "party", "preview": "off", "overview": "off"}
        stage = Stage(party, **settings | plain)
        table, screen = stage.room.live, stage.big_screen()
        stage.fill_up(table.plan()["most"], "Bartholomew {}").start()
        while table.is_playing():
            stage.catch_up()
            if not table.working():
                inspector.look(screen, f"a crowd: {settings}")
            if table.phase() == "finale" and stage.host.client.finale_ms() < 20_000:
                stage.wait(12)  # a page, and then the last beat
            elif not (
                scripted_move(stage) or turn_a_page(stage) or stage.host.ask("continue")["refusal"] == ""
            ):
                stage.wait(5)
            if table.phase() not in ("finale", "over") and (
                table.game_view()["showing"] > 0 or table.game_view().get("round", 1) > 1
            ):
                stage.host.do("finish")
        inspector.look(screen, f"after a crowd: {settings}")

    return tour


def a_class_at_tables(party, inspector):
    tour = Tour(party, inspector, **every_game()["Classroom"] | {"group_reveal": "best"}).gather(8)
    for name in "KL":
        Device(tour.stage, "").do("watch", LONG_NAME.format(name))
    tour.stage.catch_up()
    inspector.look_again_at_dialogs(tour.host, "knocks")
    for knock in tour.stage.host.view["you"]["knocks"]:
        tour.stage.host.do("turn_away", knock["id"])
    tour.play()


def pictures_in_words(party, inspector):
    tour = Tour(party, inspector).gather(4)
    tour.stage.players[0].do("describe_pictures", True)
    tour.stage.start().everybody_moves()
    tour.guest.stroke()
    tour.guest.press("Done")
    tour.look()


def a_moderator_with_an_avatar_to_check(party, inspector):
    tour = Tour(party, inspector, **every_game()["Stream"]).gather(4)
    tour.stage.players[0].do("avatar", picture())
    tour.stage.host.do("appoint", [tour.guest.member.id, True])
    tour.stage.catch_up()
    tour.look()
    inspector.look_again_at_dialogs(tour.guest, "a moderator")
    tour.play()


def the_widest_thing_to_draw(party, inspector):
    """In the rule set with the longer reminder."""
    text, stage = "W" * TEXT_CHARACTERS, Stage(party, rules="sketchbooks", start="own")
    guest = stage.guest_page()
    stage.fill_up(4).start().catch_up()
    while guest.screen != "write":
        stage.host.do("begin" if guest.screen == "demo" else "continue")
        stage.catch_up()
    for player in (guest, *stage.players):
        player.take_turn(text)
    stage.catch_up()
    inspector.look(guest, "widest")
    guest.page.evaluate("text => glue.page.say(text)", LONG_MESSAGE * 3)
    stage.sync()
    assert guest.page.evaluate(LAYOUT, {"prompt": text}) == ["the message is cut"]


def a_restarted_round(party, inspector):
    tour = Tour(party, inspector, rules="sketchbooks").gather(4)
    tour.stage.start().host.do("restart")
    tour.look()


def a_host_who_is_done_first(party, inspector):
    tour = Tour(party, inspector, pace="untimed", take_back="on").gather(4)
    tour.stage.start().everybody_moves()
    tour.host.take_turn()
    tour.stage.catch_up()
    inspector.look(tour.host, "done first")


def the_largest_lobby(party, inspector):
    tour = Tour(party, inspector, size="any").gather(30)
    tour.look()
    tour.stage.start().catch_up()
    tour.look()


def a_shared_phone(party, inspector):
    tour = Tour(party, inspector, pace="untimed")
    tour.guest.share_with("Chidi")
    tour.gather(4).play()


def avatars_on_a_shared_phone(party, inspector):
    stage = Stage(party, pace="untimed")
    host = stage.host_page()
    host.share_with(LONG_NAME.format("X"))
    host.press(host.button(re.compile("^Draw Wolf")))
    host.stroke()
    inspector.look(host)
    host.press("Done")
    inspector.look(host)
    inspector.look_again_at_dialogs(host, "avatars")


def an_outage(party, inspector):
    tour = Tour(party, inspector).gather(4)
    stage = tour.stage.start()
    stage.everybody_moves()
    for player in stage.players:
        player.close_tab()
    tour.guest.cut_off()
    stage.catch_up()
    for actor in (tour.host, tour.screen):
        assert "The clock" in actor.message()
        inspector.look(actor, "outage")


def the_ways_in_and_out(party, inspector):
    stage = Stage(party)
    host = stage.device("Ana")
    host.page.add_init_script("addEventListener('DOMContentLoaded', () => (stage.hostStage = 'failed'))")
    host.open(party.url)
    host.loads_the_rest()
    inspector.look(host)
    host.page.get_by_label("Your name").fill("Ana")
    host.press("Host a game")
    inspector.look(host)
    host.press("Back to the start")
    inspector.look(host)

    guest = stage.device("Bo")
    guest.open(party.url + "#7GQ2M4XD")
    inspector.look(guest)
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("Join")
    guest.loads_the_rest()
    guest.cut_off("no-room")
    guest.page.evaluate("glue.page.say('')")
    inspector.look(guest)
    stage.wait(DESERTED_AFTER_MS / 1000)
    inspector.look(guest)
    guest.reload()
    inspector.look(guest)
    guest.reconnect()
    other_tab = Device(stage, "", token=guest.member.token)
    stage.catch_up()
    inspector.look(guest)
    other_tab.close_tab()
    stage.arrive("Bo", "claim")
    stage.catch_up()
    stage.host.do("admit", stage.host.view["you"]["knocks"][0]["id"])
    stage.catch_up()
    inspector.look(guest)
    stage.host.ask("close")
    inspector.look(guest)


TOURS = {name: a_game(settings) for name, settings in every_game().items()}
# One for each thing that a big screen can show: the first game with that flow, scoring, and so on.
_ON_SHOW = ("flow", "scoring", "artists", "meaning", "groups")
_CROWDS = {tuple(map(game.get, _ON_SHOW)): (name, game) for name, game in reversed(every_game().items())}
TOURS |= {f"a crowd at {name}": a_crowd_on_the_big_screen(game) for name, game in _CROWDS.values()}
TOURS |= {
    tour.__name__.replace("_", " "): tour
    for tour in (
        a_full_table_where_everything_is_tied,
        a_class_at_tables,
        pictures_in_words,
        a_moderator_with_an_avatar_to_check,
        the_widest_thing_to_draw,
        a_restarted_round,
        a_host_who_is_done_first,
        the_largest_lobby,
        a_shared_phone,
        avatars_on_a_shared_phone,
        an_outage,
        the_ways_in_and_out,
    )
}


@pytest.fixture(scope="module")
def inspector():
    return Inspector()


@pytest.fixture(scope="module")
def take(browser, site, inspector):
    """Each tour is taken once, and skips the screens that earlier ones have looked at."""
    faults = {}

    def take_tour(name):
        if name not in faults:
            party, inspector.faults = Party(browser, site.url), []
            faults[name] = ["the tour did not finish"]
            try:
                TOURS[name](party, inspector)
                faults[name] = inspector.faults + party.faults
            finally:
                print(*inspector.faults, sep="\n")
                party.close()
        return faults[name]

    return take_tour


@pytest.mark.parametrize("name", TOURS)
def test_every_screen_keeps_its_promises(take, name):
    assert take(name) == []


def test_the_tours_come_to_every_screen_and_dialog(take, inspector):
    for name in TOURS:
        take(name)
    source = "".join(path.read_text("utf-8") for path in (ROOT / "game/page").rglob("*.py"))
    first_arguments = re.findall(r"(?<![\w])(?:screen|notice)\(\s*(\"[^,]*),", source)
    screens = {
        name for argument in first_arguments for name in re.findall(r'(?<!== )(?<!\[)"(\w+)"', argument)
    }
    assert {"home", "draw", "watch", "write", "scores"} < screens
    assert screens - inspector.screens == set()
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "game/page/screens").rglob("*.py"))
    dialogs = {name.lower() for name in re.findall(r"class (\w+)\(Dialog", sources)}
    assert {"menu", "rename"} < dialogs
    assert dialogs - inspector.dialogs == set()
