"""What the teacher's page knows of each pupil's desk in this pass. None of it is saved."""

from typing import cast

from game.protocol.layering import under_the_ink
from game.protocol.overview import Desk, Desks, Progress
from game.protocol.reflection import shape_of
from game.protocol.shapes import fits
from game.protocol.views import Task

_DESKS = shape_of(Desks)


class PupilsDesk:
    def __init__(self, task: Task, pictures: list[str]) -> None:
        self.task = task
        self.is_drawing = task["kind"] == "draw"
        self.under = pictures[: len(under_the_ink(task))] if self.is_drawing else []
        self.source = pictures[len(self.under) :]  # what they work from, unless it is on their paper
        self.progress: Progress = "working"
        self.work = self.account = ""
        self.earlier_work = ""
        self.changes = 0  # of the work

    def take(self, desk: Desk) -> None:
        self.progress, self.account = desk["progress"], desk.get("account", "")
        if desk["work"] != self.work:
            self.earlier_work, self.work = self.work, desk["work"]
            self.changes += 1

    def layers(self, work: str) -> list[str]:
        return self.under + [work] if work else self.under


class DeskStore:
    def __init__(self, turn: str) -> None:
        self.turn = turn
        self.by_seat: dict[str, PupilsDesk] = {}

    def take(self, value: object) -> None:
        told = cast("Desks", value)
        for desk in told["desks"] if fits(value, _DESKS) and told["turn"] == self.turn else ():
            seat = desk["seat"]
            if seat not in self.by_seat and "task" in desk:
                self.by_seat[seat] = PupilsDesk(desk["task"], desk.get("pictures", []))
            if seat in self.by_seat:
                self.by_seat[seat].take(desk)

    def are_all_in(self, seats: list[str]) -> bool:
        return all(seat in self.by_seat and self.by_seat[seat].progress != "working" for seat in seats)
