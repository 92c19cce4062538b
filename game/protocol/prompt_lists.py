"""What the host makes of a prompt list, in answer to "read_list"."""

from typing import Literal, TypeAlias, TypedDict

from game.protocol.refusals import Reason

WayLabel: TypeAlias = Literal["tidied", "as_written", "split_up", "whole_lines", "every_cell", "column"]


class Way(TypedDict):
    """One way to read the list."""

    id: str
    label: WayLabel
    column: str  # a column's heading, or how it begins


class Examples(TypedDict):
    count: int
    first: str
    second: str


class Reading(TypedDict):
    ways: list[Way]  # none if there is no choice
    way: str
    prompts: list[str]
    problem: Reason | None  # why this way gives no prompts
    headings: Examples  # that were left out, with any totals
    marked: str  # a line whose bullet or number was taken off
    duplicates: Examples
