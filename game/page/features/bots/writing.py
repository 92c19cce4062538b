"""Descriptions, guesses, opening prompts and story lines."""

from collections.abc import Callable, Sequence

from game.languages.en import phrases
from game.languages.en.word_forms import plural, with_s
from game.page.features.bots import looks
from game.page.features.bots.dice import Dice
from game.page.features.bots.reading import read_scene
from game.page.features.bots.seeing import Sight, Subject, see
from game.protocol.text import text_problem

_MOST_TRIES = 4
_MOODS = phrases.MOODS.split()
_ANY_PAIR = phrases.TOGETHER["meet"] + phrases.TOGETHER["have"]
_NUMBERS = ("two", "three", "four", "five", "six")
_UNCOUNTED = looks.names(
    """bread cheese corn popcorn money rain lightning smoke grass wind fog cutlery hair broccoli garlic butter rice
    sushi bacon chocolate milk ketchup salt soap paper wool perfume sunscreen wheat seaweed bamboo"""
)
_SIGNED_RELATIONS = (
    ("thought-bubble", "dream"),
    ("heart", "love"),
    ("arrow-right", "chase"),
    ("cutlery", "eat"),
    ("burst", "fight"),
    ("music-note", "sing"),
)


class _Phrase:
    def __init__(self, noun: str, adjective: str = "", count: int = 1, hat: str = "") -> None:
        is_plural_noun = noun.endswith("s") and not noun.endswith(("ss", "us"))
        self.is_plural = count > 1 or is_plural_noun
        if count > 1 and not is_plural_noun and noun not in _UNCOUNTED:
            noun = plural(noun)
            article = _NUMBERS[count - 2] if count - 2 < len(_NUMBERS) else "too many"
        elif noun in ("sun", "moon"):
            article = "the"
        elif is_plural_noun or noun in _UNCOUNTED:
            article, self.is_plural = "some", is_plural_noun
        else:
            start = adjective or noun
            takes_an = start == "hourglass" or (start[0] in "aeiou" and not start.startswith("uni"))
            article = "an" if takes_an else "a"
        self.text = " ".join([word for word in (article, adjective, noun) if word])
        if hat and count == 1:
            self.text += " in a " + hat


def _fill(line: str, actor: _Phrase, **texts: str) -> str:
    parts = line.replace("]", "[").split("[")
    for index in range(1, len(parts), 2):
        parts[index] = parts[index] if actor.is_plural else with_s(parts[index])
    return "".join(parts).format(**texts)


def _first_that_fits(*sentences: str) -> str:
    text = next(sentence for sentence in sentences if not text_problem("description", sentence))
    return text[0].upper() + text[1:]


