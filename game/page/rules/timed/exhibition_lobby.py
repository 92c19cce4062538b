"""The advice and the help for a prompt that everybody shares, and for a game of single pictures."""

from game.page.screens.model import Model
from game.page.screens.widgets.choices import chosen
from game.page.ui.controls import note
from game.page.ui.tree import Node
from game.page.ui.words import _


def is_chosen(model: Model) -> bool:
    return chosen(model, "flow") == "single"


def is_guessed(model: Model) -> bool:
    return is_chosen(model) and chosen(model, "artists") == "guessed"


def source(start: str) -> str:
    """Where a prompt for everybody comes from."""
    if start == "own":
        return _("Everyone writes one, and one is drawn from the hat.")
    return _("It comes from the host’s list.") if start == "list" else ""


def advice(model: Model) -> Node:
    if not (is_guessed(model) and len(model.members()) == 2):
        return None
    return note(_("With two, there is only one suspect. Add a bot or a friend for a real mystery."))


def common_start(model: Model) -> tuple[str, str, str] | None:
    """The help's first step."""
    kind = chosen(model, "prompt")
    if kind not in ("question", "theme"):
        return None
    lead = _("Everyone gets the same question.") if kind == "question" else _("Everyone gets the same theme.")
    start = chosen(model, "start")
    return "own_words" if start == "own" else "pick", lead, source(start)


def later_steps(model: Model, tools: str) -> list[tuple[str, str, str]]:
    has_points = chosen(model, "sparks") == "on"
    draw = _("Draw your answer.") if chosen(model, "prompt") == "question" else _("Draw one picture.")
    if is_guessed(model):
        points = _("Right guesses score.") if has_points else ""
        guess = "icebreaker", _("Guess who drew which."), _("Don’t let on which is yours.")
        return [("draw", draw, tools), guess, ("reveal", _("Unveil the artists."), points)]
    judge = [("single", _("Give Sparks to your favourites."), "")] if has_points else []
    return [("draw", draw, tools), ("masterpiece", _("Watch the exhibition."), "")] + judge
