"""The teacher's overview: every seat's work in this pass, sent as asides of the topic "desks" to the host's own page.

Action          Value               Effect
withhold        [seat, whether]     an automatic page goes on in place of whatever that seat hands in in this pass
send_back       seat                they have their turn again, with time for it
keep_looking                        this pass ends only with pass_on
pass_on                             ends a pass in which everybody is done
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from game.protocol.messages import LongText
from game.protocol.views import Task, View

# In a game with a clock, a finished pass goes on by itself after this long, so that no class waits for a busy teacher.
LOOK_MS = 10_000

Progress: TypeAlias = Literal["working", "done", "automatic"]


class Desk(TypedDict):
    seat: str
    progress: Progress
    work: LongText  # words, or a packed picture that nobody has checked yet
    account: NotRequired[str]  # see accounts.py
    # Only the first time in a pass: what they were asked, and the pictures that it names, packed.
    task: NotRequired[Task]
    pictures: NotRequired[list[LongText]]


class Desks(TypedDict):
    """Those that have changed."""

    turn: str
    desks: list[Desk]


def is_overseen(view: View) -> bool:
    """Whether a teacher is being shown the work of a pass."""
    table, game = view["table"], view["game"]
    return bool(table and game and game["phase"] == "passing" and table["settings"].get("overview") == "on")


def awaits_teacher(view: View) -> bool:
    table = view["table"]
    return bool(table and table.get("awaits_teacher"))
