"""The end of a game, for any rule set to put its own controls under."""

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.screens.widgets.outcome import outcome
from game.page.ui.controls import actions, screen, title
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, rich


def finale_screen(model: Model, body: Node, *controls: Node) -> Element:
    return screen("finale", model.turn, _confetti(), title(_winners(model)), body, actions(*controls))


def outcome_or_emblem(model: Model) -> Node:
    return outcome(model) or h("span", "emblem", icon("confetti"))


def _winners(model: Model) -> Node:
    points = model.results["points"] if model.results else {}
    most = max(points.values()) if points else 0
    winners = [player for player in model.players if points.get(player["id"]) == most > 0]
    if not winners:
        return _("That’s a wrap!")
    if len(winners) == 1:
        return rich("{name} wins!", name=people.name(winners[0]))
    return rich("{names} share the win!", names=people.names(winners))


def _confetti() -> Element:
    pieces = [
        h("i", {"style": f"--coil:{people.COILS[n % 10]};--x:{n * 37 % 100}%;--n:{n % 7}"}) for n in range(28)
    ]
    return h("div", {"class": "confetti", "aria-hidden": "true"}, pieces)
