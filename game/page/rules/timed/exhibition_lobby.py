"""The house rules and the help for a prompt that everybody shares, and for a game of single pictures."""

from game.page.screens.model import Model
from game.page.screens.widgets.choices import Choice, chosen
from game.page.ui.controls import note
from game.page.ui.tree import Node
from game.page.ui.words import _
from game.protocol.settings import Artists, Prompt


def is_chosen(model: Model) -> bool:
    return chosen(model, "flow") == "single"


def _is_guessed(model: Model) -> bool:
    return is_chosen(model) and chosen(model, "artists") == "guessed"


def _source(model: Model) -> str:
    if chosen(model, "start") == "own":
        return _("Everyone writes one, and one is drawn from the hat.")
    return _("It comes from the host’s list.") if chosen(model, "start") == "list" else ""


def prompt(model: Model) -> Choice[Prompt]:
    return Choice(
        model,
        "prompt",
        _("Prompt"),
        ("each", _("One each"), ""),
        ("question", _("One question for all"), _source(model)),
        ("theme", _("One theme for all"), _source(model)),
    )


def artists(model: Model) -> Choice[Artists]:
    what = _("Everyone guesses who drew which before the artists are unveiled.")
    return Choice(model, "artists", _("Artists"), ("named", _("Named"), ""), ("guessed", _("Guessed"), what))


def advice(model: Model) -> Node:
    if not (_is_guessed(model) and len(model.members()) == 2):
        return None
    return note(_("With two, there is only one suspect. Add a bot or a friend for a real mystery."))


def common_start(model: Model) -> tuple[str, str, str] | None:
    """The help's first step."""
    kind = chosen(model, "prompt")
    if kind not in ("question", "theme"):
        return None
    lead = _("Everyone gets the same question.") if kind == "question" else _("Everyone gets the same theme.")
    return "own_words" if chosen(model, "start") == "own" else "pick", lead, _source(model)


def later_steps(model: Model, tools: str) -> list[tuple[str, str, str]]:
    has_points = chosen(model, "sparks") == "on"
    draw = _("Draw your answer.") if chosen(model, "prompt") == "question" else _("Draw one picture.")
    if _is_guessed(model):
        points = _("Right guesses score.") if has_points else ""
        guess = "icebreaker", _("Guess who drew which."), _("Don’t let on which is yours.")
        return [("draw", draw, tools), guess, ("reveal", _("Unveil the artists."), points)]
    judge = [("single", _("Give Sparks to your favourites."), "")] if has_points else []
    return [("draw", draw, tools), ("masterpiece", _("Watch the exhibition."), "")] + judge
