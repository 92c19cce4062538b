"""The host's part of a third rule set. Each writes a prompt and a neighbour draws it, and the host turns the albums.

Every picture made by hand earns a point, and the one with the most ink an award.
"""

from dataclasses import replace

from game.host import progress
from game.host.actions import Refusal
from game.host.chains import passing, views
from game.host.chains.schedule import make_schedule
from game.host.chains.state import Chains
from game.host.progress import Cursor
from game.host.stored import stored


@stored("Postcards")
class Postcards:
    chains: Chains
    phase: str = "passing"
    cursor: Cursor | None = None


def choices():
    return {}


def plan(settings, players, list_size, describes):
    return {"fewest": 2, "most": 6, "minutes": 3, "untimed": True, "blocker": None}


def start(settings, moment):
    schedule = make_schedule(moment.seated, "write", ["picture"], offset=1)
    return Postcards(Chains(schedule, {}, "guess", stamps_only=False))


def apply(game, action, moment):
    if game.phase == "passing":
        return replace(game, chains=passing.apply(game.chains, action, moment, may_skip_present=True))
    action.require_host()
    if action.name != "continue":
        raise Refusal("out_of_turn")
    if game.cursor and game.cursor.album + 1 < len(game.chains.owners):
        return replace(game, cursor=Cursor(game.cursor.album + 1))
    return replace(game, phase="finale" if game.cursor else "over", cursor=None)


def settle(game, moment):
    if game.phase == "passing" and game.chains.finished:
        return replace(game, phase="reveal", cursor=Cursor(0))
    chains = passing.settle(game.chains, moment)
    return game if chains is game.chains else replace(game, chains=chains)


def wake_ms(game):
    return None


def timer(game):
    return None


def players(game):
    return game.chains.owners


def own_views(game, hidden):
    return {}


def groups(game):
    return []


def working(game):
    return game.chains.outstanding()


def game_view(game, hidden):
    place = game.cursor.album if game.cursor else game.chains.step
    return progress.game_view(game.phase, str(place), game.chains, game.cursor)


def task(game, seat, hidden):
    return views.task(game.chains, seat)


def handed_in(game, seat):
    return views.handed_in(game.chains, seat)


def albums(game):
    return views.albums(game.chains)


def picture(game, key):
    return views.picture([game.chains], key)


def results(game, hidden):
    if game.phase not in ("finale", "over"):
        return None
    cards = [game.chains.chain(album)[1] for album in range(len(game.chains.owners))]
    inkiest = max(range(len(cards)), key=lambda album: len(cards[album].content))
    return {
        "points": {card.author: int(not card.automatic) for card in cards},
        "rounds": [],
        "awards": [{"code": "inkiest", "winners": [[inkiest, 1]]}],
        "albums": [
            {"points": [] if card.automatic else [{"seat": card.author, "page": 1, "why": "posted"}]}
            for card in cards
        ],
    }
