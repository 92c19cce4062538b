"""A class of 48 with the overview open: the host's work in the real worker, and the teacher's page."""

import random
from collections import defaultdict
from statistics import median

from game.host.pictures import pack
from game.page.net.asides import Asides
from game.page.rules.timed.modes import modes
from tests.bench.host_work import WorkerRoom
from tests.bench.measuring import Row, slowed, timed
from tests.browser.party import LAPTOP
from tests.browser.stage import Stage
from tests.evening import Evening
from tests.page.sketchpad.strokes import fit, random_walk

_PUPILS = 48
_CARD = next(mode for mode in modes() if mode.art == "classroom").settings
# Each is a share of the forty strokes of a finished picture.
_STAGES = (0.3, 0.7)
# Of the pupils, as each Done that is timed costs 48 receipts.
_TIMED = 10
_APART_S = 0.16


def _pictures(rng):
    strokes = ["p 1b1b1f 10 " + fit(random_walk(rng)) for _ in range(400)]
    return lambda share=1: pack("\n".join(rng.sample(strokes, int(40 * share))))


class _TimedRoom(WorkerRoom):
    """Adds up the work of a stretch of time, less the pages' receipts, which are calls of their own."""

    def __init__(self, page):
        super().__init__(page, "BENCHCLASS")
        self.spent_ms = 0

    def note(self, event, took_ms):
        if not event[2].startswith(('.{"type":"got"', '.{"type":"here"')):
            self.spent_ms += took_ms


def _lesson(room):
    """At its first drawing."""
    evening = Evening(1, room=room)
    teacher = evening.players.pop()
    teacher.do("set", [word for pair in _CARD.items() for word in pair])
    evening.players = [evening.arrive(f"Pupil {number}") for number in range(_PUPILS)]
    evening.catch_up()
    teacher.do("admit_all", [knock["id"] for knock in teacher.view["you"]["knocks"]])
    evening.start().all_take_turn()
    return evening


def _words(share=1):
    return "a cat on a very small bike"[: int(26 * share)]


def _host_work(page):
    """The times of each kind of action, each with the news of it that follows, which none shares with another."""
    room, by_kind, heard = _TimedRoom(page), defaultdict(list), []
    evening = _lesson(room)
    teacher, pupils = evening.host, evening.players
    Asides(teacher.client, lambda: evening.now).listen("desks", heard.append)

    def time(kind, seconds, act, *arguments):
        room.spent_ms = 0
        act(*arguments)
        evening.wait(seconds)
        by_kind[kind].append(room.spent_ms)

    for what, work in (("picture", _pictures(random.Random(1))), ("description", _words)):
        for share in _STAGES:
            for pupil in pupils:
                time(f"a draft of a {what}", 3 / _PUPILS, pupil.send_draft, work(share))
        for pupil in pupils[:_TIMED]:
            time(f"handing in a {what}", _APART_S, pupil.take_turn, work())
        for pupil in pupils[_TIMED:]:
            pupil.take_turn(work())
        evening.wait(_APART_S)
        for pupil in pupils[:3]:
            time("hiding", _APART_S, teacher.do, "withhold", [pupil.seat, True])
            time("sending back", _APART_S, teacher.do, "send_back", pupil.seat)
            time(f"handing in a {what}", _APART_S, pupil.take_turn, work())
        time("passing on", 0, teacher.do, "pass_on")
    assert len(heard) > 4 * len(_STAGES) and teacher.game["step"] == 3
    return by_kind


def _taps(party):
    """Each comes while the drafts of the last moment are being painted."""
    stage, picture = Stage(party, groups="on"), _pictures(random.Random(2))
    teacher = stage.host_page(**LAPTOP)
    teacher.pick("Classroom")
    stage.sync()
    stage.host.do("guard", False)
    stage.fill_up(_PUPILS).start().scripted_turns()
    for pupil in stage.players:
        pupil.send_draft(picture())
    stage.wait(1)
    teacher.page.wait_for_function(f"document.querySelectorAll('.desk [data-painted]').length >= {_PUPILS}")

    def tap(label, selector):
        for pupil in random.sample(stage.players, 6):
            pupil.send_draft(picture())
        stage.wait(0.5)
        took_ms = timed(teacher, label, selector)[0]
        stage.sync()
        return took_ms

    def each_kind(pupils):
        for pupil in pupils:
            its_tile = f'.desk:has([aria-label="Enlarge {pupil.name}’s page"])'
            yield tap(f"Hide {pupil.name}’s page", its_tile + ".withheld")
            yield tap(f"Send back {pupil.name}’s page", its_tile + ".again")
            yield tap(f"Enlarge {pupil.name}’s page", "dialog[open] [data-painted]")
            yield tap("Close", "#page:not(:has(dialog))")

    on_a_laptop = list(each_kind(stage.players[:3]))
    teacher.page.set_viewport_size({"width": 390, "height": 844})
    with slowed(teacher):
        return on_a_laptop, list(each_kind(stage.players[3:5]))


def rows(bench):
    with bench.party() as party:
        page = party.device("Host").page
        page.goto(party.url)
        by_kind = _host_work(page)
    everything = [took_ms for times in by_kind.values() for took_ms in times]
    yield Row("The host's work for an action, 48 players and the overview", median(everything), "ms", 15)
    once_a_pass = by_kind.pop("passing on")
    worst = max(by_kind, key=lambda kind: median(by_kind[kind]))
    yield Row(f"The same for the costliest kind, {worst}", median(by_kind[worst]), "ms", 15)
    yield Row("The same for passing on, which deals to all 48", median(once_a_pass), "ms")
    with bench.party() as party:
        laptop, phone = _taps(party)
    yield Row("The teacher's page answers a tap, 48 players", median(laptop), "ms", 100)
    yield Row("The slowest of those taps", max(laptop), "ms", 100)
    yield Row("The same median on a phone", median(phone), "ms")
