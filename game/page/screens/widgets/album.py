"""An album's pages, wherever they are shown."""

from collections.abc import Callable

from game.page.screens.model import Model
from game.page.screens.widgets import people
from game.page.ui.controls import busy, title
from game.page.ui.events import does
from game.page.ui.tree import Element, Node, h, icon
from game.protocol.views import AlbumView

# The last link is in view before an album may close, at 4 s.
_STAGING_MS = 2_600
_LONGEST_BEAT_MS = 800
_REPLAY_MS = 1_100


def album_heading(model: Model, index: int, noun: str) -> Element:
    album = model.album(index)
    if album is None:
        return title(f"The next {noun}")
    owner = model.player(album["owner"])
    return title(people.avatar(owner), h("span", None, people.name(owner), "’s " + noun))


def layers_of(album: AlbumView, place: int) -> list[str]:
    """The pictures that make up one page: in an album of layers, all those so far."""
    links = album["links"][: place + 1] if album["style"] == "layers" else [album["links"][place]]
    return [link["content"] for link in links if link["kind"] == "picture"]


def page_content(model: Model, album: AlbumView, place: int, replay_ms: int = 0) -> Node:
    link = album["links"][place]
    if link["kind"] == "picture":
        picture = model.picture(layers_of(album, place), replay_ms)
        return h("div", {"class": "sheet"}, picture or h("p", {"class": "lost if-slow"}, "Not here yet…"))
    if link["kind"] == "text":
        return h("p", {"class": "passage"}, h("bdi", None, link["content"]))
    return h("p", {"class": "passage withheld"}, icon("eye-slash"), "Hidden by the host")


def byline(model: Model, album: AlbumView, place: int) -> Node:
    link = album["links"][place]
    author = model.player(link["author"])
    if link["automatic"]:
        made = "Picked automatically" if place == 0 else "Automatic"
        return h(
            "span",
            {"class": "tag automatic"},
            icon("magic-wand"),
            h("span", None, made, " for ", people.name(author)),
        )
    verb = "Started by " if place == 0 else "Drawn by " if link["kind"] == "picture" else "Written by "
    return [h("span", {"class": "hidden"}, verb), people.person(author)]


def page(model: Model, index: int, place: int, remark: Node = None, arrives_ms: int | None = None) -> Node:
    """One link with its author. With `arrives_ms` it slides in after so long, and a picture draws itself."""
    album = model.album(index)
    if album is None:
        return None
    link = album["links"][place]
    zoom = None
    if link["kind"] == "picture" or model.is_host:
        attributes = does(model.later.open_page, index, place)
        attributes.update({"type": "button", "class": "zoom", "aria-label": f"Enlarge page {place + 1}"})
        zoom = h("button", attributes)
    style = people.coil(model.player(link["author"]))
    classes = "page paper " + ("start" if place == 0 else "drawn" if link["kind"] == "picture" else "written")
    replay_ms = 0
    if arrives_ms is not None:
        classes += " arriving"
        style += f";--after:{arrives_ms}ms"
        replay_ms = _REPLAY_MS
    return h(
        "figure",
        {"key": place, "class": classes, "style": style},
        h("div", {"class": "page-body"}, page_content(model, album, place, replay_ms), zoom),
        h("figcaption", None, byline(model, album, place), remark),
    )


def album_pages(
    model: Model, index: int, remark: Callable[[int], Node] = lambda _: None, is_staged: bool = False
) -> Node:
    """The whole album at a glance: the prompt, then each picture with the words that it led to."""
    album = model.album(index)
    if album is None:
        return busy("On its way…")
    links = album["links"]
    beat_ms = min(_LONGEST_BEAT_MS, _STAGING_MS // max(len(links) - 2, 1))
    spreads: list[list[Node]] = []
    for place, link in enumerate(links):
        made = page(model, index, place, remark(place), max(place - 1, 0) * beat_ms if is_staged else None)
        if place > 1 and link["kind"] != "picture" and links[place - 1]["kind"] == "picture":
            spreads[-1].append(made)
        else:
            spreads.append([made])
    count = len(spreads) - 1
    has_pictures = any(link["kind"] == "picture" for link in links)
    size = "story" if not has_pictures else "few" if count <= 2 else "some" if count <= 4 else "many"
    return h(
        "div",
        {"class": "album " + size, "key": index, "style": f"--spreads:{min(count, 6)}"},
        spreads[0],
        _flipbook(model, album) if album["style"] == "frames" else None,
        h("ol", {"class": "spreads"}, [h("li", None, spread) for spread in spreads[1:]]),
    )


def _flipbook(model: Model, album: AlbumView) -> Node:
    """CSS alone works it, so that it plays in a saved file too. Under reduced motion the box starts it."""
    keys = [link["content"] for link in album["links"] if link["kind"] == "picture"]
    if not keys:
        return None
    frames = [h("div", None, model.picture([key])) for key in keys]
    return h(
        "label",
        {"class": "flipbook"},
        h(
            "div",
            {"class": "sheet", "aria-hidden": "true"},
            h("div", {"class": "frames", "style": f"--frames:{len(keys)}"}, frames),
        ),
        h("input", {"type": "checkbox"}),
        h("span", {"class": "to-hold"}, "Hold the flipbook still"),
        h("span", {"class": "to-play"}, "Play the flipbook"),
    )
