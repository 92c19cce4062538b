"""How well guesses are judged in each language, on pairs that were not used to write the matcher."""

from collections import Counter
from pathlib import Path

from game.cli.build.languages.folders import translated_codes
from game.host.matching import matches
from tests.bench.measuring import Row


def rows(_bench):
    lines = Path(__file__).with_name("unseen_pairs.tsv").read_text("utf-8").splitlines()
    pairs = [line.split("\t") for line in lines if not line.startswith("#")]
    given = Counter((code, label) for code, _, _, label in pairs)
    proposed = Counter((code, label) for code, answer, guess, label in pairs if matches(answer, guess, code))
    for code in translated_codes():
        for label, what in (("yes", "matches found"), ("no", "near-misses wrongly matched")):
            yield Row(f"{code}: {what}, of {given[code, label]}", proposed[code, label], "")
