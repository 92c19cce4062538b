"""An album's pages, wherever they are shown."""

from collections.abc import Callable

from game.page.pictures.accounts import ARTISTS_WORDS
from game.page.screens.showing import Showing
from game.page.screens.widgets import people
from game.page.screens.widgets.figure import figure, part_places
from game.page.screens.widgets.said import said_on
from game.page.ui.controls import busy
from game.page.ui.tree import Element, Node, h, icon
from game.page.ui.words import N_, _, rich
from game.protocol.layering import BACKDROP_PLACE, places_under
from game.protocol.paper import keys_of
from game.protocol.views import AlbumView, LinkView


def album_heading(game: Showing, index: int, described_by: str | None = None) -> Element:
    album, words = game.album(index), game.words()
    attributes = {"tabindex": "-1", "aria-describedby": described_by}
    if album is None:
        return h("h1", attributes, _(words.next_title))
    owner = game.player(album["owner"])
    return h(
        "h1",
        attributes,
        people.avatar(owner),
        h("span", None, rich(title_of(game, album), name=people.name(owner))),
    )


def title_of(game: Showing, album: AlbumView) -> str:
    """Not yet translated. It takes the owner's {name}."""
    return N_("{name}’s picture") if album["style"] == "single" else game.words().title


def drawn_pages(album: AlbumView) -> list[int]:
    return [place for place, link in enumerate(album["links"]) if link["kind"] == "picture"]


def spreads_of(album: AlbumView) -> list[list[int]]:
    """The pages after the prompt, each picture with the words that it led to."""
    links = album["links"]
    spreads: list[list[int]] = []
    for place in range(1, len(links)):
        if place > 1 and links[place]["kind"] != "picture" and links[place - 1]["kind"] == "picture":
            spreads[-1].append(place)
        else:
            spreads.append([place])
    return spreads


def layers_of(album: AlbumView, place: int) -> list[str]:
    """The pictures that make up one page: its own, and any that lie under it."""
    links = [album["links"][each] for each in places_under(album["style"], place) + [place]]
    return [key for link in links for key in keys_of(link)]


def signed_parts(game: Showing, album: AlbumView, places: list[int]) -> list[Node]:
    """Each with its maker beside it. A head alone leaves no room."""
    parts: list[Node] = []
    for place in places:
        coil = people.coil(game.player(album["links"][place]["author"]))
        signature = h("span", {"class": "signature", "style": coil}, byline(game, album, place))
        parts.append([part_content(game, album, place), signature if places[1:] else None])
    return parts


def part_content(game: Showing, album: AlbumView, place: int) -> Node:
    """One part of a figure."""
    if album["links"][place]["kind"] != "picture":
        return page_content(game, album, place)
    return game.picture(layers_of(album, place), 0, accounts_of(album, place))


def accounts_of(album: AlbumView, place: int) -> list[str]:
    """One for each of the page's layers. Two pictures can be alike, so each is looked for below the last."""
    links, accounts = album["links"][: place + 1], []
    laid = [key for link in links for key in link.get("under", ())]
    for key in reversed(layers_of(album, place)):
        while links and links[-1]["content"] != key and key not in laid:
            links.pop()
        accounts.append(links.pop().get("account", "") if links and key not in laid else "")
    accounts.reverse()
    return accounts


def shown_account(account: str | None) -> Node:
    """For the eye: a screen reader has it from the picture."""
    if not account:
        return None
    words = rich(ARTISTS_WORDS, account=h("bdi", None, account))
    return h("p", {"class": "account", "aria-hidden": "true"}, words)


def frames_of(album: AlbumView) -> list[int]:
    """The pages that play as a cartoon, if any do."""
    if album["style"] == "backdrop":
        return [place for place in drawn_pages(album) if place != BACKDROP_PLACE]
    return drawn_pages(album) if album["style"] == "frames" else []


def page_content(game: Showing, album: AlbumView, place: int, replay_ms: int = 0) -> Node:
    link = album["links"][place]
    if link["kind"] == "picture" and (parts := part_places(album, place)):
        return h("div", "sheet", figure(signed_parts(game, album, parts)))
    if link["kind"] == "picture":
        picture = game.picture(layers_of(album, place), replay_ms, accounts_of(album, place))
        return h("div", "sheet", picture or h("p", "lost if-slow", _("Not here yet…")))
    if link["kind"] == "text":
        return h("p", "passage", said_on(link))
    return h("p", "passage withheld", icon("eye-slash"), hidden_words(link))


