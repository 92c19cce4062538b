"""The audience's votes, and the award that follows from them.

They are the room's and no rule set's, so they earn nothing and no reveal can wait for them. A ballot belongs to a
device, so leaving and coming back under another name buys no second one.
"""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.host.actions import Refusal
from game.host.room.catalogue import Entry, entries
from game.host.room.connections import Connection
from game.host.room.state import Game, Member, RoomState
from game.protocol.audience import AUDIENCE_AWARD, NO_PICK, open_to_audience
from game.protocol.groups import on_show
from game.protocol.results import AlbumScore, Award, Results
from game.protocol.views import AlbumView, GameView, Phase


def open_album(game: Game | None, view: GameView | None) -> int | None:
    """The one that the audience may vote on now."""
    if not (game and view and view["phase"] == "reveal" and game.settings.get("audience") == "on"):
        return None
    is_let_through = game.released is None or max(on_show(view)) < game.released
    return view["showing"] if view["showing"] >= 0 and is_let_through else None


def shut_out(state: RoomState) -> set[str]:
    """The tokens of big screens, bots and the game's players, those who have walked out included."""
    seats = set(state.game.rules.players(state.game.state)) if state.game else set()
    return {m.token or m.last_token for m in state.members if m.id in seats or m.bot or m.role == "screen"}


def pick_of(game: Game, album: int, token: str) -> int:
    return game.picks.get(_ballot(album, token), NO_PICK)


def vote(
    state: RoomState, view: GameView | None, albums: Sequence[Entry], voter: Connection, album: int, page: int
) -> RoomState:
    game = state.game
    if game is None or game.settings.get("audience") != "on":
        raise Refusal("out_of_turn")
    if voter.token in shut_out(state) or not (voter.is_host or state.held_by(voter.token)):
        raise Refusal("not_in_audience")
    before = pick_of(game, album, voter.token)
    if before == page != NO_PICK:
        return state
    if album != open_album(game, view):
        raise Refusal("late")
    if before != NO_PICK:
        raise Refusal("already_voted")
    if page not in open_to_audience(json.loads(albums[album].text)):
        raise Refusal("not_for_audience")
    return replace(state, game=replace(game, picks={**game.picks, _ballot(album, voter.token): page}))


def results(game: Game, phase: Phase, members: Sequence[Member]) -> Results | None:
    """The rule set's, with the audience's award from the finale on if anybody voted. A bot wins none."""
    own = game.rules.results(game.state, game.hidden)
    if not game.picks or phase not in ("finale", "over"):
        return own
    albums: list[AlbumView] = [json.loads(entry.text) for entry in entries(game)]
    votes = Counter((int(ballot.partition(".")[0]), page) for ballot, page in game.picks.items())
    votes = Counter({place: count for place, count in votes.items() if place not in game.hidden})
    bots = {member.id for member in members if member.bot}
    rivals = [(n, page) for n, page in sorted(votes) if albums[n]["links"][page]["author"] not in bots]
    most = max((votes[place] for place in rivals), default=0)
    award: Award = {"code": AUDIENCE_AWARD, "winners": [[*place] for place in rivals if votes[place] == most]}
    own = own or {"points": {}, "rounds": [], "awards": [], "albums": []}
    scores: list[AlbumScore] = [score.copy() for score in own["albums"]]
    scores += [{} for _ in albums[len(scores) :]]
    for index in {index for index, _page in votes}:
        scores[index]["picks"] = [votes[index, page] for page in range(len(albums[index]["links"]))]
    return {**own, "awards": [*own["awards"], award], "albums": scores}


def _ballot(album: int, token: str) -> str:
    return f"{album}.{token}"
