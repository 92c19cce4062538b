"""What a group does after a game: play it again, and take a poster home."""

from game.page.screens.model import Model
from game.page.session.refusals import reason_words, refusal_words
from game.page.ui.controls import button
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import _, sentences
from game.protocol.messages import Answer


def encore(model: Model) -> Node:
    """For the lobby. Once the host has changed a setting, the next game is not the same one again."""
    if model.is_big_screen or model.table is None:
        return None
    played = model.table["settings"]
    is_same = all(
        name in ("preview", "overview") or played.get(name) == now
        for name, now in model.room["settings"].items()
    )
    again = play_again(model, reason_words(model.room["plan"]["blocker"]), "highlight") if is_same else None
    return h("div", "row encore", again, poster_button(model))


def poster_button(model: Model) -> Element:
    return button(h("span", None, _("Make a poster")), does(model.later.make_poster), "icon:image")


def play_again(model: Model, blocker: str, style: str) -> Node:
    session = model.session
    if not (session and model.is_host):
        return None

    def answered(answer: Answer) -> None:
        if answer["refusal"]:
            model.notices.say(refusal_words(answer))
        elif answer["value"]:
            why = reason_words(session.client.view["room"]["plan"]["blocker"])
            model.notices.say(sentences(_("The next game cannot start yet."), why))

    def ask_again() -> None:
        if not model.awaits("play_again"):
            session.client.request("play_again", on_answer=answered, turn=model.turn)

    return button(_("Play again"), does(ask_again), "icon:arrow-clockwise", style, blocker)
