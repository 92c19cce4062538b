"""Each rule set's screens."""

from game.page.rules.sketchbooks import rule_set as sketchbooks
from game.page.rules.timed import rule_set as timed
from game.page.screens.model import Model
from game.page.screens.rule_screens import RuleScreens

RULE_SETS: dict[str, RuleScreens[Model]] = {"timed": timed, "sketchbooks": sketchbooks}
