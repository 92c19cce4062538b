"""Judging words in languages other than English. The examples are model-labelled."""

import gzip
import shutil
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from game.cli.build.languages.folders import FOLDERS, read_part
from game.cli.build.languages.grammars import GrammarFile
from game.cli.build.languages.word_files import write_word_files
from game.cli.build.tools import ROOT
from game.host import language_files
from game.host.language_files import folder_of, is_loaded
from game.host.matching import keeps_the_gist, matches
from game.host.matching.giveaways import giveaway
from game.host.word_filter import filters, rude_word, without_rude
from tests.word_list import CODES


def _lines(name):
    return [line for line in Path(__file__).with_name(name).read_text("utf-8").splitlines() if line[0] != "#"]


PAIRS = {
    (code, label): [pair.split(" ~ ") for pair in pairs.split(" | ")]
    for code, label, pairs in (line.split(" ", 2) for line in _lines("language_pairs.txt"))
}
SCENES = dict(line.split(" ", 1) for line in _lines("language_scenes.txt"))


@pytest.mark.parametrize("label", ["yes", "no"])
@pytest.mark.parametrize("code", SCENES)
def test_b11_each_language_goes_by_its_own_rules(code, label):
    verdicts = {(a, b): {matches(a, b, code), matches(b, a, code)} for a, b in PAIRS[code, label]}
    assert [pair for pair, given in verdicts.items() if given != {label == "yes"}] == []


@pytest.mark.parametrize("code", SCENES)
def test_the_gist_is_in_the_key_words(code):
    scene, kept, lost, *_ = SCENES[code].split(" | ")
    assert (keeps_the_gist(scene, kept, code), keeps_the_gist(scene, lost, code)) == (True, False)


@pytest.mark.parametrize("code", SCENES)
def test_only_a_telling_word_gives_a_prompt_away(code):
    scene, _, _, plain, telling = SCENES[code].split(" | ")
    assert giveaway(scene, plain, code) == ""
    assert giveaway(scene, telling, code) == telling.split()[-1].lower()


def test_a_word_is_found_where_no_spaces_mark_it():
    assert giveaway("猫在弹钢琴", "左边有一架钢琴和线", "zh-Hans") == "钢琴"
    assert giveaway("猫在弹钢琴", "左边有一只熊猫", "zh-Hans") == ""
    assert giveaway("猫がピアノを弾く", "四角いピアノの上に丸", "ja") == "ピアノ"


@pytest.mark.parametrize("code", ["xx", "", "../matching"])
def test_an_unknown_language_matches_only_what_is_certain(code):
    assert matches("Der  Hund!", "der hund", code) and matches("ice cream", "icecream", code)
    others = [("gato", "gatos"), ("año", "ano"), ("the cat", "cat"), ("elefante", "elefnate")]
    assert not any(matches(*pair, code) for pair in others)
    assert not keeps_the_gist("der Hund und die Katze", "der Mann und die Frau", code)
    assert giveaway("der rote Hund", "der rote Kreis", code) == ""
    assert giveaway("Hund", "hund", code) == "hund"
    assert not filters(code) and rude_word("shit", (code,))


def test_files_that_come_late_are_used_at_once(tmp_path, monkeypatch):
    built = folder_of("es")
    monkeypatch.setattr(language_files, "FOLDERS", tmp_path)

    def verdicts():
        return [
            is_loaded("es"),
            filters("es"),
            matches("el gato", "gatos", "es"),
            keeps_the_gist("un gato toca el piano", "gato con piano", "es"),
            not without_rude(("mierda",), ("es",)),
        ]

    assert not any(verdicts())
    shutil.copytree(built, folder_of("es"))
    assert all(verdicts())


def test_a_language_needs_no_grammar_and_a_grammar_needs_no_code(tmp_path, monkeypatch):
    monkeypatch.setattr(language_files, "FOLDERS", tmp_path / "built")
    (tmp_path / "qaa").mkdir()
    (tmp_path / "qaa/grammar.toml").write_text('articles = "la"\ninflections = "/j"')
    for code in ("qaa", "qab"):
        write_word_files(code, folder_of(code), tmp_path)
        assert is_loaded(code) and not filters(code)
    assert matches("la kato", "katoj", "qaa") and not matches("la kato", "katoj", "qab")


def test_a_misspelt_key_stops_the_build(tmp_path):
    (tmp_path / "qac").mkdir()
    (tmp_path / "qac/grammar.toml").write_text('artikles = "la"')
    with pytest.raises(SystemExit, match="artikles"):
        write_word_files("qac", tmp_path / "built", tmp_path)


def test_the_manual_explains_every_key():
    manual = (ROOT / "docs/matching.md").read_text("utf-8")
    assert [key for key in GrammarFile._fields if f"`{key}`" not in manual] == []


@pytest.mark.parametrize("code", CODES)
def test_a_language_is_a_small_download(code):
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in folder_of(code).iterdir()) < 300_000


@pytest.mark.parametrize("code", CODES)
def test_any_text_gets_an_answer_and_matches_itself(code):
    rng = Random(1)
    parts = [*"as1 -'*.İß\u0301\u200b\u093c\u0640\ud800ー們🐱", *SCENES.get(code, "").split()[:6], "l'", "ال"]
    for _ in range(100):
        first, second = ("".join(rng.choices(parts, k=rng.randrange(7))) for _ in range(2))
        assert matches(first, first, code) == bool(first.strip())
        assert matches(first, second, code) == matches(second, first, code)
        keeps_the_gist(first, second, code)
        giveaway(first, second, code)
        assert set(rude_word(first, (code, "ja", "ru"))) <= {" ", *first}


@pytest.mark.parametrize("code", CODES)
def test_no_prompt_is_stopped_and_no_card_matches_its_neighbour(code):
    prompts = [message for message in read_part(FOLDERS / code, "prompts") if message.id and message.string]
    assert [each.string for each in prompts if rude_word(each.string, (code,))] == []
    cards = sorted({each.string for each in prompts if each.context == "card"})
    assert [pair for pair in pairwise(cards) if matches(*pair, code)] == []
