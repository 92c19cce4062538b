"""People with browsers. Each uses the real Visit, Client, Line and Desk, and knows only what their view says."""

from math import inf
from types import SimpleNamespace
from typing import get_args

from game.page.features.avatars.arrivals import Arrivals
from game.page.net.invites import Invite
from game.page.session import passes
from game.page.session.session import Session
from game.protocol.audience import NO_PICK, open_to_audience
from game.protocol.reveal import Presenter
from game.protocol.timed import NO_IDEA, NO_SPARK
from tests.chatter import Chatter
from tests.host.rules.sketchbooks import play as sketchbooks
from tests.page.stand_ins import StandInDevice, StandInPad
from tests.simulation.bots import Bots
from tests.simulation.ledger import require
from tests.simulation.network import Pipe, Wire
from tests.simulation.teacher import teachers_move
from tests.simulation.world import Sleeper

CODE = "7GQ2M4XD"
_WORK = ("choose", "write", "draw", "describe")
_PROMPTS = "\n".join(f"listed prompt {number}" for number in range(200))


def _check(view):
    """The next thing for a moderator to let through."""
    keys = list(view["you"]["checks"]["avatars"].values())
    return ("approve_avatar", keys[0]) if keys else ("release", len(view["albums"]))


class Storage:
    """What the browser refuses to keep lasts as long as the tab, as in static/js/storage.js."""

    def __init__(self, person):
        self._person, self.unsaved = person, {}

    def get(self, key, default):
        return self.unsaved.get(key) or self._person.storage.get(key, default)

    def __setitem__(self, key, text):
        self.unsaved.pop(key, None)
        (self.unsaved if self._person.is_storage_full else self._person.storage)[key] = text


class Tab(Sleeper):
    """Wired as App wires it."""

    def __init__(self, person):
        super().__init__(person.world)
        self.person, self.is_open, self.pad, self.wires = person, True, StandInPad(), []
        seed = person.rng.getrandbits(64)
        self.storage = Storage(person)
        platform = StandInDevice(lambda: self.world.now, self.storage, self._dial, self._host, seed)
        room_pass = passes.load_pass(platform, CODE)
        invite = Invite(CODE, is_for_screen=person.wants == "screen")
        self.session = Session(platform, invite, room_pass, lambda: None)
        self.session.open_drafts(lambda: self.pad)
        self.client, self.drafts = self.session.client, self.session.drafts
        self.client.on_view = self._follow
        self.client.on_parcel = self._parcel_came
        portraits = SimpleNamespace(show=person.ledger.check_avatar, keep_only=lambda keys: None)
        self._avatars = Arrivals(self.client, portraits)
        person.ledger.note_requests(self.client)
        self._bots = Bots(self, person.bot_tokens, person.ledger)
        self._chatter = Chatter(
            [self.client] if seed % 4 == 0 or not person.names else [], lambda: self.world.now
        )

    def tick(self):
        if not self.is_frozen:
            self.client.tick()
            self.drafts.tick()
            self._bots.tick()
            self._chatter.tick()

    def hide(self):
        self.drafts.keep()
        self.drafts.send_draft()

    def close(self, is_clean):
        self.is_open = False
        for wire in self.wires:
            wire.close() if is_clean else wire.cut(page_notices=False, host_notices=False)

    def connect(self):
        return self._dial(is_local=True)

    def _follow(self):
        self.session.follow()
        self._parcel_came()

    def _parcel_came(self, key=""):
        self._avatars.follow()
        self.drafts.follow()

    def _dial(self, is_local=False):
        person = self.person
        line = (0, True) if is_local else (person.delay_ms, False, person.up, person.down)
        self.wires.append(Wire(person.machine, self, *line))
        return self.wires[-1]

    def _host(self, room, listener):
        self.person.machine.boot()
        return self


