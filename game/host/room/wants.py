"""Which parcel a viewer needs next, and how it ranks against everybody else's.

What a turn is worked from goes first, then the album on show, then the later ones. Each album goes a page at a time
to the players and big screens, so that all have its first before any has its last, and then to the watchers.
Avatars come after all of those.
"""

from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.outbox import Wanted
from game.host.room.views import Views

_AFTER_ALBUMS = 1_000_000


def next_wanted(live: LiveRoom, views: Views, viewer: Connection) -> Wanted | None:
    if not views.is_inside(viewer):
        return None
    # A page lets go of an avatar that is held back, so it has to be sent again once it is approved.
    for key in views.waiting_avatars.values():
        if not _is_told_of(viewer, key):
            viewer.outbox.sent.discard(key)
    return _of_the_game(live, views, viewer) or _avatar(live, views, viewer)


def _avatar(live: LiveRoom, views: Views, viewer: Connection) -> Wanted | None:
    """Only one that the viewer has been told of, as a page keeps no others."""
    keys = views.avatar_keys | views.waiting_avatars if views.is_checker(viewer) else views.avatar_keys
    for place, (seat, key) in enumerate(keys.items() if viewer.wants_avatars else ()):
        if key not in viewer.outbox.sent and _is_told_of(viewer, key):
            return Wanted((_AFTER_ALBUMS, 0, place), key, avatar=live.state.avatars[seat].picture)
    return None


def _is_told_of(viewer: Connection, key: str) -> bool:
    return any(f'"{key}"' in viewer.outbox.sections.get(name, "") for name in ("players", "you"))


def _of_the_game(live: LiveRoom, views: Views, viewer: Connection) -> Wanted | None:
    game, game_view, outbox = live.state.game, views.game_view(viewer), viewer.outbox
    if game is None or game_view is None:
        return None
    if outbox.game != game.id:  # avatars outlast a game
        outbox.hold(game.id, outbox.sent.intersection(views.avatar_keys.values()), {})
    for task in views.tasks(viewer).values():
        for key in task.get("pictures", ()):
            if key not in outbox.sent:
                return Wanted((-1, 0, 0), key)
    albums, first = views.albums(views.is_checker(viewer)), max(game_view["showing"], 0)
    own_group = albums[first :: len(game_view["on_show"])] if "on_show" in game_view else []
    for distance, entry in enumerate(own_group + albums[first:] + albums[:first]):
        keys = entry.parcels[:1] if viewer.is_bot else entry.parcels
        if not outbox.sent.issuperset(keys):
            place, key = next(pair for pair in enumerate(keys) if pair[1] not in outbox.sent)
            # An album's text and its first picture go together, as one is little use without the other.
            rank = distance, views.is_watcher(viewer), max(place, 1)
            return Wanted(rank, key, entry.text if key == entry.key else "")
    return None
