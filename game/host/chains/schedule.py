"""Who makes which kind of link for which chain at each step."""

from collections.abc import Callable, Sequence

from game.host.stored import stored
from game.protocol.views import LinkKind, StepKind


@stored("Step")
class Step:
    kind: StepKind
    makers: tuple[str, ...]  # by chain


Schedule = tuple[Step, ...]
Route = Callable[[int], int]  # how many seats from its owner a chain is after so many passes


def to_the_left(passes: int) -> int:
    return passes


def to_the_right(passes: int) -> int:
    return -passes


def nowhere(passes: int) -> int:
    return 0


def mixed(passes: int) -> int:
    """0, 1, -1, 2, -2...: a Williams square, in which nobody follows one player more than twice."""
    return (passes + 1) // 2 if passes % 2 else -(passes // 2)


def make_schedule(
    ring: Sequence[str], opening: StepKind, kinds: Sequence[LinkKind], offset: int, route: Route = to_the_left
) -> Schedule:
    """Chain n belongs to ring[n]. With offset 0 its owner makes the first link too."""
    size = len(ring)
    steps = [Step(opening, tuple(ring))]
    for index, kind in enumerate(kinds):
        distance = route((offset + index) % size)
        steps.append(Step(kind, tuple(ring[(chain + distance) % size] for chain in range(size))))
    return tuple(steps)
