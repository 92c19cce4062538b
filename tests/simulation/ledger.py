"""What the players did and were told, and the promises that are checked against it."""

import json
import re
from collections import Counter, defaultdict
from math import inf
from pathlib import Path
from random import Random

from game.host.pictures import pack
from game.host.room.catalogue import entries
from game.host.room.state import choices
from game.host.rules.timed.sparks import NO_SAY
from game.host.stored import restore
from game.host.word_filter import rude_word
from game.protocol.accounts import split_work
from game.protocol.picture import stamp_mark
from game.protocol.results import POINTS_PER_SPARK
from game.protocol.timed import NO_SPARK
from tests.evening import picture
from tests.simulation import exhibitions

_STRINGS = re.compile(r'"([^"]*)"')
# A card may well say "table" or "ring", and so does the protocol.
_SOURCES = (Path(__file__).parents[2] / "game/host").rglob("*.py")
_PROTOCOL_WORDS = {word for path in _SOURCES for word in re.findall(r'"([a-z]+)"', path.read_text("utf-8"))}
_PROTOCOL_WORDS.update(*choices().values())
_HEARTBEAT = '.{"type":"update","view":{},'
_rng = Random(0)
# Enough to need several frames, so that a link can fail in the middle of a message.
_CLUTTER = "\n".join(
    stamp_mark("cat", *_rng.sample(range(99, 999), 3), _rng.randbytes(3).hex(), _rng.randrange(360))
    for _ in range(1300)
)


class BrokenPromiseError(AssertionError):
    """`kind` is "lost", "twice", "secret", "stuck" or "misread"."""

    def __init__(self, kind, *details):
        super().__init__(kind, *details)
        self.kind = kind


def require(holds, kind, *details):
    if not holds:
        raise BrokenPromiseError(kind, *details)


def rounds(state):
    game = state.game.state
    if state.game.settings["rules"] == "timed":
        return [game.chains]
    return [round_.chains for round_ in (*game.earlier.values(), game.current)]


def links(state):
    """Each with its step."""
    return [
        (int(slot.split(".")[1]), link) for chains in rounds(state) for slot, link in chains.links.items()
    ]


def _made_up(state):
    """The seats and steps that got an automatic page. In a later round a step no longer names one turn."""
    if not (state and state.game) or len(rounds(state)) > 1:
        return set()
    return {(link.author, step) for step, link in links(state) if link.automatic}


def _passes_in_sight(flow, step, link):
    """How many of those who get the chain next are shown this link."""
    if (flow in ("add_on", "missing_piece", "squiggle") and link.key) or (flow, step) == ("backdrop", 1):
        return inf
    return 2 if (flow, step) == ("backdrop", 0) else 1


def choices_made(state):
    return {ballot: link for ballot, link in getattr(state.game.state, "votes", {}).items() if link != NO_SAY}


def _for_meaning(state):
    results = state.game.rules.results(state.game.state, state.game.hidden)
    earned = Counter()
    for score in results["albums"] if results and not results["rounds"] else ():
        for point in score.get("points", ()):
            earned[point["seat"]] += point["worth"]
    return earned


