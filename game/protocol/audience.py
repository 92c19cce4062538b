"""The audience's pick: those who are not playing have one vote an album, apart from any score."""

from game.protocol.views import AlbumView

AUDIENCE_AWARD = "audience_pick"
NO_PICK = -1


def open_to_audience(album: AlbumView) -> list[int]:
    """The pages after the prompt that were made by hand and are not hidden."""
    links = enumerate(album["links"])
    return [place for place, link in links if place and not link["automatic"] and link["kind"] != "hidden"]
