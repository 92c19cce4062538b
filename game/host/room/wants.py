"""Which parcel a viewer needs next, and how it ranks against everybody else's.

What a turn is worked from goes first, then the album on show, then the later ones. Each album goes a page at a time
to the players and big screens, so that all have its first before any has its last, and then to the watchers.
"""

from game.host.room.connections import Connection
from game.host.room.live_room import LiveRoom
from game.host.room.outbox import Wanted
from game.host.room.views import Views


def next_wanted(live: LiveRoom, views: Views, viewer: Connection) -> Wanted | None:
    game, game_view, outbox = live.state.game, live.game_view(), viewer.outbox
    if game is None or game_view is None or not views.is_inside(viewer):
        return None
    if outbox.game != game.id:
        outbox.hold(game.id, (), {})
    for task in views.tasks(viewer).values():
        for key in task.get("pictures", ()):
            if key not in outbox.sent:
                return Wanted((-1, 0, 0), key)
    albums, first = views.albums(viewer.is_host), max(game_view["showing"], 0)
    for distance, entry in enumerate(albums[first:] + albums[:first]):
        keys = entry.parcels[:1] if viewer.is_bot else entry.parcels
        if not outbox.sent.issuperset(keys):
            place, key = next(pair for pair in enumerate(keys) if pair[1] not in outbox.sent)
            # An album's text and its first picture go together, as one is little use without the other.
            rank = distance, views.is_watcher(viewer), max(place, 1)
            return Wanted(rank, key, entry.text if key == entry.key else "")
    return None
