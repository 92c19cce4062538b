"""`python -m tests.simulation 20000` plays that many games. A second number is the first seed."""

import sys
import traceback
from collections import Counter

from tests.simulation.game import Game
from tests.word_list import build_word_list

games, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
build_word_list()

totals, failed = Counter(), []
for played, seed in enumerate(range(first, first + games), 1):
    game = Game(seed)
    try:
        game.play()
    except Exception:
        failed.append(seed)
        print(f"Seed {seed} failed. Replay it with: python -m tests.simulation 1 {seed}")
        traceback.print_exc(limit=-3, file=sys.stdout)
    totals += game.faults
    totals["acknowledged_works"] += len(game.ledger.acknowledged)
    totals["acknowledged_votes"] += len(game.ledger.acknowledged_votes)
    if played % 500 == 0 or played == games:
        print(f"{played} games played, {len(failed)} failed", flush=True)

for name, times in sorted(totals.items()):
    print(f"{times:>9,} {name.replace('_', ' ')}")
sys.exit(bool(failed))
