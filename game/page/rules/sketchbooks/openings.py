"""Before a round: the demonstration (B12), and news of a restart or a reversal (B13, B14)."""

from game.page.rules.sketchbooks.parts import (
    continue_button,
    game_of,
    is_scored,
    round_name,
    waiting_for_host,
)
from game.page.rules.sketchbooks.seating import circle
from game.page.screens.model import Model
from game.page.ui.controls import actions, busy, button, note, screen, status, title
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, sentences

_STORY = (
    N_("This one is not scored. A book starts with a secret prompt, such as “umbrella”."),
    N_("It gets sketched. Simple shapes will do, but no letters or numbers."),
    N_("The next player sees only the sketch, and writes a guess."),
    N_("The player after that sees only the guess, and so draws a mushroom. Off it goes!"),
)
_UMBRELLA = "M12 52Q14 15 50 14Q87 16 88 52Q50 44 12 52M45 49L44 84Q51 90 56 83L55 49M50 14L51 8"


def _example(page: int) -> list[Node]:
    sketch = h(
        "svg",
        {"viewBox": "0 0 100 100", "role": "img", "aria-label": _("A dome on a thick stalk")},
        h("path", {"d": _UMBRELLA, "pathLength": 1}),
    )
    pages: list[tuple[str, Node]] = [
        (_("Prompt"), _("umbrella")),
        (_("Sketch"), sketch),
        (_("Guess"), _("mushroom")),
    ]
    shown: list[Node] = []
    for place, (caption, content) in enumerate(pages):
        state = "to-come" if place > page else "folded" if place < page - 1 else "paper"
        unseen: list[Node] = [icon("eye-slash"), _("Unseen")]
        face = content if state == "paper" else unseen if state == "folded" else None
        shown.append(h("li", None, h("div", {"class": state, "key": state}, face), note(caption)))
    return shown


def demonstration(model: Model) -> Element:
    page = game_of(model)["demo_page"]
    pages = h("div", "opening", h("ol", "demo-pages", _example(page)), status(_(_STORY[page]), "tagline"))
    controls = [button(_("Skip"), model.sends("begin")), continue_button(model)]
    way_on = actions(controls if model.is_host else waiting_for_host(model))
    return screen("demo", "", title(_("A practice book")), pages, way_on)


def announcement(model: Model) -> Element:
    game = game_of(model)
    heading, news = round_name(model), []
    if game["is_restarted"]:
        heading = _("Round {number} starts again", number=game["round"])
        news.append(_("The host has restarted it with fresh prompts."))
        if is_scored(model):
            news.append(_("Nobody is penalised, and finished rounds keep their scores."))
    if game["direction"] == "left":
        news.append(_("The books pass to the left for this whole round."))
    else:
        news.append(_("The books pass to the right for this whole round."))
    if model.settings["start"] == "list" and game["dealt"] == "cards":
        news.append(_("The host’s list is used up, so this round is dealt from the deck."))
    waiting = busy(_("Waiting for {host} to deal.", host=model.host_name()))
    table = circle(model, game["seats"], game["direction"])
    opening = h("div", "opening", h("p", "tagline", sentences(*news)), table)
    way_on = actions(continue_button(model) if model.is_host else waiting)
    return screen("announce", model.turn, title(heading), opening, way_on)
