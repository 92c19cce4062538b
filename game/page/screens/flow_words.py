"""Each flow in a player's words, in the lobby's order. The flows themselves are in game/host/flows/."""

from collections.abc import Sequence

from game.page.ui.words import N_

DRAWING = N_("Draw what you read."), N_("No letters or numbers.")


class FlowWords:
    def __init__(
        self,
        name: str,
        label: str,
        explanation: str,
        asks: str = "",  # of an artist who is shown no words, or a writer who is shown no picture
        reminder: str = "",  # for that writer
        turns: Sequence[tuple[str, str]] = (),  # for the help, where the explanation will not do
        ends_on_words: bool = False,
    ) -> None:
        self.name, self.label, self.explanation = name, label, explanation
        self.asks, self.reminder, self.turns, self.ends_on_words = asks, reminder, turns, ends_on_words


FLOW_WORDS = [
    FlowWords(
        "classic",
        N_("Classic"),
        N_("Draw, describe, draw again."),
        turns=[DRAWING, (N_("Describe what you see."), N_("You only ever see the latest page."))],
    ),
    FlowWords(
        "copycat",
        N_("Copycat"),
        N_("Pictures only, each copied from a short look at the last."),
        N_("Draw it again from memory"),
    ),
    FlowWords(
        "story",
        N_("Story"),
        N_("Words only: each player adds the next line."),
        N_("What happens next?"),
        N_("Add the next line of the story. Keep it secret."),
        turns=[(N_("Add the next line."), N_("You only ever see the line before."))],
        ends_on_words=True,
    ),
    FlowWords(
        "sandwich",
        N_("Sandwich"),
        N_("Words, then picture after picture, then words again."),
        N_("Draw this again, your way"),
        ends_on_words=True,
    ),
    FlowWords(
        "add_on",
        N_("Add-on"),
        N_("Each player draws more onto the same picture."),
        N_("Add something to this picture"),
    ),
    FlowWords(
        "flipbook",
        N_("Flipbook"),
        N_("Each draws the next frame over a faint copy, and the reveal plays it."),
        N_("Draw the next frame: move things a little"),
    ),
]


def flow_words(name: str) -> FlowWords:
    return next((words for words in FLOW_WORDS if words.name == name), FLOW_WORDS[0])
