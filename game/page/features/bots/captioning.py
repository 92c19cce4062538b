"""How bots read and write in a room whose language is not English. They think in English, by way of the stamps."""

from collections.abc import Sequence

from game.languages import captions
from game.languages.en import phrases
from game.page.features.bots import lexicon
from game.page.features.bots.dice import Dice
from game.page.features.bots.reading import Figure, read_scene
from game.page.features.bots.seeing import Subject, see
from game.page.pictures.words import PLACES
from game.page.sketchpad.stamp_terms import StampTerms
from game.page.ui.languages import Language
from game.protocol.catalogues import CAPTION, PROMPT, STAMP_NAME, in_context
from game.protocol.languages import is_built_in
from game.protocol.stamps import STAMPS, stamp_label
from game.protocol.text import text_problem

_MOST_TRIES = 4


class Captions:
    """It has the functions of writing.py."""

    def __init__(self, language: Language) -> None:
        self._language, self._terms = language, StampTerms(language)
        self.gap = language.text("; ")

    def in_english(self, text: str) -> str:
        if is_built_in(text):
            return text
        return " and ".join(["a " + stamp_label(STAMPS[place].name) for place in self._terms.named_in(text)])

    def describe(self, marks: list[str], dice: Dice) -> str:
        names = self._names(marks, dice)
        return self._unsaid(captions.TOGETHER if names[1:] else captions.ALONE, names, dice)

    def guess(self, marks: list[str], dice: Dice) -> str:
        names = self._names(marks, dice)
        return self._line(captions.PAIR).format(a=names[0], b=names[1]) if names[1:] else names[0]

    def invent(self, dice: Dice) -> str:
        names = [self._name(dice.rarest(cast.split())) for cast in (phrases.CAST, phrases.PROPS)]
        return self._unsaid(captions.ALONE + captions.TOGETHER, names, dice)

    def continue_story(self, last_line: str, dice: Dice) -> str:
        """The last line is in English by now."""
        figures = read_scene(last_line).figures
        known = figures[-1].stamp if figures else dice.rarest(phrases.PROPS.split())
        newcomer = dice.rarest([name for name in phrases.CAST.split() if name != known])
        return self._unsaid(captions.NEXT_LINES, [self._name(newcomer), self._name(known)], dice)

    def shape(self, subject: Subject, size: int, row: int, column: int) -> str:
        words, text = self._line(captions.SHAPE), self._language.text
        shape, place = self._line(captions.SHAPES[size]), text(PLACES[row][column])
        if not subject.colour:
            return text("{thing}, {place}").format(thing=shape, place=place)
        return words.format(shape=shape, colour=text(subject.colour), place=place)

    def _line(self, english: str) -> str:
        return self._language.text(in_context(CAPTION, english))

    def _names(self, marks: list[str], dice: Dice) -> list[str]:
        names = [self._name(subject.noun) for subject in see(marks, dice).subjects[:2]]
        return names[:1] if names[0] == names[-1] else names

    def _name(self, noun: str) -> str:
        """A card's word comes first, so that a guess can match it. Failing all else, that of the stamp it is drawn as."""
        stamp = Figure(lexicon.things.get(noun.replace(" ", "-"), "cloud")).stamp
        keys = (PROMPT, stamp_label(noun)), (STAMP_NAME, stamp_label(noun)), (STAMP_NAME, stamp_label(stamp))
        return next(name for name in [self._language.text(in_context(*key)) for key in keys] if name)

    def _unsaid(self, lines: Sequence[str], names: list[str], dice: Dice) -> str:
        for _try in range(_MOST_TRIES):
            text = self._line(dice.rarest(lines)).format(a=names[0], b=names[-1])
            if text not in dice.said.in_this_game and not text_problem("description", text):
                break
        else:
            text = self._line(captions.PAIR).format(a=names[0], b=names[-1]) if names[1:] else names[0]
        dice.said.in_this_game.add(text)
        return self._language.capitalised(text)
