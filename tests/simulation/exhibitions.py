"""What the ledger knows of games of single pictures, worked out from the saved state alone."""

import json
from collections import Counter

from game.protocol.results import POINTS_PER_GUESS
from game.protocol.timed import NO_SPARK, PICTURE_PAGE


def votes_behind(client, seat, album):
    """A Spark for one picture, which may also be a pass on all the others."""
    passes = {(f"{other}.{seat}", NO_SPARK) for other in range(len(client.view["albums"]))}
    return passes | {(f"{album}.{seat}", PICTURE_PAGE)}


def points_for_guesses(state):
    game, points = state.game.state, Counter()
    for ballot, suspect in getattr(game, "guesses", {}).items() if game.settings["sparks"] == "on" else ():
        album, seat = int(ballot.split(".")[0]), ballot.split(".")[1]
        if suspect == game.chains.owners[album] and (album, PICTURE_PAGE) not in state.game.hidden:
            points[seat] += POINTS_PER_GUESS
    return points


def gives_an_artist_away(state, text):
    """Whether a message names the artist of a picture that is still veiled, or says whose a guess at it is."""
    game, settings = state.game.state, state.game.settings
    if (settings["rules"], settings["flow"], settings["artists"]) != ("timed", "single", "guessed"):
        return False
    if game.phase not in ("guessing", "reveal"):
        return False
    message = json.loads(text)
    is_unveiled = game.phase == "reveal" and game.album.is_ending
    unveiled = game.chains.owners[: game.showing + is_unveiled] if game.phase == "reveal" else ()
    if message["type"] == "parcel" and isinstance(album := message["value"], dict):
        named = {album["owner"], *(link["author"] for link in album["links"] if not link.get("common"))}
        return not named <= {"", *unveiled}
    view = message.get("view", {})
    told = (view.get("game") or {}).get("unveiling") or {"artist": "", "guesses": {}}
    return told["artist"] not in ("", *unveiled) or bool(told["guesses"] and not told["artist"])
