"""The timed game in a few pictures, by the house rules that the room has chosen."""

from game.page.rules.timed import exhibition_lobby
from game.page.rules.timed.house_rules import has_meaning, offered
from game.page.screens.flow_words import flow_words
from game.page.screens.model import Model
from game.page.screens.widgets.art import pictured_steps
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import note
from game.page.ui.tree import Node
from game.page.ui.words import N_, _, sentences
from game.protocol.groups import MOST_IN_GROUPS
from game.protocol.timed import PLAYERS

_FIRST_STEPS: dict[str, tuple[str, str]] = {
    "app": ("pick", N_("Pick a scene.")),
    "own": ("own_words", N_("Write a start.")),
    "list": ("pick", N_("Take a start from the host’s list.")),
}


def summary(model: Model) -> str:
    if _is(model, "groups", "on"):
        return _("For {fewest} to {most}, at tables.", fewest=PLAYERS["any"][0], most=MOST_IN_GROUPS)
    if chosen(model, "groups") == "on":
        return _("For {fewest} to {most}.", fewest=PLAYERS["any"][0], most=MOST_IN_GROUPS)
    if chosen(model, "size") == "any":
        return _("For {fewest} to {most}.", fewest=PLAYERS["any"][0], most=PLAYERS["any"][1])
    fewest, most = PLAYERS["standard"]
    return _("For {fewest} to {most}, and best with 5 to 8.", fewest=fewest, most=most)


def rules_help(model: Model) -> Node:
    rules = {choice.name: choice for choice in offered(model)}

    def told(*names: str) -> Node:
        words = sentences(*[rules[name].explanation for name in names if name in rules])
        return note(words) if words else None

    return [
        pictured_steps(_first_step(model) + _later_steps(model)),
        told("unseen"),
        _tables(model) if _is(model, "groups", "on") else None,
        told("pace", "clock", "take_back"),
        told("audience"),
    ]


def _is(model: Model, name: str, value: str) -> bool:
    return has_meaning(model, name) and chosen(model, name) == value


def _first_step(model: Model) -> list[tuple[str, str, str]]:
    if not has_meaning(model, "start"):
        return []
    start, picking = chosen(model, "start"), flow_words(chosen(model, "flow")).picking
    art, words = _FIRST_STEPS.get(start, _FIRST_STEPS["app"])
    words = picking if picking and start == "app" else words
    return [exhibition_lobby.common_start(model) or (art, _(words), _("Keep it secret."))]


def _later_steps(model: Model) -> list[tuple[str, str, str]]:
    tools = _("Stamps only.") if _is(model, "tools", "stamps") else _("No letters or numbers.")
    if exhibition_lobby.is_chosen(model):
        return exhibition_lobby.later_steps(model, tools)
    flow, is_alone = flow_words(chosen(model, "flow")), _is(model, "passing", "own")
    is_story, is_classic = flow.name == "story", flow.name == "classic"
    lines = [] if is_story else [("draw", _(flow.first) if flow.first else _("Draw what you read."), tools)]
    aside = ""
    if is_alone:
        aside = _("Every page of your album is yours to make.")
    elif is_story or is_classic:
        aside = _("You only see the page before.")
    elif _is(model, "ending", "text"):
        aside = _("The last player says what they see.")
    lines.append(("guess" if is_classic else flow.name, _(flow.how or flow.explanation), aside))
    if _is(model, "meaning", "on"):
        lines.append(("gist", _("Keep the gist alive."), _gist_help(is_story)))
    sparks = _("Give a Spark to each album’s best page.")
    if is_alone:
        sparks = _("You have Sparks for only half of the albums.")
    return lines + [("reveal", _("Enjoy the wreckage."), sparks if chosen(model, "sparks") != "off" else "")]


def _tables(model: Model) -> Node:
    if _is(model, "passing", "own"):
        return note(_("Eight or more split into tables. Each table watches its own albums."))
    return note(_("Eight or more split into tables. Each table passes and watches its own albums."))


def _gist_help(is_story: bool) -> str:
    whole = _("You score if your album ends as it began.")
    return whole if is_story else sentences(_("If the words match, writer and artist score."), whole)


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
