"""Each rule set's screens."""

from game.page.rules.sketchbooks import rule_set as sketchbooks
from game.page.rules.timed import rule_set as timed
from game.page.screens.model import Model
from game.page.screens.rule_screens import RuleScreens
from game.page.screens.rule_words import RuleWords, spelt_out

RULE_SETS: dict[str, RuleScreens[Model]] = {"timed": timed, "sketchbooks": sketchbooks}


def words_for(rules: str) -> RuleWords:
    """A saved game may be of rules that this page lacks."""
    return RULE_SETS[rules].WORDS if rules in RULE_SETS else RuleWords(spelt_out(rules))
