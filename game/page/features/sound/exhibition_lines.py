"""What is read aloud as a single picture comes on show, and as its artist is unveiled."""

from typing import cast

from game.page.session.room_model import RoomModel
from game.page.ui.words import _, ngettext
from game.protocol.timed import PICTURE_PAGE, ExhibitionView
from game.protocol.views import AlbumView


def has_new_prompt(model: RoomModel, album: AlbumView) -> bool:
    game, prompt = cast("ExhibitionView", model.game), album["links"][0]
    told = None if album["owner"] else game["unveiling"]
    is_new = game["showing"] == 0 or not prompt.get("common")
    return is_new and prompt["kind"] == "text" and not (told and told["artist"])


def lines(model: RoomModel, album: AlbumView) -> list[str]:
    game, links = cast("ExhibitionView", model.game), album["links"]
    told = None if album["owner"] else game["unveiling"]
    if told and told["artist"]:
        right = told["suspects"].get(told["artist"], 0)
        knew = ngettext("{count} player knew it.", "{count} players knew it.", right)
        return [_("It was {name}!", name=model.name(told["artist"])), knew if right else _("Nobody knew it.")]
    if len(links) <= PICTURE_PAGE or links[PICTURE_PAGE]["kind"] == "hidden":
        return []
    if links[PICTURE_PAGE]["automatic"]:
        return [_("An automatic page:")]
    return [_("Who drew this?") if told else _("{name} drew this.", name=model.name(album["owner"]))]


def opens_a_picture(model: RoomModel, album: AlbumView) -> bool:
    """An unveiling leaves the same picture on show."""
    is_unveiling = not album["owner"] and cast("ExhibitionView", model.game)["is_ending"]
    return not is_unveiling and album["links"][-1]["kind"] == "picture"
