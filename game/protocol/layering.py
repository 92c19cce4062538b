"""Which pictures lie under which: on an artist's paper, and on an album's pages."""

from game.protocol.views import AlbumStyle, Task

BACKDROP_PLACE = 1


def under_the_ink(task: Task) -> list[str]:
    """The keys of the pictures in hand that an artist draws onto, bottom first."""
    keys, shows = task.get("pictures", []), task.get("shows")
    return keys if shows == "layers" else keys[:1] if shows == "backdrop" else []


def places_under(style: AlbumStyle, place: int) -> list[int]:
    """The pages whose pictures, if they have any, lie under this page's."""
    if style == "backdrop":
        return [BACKDROP_PLACE] if place > BACKDROP_PLACE else []
    return list(range(place)) if style in ("layers", "torn") else []
