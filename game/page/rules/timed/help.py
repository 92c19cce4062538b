"""The timed game in a few sentences, by the house rules that the room has chosen."""

from game.page.rules.timed.house_rules import CHOICES
from game.page.screens.model import Model
from game.page.ui.controls import note, steps
from game.page.ui.tree import Node, h

_STARTS = {"app": "Pick a scene.", "own": "Write a start.", "list": "Take a start from the host’s list."}
_DRAW = ("Draw what you read.", "No letters or numbers.")
_TURNS = {
    "classic": [_DRAW, ("Describe what you see.", "You only ever see the latest page.")],
    "story": [("Add the next line.", "You only ever see the line before.")],
}


def _picked(model: Model) -> dict[str, tuple[str, str, str]]:
    """Each setting's value, label and explanation."""
    return {choice.name: choice.picked(model) for choice in CHOICES}


def summary(model: Model) -> str:
    picked = _picked(model)
    pace = "With no clock" if picked["pace"][0] == "untimed" else "Against the clock"
    sparks = ", with Sparks for the best bits" if picked["sparks"][0] == "on" else ""
    best = ", and best with 5 to 8" if picked["size"][0] == "standard" else ""
    return f"{pace}{sparks}. For {picked['size'][1]}{best}."


def rules_help(model: Model) -> Node:
    picked = _picked(model)
    flow, label, explanation = picked["flow"]
    lines = [
        (_STARTS[picked["start"][0]], "It begins your album, which then goes secretly from player to player.")
    ]
    lines += _TURNS.get(flow) or [_DRAW, (label + ".", explanation)]
    if picked["ending"][0] == "text" and flow not in ("story", "sandwich"):
        lines.append(("End on words.", "The last player says what they see."))
    lines.append(("Enjoy the wreckage.", "Each album is shown to everyone."))
    if picked["sparks"][0] == "on":
        lines.append(("Give a Spark.", "One for each album, to its best page that is not yours."))
        lines.append(("Take a bow.", "Each Spark is worth 100 points. Nobody learns who gave it."))
    clock = picked["pace"][2]
    if picked["pace"][0] != "untimed":
        clock += " If time runs out, whatever you have so far is handed in for you."
    stamps = h("p", None, "Pictures are made of stamps only.") if picked["tools"][0] == "stamps" else None
    return [steps(lines), stamps, note(clock)]


def ending_early(model: Model) -> str:
    game = model.game
    if game is None or game["phase"] != "relay":
        voting = "The voting ends here. " if model.setting("sparks") == "on" else ""
        return voting + "You can browse every album from the lobby."
    if game["step"] == 0:
        return "No album has a page yet, so there will be no reveal. Everyone goes back to the lobby."
    return "Drafts are handed in as they are, and the reveal shows what there is."
