"""Before a round: the demonstration (B12), and news of a restart or a reversal (B13, B14)."""

from game.page.rules.sketchbooks.parts import continue_button, game_of, is_scored, round_name
from game.page.rules.sketchbooks.seating import circle
from game.page.screens.model import Model
from game.page.ui.controls import actions, busy, button, note, screen, title
from game.page.ui.tree import Element, Node, h, icon

_STORY = (
    "This one is not scored. A book starts with a secret prompt, such as “umbrella”.",
    "It gets sketched. Simple shapes will do, but no letters or numbers.",
    "The next player sees only the sketch, and writes a guess.",
    "The player after that sees only the guess, and so draws a mushroom. Off it goes!",
)
_UMBRELLA = "M12 52Q14 15 50 14Q87 16 88 52Q50 44 12 52M45 49L44 84Q51 90 56 83L55 49M50 14L51 8"


def _example(page: int) -> list[Node]:
    sketch = h(
        "svg",
        {"viewBox": "0 0 100 100", "role": "img", "aria-label": "A dome on a thick stalk"},
        h("path", {"d": _UMBRELLA, "pathLength": 1}),
    )
    pages: list[tuple[str, Node]] = [("Prompt", "umbrella"), ("Sketch", sketch), ("Guess", "mushroom")]
    shown: list[Node] = []
    for place, (caption, content) in enumerate(pages):
        state = "to-come" if place > page else "folded" if place < page - 1 else "paper"
        unseen: list[Node] = [icon("eye-slash"), "Unseen"]
        face = content if state == "paper" else unseen if state == "folded" else None
        shown.append(h("li", None, h("div", {"class": state, "key": state}, face), note(caption)))
    return shown


def demonstration(model: Model) -> Element:
    page = game_of(model)["demo_page"]
    controls = [button("Skip", model.sends("begin")), continue_button(model)]
    return screen(
        "demo",
        "",
        title("A practice book"),
        h(
            "div",
            {"class": "opening"},
            h("ol", {"class": "demo-pages"}, _example(page)),
            h("p", {"class": "tagline", "role": "status"}, _STORY[page]),
        ),
        actions(controls if model.is_host else busy(f"Waiting for {model.host_name()} to move on.")),
    )


def announcement(model: Model) -> Element:
    game = game_of(model)
    heading, words = round_name(model), [f"The books pass to the {game['direction']} for this whole round."]
    if game["is_restarted"]:
        heading = f"Round {game['round']} starts again"
        words.insert(0, "The host has restarted it with fresh prompts.")
        if is_scored(model):
            words.insert(1, "Nobody is penalised, and finished rounds keep their scores.")
    if model.setting("start") == "list" and game["dealt"] == "cards":
        words.append("The host’s list is used up, so this round is dealt from the deck.")
    return screen(
        "announce",
        model.turn,
        title(heading),
        h(
            "div",
            {"class": "opening"},
            h("p", {"class": "tagline"}, " ".join(words)),
            circle(model, game["seats"], game["direction"]),
        ),
        actions(
            continue_button(model) if model.is_host else busy(f"Waiting for {model.host_name()} to deal.")
        ),
    )
