"""The timed game in a few pictures, by the house rules that the room has chosen."""

from game.page.rules.timed import exhibition_lobby
from game.page.rules.timed.house_rules import HouseRules
from game.page.screens.flow_words import flow_words
from game.page.screens.model import Model
from game.page.screens.widgets import choices
from game.page.screens.widgets.art import pictured_steps
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import note
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, sentences
from game.protocol.groups import MOST_IN_GROUPS
from game.protocol.settings import Start
from game.protocol.timed import PLAYERS

_FIRST_STEPS: dict[Start, tuple[str, str]] = {
    "app": ("pick", N_("Pick a scene.")),
    "own": ("own_words", N_("Write a start.")),
    "list": ("pick", N_("Take a start from the host’s list.")),
}


def summary(model: Model) -> str:
    if chosen(model, "groups") == "on" and exhibition_lobby.is_chosen(model):
        return _("For {fewest} to {most}.", fewest=PLAYERS["any"][0], most=MOST_IN_GROUPS)
    if chosen(model, "groups") == "on":
        return _("For {fewest} to {most}, at tables.", fewest=PLAYERS["any"][0], most=MOST_IN_GROUPS)
    if chosen(model, "size") == "any":
        return _("For {fewest} to {most}.", fewest=PLAYERS["any"][0], most=PLAYERS["any"][1])
    fewest, most = PLAYERS["standard"]
    return _("For {fewest} to {most}, and best with 5 to 8.", fewest=fewest, most=most)


def rules_help(model: Model) -> Node:
    rules, flow = HouseRules(model), flow_words(chosen(model, "flow"))
    is_story, is_classic = flow.name == "story", flow.name == "classic"
    art, start = _FIRST_STEPS[rules.start.value]
    start = flow.picking if flow.picking and rules.start.value == "app" else start
    first = exhibition_lobby.common_start(model) or (art, _(start), _("Keep it secret."))
    lines = [] if "start" in flow.ignores else [first]
    if not is_story:
        tools = _("Stamps only.") if rules.tools.value == "stamps" else _("No letters or numbers.")
        if exhibition_lobby.is_chosen(model):
            return [pictured_steps(lines + exhibition_lobby.later_steps(model, tools)), note(_times(rules))]
        lines.append(("draw", _(flow.first) if flow.first else _("Draw what you read."), tools))
    aside = _("You only see the page before.") if is_story or is_classic else ""
    if rules.ending.value == "text" and not (aside or flow.name == "sandwich" or "ending" in flow.ignores):
        aside = _("The last player says what they see.")
    is_alone = rules.passing.value == "own"
    aside = _("Every page of your album is yours to make.") if is_alone else aside
    lines.append(("guess" if is_classic else flow.name, _(flow.how or flow.explanation), aside))
    sparks = _("Give a Spark to each album’s best page.") if rules.sparks.value == "on" else ""
    if rules.scores_meaning:
        lines.append(("gist", _("Keep the gist alive."), _gist_help(is_story)))
    sparks = _("You have Sparks for only half of the albums.") if sparks and is_alone else sparks
    lines.append(("reveal", _("Enjoy the wreckage."), sparks))
    tables = _("Eight or more split into tables. Each table passes and watches its own albums.")
    audience = choices.audience(model).explanation
    return [
        pictured_steps(lines),
        note(rules.unseen.explanation) if rules.unseen.value == "on" else None,
        note(tables) if rules.groups.value == "on" else None,
        None if is_story else note(_times(rules)),
        note(audience) if audience else None,
    ]


def _gist_help(is_story: bool) -> str:
    whole = _("You score if your album ends as it began.")
    return whole if is_story else sentences(_("If the words match, writer and artist score."), whole)


def _times(rules: HouseRules) -> str:
    clock = rules.clock.explanation if rules.clock in rules.all else None
    return sentences(rules.pace.explanation, clock, rules.take_back.explanation)


def ending_early(model: Model) -> str:
    game = model.game
    if game and game["phase"] == "guessing":
        return _("The guessing ends here, and the artists are unveiled.")
    if game is None or game["phase"] != "passing":
        is_open = game and game["phase"] in ("reveal", "judging") and "best" not in game
        is_voting = model.settings["sparks"] == "on" and game and is_open and not game.get("is_anonymous")
        voting = _("The voting ends here.") if is_voting else None
        if model.settings["preview"] == "on":
            return sentences(
                voting, _("The other albums can be browsed from the lobby once they are checked.")
            )
        return sentences(voting, _("You can browse every album from the lobby."))
    if game["step"] == 0:
        return _(
            "No album has got past its start, so there will be no reveal. Everyone goes back to the lobby."
        )
    return _("Drafts are handed in as they are, and the reveal shows what there is.")
