"""Reads a sentence as a scene: who is in it, how they stand to each other, and where."""

from game.languages.en.word_forms import words_of
from game.page.features.bots import lexicon
from game.page.features.bots.lexicon import forms, look_up
from game.page.features.bots.looks import CATEGORY, COLOURS, HATS, is_alive
from game.protocol.languages import in_english
from game.protocol.packs import without_name

MOST_FIGURES = 3
_MOST_WORDS = 24
_MOST_OF_A_KIND = 6
_SHORTEST_HALF = 3
_DIGITS = [str(number) for number in range(1, 101)]
_ARTICLES = ("a", "an", "the", "his", "her", "its", "their", "my", "your", "this")
_REVERSED = {"chase": "flee", "flee": "chase", "on": "lift", "lift": "on"}


class Figure:
    """One thing to draw. languages/en/nouns.py explains recipes."""

    def __init__(self, recipe: str, word: str = "") -> None:
        self.recipe, self.word = recipe, word
        parts = recipe.replace("^", " ^").replace("+", " +").replace("<", " <").split(" ")
        self.stamp, _colon, self.colour = parts[0].partition(":")
        self.extras = {part[0]: part[1:] for part in parts[1:]}
        self.count = 1
        self.size = ""  # or "big", "small"
        self.is_upside_down = False


class Scene:
    def __init__(self) -> None:
        self.figures: list[Figure] = []
        self.relation = ""  # of the first figure to the second
        self.signs: list[str] = []
        self.setting = ""


class _Reader:
    def __init__(self) -> None:
        self.scene = Scene()
        self._verb = self._preposition = self._pose = ""
        self._lacks_a_subject = False  # as in "riding a horse"
        self._follows_a_thing = False
        self._hints: list[Figure] = []
        self._forget_adjectives()

    def _forget_adjectives(self) -> None:
        self._count, self._size, self._colour = 0, "", ""

    def read(self, words: list[str]) -> None:
        index = 0
        while index < len(words):
            known = len(self.scene.figures)
            index += self._phrase(words, index) or self._word(words, index)
            self._follows_a_thing = len(self.scene.figures) > known

    def _phrase(self, words: list[str], index: int) -> int:
        """How many words make one name, if several do."""
        for length in (3, 2):
            if index + length <= len(words) and self._thing("-".join(words[index : index + length])):
                return length
        return 0

    def _word(self, words: list[str], index: int) -> int:
        word, scene = words[index], self.scene
        spellings = forms(word)
        following = words[index + 1] if index + 1 < len(words) else ""
        scene.setting = scene.setting or lexicon.settings.get(word, "")
        self._pose = self._pose or look_up(lexicon.poses, spellings)
        if self._adjective(word, following) or word in _ARTICLES:
            return 1
        relation = look_up(lexicon.relations, spellings)
        is_between = len(scene.figures) == 1
        # Straight after its subject, "captains" is a verb.
        is_verb = relation and is_between and words[index - 1] not in _ARTICLES
        if not is_verb and self._thing(word):
            return 1
        if relation:
            if len(scene.figures) < 2 and not self._verb:
                self._verb = _REVERSED.get(relation, relation) if following == "by" else relation
                self._lacks_a_subject = index == 0 and word.endswith("ing")
        elif word in lexicon.prepositions:
            self._preposition = lexicon.prepositions[word] if is_between else self._preposition
        elif sign := look_up(lexicon.signs, spellings):
            if sign not in scene.signs:
                scene.signs.append(sign)
        elif len(word) >= _SHORTEST_HALF and word not in lexicon.settings:
            self._guess(word, spellings)
        return 1

    def _adjective(self, word: str, following: str) -> bool:
        """Words such as "orange", "baby" and "giant" are things unless another thing follows."""
        if word in lexicon.things and not look_up(lexicon.things, forms(following)):
            return False
        if word in COLOURS or word == "gray":
            self._colour = word if word in COLOURS else "grey"
        elif word in lexicon.sizes:
            self._size = lexicon.sizes[word]
        elif word in lexicon.counts or word in _DIGITS:
            self._count = min(int(lexicon.counts.get(word, word)), _MOST_OF_A_KIND)
        else:
            return False
        return True

    def _thing(self, word: str) -> bool:
        is_plural = word.endswith("s") and word not in lexicon.things
        recipe = look_up(lexicon.things, forms(word)) if is_plural else lexicon.things.get(word)
        if not recipe:
            return False
        figure = Figure(recipe, word.replace("-", " "))
        figure.count = self._count or (3 if is_plural or word in ("mice", "geese", "children") else 1)
        figure.size = self._size
        figure.colour = self._colour or figure.colour
        self._forget_adjectives()
        figures = self.scene.figures
        if self._follows_a_thing and is_plural and len(figures) == figures[0].count == 1:
            figure.count = 1  # a verb, as in "a magician saws"
            self._hints.append(figure)
            return True
        if self._follows_a_thing and CATEGORY[figure.stamp] == "People" and not is_alive(figures[-1].stamp):
            # A taxi driver is a driver with a taxi.
            tool = figures.pop()
            figure.extras["+"], figure.count = tool.stamp + ":" + tool.colour, tool.count
        if all(other.recipe != recipe for other in figures):
            figures.append(figure)
        return True

    def _guess(self, word: str, spellings: list[str]) -> None:
        """A stamp's search word, a thing used as a verb, or two things run together, as in a rebus."""
        recipe = look_up(lexicon.things, spellings) or look_up(lexicon.hints, spellings)
        if recipe:
            self._hints.append(Figure(recipe, word))
            return
        for cut in range(_SHORTEST_HALF, min(len(word) - _SHORTEST_HALF, 9) + 1):
            halves = [half for half in (word[:cut], word[cut:]) if half in lexicon.things]
            if len(halves) == 2 or (halves and len(halves[0]) > _SHORTEST_HALF + 1):
                self._hints += [Figure(lexicon.things[half], half) for half in halves]
                return

    def finish(self, is_upside_down: bool) -> Scene:
        scene = self.scene
        figures = scene.figures
        if self._pose and not figures:
            figures.append(Figure(self._pose))
        elif self._lacks_a_subject:
            figures.insert(0, Figure("person"))
        figures += self._hints[: max(2 - len(figures), 0)]
        if scene.signs and not figures:
            figures.append(Figure("person"))
        del figures[MOST_FIGURES:]
        scene.relation = self._verb or self._preposition or _likely_relation(figures)
        if figures:
            figures[0].is_upside_down = is_upside_down
        return scene


def _likely_relation(figures: list[Figure]) -> str:
    if len(figures) < 2:
        return ""
    if figures[1].stamp in HATS:
        return "wear"
    return "on" if is_alive(figures[0].stamp) and CATEGORY[figures[1].stamp] == "Travel" else ""


def read_scene(text: str) -> Scene:
    """It has no figures if no word is known."""
    while lexicon.learn_more():
        pass
    # A player may be called Rose or Cat.
    words = words_of(without_name(in_english(text), "somebody"))[:_MOST_WORDS]
    reader = _Reader()
    reader.read(words)
    return reader.finish("upside" in words or "handstand" in words)
