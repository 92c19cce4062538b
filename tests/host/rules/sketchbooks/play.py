"""The legal moves of Sketchbooks, worked out from nothing but one device's view, and a table that plays them."""

from typing import NamedTuple

from tests.evening import Evening, picture


class Move(NamedTuple):
    """`device.do(*move)` makes it."""

    action: str
    value: object = None
    seat: str = ""


def next_moves(view, number=0):
    """Those that bring the game nearer its end. `number` varies the sketches and guesses."""
    game, is_host = view["game"], view["you"]["host"]
    if game is None or game["phase"] == "over":
        return []
    if view["table"]["held"]:
        return [Move("release", game["showing"])] if is_host else []
    if game["phase"] == "passing":
        return [
            Move("submit", work, seat)
            for seat, task in view["tasks"].items()
            for work in _works(task, number)
        ]
    if game["phase"] != "reveal":
        return [Move("continue")] if is_host else []
    picked = {page % 2 for page in game["score"]["favourites"]}
    favourites = [
        Move("favourite", page, seat)
        for seat, task in view["tasks"].items()
        for page in task["links"]
        if page % 2 not in picked
    ]
    if favourites or game["awaits_favourites"]:
        return favourites
    return [Move(*way_on(game), seat) for seat in _turners(view)]


def way_on(game):
    """The next page, or at the ending the next book."""
    return ("continue", None) if game["is_ending"] else ("turn_page", game["page"] + 1)


def _turners(view):
    """The seat, if any, for which this device turns the pages."""
    if view["game"]["turner"] == "owner":
        return list(view["tasks"])
    return [""] if view["you"]["host"] else []


def other_moves(view):
    """Those that are allowed as well, but that a game can do without."""
    game, is_host = view["game"], view["you"]["host"]
    if game is None or game["phase"] == "over" or view["table"]["held"]:
        return []
    moves = _reveal_moves(view) if game["phase"] == "reveal" else []
    return moves + _host_moves(view) if is_host else moves


def _works(task, number):
    if task["kind"] == "choose":
        return task["options"]
    return [picture(number) if task["kind"] == "draw" else f"guess number {number}"]


def _overturns(album, scored, seat="", settled_too=True):
    return [
        Move("verdict", [album, v["page"], v["against"], int(not v["match"])], seat)
        for v in scored["verdicts"]
        if settled_too or v["by"] != "host"
    ]


def _reveal_moves(view):
    game, moves = view["game"], []
    for seat, task in view["tasks"].items():
        moves += [Move("favourite", page, seat) for page in task["links"]]
        moves += _overturns(game["showing"], game["score"], seat, settled_too=False)
    return moves + [Move("turn_page", game["page"] - 1, seat) for seat in _turners(view) if game["page"]]


def _host_moves(view):
    game, moves = view["game"], [Move("finish")]
    phase, is_scored = game["phase"], view["table"]["settings"]["scoring"] != "none"
    if phase == "demo":
        moves.append(Move("begin"))
    if phase in ("passing", "reveal"):
        moves.append(Move("restart"))
    if phase == "passing":
        moves += [Move("skip", [seat]) for seat in view["working"]]
    if phase == "reveal":
        book = game["showing"] - (len(view["albums"]) - len(game["seats"]))
        moves.append(Move("skip", [game["seats"][book]]))
        moves += [Move("present", presenter) for presenter in ("host", "owner", "itself")]
        moves += _overturns(game["showing"], game["score"])
    if phase == "scores":
        scores = list(enumerate(view["results"]["albums"]))[-len(game["seats"]) :]
        moves += [move for album, scored in scores for move in _overturns(album, scored)]
    if phase == "finale" and not is_scored:
        moves.append(Move("again"))
    if (phase == "scores" and not game["is_last"]) or (phase == "finale" and not is_scored):
        moves += [Move("direction", "left"), Move("direction", "right")]
    return moves


def table(players=4, seed=1, **settings):
    """A lobby, ready to start."""
    return Evening(players, seed, rules="sketchbooks", **settings)


def step(evening):
    """The first device with a next move makes it."""
    evening.catch_up()
    evening.works += 1
    for device in evening.devices:
        if not device.is_asleep and device.client.is_live():
            for move in next_moves(device.view, evening.works):
                return device.do(*move)
    raise AssertionError(f"Nobody can move: {evening.host.game}")


def play_until(evening, phase, **facts):
    """Plays on until the game's view has this phase and these values."""
    wanted = {"phase": phase, **facts}
    while any(evening.host.game[name] != value for name, value in wanted.items()):
        step(evening)
    evening.catch_up()
    return evening


def play_books(evening, guesses=None):
    """Plays the relay, after which the first book is open. `guesses` are that book's, by page.

    A guess may be a function of the prompt. Every other book gets guesses that match nothing.
    """
    ring = evening.host.game["seats"]
    way = 1 if evening.host.game["direction"] == "left" else -1
    prompt = None
    while evening.host.game["phase"] == "passing":
        page = evening.host.game["step"]
        holder = ring[way * (len(ring) % 2 + page - 1) % len(ring)] if page else ring[0]
        for seat in ring:
            guess = (guesses or {}).get(page) if seat == holder else None
            work = evening.by_seat(seat).take_turn(guess(prompt) if callable(guess) else guess)
            prompt = prompt or work
    evening.catch_up()
    return evening


def sheet(device):
    """The points of each round that is over."""
    results = device.view["results"]
    return [points for points in results["rounds"] if points] if results else []


def totals(device):
    return device.view["results"]["points"]


def score(device, album=0):
    """In a reveal, that of the book on show."""
    return device.game["score"] or device.view["results"]["albums"][album]


def authors(evening, album=0):
    """The devices that made an album's prompt and pages."""
    return [evening.by_seat(link["author"]) for link in evening.host.albums[album]["links"]]