class Ledger:
    def __init__(self):
        self.tokens = set()
        self.hosts_token = ""
        self.made = {}  # every draft and finished work is different: its seat and step
        self.votes_cast = set()  # (ballot, link)
        self.acknowledged = set()  # (seat, step, work)
        self.acknowledged_votes = {}
        self.last_game = None  # the id of one that is over and checked, once another is to be played
        self._avatars = {}  # each is different: its seat
        self._moderators = set()  # the tokens of all who have been one
        self._earlier_points = Counter()
        self._forgiven = set()  # works and votes
        self._attempts = {}  # by acknowledged work: its turn, seat and attempt
        self._taken_back = set()  # attempts
        self._overruled = set()  # seats and steps whose work a teacher has asked to hide or send back
        self._partial = defaultdict(str)
        self._readers = (None, {}, set())

    def new_work(self, seat, step, is_picture, is_large=False):
        number = len(self.made) + 1
        work = picture(number) if is_picture else f"words number {number}"
        if is_picture and is_large:
            work = pack(_CLUTTER + "\n" + stamp_mark("cat", number % 1000, number // 1000, 300, "000000"))
        self.made[work] = seat, step
        return work

    def new_account(self, seat, step):
        account = f"dots {len(self.made) + 1}"
        self.made[account] = seat, step
        return account

    def new_avatar(self, seat):
        packed = picture(999_999 - len(self._avatars))
        self._avatars[packed] = seat
        return packed

    def check_avatar(self, key, packed, coil):
        require(self._avatars.get(packed) == key.split("-")[0], "twice", "another's avatar", key)

    def note_requests(self, client):
        send = client.request

        def request(action, value=None, seat="", on_answer=None, turn=None):
            game, game_id = client.view["game"] or {}, client.game_id()
            table, attempt = client.view["table"], (client.turn(), seat, client.attempt(seat))
            vote = f"{game.get('showing')}.{seat}", value
            if action == "vote":
                self.votes_cast.add(vote)
            if action == "take_back":
                self._taken_back.add(attempt)
            elif action == "spark":
                self.votes_cast |= exhibitions.votes_behind(client, seat, value)
            if action in ("withhold", "send_back"):
                self._overruled.add((value[0] if action == "withhold" else value, game["step"]))

            def answered(answer):
                require(answer["refusal"] not in ("misuse", "malformed"), "misread", action, answer)
                if not answer["refusal"] and game_id != self.last_game:
                    if action == "submit":
                        work, account = split_work(value)
                        # A picture that counted as a draft went in without an account that the filter stops.
                        is_stopped = table["settings"]["filter"] == "on" and rude_word(account)
                        for part in filter(None, (work, "" if is_stopped else account)):
                            self.acknowledged.add((seat, game["step"], part))
                            self._attempts[seat, game["step"], part] = attempt
                    elif action == "vote":
                        self.acknowledged_votes.update([vote])
                if on_answer:
                    on_answer(answer)

            send(action, value, seat, answered, turn)

        client.request = request

    def begin_another_game(self, state):
        self.last_game, self._earlier_points = state.game.id, state.totals()
        self.acknowledged, self.acknowledged_votes, self.votes_cast = set(), {}, set()

    def forgive(self, disk, state):
        """The host was told that nothing was being saved, and reloaded. What was saved before must still stand."""
        (works, votes), (kept_works, kept_votes) = self._saved(state), self._saved(restore(disk, "room"))
        self._forgiven |= (works.keys() - kept_works.keys()) | (votes.items() - kept_votes.items())

    def _saved(self, state):
        if state is None or state.game is None or state.game.id == self.last_game:
            return Counter(), {}
        by_hand = [(step, link) for step, link in links(state) if not link.automatic]
        works = [(link.author, step, link.content) for step, link in by_hand]
        works += [(link.author, step, link.account) for step, link in by_hand if link.account]
        return Counter(works), choices_made(state)

    def check_disk(self, disk):
        """Whatever has been acknowledged is saved, and whatever is saved was done once, for that turn."""
        state = restore(disk, "room")
        saved, votes = self._saved(state)
        taken_back = {work for work, attempt in self._attempts.items() if attempt in self._taken_back}
        stand_ins = {work[:2] for work in self.acknowledged & taken_back - self._forgiven} & _made_up(state)
        require(
            not stand_ins - self._overruled or self._forgiven, "lost", "work that was taken back", stand_ins
        )
        taken_back |= {work for work in self.acknowledged if work[:2] in self._overruled}
        lost = (self.acknowledged - taken_back - saved.keys()) | (
            self.acknowledged_votes.items() - votes.items()
        )
        require(lost <= self._forgiven, "lost", lost)
        bots = {member.id for member in state.members if member.bot} if state else set()
        for (seat, step, work), times in saved.items():
            if work in self.made and seat not in bots:  # a bot's copy can be exact
                require(times == 1 and self.made[work] == (seat, step), "twice", seat, step, work[:40])
        require(votes.items() <= self.votes_cast, "twice", votes.items() - self.votes_cast)
        names = [member.name for member in state.players()] if state else []
        require(len(set(names)) == len(names), "twice", names)
        return state

    def check_results(self, state, client):
        """A page that was there at the end has every album as it was made, and the right points."""
        view = client.view
        albums = [client.parcels[key] for key in view["albums"]]
        shown = {
            client.parcels[link["content"]] if link["kind"] == "picture" else link["content"]
            for album in albums
            for link in album["links"]
        }
        told = [chains for chains in rounds(state) if chains.finished and chains.step]
        chains = [round_.chain(index) for round_ in told for index in range(len(round_.owners))]
        # What was never let through is in nobody's view.
        due = chains[: state.game.released]
        require(len(albums) <= len(due), "secret", "an album that was held back")
        # Nor do the pages of an album that they passed over.
        owed = {
            link.content
            for index, each in enumerate(due)
            for place, link in enumerate(each)
            if (index, place) not in state.game.hidden
        }
        require(shown.issuperset(owed), "lost", "albums")
        sheet = view["results"]["rounds"] if view["results"] else ()
        points = sum(map(Counter, sheet), self._earlier_points.copy())
        for ballot, link in choices_made(state).items():
            if link != NO_SPARK and (int(ballot.split(".")[0]), link) not in state.game.hidden:
                points[chains[int(ballot.split(".")[0])][link].author] += POINTS_PER_SPARK
        for index, score in enumerate(view["results"]["albums"] if view["results"] and not sheet else ()):
            for point in score.get("points", ()):
                is_earned = not chains[index][point["page"]].automatic
                require(is_earned and (index, point["page"]) not in state.game.hidden, "twice", point)
        points += _for_meaning(state)
        points += exhibitions.points_for_guesses(state)
        totals = view["room"]["totals"]
        if state.settings["venue"] == "classroom":
            points = Counter()
        due_points = {member.id: 0 if member.bot else points[member.id] for member in state.players()}
        require(all(totals.get(seat, 0) == due for seat, due in due_points.items()), "twice", totals, points)

    def check_frame(self, state, wire, frame):
        if frame.startswith(_HEARTBEAT):
            return
        self._partial[wire.id] += frame[1:]
        if frame[0] == "+":
            return
        text = self._partial.pop(wire.id)
        strings = set(_STRINGS.findall(text))
        require(strings.isdisjoint(self.tokens), "secret", "a token", text)
        if state.game is None:
            return
        self._check_unchecked(state, wire, strings)
        seats = {member.id for member in state.held_by(wire.token)}
        if "marks" in strings and "doodles" in strings:
            is_screen = any(member.role == "screen" for member in state.held_by(wire.token))
            is_waiting = seats.isdisjoint(state.game.rules.working(state.game.state))
            require(is_waiting and not is_screen, "secret", "the doodle board", text[:300])
        if '"topic":"desks"' in text:
            is_on = state.game.settings["overview"] == "on"
            require(is_on and wire.token == self.hosts_token and not seats, "secret", "the desks", text[:300])
            return
        require(not exhibitions.gives_an_artist_away(state, text), "secret", "an artist", text[:300])
        readers, public = self._who_may_read(state)
        for string in strings - public - _PROTOCOL_WORDS:
            if string in readers or string in self.made:
                allowed = readers.get(string) or {self.made[string][0]}
                require(not seats.isdisjoint(allowed), "secret", string[:40], text[:300])
        view = json.loads(text).get("view", {}) if strings & {"tasks", "results", "meaning"} else {}
        for verdict in (view.get("game") or {}).get("meaning", {}).get("verdicts", ()):
            require(verdict["page"] <= view["game"]["page"], "secret", "a verdict before its page", text)
        require(seats.issuperset(view.get("tasks", ())), "secret", "another seat's task", text)
        is_voting = state.game.settings["rules"] == "timed" and state.game.state.phase == "reveal"
        is_of_this_game = (view.get("table") or {"id": state.game.id})["id"] == state.game.id
        require(not (is_voting and is_of_this_game and view.get("results")), "secret", "running totals", text)

    def _check_unchecked(self, state, wire, strings):
        """Only the host and a moderator get an album that has not been let through, and only the next."""
        self._moderators.update(member.token for member in state.members if member.moderates)
        if state.game.released is not None and {"parcel", "links"} <= strings:
            may_check = wire.is_local or wire.token in self._moderators
            later = entries(state.game)[state.game.released + may_check :]
            require(strings.isdisjoint(entry.key for entry in later), "secret", "an unchecked album")

    def _who_may_read(self, state):
        """Worked out from the schedule, and not from anything that builds a view."""
        if self._readers[0] != rounds(state):
            readers, public = defaultdict(set), set()
            for chains in rounds(state):
                for seat, offer in chains.offers.items():
                    for prompt in offer:
                        readers[prompt].add(seat)
                if chains.common_prompt:
                    readers[chains.common_prompt.content].update(chains.owners)
                    public.update([chains.common_prompt.content] if chains.finished else ())
                if chains.finished:
                    public.update(
                        name
                        for link in chains.links.values()
                        for name in (link.content, link.key, link.account)
                    )
                    continue
                for slot, link in chains.links.items():
                    index, step = map(int, slot.split("."))
                    last = min(step + _passes_in_sight(chains.flow_name, step, link), chains.step)
                    steps = chains.schedule[step : last + 1]
                    if chains.flow_name == "exquisite_corpse" and link.key:
                        # No artist is sent another's part, but whoever describes the figure has them all.
                        steps = steps[:1] + chains.schedule[4 : chains.step + 1]
                    for name in {link.content, link.key, link.account} - {""}:
                        readers[name].update(each.makers[index] for each in steps)
            self._readers = rounds(state), dict(readers), public
        return self._readers[1:]
