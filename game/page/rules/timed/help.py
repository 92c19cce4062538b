"""The timed game in a few sentences, by the house rules that the room has chosen."""

from game.page.rules.timed.house_rules import HouseRules
from game.page.screens.flow_words import DRAWING, flow_words
from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import note, steps
from game.page.ui.tree import Node, h
from game.page.ui.words import N_, _, ngettext, sentences
from game.protocol.results import POINTS_PER_SPARK
from game.protocol.settings import Start
from game.protocol.timed import PLAYERS

_FIRST_STEPS: dict[Start, str] = {
    "app": N_("Pick a scene."),
    "own": N_("Write a start."),
    "list": N_("Take a start from the host’s list."),
}


def summary(model: Model) -> str:
    is_timed = chosen(model, "pace") != "untimed"
    if chosen(model, "sparks") == "off":
        play = _("Against the clock.") if is_timed else _("With no clock.")
    elif is_timed:
        play = _("Against the clock, with Sparks for the best bits.")
    else:
        play = _("With no clock, with Sparks for the best bits.")
    if chosen(model, "size") == "any":
        size = _("For {fewest} to {most}.", fewest=PLAYERS["any"][0], most=PLAYERS["any"][1])
    else:
        fewest, most = PLAYERS["standard"]
        size = _("For {fewest} to {most}, and best with 5 to 8.", fewest=fewest, most=most)
    return sentences(play, size)


def rules_help(model: Model) -> Node:
    rules = HouseRules(model)
    flow = flow_words(rules.flow.value)
    begins = _("It begins your album, which then goes secretly from player to player.")
    lines = [(_(_FIRST_STEPS[rules.start.value]), begins)]
    lines += [(_(lead), _(text)) for lead, text in flow.turns or [DRAWING]]
    if not flow.turns:
        lines.append((_("{choice}.", choice=rules.flow.label), rules.flow.explanation))
    if rules.ending.value == "text" and not flow.ends_on_words:
        lines.append((_("End on words."), _("The last player says what they see.")))
    lines.append((_("Enjoy the wreckage."), _("Each album is shown to everyone.")))
    if rules.sparks.value == "on":
        worth = ngettext(
            "Each Spark is worth {count} point.", "Each Spark is worth {count} points.", POINTS_PER_SPARK
        )
        lines.append((_("Give a Spark."), _("One for each album, to its best page that is not yours.")))
        lines.append((_("Take a bow."), sentences(worth, _("Nobody learns who gave it."))))
    runs_out = _("If time runs out, whatever you have so far is handed in for you.")
    return [
        steps(lines),
        h("p", None, _("Pictures are made of stamps only.")) if rules.tools.value == "stamps" else None,
        note(sentences(rules.pace.explanation, None if rules.pace.value == "untimed" else runs_out)),
    ]


def ending_early(model: Model) -> str:
    game = model.game
    if game is None or game["phase"] != "passing":
        voting = _("The voting ends here.") if model.settings["sparks"] == "on" else None
        return sentences(voting, _("You can browse every album from the lobby."))
    if game["step"] == 0:
        return _("No album has a page yet, so there will be no reveal. Everyone goes back to the lobby.")
    return _("Drafts are handed in as they are, and the reveal shows what there is.")
