"""The finale's timetable. It follows from the view alone, so every device that knows the time is at the same beat."""

from typing import Literal, TypeAlias

from game.protocol.results import Results, of_first_albums
from game.protocol.views import View

# A "call" builds up to what follows it. The last beat is the "winner", or where nobody has a place the "bow".
BeatKind: TypeAlias = Literal["call", "award", "memory", "place", "winner", "bow"]

# Three awards and a full podium reach the winner at 19.4 s of T11's 25. More awards share the same time.
_AWARDS = 3
_CALL_MS = 1_600
_PAGE_MS = 3_400
_PLACE_MS = 1_400
_MEMORIES = 3
_PODIUM = 3


class Beat:
    def __init__(self, at_ms: int, kind: BeatKind, number: int, leads_to: BeatKind | None = None) -> None:
        """`number` is an award's among the results, a memory's among the `memories`, or a place on the podium."""
        self.at_ms, self.kind, self.number = at_ms, kind, number
        self.subject = leads_to or kind


def timetable(view: View) -> list[Beat]:
    results = shared_results(view)
    awards = [n for n, award in enumerate(results["awards"]) if award["winners"]] if results else []
    beats, at_ms = [], 0
    subject: BeatKind = "award" if awards else "memory"
    call_ms, page_ms = [ms * _AWARDS // max(len(awards), _AWARDS) for ms in (_CALL_MS, _PAGE_MS)]
    for number in awards or range(len(memories(view))):
        beats += [Beat(at_ms, "call", number, subject), Beat(at_ms + call_ms, subject, number)]
        at_ms += call_ms + page_ms
    places = sorted(podium(results), reverse=True)
    for place in places[:-1]:
        beats.append(Beat(at_ms, "place", place))
        at_ms += _PLACE_MS
    if places:
        return beats + [Beat(at_ms, "call", 1, "winner"), Beat(at_ms + _CALL_MS, "winner", 1)]
    return beats + [Beat(at_ms, "bow", 0)]


def beat_at(beats: list[Beat], elapsed_ms: int) -> Beat:
    return ([beat for beat in beats if beat.at_ms <= elapsed_ms] or beats[:1])[-1]


def shared_results(view: View) -> Results | None:
    return view["results"] and of_first_albums(view["results"], _shared_albums(view))


def podium(results: Results | None) -> dict[int, list[str]]:
    """The seats on each step. Ties share a step, and it takes a point to stand on one."""
    points = results["points"] if results else {}
    scores = sorted(points.values(), reverse=True)
    steps: dict[int, list[str]] = {}
    for seat in sorted(points):
        place = scores.index(points[seat]) + 1
        if place <= _PODIUM and points[seat] > 0:
            steps.setdefault(place, []).append(seat)
    return steps


def memories(view: View) -> list[int]:
    """The albums that a game with no awards looks back on: those that scored most, or else the latest."""
    count, results = _shared_albums(view), view["results"]
    scores = results["albums"] if results else []
    points = [len(scores[index].get("points", ())) if index < len(scores) else 0 for index in range(count)]
    return sorted([index for _points, index in sorted(zip(points, range(count)))[-_MEMORIES:]])


def _shared_albums(view: View) -> int:
    """A host who checks albums first may hold more than the room has seen."""
    released = view["table"]["released"] if view["table"] else None
    return len(view["albums"][:released])