def hidden_words(link: LinkView) -> str:
    return _("Hidden by a moderator") if link.get("moderated") else _("Hidden by the host")


def byline(game: Showing, album: AlbumView, place: int) -> Node:
    link = album["links"][place]
    author = game.player(link["author"])
    if link.get("common") and not link["author"]:
        return h("span", "tag", _("For everyone"))
    if not album["owner"]:  # its artist is still to be unveiled
        return None
    if link["automatic"]:
        is_made = place or link["kind"] == "picture"
        words = N_("Automatic for {name}") if is_made else N_("Picked automatically for {name}")
        made = rich(words, name=people.name(author))
        return h("span", "tag automatic", icon("magic-wand"), h("span", None, made))
    verb = _("Started by") if place == 0 else _("Drawn by") if link["kind"] == "picture" else _("Written by")
    return [h("span", "hidden", verb, " "), people.person(author)]


def page(game: Showing, index: int, place: int, remark: Node = None) -> Node:
    """One link with its author."""
    album = game.album(index)
    if album is None:
        return None
    link = album["links"][place]
    control = game.over_page(link, index, place)
    style = people.coil(game.player(link["author"]))
    classes = "page paper " + ("start" if place == 0 else "drawn" if link["kind"] == "picture" else "written")
    return h(
        "figure",
        {"key": place, "class": classes, "style": style},
        h("div", "page-body", page_content(game, album, place), control),
        h("figcaption", None, byline(game, album, place), remark),
    )


def album_pages(game: Showing, index: int, remark: Callable[[int], Node] = lambda _place: None) -> Node:
    """The whole album at a glance: the prompt, then each picture with the words that it led to."""
    album = game.album(index)
    if album is None:
        return busy(_("On its way…"))
    if part_places(album):
        return _unfolded(game, index, album, remark)
    spreads = spreads_of(album)
    pages = [page(game, index, place, remark(place)) for place in range(len(album["links"]))]
    size = "few" if len(spreads) <= 2 else "some" if len(spreads) <= 4 else "many"
    style = f"--spreads:{min(len(spreads), 6)}"
    return h(
        "div",
        {"class": "album " + (size if drawn_pages(album) else "story"), "key": index, "style": style},
        h("p", "note unseen-note", icon("eye-slash"), _("Made without looking"))
        if album.get("unseen")
        else None,
        pages[0],
        flipbook(game, album),
        h("ol", "spreads", [h("li", None, [pages[n] for n in spread]) for spread in spreads]),
    )


def _unfolded(game: Showing, index: int, album: AlbumView, remark: Callable[[int], Node]) -> Element:
    """The prompt, the figure with its makers beside it, and any words that it led to."""
    links, places = album["links"], part_places(album)
    parts: list[Node] = [
        h("div", "page-body", part_content(game, album, n), game.over_page(links[n], index, n))
        for n in places
    ]
    makers = [
        h("li", {"style": people.coil(game.player(links[n]["author"]))}, byline(game, album, n), remark(n))
        for n in places
    ]
    whole = h("div", "page paper figure-page", figure(parts), h("ol", None, makers))
    first, *rest = [page(game, index, n, remark(n)) for n in range(len(links)) if n not in places]
    return h("div", {"class": "album of-a-figure", "key": index}, first, whole, rest)


def flipbook(game: Showing, album: AlbumView) -> Node:
    """CSS alone works it, so that it plays in a saved file too. Under reduced motion the box starts it."""
    frames = [h("div", None, game.picture(layers_of(album, place))) for place in frames_of(album)]
    if not frames:
        return None
    film = h("div", {"class": "frames", "style": f"--frames:{len(frames)}"}, frames)
    return h(
        "label",
        "flipbook",
        h("div", {"class": "sheet", "aria-hidden": "true"}, film),
        h("input", {"type": "checkbox"}),
        h("span", "to-hold", _("Hold the flipbook still")),
        h("span", "to-play", _("Play the flipbook")),
    )
