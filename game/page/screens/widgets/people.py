"""A player's coil colour and avatar, which follow them from the lobby to the awards."""

from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import _, ngettext, separated
from game.protocol.views import PlayerView

# Light enough for ink to read on each.
COILS = (
    "#ff8a70", "#5cc8ff", "#ffd23f", "#7ddc8f", "#c9a2ff", "#ff9ecb",
    "#ffb057", "#4fdccb", "#c3e05a", "#9db2ff", "#d9ae86", "#c2c8d2",
)  # fmt: skip
_DOODLES = (
    "icon:cat", "icon:fish-simple", "icon:bird", "icon:cactus", "icon:ghost", "icon:rabbit",
    "icon:carrot", "icon:sailboat", "icon:butterfly", "icon:planet", "icon:acorn", "icon:anchor",
    "icon:alien", "icon:balloon", "icon:cheese", "icon:cherries", "icon:dog", "icon:ice-cream",
    "icon:rocket", "icon:flower-tulip", "icon:shrimp", "icon:sock", "icon:tent",
)  # fmt: skip
_NAMES_LISTED = 3


def coil_colour(player: PlayerView) -> str:
    return COILS[player["look"] % len(COILS)]


def coil(player: PlayerView) -> str:
    """A style that gives an element this player's colour."""
    return "--coil:" + coil_colour(player)


def avatar(player: PlayerView) -> Element:
    """The doodle shows until a drawn avatar's rule has come: see pictures/portraits.py."""
    doodle = "icon:robot" if player["bot"] else _DOODLES[player["look"] % len(_DOODLES)]
    style = "avatar bot" if player["bot"] else "avatar"
    return h(
        "span", {"class": style, "style": coil(player), "data-avatar": player.get("avatar")}, icon(doodle)
    )


def name(player: PlayerView) -> Element:
    """Isolated, so that a right-to-left name cannot reorder the words around it."""
    return h("bdi", "name", player["name"])


def person(player: PlayerView) -> Element:
    bot = h("span", "tag", _("bot")) if player["bot"] else None
    return h("span", "person", avatar(player), name(player), bot)


def names(players: list[PlayerView]) -> list[Node]:
    """As in a sentence: "Ana, Bo and 3 more"."""
    listed: list[Node] = [name(player) for player in players]
    if len(listed) > _NAMES_LISTED:
        more = len(listed) - _NAMES_LISTED + 1
        listed[_NAMES_LISTED - 1 :] = [ngettext("{count} more", "{count} more", more)]
    return separated(listed)


def book(player: PlayerView, status: Node, state: str = "", control: Node = None) -> Element:
    """The player as a small spiral-bound book, for lists of players."""
    return h(
        "li",
        {"key": player["id"], "class": "book " + state, "style": coil(player)},
        avatar(player),
        h("span", "book-label", name(player), h("small", None, status)),
        control,
    )
