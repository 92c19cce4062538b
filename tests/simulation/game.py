"""One game from one seed, and sometimes a second: a storm of faults, then calm, in which the game must end."""

from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

from game.host.room.state import choices
from game.host.rules import RULE_SETS
from game.host.saver import PATIENCE_MS
from tests.host.rules.sketchbooks import play as sketchbooks
from tests.simulation.ledger import Ledger, require
from tests.simulation.network import Pipe
from tests.simulation.people import Host, Person
from tests.simulation.world import Machine, World

TICK_MS = 500
CALM_MS = 20 * 60_000
_UPLINKS_KBIT_S = (inf, inf, 1_500, 100)
_WRITES_MS = (2, 20, 200)


class NotNowError(Exception):
    """This fault makes no sense at the moment."""


def pick_settings(rng):
    settings = {name: rng.choice(values) for name, values in choices().items()}
    settings["rules"] = "timed" if rng.random() < 0.75 else "sketchbooks"
    if rng.random() < 0.5:
        settings["scoring"] = "none"  # a scored game is three times as long
    return settings


class Game:
    def __init__(self, seed, players=0, **settings):
        self.rng = rng = Random(seed)
        self.world, self.ledger = World(rng), Ledger()
        self.machine = Machine(
            self.world, self.ledger, Pipe(rng.choice(_UPLINKS_KBIT_S)), rng.choice(_WRITES_MS)
        )
        self.machine.on_crash = self._crashed
        self.settings = pick_settings(rng) | settings
        self.faults = Counter()
        self.people = self._gather(players)
        self.host = self.people[0]

    def _gather(self, players):
        rng, settings = self.rng, self.settings
        plan = RULE_SETS[settings["rules"]].plan(settings, 4, 200)
        # Most tables are small, because a game costs the square of its size or more.
        extra = rng.choice((0, 0, 0, 1)) if rng.random() < 0.98 else rng.randrange(2, 9)
        count = players or min(plan["fewest"] + extra, plan["most"])
        bots = rng.randrange(count - 1) if rng.random() < 0.15 else 0
        self.faults["bots"] += bots
        names = [[f"Player {number}"] for number in range(count - bots)]
        if plan["untimed"] and len(names) > 2 and rng.random() < 0.5:
            names[rng.randrange(len(names) - 1)].extend(names.pop())
        if rng.random() < (0.6 if settings["overview"] == "on" else 0.2):
            names.insert(0, [])  # a host who does not play
        host = Host(self.machine, self.ledger, names[0], settings, count, bots)
        return [host] + [Person(self.machine, self.ledger, held) for held in names[1:]]

    def play(self):
        for person in self.people:
            person.open_tab()
        self._play_one()
        if self.rng.random() < 0.2 and self._lay_another():
            self.faults["second_game"] += 1
            self._play_one()
        return self

    def _lay_another(self):
        """With other rules, if whoever is left can play by them."""
        state = self.machine.room.live.state
        settings, tokens = pick_settings(self.rng), [member.token for member in state.players()]
        steps_back = settings["venue"] == "classroom" != state.settings["venue"]
        if steps_back and self.ledger.hosts_token in tokens:
            tokens.remove(self.ledger.hosts_token)
        plan = RULE_SETS[settings["rules"]].plan(settings, len(tokens), 200)
        is_shared = len(set(tokens)) < len(tokens)
        if not plan["fewest"] <= len(tokens) <= plan["most"] or (is_shared and not plan["untimed"]):
            return False
        self.settings = self.host.settings = settings
        self.host.names = [] if steps_back else self.host.names
        self.host.players = plan["fewest"]
        self.ledger.begin_another_game(state)
        return True

    def _play_one(self):
        storm_ends_ms = self.world.now + self.rng.randrange(10_000, 50_000)
        rate = self.rng.choice((0.1, 0.25, 0.5))
        while not self._is_over():
            turn = self.host.tab and self.host.tab.client.turn()
            require(self.world.now < storm_ends_ms + CALM_MS, "stuck", turn)
            if self.world.now >= storm_ends_ms:
                self.machine.crashes = ""
            elif self.rng.random() < rate:
                self._strike()
            for person in self.people:
                if not (person.is_host and self.machine.is_frozen):
                    person.tick()
            self.world.run_until(self.world.now + TICK_MS)
        state = self.ledger.check_disk(self.machine.disk)
        require(state == self.machine.room.live.state, "lost", "the saved room differs from the live one")
        for client in self._clients():
            self.ledger.check_results(state, client)

    def _clients(self):
        return [person.tab.client for person in self.people if person.tab and not person.tab.client.closed]

    def _is_over(self):
        """For everybody who has stayed, with nothing left to send or fetch."""
        if self.host.tab is None or (self.host.tab.client.view["game"] or {}).get("phase") != "over":
            return False
        if self.host.tab.client.game_id() == self.ledger.last_game or not self.machine.saver.is_saved():
            return False
        if any(person.tab is None and not person.has_left for person in self.people):
            return False
        return all(_has_everything(client, self.host.tab.client.game_id()) for client in self._clients())

    def _strike(self):
        guest = self.rng.choice(self.people[1:])
        fault = self.rng.choices(list(FAULTS), list(FAULTS.values()))[0]
        is_ready = guest.tab and self.host.tab and not self.machine.is_frozen
        if is_ready:
            with suppress(NotNowError):
                fault(self, guest)
                self.faults[fault.__name__] += 1

    def _later(self, happen, *arguments):
        self.world.at(self.world.now + self.rng.choice((200, 600, 1_500, 8_000)), happen, *arguments)

    def _crashed(self, side):
        self.faults["crash_" + side + "_a_save"] += 1
        self._restart_host(is_clean=False)

    def _restart_host(self, is_clean):
        self.host.close_tab(is_clean)
        if self.machine.saver.has_failed:
            self.faults["restart_with_unsaved_changes"] += 1
            for person in self.people:
                person.remembered = {}
        self.machine.halt(guests_notice=is_clean or self.rng.random() < 0.5)
        self._later(self.host.open_tab)

    def _is_playing(self):
        game = self.host.tab.client.view["game"]
        return game is not None and game["phase"] != "over"

    def cut_a_channel(self, guest):
        for wire in guest.tab.wires[-1:]:
            wire.cut(page_notices=self.rng.random() < 0.7, host_notices=self.rng.random() < 0.5)

    def close_every_channel(self, _):
        """As when the host moves to another network."""
        for wire in self.machine.wires.values():
            if not wire.is_local:
                wire.cut(page_notices=True, host_notices=True)

    def change_the_hosts_line(self, _):
        self.machine.uplink.kbit_s = self.rng.choice(_UPLINKS_KBIT_S)

    def fail_the_hosts_disk(self, _):
        self.machine.is_disk_failing = True
        self._later(setattr, self.machine, "is_disk_failing", False)

    def stall_the_hosts_disk(self, _):
        self.machine.write_ms = 2 * PATIENCE_MS
        self._later(setattr, self.machine, "write_ms", self.rng.choice(_WRITES_MS))

    def fill_a_guests_storage(self, guest):
        if guest.other_tab:
            raise NotNowError
        guest.is_storage_full = True
        self._later(setattr, guest, "is_storage_full", False)

    def reload_a_guest(self, guest):
        guest.close_tab(is_clean=self.rng.random() < 0.7)
        self._later(guest.open_tab)

    def freeze_a_guest(self, guest):
        guest.tab.hide()
        guest.tab.freeze(self.rng.choice((1_000, 4_000, 9_000)))

    def duplicate_a_tab(self, guest):
        if guest.other_tab or guest.tab.is_frozen or guest.is_storage_full or guest.tab.storage.unsaved:
            raise NotNowError
        guest.tab.hide()
        guest.other_tab, guest.tab = guest.tab, None
        guest.open_tab()

    def change_device(self, guest):
        if len(guest.names) != 1 or guest.other_tab:
            raise NotNowError
        guest.close_tab(is_clean=self.rng.random() < 0.5)
        guest.new_device()
        self._later(guest.open_tab)

    def leave_for_good(self, guest):
        if not self._is_playing() or guest.other_tab:
            raise NotNowError
        guest.close_tab(is_clean=self.rng.random() < 0.5)
        guest.has_left = True

    def dawdle(self, guest):
        if not self._is_playing() or self.host.tab.client.view["room"]["plan"]["untimed"]:
            raise NotNowError
        guest.dawdles_in = guest.tab.client.turn()

    def come_to_watch(self, _):
        if not self._is_playing():
            raise NotNowError
        wants = self.rng.choice(("watch", "spectate", "screen"))
        self.people.append(Person(self.machine, self.ledger, [f"Watcher {len(self.people)}"], wants))
        self.people[-1].open_tab()

    def remove_a_player(self, guest):
        seats = guest.tab.client.view["you"]["seats"]
        if not (self._is_playing() and seats):
            raise NotNowError
        self.host.tab.client.request("remove", self.rng.choice(seats))

    def appoint_a_moderator(self, guest):
        seats = guest.tab.client.view["you"]["seats"]
        if not seats:
            raise NotNowError
        self.host.tab.client.request("appoint", [seats[0], self.rng.random() < 0.8])

    def pause(self, _):
        self.host.tab.client.request("pause", True)

    def change_the_sound(self, guest):
        guest.tab.client.request("audible", self.rng.random() < 0.5)
        self.host.tab.client.request("read_aloud", self.rng.random() < 0.5)

    def end_early(self, _):
        if not self._is_playing():
            raise NotNowError
        self.host.tab.client.request("finish")

    def make_an_optional_move(self, guest):
        client = self.rng.choice((guest, self.host)).tab.client
        moves = sketchbooks.other_moves(client.view) if self.settings["rules"] == "sketchbooks" else []
        moves = [move for move in moves if move.action != "finish"]
        if not moves or client.view["you"]["standing"] != "inside":
            raise NotNowError
        client.request(*self.rng.choice(moves))

    def freeze_the_host(self, _):
        for_ms = self.rng.choice((2_000, 4_500, 7_000, 20_000))
        self.machine.freeze(for_ms)
        self.host.tab.freeze(for_ms)

    def reload_the_host(self, _):
        self._restart_host(is_clean=True)

    def arm_a_crash(self, _):
        self.machine.crashes = self.rng.choice(("before", "after"))


