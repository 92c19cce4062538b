from game.host.pictures import MARK
from game.page.features.bots import doodling
from game.page.net.asides import Asides
from game.protocol.doodles import doodle_mark
from tests.page.features.bots.evening import BotEvening


def test_each_bot_that_is_done_adds_one_doodle_a_pass():
    evening, marks = BotEvening(people=2, bots=2, pace="untimed").start(), []
    person = evening.players[1]
    Asides(person.client, lambda: evening.now).listen("doodles", lambda change: marks.extend(change["marks"]))
    person.take_turn()
    evening.wait(10)
    drawn = list(marks)
    assert {mark[2:8] for mark in drawn} == {doodle_mark(bot["look"], "")[2:8] for bot in evening.bots}
    evening.wait(10)
    assert marks == drawn


def test_every_stroke_of_theirs_is_well_formed():
    paths = [f"M{x} {y}{rest}" for doodle in doodling._DOODLES for x, y, rest in doodle]
    assert paths and all(MARK.fullmatch(doodle_mark(0, path)) for path in paths)
