"""The rule sets that a host can pick, the default first."""

from typing import Any

from game.host.rule_set import RuleSet
from game.host.rules.sketchbooks import game as sketchbooks
from game.host.rules.timed import side_by_side as timed

RULE_SETS: dict[str, RuleSet[Any]] = {"timed": timed, "sketchbooks": sketchbooks}
