"""Every language's folder is whole, and the check that says so finds what it should."""

import shutil

import pytest

from game.cli.build.languages.__main__ import update
from game.cli.build.languages.folders import FOLDERS, locale_of, translated_codes
from game.cli.build.languages.packs import Translation, check_keys, translation
from game.host.prompts.scenes import KINDS, for_everyone, scenes
from game.host.prompts.translations import left_out
from game.page.features.archive.saved.saved_game import day_of
from game.page.ui.words import ngettext, number, separated
from game.protocol.groups import MOST_IN_GROUPS
from tests.host.prompts.built_in import PILES
from tests.languages.files import show_in

CODES = translated_codes()


def test_the_promised_languages_are_there():
    assert set(CODES) >= set("ar de es fr hi id it ja ko nl pl pt-BR ru tr zh-Hans".split())  # noqa: SIM905


@pytest.mark.parametrize("code", CODES)
def test_a_language_is_whole(code):
    assert translation(code).problems() == []


def test_a_room_of_every_language_has_enough_to_deal():
    gone = left_out(tuple(CODES))
    assert sum(len(set(scenes(kind)) - gone) for kind in KINDS) >= 300
    for pile in PILES:
        assert len(set(scenes(pile)) - gone) >= 2 * MOST_IN_GROUPS, pile
    assert all(len(set(for_everyone(kind)) - gone) >= 40 for kind in ("question", "theme"))


@pytest.mark.parametrize(
    ("part", "before", "after", "problem"),
    [
        ("messages", 'msgid "Menu"\nmsgstr "', 'msgid "Menu"\nmsgstr ""\n# ', "“Menu”: it is not translated"),
        ("messages", 'msgid "Menu"\n', '#, fuzzy\nmsgid "Menu"\n', "“Menu”: it is marked as fuzzy"),
        ("messages", 'msgid "Menu"\n', 'msgid "Menus"\n', "“Menus” is no longer used"),
        ("messages", 'msgid "Menu"\nmsgstr "', 'msgid "Menu"\nmsgstr "{name} ', "there is no {name}"),
        ("messages", 'msgid "Menu"\nmsgstr "', 'msgid "Menu"\nmsgstr "{', "stray brace"),
        (
            "messages",
            'msgid "{name} wins!"\nmsgstr "',
            'msgid "{name} wins!"\nmsgstr "Ура"\n# ',
            "{name} is missing",
        ),
        ("messages", '\nmsgstr[2] "', '\n# "', "it needs all 3 plural forms"),
        ("prompts", 'msgid "cat"\nmsgstr "', 'msgid "cat"\nmsgstr "-"\n# ', "only a scene can be left out"),
        (
            "prompts",
            'msgid "cat"\nmsgstr "',
            'msgid "cat"\nmsgstr "Жираф"\n# ',
            "“cat” and “giraffe” are both",
        ),
    ],
)
def test_a_planted_fault_is_found(tmp_path, part, before, after, problem):
    folder = shutil.copytree(FOLDERS / "ru", tmp_path / "ru")
    file = folder / f"{part}.po"
    file.write_text(file.read_text("utf-8").replace(before, after, 1), "utf-8")
    assert any(problem in found for found in Translation(folder).problems())


def test_one_command_starts_a_language_and_keeps_what_is_translated(tmp_path):
    to_do = update("pt_pt", tmp_path)
    file = tmp_path / "pt-PT/messages.po"
    file.write_text(file.read_text("utf-8").replace('"Menu"\nmsgstr ""', '"Menu"\nmsgstr "Ementa"'), "utf-8")
    assert set(to_do) - set(update("pt-PT", tmp_path)) == {"pt-PT/messages.po: “Menu”: it is not translated."}
    begun = Translation(file.parent)
    assert begun.messages["Menu"] == "Ementa" and "Join" not in begun.messages and begun.content


@pytest.mark.parametrize("code", ["english", "../x", "en"])
def test_the_command_refuses_what_is_no_other_language(tmp_path, code):
    with pytest.raises(SystemExit):
        update(code, tmp_path)
    assert not list(tmp_path.iterdir())


def test_the_build_refuses_two_messages_with_one_key():
    with pytest.raises(SystemExit, match="same short key"):
        check_keys(["plumless", "buckeroo"])


@pytest.mark.parametrize(
    ("code", "day", "names", "thousands"),
    [
        ("en", "2 March 2027", "A, B and C", "5,000"),
        ("de", "2. März 2027", "A, B und C", "5.000"),
        ("ru", "2 марта 2027\u202fг.", "A, B и C", "5\xa0000"),
        ("ja", "2027年3月2日", "A、B、C", "5,000"),
        ("ar", "2 مارس 2027", "A وB وC", "5,000"),
    ],
)
def test_dates_lists_and_numbers_follow_the_language(code, day, names, thousands):
    show_in(code)
    assert (day_of("2027-03-02T18:30:00"), "".join(separated("ABC")), number(5000)) == (day, names, thousands)


@pytest.mark.parametrize("code", CODES)
def test_each_count_has_the_form_that_the_locale_data_gives_it(code):
    show_in(code)
    forms = {}
    for count in (*range(130), 1001, 1012, 5000):
        text = ngettext("{count} player", "{count} players", count).replace(number(count), "")
        forms.setdefault(locale_of(code).plural_form(count), set()).add(text)
    assert all(len(texts) == 1 for texts in forms.values()), forms