def _relation(sight: Sight) -> str:
    first, second = sight.subjects[:2]
    nouns = [subject.stamp.name for subject in sight.subjects[:2] if subject.stamp]
    for sign, relation in _SIGNED_RELATIONS:
        if sign in sight.signs and sign not in nouns:
            return relation
    across, down = second.x - first.x, second.y - first.y
    reach = (first.size + second.size) // 2
    if abs(across) + abs(down) < reach // 3 and first.size < second.size:
        return "in"
    if abs(down) > max(abs(across), reach // 4):
        return "under" if down < 0 else "on" if down < reach else "over"
    if second.stamp and looks.CATEGORY[second.stamp.name] == "Food" and first.is_alive():
        return "eat"
    return "meet" if second.is_alive() else "have"


def _adjective(subject: Subject, sight: Sight, dice: Dice) -> str:
    stamp = subject.stamp
    if stamp and 135 < stamp.turn < 225:
        return "upside-down"
    if subject.count == 1 and subject.size < 200:
        return dice.fresh((phrases.SMALL if stamp else phrases.FAR).split())
    if subject.size > 720:
        return dice.fresh(phrases.BIG.split())
    moods = [mood for sign in sight.signs for mood in phrases.SIGNED_MOODS.get(sign, "").split()]
    if subject is sight.subjects[0] and (moods or dice.one_in(2)):
        return dice.fresh(moods or _MOODS)
    is_usual = stamp and looks.USUAL_COLOUR.get(stamp.name, "").replace("-", " ") == subject.colour
    return "" if is_usual or subject.colour == "black" or dice.one_in(2) else subject.colour


def _in_order(sight: Sight) -> Sight:
    """A rider comes before what it rides."""
    subjects = sight.subjects
    is_under = len(subjects) > 1 and _relation(sight) == "under"
    if is_under and (subjects[1].is_alive() or not subjects[0].is_alive()):
        subjects[0], subjects[1] = subjects[1], subjects[0]
    return sight


def _unsaid(write: Callable[[str, str], str], lines: Sequence[str], plain: str, dice: Dice) -> str:
    """A sentence that no bot has written in this game.

    Each stock line serves once. After that the plain one does, and if that would be a repeat, an old line with an
    old mood. `write` takes the line and the mood.
    """
    text = write(dice.fresh(lines) or plain, "")
    for _try in range(_MOST_TRIES):
        if text not in dice.said.in_this_game:
            break
        text = write(dice.rarest(lines), dice.rarest(_MOODS))
    dice.said.in_this_game.add(text)
    return text


def describe(marks: list[str], dice: Dice) -> str:
    sight = _in_order(see(marks, dice))
    lines: Sequence[str] = phrases.ALONE
    plain = "{a}"
    if len(sight.subjects) > 1:
        relation = _relation(sight)
        lines, plain = phrases.TOGETHER[relation], "{a} " + phrases.GUESS_JOINS.get(relation, "with") + " {b}"
        if dice.said.in_this_game.issuperset(lines):
            lines = _ANY_PAIR
    return _unsaid(lambda line, mood: _description(line, mood, sight, dice), lines, plain, dice)


def _description(line: str, mood: str, sight: Sight, dice: Dice) -> str:
    subjects = sight.subjects
    full = [_Phrase(s.noun, _adjective(s, sight, dice), s.count, s.hat) for s in subjects[:2]]
    if mood:
        full[0] = _Phrase(subjects[0].noun, mood, subjects[0].count)
    bare = [_Phrase(s.noun, "", s.count) for s in subjects]
    long, short = [_fill(line, each[0], a=each[0].text, b=each[:2][-1].text) for each in (full, bare)]
    if subjects[0].stamp is None:
        certainty = dice.fresh(phrases.CERTAINTIES)
        return _first_that_fits(certainty + long, certainty + short, short, bare[0].text)
    witness = ""
    if len(subjects) > 2 and not line.endswith("!") and subjects[2].noun != "thought bubble":
        witness = _fill(dice.fresh(phrases.WITNESSES), bare[2], c=bare[2].text)
    return _first_that_fits(long + witness, short + witness, long, short, bare[0].text)


def guess(marks: list[str], dice: Dice) -> str:
    """An honest try (B5): short, like the deck's prompts, so that it can match one, or another bot's guess."""
    sight = _in_order(see(marks, dice))
    first = sight.subjects[0]
    name = first.noun if first.count == 1 else _Phrase(first.noun, "", first.count).text
    if len(sight.subjects) == 1:
        return name
    second = sight.subjects[1]
    join = phrases.GUESS_JOINS.get(_relation(sight), "with")
    return f"{name} {join} {_Phrase(second.noun, '', second.count).text}"


def invent(dice: Dice) -> str:
    """Something for the next player to draw."""
    actor = _Phrase(dice.rarest(phrases.CAST.split()), dice.fresh(_MOODS), dice.pick((1, 1, 1, 2, 3)))
    prop = _Phrase(dice.rarest(phrases.PROPS.split())).text
    lines = [line for kind in ("on", "in", "over", "under", "have") for line in phrases.TOGETHER[kind]]
    return _unsaid(
        lambda line, _mood: _first_that_fits(_fill(line, actor, a=actor.text, b=prop)),
        lines,
        "{a} on {b}",
        dice,
    )


def continue_story(last_line: str, dice: Dice) -> str:
    """Keeps somebody from the last line, and brings somebody new."""
    figures = read_scene(last_line).figures
    known = figures[0].word if figures else ""
    newcomer = _Phrase(dice.rarest([name for name in phrases.CAST.split() if name != known]))
    prop = _Phrase(dice.rarest(phrases.PROPS.split()))
    kept = ("the " + known if known else "the evidence", "it")

    def write(line: str, _mood: str) -> str:
        return _first_that_fits(*[_fill(line, newcomer, a=newcomer.text, b=b, c=prop.text) for b in kept])

    lines = _ANY_PAIR if dice.said.in_this_game.issuperset(phrases.NEXT_LINES) else phrases.NEXT_LINES
    return _unsaid(write, lines, "{a} [give] {b} {c}", dice)
