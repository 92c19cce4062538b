import json
import random

import pytest

from tests.effort import examples
from tests.host.rules.sketchbooks.play import next_moves, other_moves, play_until, table


@pytest.mark.parametrize("seed", range(examples(24, quick=6)))
def test_any_run_of_legal_moves_is_accepted_saved_and_can_be_played_to_the_end(seed):
    rng = random.Random(seed)
    evening = table(
        rng.randint(4, 6),
        seed,
        scoring=("none", "friendly", "competitive")[seed % 3],
        start=rng.choice(["app", "own"]),
        demonstration=rng.choice(["on", "off"]),
    ).start()
    albums = []
    for number in range(150):
        evening.catch_up()
        assert evening.host.view["albums"][: len(albums)] == albums
        albums = evening.host.view["albums"]
        strays = rng.random() < 0.12
        moves = [
            (device, move)
            for device in evening.devices
            for move in (other_moves(device.view) if strays else next_moves(device.view, number))
            if move.action not in ("finish", "restart") or rng.random() < 0.2
        ]
        if moves:
            device, move = rng.choice(moves)
            device.do(*move)
    before = json.dumps(evening.room.live.game_view())
    evening.reload_host()
    assert json.dumps(evening.room.live.game_view()) == before
    evening.wait(3)
    play_until(evening, "over")
