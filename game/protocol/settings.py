"""Every house rule, with its values. The first value is the default, and a `str` has values that the host finds.

The page holds only their words. The numbers behind them are in each rule set's own module here.
"""

from typing import Literal, TypeAlias, TypedDict

Start: TypeAlias = Literal["app", "own", "list"]
Pace: TypeAlias = Literal["normal", "faster", "slower", "untimed"]
Clock: TypeAlias = Literal["steady", "shrinking", "late"]
Size: TypeAlias = Literal["standard", "any"]
Scoring: TypeAlias = Literal["none", "friendly", "competitive"]
Direction: TypeAlias = Literal["left", "right"]
Reveal: TypeAlias = Literal["usual", "timed", "host"]  # usually only the standard game is timed
Sparks: TypeAlias = Literal["on", "off"]
Meaning: TypeAlias = Literal["off", "on"]  # whether it scores by surviving
Ending: TypeAlias = Literal["any", "text"]
Cap: TypeAlias = Literal["none", "4", "6", "8", "10", "12"]
Passing: TypeAlias = Literal["ring", "mixed", "own"]
Unseen: TypeAlias = Literal["off", "on"]
Prompt: TypeAlias = Literal["each", "question", "theme"]  # the last two are one for every album
Artists: TypeAlias = Literal["named", "guessed"]  # in a game of single pictures
Demonstration: TypeAlias = Literal["off", "on"]
Tools: TypeAlias = Literal["all", "stamps"]
TakeBack: TypeAlias = Literal["off", "on"]
Preview: TypeAlias = Literal["off", "on"]
Overview: TypeAlias = Literal["off", "on"]  # see overview.py
Venue: TypeAlias = Literal["party", "classroom", "stream"]  # see host/room/venues.py
Audience: TypeAlias = Literal["off", "on"]  # see host/room/audience.py
Filter: TypeAlias = Literal["off", "on"]
Groups: TypeAlias = Literal["off", "on"]  # see groups.py
GroupReveal: TypeAlias = Literal["own", "best"]  # each group's best comes after its own albums


class TimedSettings(TypedDict):
    flow: str
    prompt: Prompt
    artists: Artists
    pace: Pace
    clock: Clock
    reveal: Reveal
    sparks: Sparks
    meaning: Meaning
    ending: Ending
    cap: Cap
    passing: Passing
    unseen: Unseen
    size: Size
    groups: Groups
    group_reveal: GroupReveal


class SketchbooksSettings(TypedDict):
    scoring: Scoring
    category: str
    direction: Direction
    demonstration: Demonstration


class Settings(TimedSettings, SketchbooksSettings):
    rules: str
    start: Start
    packs: str  # see packs.py
    tools: Tools
    take_back: TakeBack
    preview: Preview
    audience: Audience
    overview: Overview
    venue: Venue
    filter: Filter
