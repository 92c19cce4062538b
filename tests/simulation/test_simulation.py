from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from game.host.chains import views
from game.host.room import requests, room
from game.host.room.state import choices
from game.host.saver import Saver
from game.page.net.client import Client
from game.page.session.drafts import Drafts
from game.protocol.packs import PACKS
from tests.effort import IS_QUICK, examples
from tests.simulation.game import FAULTS, Game
from tests.simulation.ledger import BrokenPromiseError
from tests.simulation.people import Person

GAMES = 200


def test_games_full_of_faults_lose_nothing_count_nothing_twice_keep_secrets_and_end():
    faults, picked = Counter(), defaultdict(set)
    for seed in range(examples(GAMES, quick=25)):
        game = Game(seed)
        try:
            game.play()
        except Exception as error:
            error.add_note(f"Replay it with: python -m tests.simulation 1 {seed}")
            raise
        faults += game.faults
        for name, choice in game.settings.items():
            picked[name].update(choice.split(",") if name == "packs" else [choice])
    if IS_QUICK:
        return  # too few games to meet every setting and fault
    assert picked == {name: set(values) for name, values in (choices() | {"packs": PACKS}).items()}
    crashes = {"crash_before_a_save", "crash_after_a_save", "restart_with_unsaved_changes"}
    assert faults.keys() == {fault.__name__ for fault in FAULTS} | crashes | {"bots", "second_game"}


def test_so_do_games_with_enough_players_for_two_tables():
    for seed in range(examples(3, quick=2)):
        Game(seed, players=9 - seed % 2, rules="timed", groups="on", group_reveal="best").play()


def test_so_do_games_in_which_pictures_are_described(monkeypatch):
    monkeypatch.setattr(Person, "_wants_accounts", lambda self, client, game: self.is_host)
    for seed in range(examples(4, quick=2)):
        game = Game(seed, tools="all", flow="classic")
        game.play()
        assert any(work.startswith("dots") for _, _, work in game.ledger.acknowledged)


def answer_before_saving(patch):
    honest = Saver.take

    def take(self, outcome):
        orders = honest(self, replace(outcome, sends=[]))
        return replace(orders, sends=outcome.sends)

    patch.setattr(Saver, "take", take)


def forget_drafts_on_reload(patch):
    patch.setattr(Drafts, "keep", lambda self: None)


def take_a_resend_for_the_next_turn(patch):
    def perform(table, sender, request):
        return requests.perform(table, sender, {**request, "turn": table.turn()})

    patch.setattr(room, "perform", perform)


def show_the_whole_chain(patch):
    honest = views.task
    patch.setattr(views, "task", lambda state, seat: honest(replace(state, flow_name="add_on"), seat))


def never_resend(patch):
    honest = Client._update

    def update(self, message):
        pending, self.pending = self.pending, []
        honest(self, message)
        self.pending[:0] = pending

    patch.setattr(Client, "_update", update)


def broken_promise(seed):
    try:
        Game(seed).play()
    except BrokenPromiseError as error:
        return error.kind
    return None


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (answer_before_saving, "lost"),
        (forget_drafts_on_reload, "lost"),
        (take_a_resend_for_the_next_turn, "twice"),
        (show_the_whole_chain, "secret"),
        (never_resend, "stuck"),
    ],
)
def test_the_simulator_catches_a_planted_bug(monkeypatch, plant, kind):
    plant(monkeypatch)
    # One bug can break several promises, and a game stops at the first.
    assert any(broken_promise(seed) == kind for seed in range(GAMES))
