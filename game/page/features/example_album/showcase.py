"""The example album on screen, with Blot's greeting under it."""

from game.page.features.example_album import pictures
from game.page.pictures.easel import Easel
from game.page.screens.home import TAGLINE
from game.page.screens.widgets import people
from game.page.screens.widgets.mascot import mascot_says
from game.page.session.room_model import stranger
from game.page.ui.controls import icon_button
from game.page.ui.events import Event
from game.page.ui.tree import Element, Node, h
from game.page.ui.words import N_, _, sentences

_DRAWING_MS = 3000
# Each page's words, and the marks of a picture, whose words are its text alternative.
_PAGES = (
    (N_("A snail late for school"), ""),
    (N_("Somebody draws a panicking snail on a skateboard."), pictures.SNAIL),
    (N_("A cinnamon bun makes its getaway"), ""),
    (N_("Somebody draws a masked, spiral bun with a bag of money."), pictures.BUN),
    (N_("A hypnotist robs a bank"), ""),
    (N_("Somebody draws a bearded man swinging a watch at a piggy bank."), pictures.HYPNOTIST),
    (N_("Grandpa teaches a pig to yo-yo"), ""),
)
_packed: dict[int, str] = {}


def showcase(album: Node, is_playing: bool, stop_or_play: Event) -> Node:
    story = [_(words) if marks else _("“{words}”.", words=_(words)) for words, marks in _PAGES]
    about = {"class": "example", "role": "img", "aria-label": sentences(_("An example album."), *story)}
    control = icon_button(_("Stop the example"), stop_or_play, "icon:pause")
    if not is_playing:
        control = icon_button(_("Play the example"), stop_or_play, "icon:play")
    return [h("div", about, album), h("div", "greeting", mascot_says("wave", _(TAGLINE)), control)]


def playing(easel: Easel, place: int) -> Element:
    """The open page, with the one that it was made from beside it."""
    roles = {place - 2: "gone", place - 1: "before", place: "open"}
    if place == len(_PAGES):
        roles = {0: "began", place - 2: "gone", place - 1: "ended"}
    pages = [_page(easel, index, roles[index], _DRAWING_MS) for index in sorted(roles) if index >= 0]
    return h("div", {"class": "turning", "key": "turning"}, pages)


def still(easel: Easel) -> Element:
    pages = [_page(easel, index, "", 0) for index in range(len(_PAGES))]
    return h("div", {"class": "laid-out", "key": "laid-out"}, pages)


def _page(easel: Easel, place: int, role: str, drawing_ms: int) -> Element:
    words, marks = _PAGES[place]
    if marks and place not in _packed:
        _packed[place] = easel.pack(marks)
    author = stranger(place)
    content = easel.picture([_packed[place]], drawing_ms) if marks else h("p", None, _(words))
    about = {"class": "paper " + role, "key": str(place), "style": people.coil(author), "aria-hidden": "true"}
    return h("div", about, content, people.avatar(author))
