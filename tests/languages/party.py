"""Real pages that play whole games and open whatever they can, and everything that they showed or said."""

import re

from tests.evening import Evening
from tests.languages.wording import CODE_TAGS, SPOKEN_ATTRIBUTES
from tests.page.tab import Tab

# In Greek, so that no word of a player's can pass for the page's own.
NAMES = ("Άννα", "Βάσω", "Γιώργος", "Δάφνη", "Ελένη")
WRITING = "μια γάτα"
_OPENING = re.compile(r"open|show_panel\('\w|pair_as")
_TURNS = ("choose", "write", "draw", "describe")


def texts_in(node):
    """What is written and what is read out."""
    tag, attributes, *children = node
    yield from (text for name, text in (attributes or {}).items() if text and name in SPOKEN_ATTRIBUTES)
    if tag not in CODE_TAGS:
        yield "".join(child for child in children if isinstance(child, str))
        yield from (text for child in children if isinstance(child, list) for text in texts_in(child))


class Witness(Tab):
    """A tab that notes all that it renders."""

    def __init__(self, evening, *arguments, **options):
        self.shown, self._opened = set(), set()
        super().__init__(evening, *arguments, **options)

    def _render(self):
        has_rendered = super()._render()
        if has_rendered:
            senses = self.glue.senses
            self.shown.update(senses.announced, senses.spoken, [senses.title], self.ink.announced)
            self.shown.update(text for tree in self.rendered.values() for text in texts_in(tree))
        return has_rendered

    def look_around(self, path=()):
        """Opens each dialog and panel once for each screen, and all that they lead to."""
        for root, _, key, _ in self.events():
            place = self.screen, len(path), re.sub(r"\d+", "", key)
            if _OPENING.match(key) and "None" not in key and place not in self._opened and len(path) < 3:
                self._opened.add(place)
                self._follow((*path, (root, key)))
                self.look_around((*path, (root, key)))
        self._follow(())

    def _follow(self, path):
        while self.dialog:
            self.tap("open(")
        self.call("closePanel") if self.screen == "draw" else None
        for root, key in path:
            self.act(root, key, "")

    def requests(self, *actions):
        starts = tuple(f"send('{action}'" for action in actions)
        return [(root, key) for root, _, key, _ in self.events() if key.startswith(starts)]


class Party:
    def __init__(self, players=4, **settings):
        self.evening = evening = Evening(1, **settings)
        evening.host.do("leave")
        self.host = Witness.host(evening, NAMES[0])
        self.tabs = [self.host, *(Witness.guest(evening, name) for name in NAMES[1:players])]
        self.tabs.append(Witness.big_screen(evening))

    def shown(self):
        return {text for tab in self.evening.tabs for text in tab.shown}

    def look_around(self):
        for tab in (self.host, *self.tabs[-2:]):
            tab.look_around()

    def play(self):
        evening = self.evening
        self.look_around()
        evening.start().catch_up()
        while evening.host.game["phase"] != "over":
            self.look_around()
            self._move()
        self.look_around()
        return self

    def _move(self):
        at_work = [tab for tab in self.tabs if tab.screen in _TURNS]
        if at_work:
            at_work[0].take_turn(WRITING)
        for tab in [] if at_work else self.tabs:
            for root, key in tab.requests("vote")[:1]:
                tab.act(root, key, "")
            onward = tab.requests("continue") or tab.requests("favourite")
            if onward:
                tab.act(*self.evening.rng.choice(onward), "")
                break
        self.evening.wait(0.15 if at_work else 1)
