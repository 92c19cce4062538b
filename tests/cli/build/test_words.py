import gzip
from pathlib import Path

from game.cli.build.words import write_words

AFFIXES = """\
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX M Y 1
SFX M 0 's .
"""


def test_words_are_inflected_folded_and_paired_with_american_spellings(tmp_path):
    for package, entries in (
        ("dictionary-en", "fly/SM tie/US color for four Zoë NASA"),
        ("dictionary-en-gb", "colour four"),
    ):
        (tmp_path / package).mkdir()
        (tmp_path / package / "index.aff").write_text(AFFIXES)
        (tmp_path / package / "index.dic").write_text("\n".join(["0", *entries.split()]), encoding="utf-8")
    write_words(tmp_path, tmp_path / "out/words.txt")
    assert (tmp_path / "out/words.txt").read_text().splitlines() == [
        "col 3or4ur=4r",
        "fli 3es",
        "fly 3",
        "for 3",
        "fou 3r",
        "tie 33s",
        "unt 3ie5s",
        "zoe 3!",
    ]


def test_the_real_list_fits_the_download_budget(tmp_path):
    write_words(Path(__file__).parents[3] / "node_modules", tmp_path / "words.txt")
    assert 100_000 < len(gzip.compress((tmp_path / "words.txt").read_bytes())) < 150_000