class Person:
    def __init__(self, machine, ledger, names, wants="join"):
        self.world, self.machine, self.ledger, self.names, self.wants = (
            machine.world,
            machine,
            ledger,
            names,
            wants,
        )
        self.rng = self.world.rng
        self.delay_ms = self.rng.choice((10, 40, 150, 600))
        self.up, self.down = (Pipe(self.rng.choice((inf, inf, 1_500, 100))) for _ in range(2))
        self.bot_tokens = []
        self.tab = self.other_tab = None
        self.has_left = False
        self.dawdles_in = None  # a turn that they work on without ever pressing Done
        self.new_device()

    def new_device(self):
        self.storage = {}
        self.is_storage_full = False
        self.remembered = {}  # the draft that they expect to find, by seat and turn
        token = self.rng.randbytes(16).hex()
        self.ledger.tokens.add(token)
        if self.is_host:
            self.ledger.hosts_token = token
        room_pass = {
            "token": token,
            "broker_key": "",
            "hosts": self.is_host,
            "inside": False,
            "network": None,
        }
        passes.save_pass(StandInDevice(None, self.storage), CODE, room_pass)

    is_host = False

    def open_tab(self):
        if self.tab is None and not self.has_left:
            self.tab = Tab(self)

    def close_tab(self, is_clean):
        """A page that crashes is told nothing first, and may lose its last moments."""
        if is_clean and not self.tab.is_frozen:
            self.tab.hide()
        else:
            self.remembered = {}
        if self.tab.storage.unsaved:
            self.remembered = {}
        self.tab.close(is_clean)
        self.tab = None

    def tick(self):
        room, client = self.machine.room, self.tab and self.tab.client
        # A host who could not save has forgotten the removal, and asks them back.
        if room and client and client.closed == "removed" and client.token not in room.live.state.banned:
            self.close_tab(is_clean=True)
            self.open_tab()
        for tab in filter(None, (self.tab, self.other_tab)):
            tab.tick()
        if self.tab and not self.tab.is_frozen and not self.tab.client.closed and self.rng.random() < 0.8:
            self.act(self.tab.client, self.tab.client.view)

    def act(self, client, view):
        standing, session = view["you"]["standing"], self.tab.session
        if standing == "standby":
            if client.is_live():
                client.say_hello()
        elif not view["you"]["seats"] and self.names:
            if not session.entry:
                is_mine = session.refusal and session.refusal["refusal"] == "claimable"
                session.enter("claim" if is_mine else self.wants, self.names[0])
        elif standing == "inside":
            self._play(client, view)

    def _play(self, client, view):
        drafts, game = self.tab.drafts, view["game"]
        # A turn comes round again only if a host who could not save has gone back before it.
        self.remembered = {key: work for key, work in self.remembered.items() if key[1] == client.turn()}
        if self._wants_accounts(client, game) != view["you"].get("has_asked", False) and not client.pending:
            client.request("describe_pictures", not view["you"].get("has_asked"))
        if drafts.task and drafts.task["kind"] in _WORK:
            self._work(drafts, client.turn(), game["step"])
        elif client.pending:
            return
        elif game and game["phase"] == "passing" and view["table"]["settings"]["take_back"] == "on":
            if view["you"]["seats"] and self.rng.random() < 0.1:
                client.request("take_back", None, self.rng.choice(view["you"]["seats"]))
        elif view["you"].get("pick") == NO_PICK and (
            album := client.parcels.get(view["albums"][game["showing"]])
        ):
            for page in open_to_audience(album)[-1:]:
                client.request("pick", [game["showing"], page])
        elif "checks" in view["you"] and not self.is_host and self.rng.random() < 0.3:
            client.request(*_check(view))
        elif game and game["phase"] == "finale" and not self.ledger.last_game and self.rng.random() < 0.05:
            client.request("poster")
        elif game is None or game["phase"] == "over":
            if game is None and self.names and self.rng.random() < 0.3:
                seat = self.rng.choice(view["you"]["seats"])
                client.request("avatar", self.ledger.new_avatar(seat), seat)
            if (
                game is None
                and len(view["you"]["seats"]) < len(self.names)
                and view["room"]["plan"]["untimed"]
            ):
                # A host who could not save may have kept the second seat and lost the first.
                has_last = any(player["name"] == self.names[-1] for player in view["players"])
                client.request("join", self.names[0 if has_last else -1])
        elif drafts.task and drafts.task["kind"] == "vote" and drafts.task["links"]:
            client.request("vote", self.rng.choice([NO_SPARK, *drafts.task["links"]]), drafts.seat)
        elif drafts.task and drafts.task["kind"] == "pick":
            client.request("pick_album", self.rng.choice(drafts.task["links"]), drafts.seat)
        elif drafts.task and drafts.task["kind"] == "guess":
            suspects = [NO_IDEA, None, *(seat for seat in view["table"]["players"] if seat != drafts.seat)]
            album = next(n for n in drafts.task["links"] if str(n) not in drafts.task["guesses"])
            client.request("guess", [album, self.rng.choice(suspects)], drafts.seat)
        elif drafts.task and drafts.task["kind"] == "judge":
            client.request("spark", self.rng.choice([NO_SPARK, *drafts.task["links"]]), drafts.seat)
        elif view["table"]["settings"]["rules"] == "sketchbooks" and game["phase"] != "passing":
            for move in sketchbooks.next_moves(view)[:1]:
                client.request(*move)

    def _wants_accounts(self, client, game):
        """A few ask throughout, and a few change their mind with each pass."""
        kind = int(client.token, 16) % 24 if self.names and self.wants == "join" else None
        return kind == 0 or (kind == 1 and bool(game and game["step"] % 2))

    def _give_account(self, drafts, step):
        if self.rng.random() < 0.1:
            drafts.account.show(False)
            return
        if not drafts.text or self.rng.random() < 0.5:
            is_rude = self.rng.random() < 0.1
            drafts.write("sh1t" if is_rude else self.ledger.new_account(drafts.seat, step))

    def _work(self, drafts, turn, step):
        kind, pad = drafts.task["kind"], self.tab.pad
        drafts.uncover()
        is_dawdling = self.dawdles_in == turn
        if kind == "choose":
            if not is_dawdling:
                drafts.choose(self.rng.choice(drafts.task["options"]))
            return
        draft = pad.picture if kind == "draw" else drafts.text
        require(self.remembered.get((drafts.seat, turn), draft) == draft, "lost", "a draft", self.names, turn)
        if drafts.is_at_account():
            self._give_account(drafts, step)
        elif not draft or self.rng.random() < (0.05 if is_dawdling else 0.3):
            is_large = self.rng.random() < 0.02 and "most_marks" not in drafts.task
            work = self.ledger.new_work(drafts.seat, step, kind == "draw", is_large)
            self.remembered[drafts.seat, turn] = work
            if kind == "draw":
                pad.picture = work
                drafts.changed()
            else:
                drafts.write(work)
        if not is_dawdling and self.rng.random() < 0.7:
            drafts.done()


