"""Each flow in a player's words, in the lobby's order. The flows themselves are in game/host/flows/."""

from game.page.ui.words import N_


class FlowWords:
    def __init__(
        self,
        name: str,
        label: str,
        explanation: str,  # a few words, for its card
        asks: str = "",  # of an artist who is shown no words, or a writer who is shown no picture
        reminder: str = "",  # for that writer
        how: str = "",  # for the help: what to do with the page in hand
        first: str = "",  # for the help: the first picture, if it is not simply the prompt's
        ignores: tuple[str, ...] = (),  # settings that mean nothing under it
        picking: str = "",  # for the help: how to start, if it has starts of its own
    ) -> None:
        self.picking = picking
        self.name, self.label, self.explanation = name, label, explanation
        self.asks, self.reminder, self.how = asks, reminder, how
        self.first, self.ignores = first, ignores


FLOW_WORDS = [
    FlowWords("classic", N_("Classic"), N_("Draw, describe, draw again."), how=N_("Describe what you see.")),
    FlowWords(
        "sandwich",
        N_("Sandwich"),
        N_("Words, lots of pictures, words."),
        N_("Draw this again, your way"),
        how=N_("Redraw it, until the last player describes it."),
        ignores=("ending",),
    ),
    FlowWords(
        "copycat",
        N_("Copycat"),
        N_("One look, then draw it again."),
        N_("Draw it again from memory"),
        how=N_("Copy the last picture from memory."),
    ),
    FlowWords(
        "story",
        N_("Story"),
        N_("Words only, a line each."),
        N_("What happens next?"),
        N_("Add the next line of the story. Keep it secret."),
        how=N_("Add the next line."),
        ignores=("ending", "tools"),
    ),
    FlowWords(
        "add_on",
        N_("Add-on"),
        N_("Everyone adds to one picture."),
        N_("Add something to this picture"),
        how=N_("Draw more onto the same picture."),
    ),
    FlowWords(
        "exquisite_corpse",
        N_("Exquisite corpse"),
        N_("Head, body, legs. No peeking."),
        N_("Draw the next part"),
        how=N_("Add a body, then legs, seeing only a strip."),
        ignores=("cap", "packs"),
        picking=N_("Pick a creature."),
        first=N_("Draw the head of what you read."),
    ),
    FlowWords(
        "missing_piece",
        N_("Missing piece"),
        N_("Mend what was torn away."),
        N_("Draw the missing piece"),
        how=N_("A piece is torn out each turn. Draw what might have been there."),
    ),
    FlowWords(
        "flipbook",
        N_("Flipbook"),
        N_("A frame each makes a cartoon."),
        N_("Draw the next frame: move things a little"),
        how=N_("Draw the next frame over a faint copy."),
    ),
    FlowWords(
        "backdrop",
        N_("Backdrop"),
        N_("One scene, and a cartoon on top."),
        N_("Draw the next frame: move things a little"),
        how=N_("Draw a frame over it, with the last one faint."),
        first=N_("Draw only the background."),
    ),
    FlowWords(
        "squiggle",
        N_("Squiggle"),
        N_("A few lines become a picture."),
        N_("Draw on this to make a picture"),
        how=N_("Turn a squiggle into a picture, then describe one."),
        first=N_("Make a quick squiggle."),
        ignores=("start", "prompt", "packs", "ending", "cap"),
    ),
    FlowWords(
        "single",
        N_("Exhibition"),
        N_("One picture each, hung in a show."),
        N_("Draw your picture"),
        ignores=("ending", "cap", "passing", "groups", "group_reveal", "meaning"),
    ),
]


def flow_words(name: str) -> FlowWords:
    return next((words for words in FLOW_WORDS if words.name == name), FLOW_WORDS[0])
