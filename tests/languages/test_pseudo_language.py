"""The real page, in a language that has no plain letter. Any English that it then shows escaped translation."""

from collections import defaultdict

import pytest

from game.cli.build.shell import index_html
from game.page.features.archive.exports import html_file
from game.page.screens import lobby, menu
from game.page.ui.words import use_language
from tests.effort import examples
from tests.evening import Evening
from tests.languages.pseudo import FORM_MARKS, PseudoFiles, catalogue, english_in, form_of
from tests.languages.witness import Witness, texts_in, tree_of

# In Greek, so that no word of a player's can pass for the page's own.
NAMES = ("Άννα", "Βάσω", "Γιώργος", "Δάφνη")
WRITING = "μια γάτα"
GAMES = [
    {"rules": "timed"},
    {"rules": "sketchbooks", "scoring": "competitive", "demonstration": "on"},
    {"rules": "timed", "flow": "add_on", "start": "own", "reveal": "host"},
    {"rules": "timed", "flow": "copycat", "pace": "untimed", "sparks": "off"},
    {"rules": "timed", "flow": "sandwich", "packs": "children,office,cheeky,players"},
    {"rules": "timed", "flow": "single", "prompt": "question", "artists": "guessed", "start": "own"},
    {"rules": "sketchbooks", "scoring": "friendly", "start": "own"},
]


@pytest.fixture(autouse=True)
def pseudo_language(monkeypatch):
    monkeypatch.setattr("game.page.play.local_time", lambda: "2027-01-02T18:30:00")
    monkeypatch.setattr(Witness, "language_files", PseudoFiles)


class Party(Evening):
    """A host, guests and a big screen, each a real page."""

    def __init__(self, players=4, **settings):
        super().__init__(1, **settings)
        self.host.do("leave")
        self.hosts_tab = Witness.host(self, NAMES[0])
        for name in NAMES[1:players]:
            Witness.guest(self, name)
        Witness.big_screen(self)
        self.catch_up()

    def look_around(self):
        for tab in (self.hosts_tab, *self.tabs[-2:]):
            tab.look_around()

    def play(self):
        self.start().catch_up()
        while self.host.game["phase"] != "over":
            self.look_around()
            self._move()
        self.wait(2)
        self.look_around()
        return self

    def _move(self):
        at_work = [
            tab for tab in self.tabs if tab.screen in ("choose", "write", "glimpse", "draw", "describe")
        ]
        if at_work and at_work[0].screen != "glimpse":
            at_work[0].take_turn(WRITING)
            self.catch_up()
            return
        if self.host.game["phase"] == "finale" and self.host.client.finale_ms() < 20_000:
            self.wait(1.3)  # less than any beat
            return
        for tab in self.tabs:
            for vote in (tab.requests("vote") or tab.requests("guess")[-2:] or tab.requests("spark"))[:1]:
                tab.act(*vote, "")
            if (
                onward := tab.requests("continue")
                or tab.requests("favourite")
                or tab.requests("turn_page")[-1:]
            ):
                tab.act(*self.rng.choice(onward), "")
                break
        self.wait(1)


def shown(evening):
    return {text for tab in evening.tabs for text in tab.shown}


def english(evening):
    return sorted((word, text) for text in shown(evening) for word in english_in(text))


@pytest.mark.parametrize(
    "settings", examples(GAMES, quick=GAMES[:2]), ids=lambda game: "-".join(game.values())
)
def test_a_whole_game_with_its_dialogs_gallery_and_exports_has_no_english(settings):
    party = Party(**settings)
    party.look_around()
    assert english(party.play()) == []
    assert party.hosts_tab.maker.kinds >= {"html", "png", "gif"} and party.hosts_tab.gallery.reads
    assert set(FORM_MARKS) < set("".join(shown(party)))


def test_drawing_by_keyboard_has_no_english():
    party = Party(2, size="any").start()
    for tab in party.tabs[:2]:
        tab.take_turn()
    party.catch_up()
    party.hosts_tab.try_the_keys()
    assert english(party) == [] and len(party.hosts_tab.ink.announced) > 10


def test_avatars_have_no_english():
    party = Party(1, pace="untimed")
    tab = party.hosts_tab
    tab.tap("open_add_seat(")
    tab.submit(name=NAMES[1])
    for seat in range(2):
        tab.tap("draw_avatar(", seat)
        tab.tap("use_drawing(")
        tab.try_the_keys()
        tab.tap("undo(")
        tab.tap("use_drawing(")
    tab.look_around()
    party.host.do("reset_avatar", next(iter(party.room.live.state.avatars)))
    party.catch_up()
    assert english(party) == [] and len(party.room.live.state.refused_avatars) == 1


def test_the_way_in_and_its_troubles_have_no_english():
    party = Party(2, rules="sketchbooks", start="list")
    guest = party.tabs[1]
    party.look_around()
    for name in ("", NAMES[0], "ω" * 100):
        Witness.guest(party, name).look_around()
    party.host.do("guard", True)
    Witness.guest(party, NAMES[2]).look_around()
    guest.is_asleep = True
    party.wait(40)
    guest.look_around()
    guest.is_asleep = False
    party.wait(20)
    party.host.ask("close")
    party.wait(1)
    assert english(party) == []


def test_what_shows_before_python_is_up_has_no_english(monkeypatch):
    monkeypatch.setattr("game.cli.build.shell.own_names", list)
    use_language(catalogue(), form_of)
    texts = list(texts_in(tree_of(index_html("", "", "", [], defaultdict(str)))))
    assert any("⟦" in text for text in texts) and not any(map(english_in, texts))


def test_the_home_page_has_no_english():
    evening = Evening(1)
    tab = Witness(evening, storage={"rooms": ["7GQ2M4XD"], "room:7GQ2M4XD": {"hosts": True, "inside": True}})
    tab.gallery.file = ("read", "ω")
    tab.look_around()
    tab.tap("open_gallery(")
    tab.tap("pick")
    assert english(evening) == []


@pytest.mark.parametrize(
    ("module", "name", "fault", "word"),
    [
        (lobby, "_", lambda message, **values: message.format(**values), "Players"),
        (menu, "_", lambda message, **values: message.format(**values), "Menu"),
        (lobby, "reason_words", lambda reason: reason["code"], "few"),
    ],
)
def test_a_planted_word_is_found(monkeypatch, module, name, fault, word):
    monkeypatch.setattr(module, name, fault)
    party = Party(1)
    party.hosts_tab.look_around()
    assert word in dict(english(party))


def test_a_word_planted_in_an_export_is_found(monkeypatch):
    monkeypatch.setattr(html_file, "day_of", lambda date: "Saturday")
    party = Party(2, size="any", sparks="off", reveal="host").play()
    assert set(dict(english(party))) == {"Saturday"}