class Host(Person):
    """Does what a game needs of a host. They wait for anybody who is present, so a stuck page stalls them."""

    is_host = True

    def __init__(self, machine, ledger, names, settings, players, bots):
        super().__init__(machine, ledger, names)
        self.settings, self.players = settings, players
        self.bot_tokens = [self.rng.randbytes(16).hex() for _ in range(bots)]
        ledger.tokens.update(self.bot_tokens)

    def act(self, client, view):
        if view["you"]["standing"] == "inside" and not client.pending and (request := self._duty(view)):
            client.request(*request)
        else:
            super().act(client, view)

    def _duty(self, view):
        room, game = view["room"], view["game"]
        away = {player["id"] for player in view["players"] if player["away"]}
        if knocks := view["you"]["knocks"]:
            return self.rng.choice(("admit", "admit", "turn_away")), knocks[0]["id"]
        if game is None or view["table"]["id"] == self.ledger.last_game:
            return self._lobby_duty(view)
        if self.rng.random() < 0.005:
            return "reset_avatar", self.rng.choice(view["players"])["id"]
        if room["paused"]:
            return ("pause", False) if self.rng.random() < 0.3 else None
        if duty := teachers_move(view, self.rng):
            return duty
        if view["table"]["held"]:
            return "release", game["showing"]
        if view["working"] and away.issuperset(view["working"]) and self.rng.random() < 0.15:
            return "skip", view["working"]
        if game.get("clock") == "waiting" and self.rng.random() < 0.02:
            return ("start_clock",)
        if (verdicts := game.get("meaning", {}).get("verdicts")) and self.rng.random() < 0.2:
            verdict = self.rng.choice(verdicts)
            return "verdict", [
                game["showing"],
                verdict["page"],
                verdict["against"],
                int(not verdict["match"]),
            ]
        if "on_show" in game and self.rng.random() < 0.02:
            return "follow", self.rng.randrange(-1, len(view["table"]["groups"]))
        if game["phase"] == "picking" and self.rng.random() < 0.05:
            return ("continue",)
        if game["phase"] == "reveal" and self.rng.random() < 0.05:
            return self.rng.choice(
                [("present", self.rng.choice(get_args(Presenter))), ("turn_page", game["page"] + 1)]
            )
        if game["phase"] in ("guessing", "judging"):
            return ("continue",) if self.rng.random() < 0.03 else None
        is_paced = view["table"]["settings"]["reveal"] == "host" or room["plan"]["untimed"]
        is_paced |= game["phase"] == "reveal" and game["turner"] in ("host", "owner")
        if game.get("may_continue") and (is_paced or self.rng.random() < 0.3):
            return ("continue",)
        return None

    def _lobby_duty(self, view):
        room = view["room"]
        if self.settings["start"] == "list" and not room["list_size"]:
            return "use_list", _PROMPTS
        if room["settings"] != self.settings:
            return "set", [word for pair in self.settings.items() for word in pair]
        begin = "play_again" if view["game"] else "start"
        return (begin,) if sum(p["role"] == "player" for p in view["players"]) >= self.players else None
