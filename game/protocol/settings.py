"""Every house rule, with its values. The first value is the default, and a `str` has values that the host finds.

The page holds only their words. The numbers behind them are in each rule set's own module here.
"""

from typing import Literal, TypeAlias, TypedDict

Start: TypeAlias = Literal["app", "own", "list"]
Pace: TypeAlias = Literal["normal", "faster", "slower", "untimed"]
Size: TypeAlias = Literal["standard", "any"]
Scoring: TypeAlias = Literal["none", "friendly", "competitive"]
Direction: TypeAlias = Literal["left", "right"]


class TimedSettings(TypedDict):
    flow: str
    pace: Pace
    reveal: Literal["timed", "host"]
    sparks: Literal["on", "off"]
    ending: Literal["any", "text"]
    cap: Literal["none", "4", "6", "8", "10", "12"]
    passing: Literal["ring", "mixed"]
    size: Size


class SketchbooksSettings(TypedDict):
    scoring: Scoring
    category: str
    direction: Direction
    demonstration: Literal["off", "on"]


class Settings(TimedSettings, SketchbooksSettings):
    rules: str
    start: Start
    tools: Literal["all", "stamps"]
    preview: Literal["off", "on"]