def _has_everything(client, game_id):
    view, parcels = client.view, client.parcels
    if (
        client.pending
        or client.game_id() != game_id
        or view["game"]["phase"] != "over"
        or not client.is_live()
        or any(player["avatar"] not in parcels for player in view["players"] if "avatar" in player)
    ):
        return False
    return all(
        key in parcels
        and all(link["content"] in parcels for link in parcels[key]["links"] if link["kind"] == "picture")
        for key in view["albums"]
    )


FAULTS = {
    Game.cut_a_channel: 20,
    Game.close_every_channel: 2,
    Game.change_the_hosts_line: 2,
    Game.fail_the_hosts_disk: 3,
    Game.stall_the_hosts_disk: 1,
    Game.fill_a_guests_storage: 3,
    Game.reload_a_guest: 12,
    Game.freeze_a_guest: 5,
    Game.duplicate_a_tab: 2,
    Game.change_device: 2,
    Game.leave_for_good: 1,
    Game.dawdle: 0.7,
    Game.come_to_watch: 1.5,
    Game.remove_a_player: 1.5,
    Game.appoint_a_moderator: 2,
    Game.pause: 3,
    Game.change_the_sound: 1,
    Game.end_early: 0.7,
    Game.make_an_optional_move: 5,
    Game.freeze_the_host: 3,
    Game.reload_the_host: 3,
    Game.arm_a_crash: 10,
}
