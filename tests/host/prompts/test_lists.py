import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.prompts.lists import ListError, clean_list, read_list
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS

PETS = ("cat", "hot dog", "fish", "owl")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


@pytest.mark.parametrize("file_name", ["", "pets.txt", "pets.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "cat\nhot dog\nfish\nowl",
        "\ufeffcat\r\nhot\xa0 dog\r\n\r\n fish \r\nowl\r\n\x1a",
        "cat\rhot dog\rfish\rowl",
        "cat\n\nhot dog\nfish\nowl",
        "cat, hot dog, fish, owl",
        "cat,hot dog\nfish,owl",
        "cat, hot dog, fish,\nowl, cat",
        "cat,\nhot dog,\nfish,\nowl",
        "cat; hot dog; fish; owl;",
        "cat\thot dog\nfish\towl",
        "cat，hot dog、fish،owl",
        "- cat\n* hot dog\n•\tfish\n- [ ] owl",
        "1. cat\n2) hot dog\n(3) fish\n4 - owl",
        "1 cat\n2 hot dog\n3 fish\n4 owl",
        "a. cat\nb. hot dog\nc. fish\nd. owl",
        "１．cat\n2、hot dog\n③fish\n・owl",
        "1. cat, 2. hot dog, 3. fish, 4. owl",
        "\"cat\"\n“hot dog”\n'fish'\n「owl」",
        '"cat", "hot dog", “fish”, \'owl\'',
        "Prompt\ncat\nhot dog\nfish\nowl",
        "Prompt\ncat\n\nhot dog\nfish\nowl\nowl",
        "Friday night\nSaved at 9, by Sam\nFor class\n\nPrompt\ncat\nhot dog\nfish\nowl",
        "```csv\ncat,hot dog\nfish,owl\n```",
        "# Saved on Friday\nPrompt\ncat\nhot dog\nfish\nowl",
        "Party words\ncat\nhot dog\nfish\nowl",
        "Friday night\n\ncat\nhot dog\nfish\nowl",
        "Friday night\ncat, hot dog, fish, owl",
        "Friday night\n- cat\n- hot dog\n\nHard ones\n- fish\n- owl",
        "# Easy\ncat\nhot dog\n---\nHard:\nfish\nowl",
        "Animals: cat, hot dog, fish, owl",
        "1,cat\n2,hot dog\n3,fish\n4,owl",
        "1\tcat\n2\thot dog\n3\tfish\n4\towl",
        ",0\n0,cat\n1,hot dog\n2,fish\n3,owl",
        "Nº;Dessin\n1;cat\n2;hot dog\n3;fish\n4;owl",
        ",cat,\n,,\n,hot dog,\n,fish,\n,owl,",
        "sep=;\nPrompt;Notes\ncat;\nhot dog;with mustard, please\nfish;\nowl;",
        "Friday,,\n,,\nid,word,category\n1,cat,pet\n2,hot dog,food\n3,fish,pet\n4,owl,bird",
        "Details,Values\nPrompt,Level\ncat,1\nhot dog,2\nfish,3\nowl,1",
        "cat,easy\nhot dog,hard\nfish,easy\nowl,easy",
        "| Prompt | Level |\n|---|---|\n| cat | 1 |\n| hot dog | 2 |\n| fish | 1 |\n| owl | 1 |",
        "cat\nCAT\nhot dog\nfish\nHot  Dog\nowl",
    ],
)
def test_b15_a_list_reads_the_same_however_it_is_laid_out(text, file_name):
    assert read_list(text, file_name).prompts == PETS


@pytest.mark.parametrize("file_name", ["", "list.csv"])
@pytest.mark.parametrize(
    "prompt",
    [
        "lions, tigers, and bears",
        "wait; then run",
        "T. rex",
        "3 blind mice",
        "3.5 inch disk",
        "7-Eleven",
        "-5 degrees",
        "12:30",
        "1984",
        "#hashtag",
        "shopping list",
        "Eiffel Tower",
        "Star Wars: A New Hope",
        '12" pizza',
        '"Stop" and "Go"',
        "ねこ、ねる",
        "می\u200cخواهم",
        "👩\u200d🚀",
        "<b>bold</b>",
    ],
)
def test_a_prompt_on_its_own_line_stays_whole(prompt, file_name):
    assert read_list(f"{prompt}\ncat\nowl", file_name).prompts == (prompt, "cat", "owl")
    assert read_list(f"cat\nowl\n{prompt}", file_name).prompts == ("cat", "owl", prompt)


@pytest.mark.parametrize(
    "text",
    [
        "- cat, asleep\n- dog, awake",
        '"cat, asleep"\ndog, awake',
        "“cat, asleep”, “dog, awake”",
        "cat, asleep; dog, awake",
    ],
)
def test_bullets_quotes_and_semicolons_protect_commas(text):
    assert read_list(text).prompts == ("cat, asleep", "dog, awake")


def test_a_spreadsheet_cell_may_hold_a_line_break_or_a_tab():
    assert read_list("1,cat\n2,hot\tdog\n3,fish\n4,owl", "pets.csv").prompts == PETS
    assert read_list('cat\n"hot\ndog"\nfish\nowl', "pets.csv").prompts == PETS


def test_notes_say_what_was_left_out():
    assert read_list("Pets:\ncat\nCat\nowl\nOWL\ncat").notes == (
        "Left out the heading “Pets:”.",
        "Left out 3 duplicates, such as “Cat”.",
    )
    assert read_list("Word,Level\ncat,1\nowl,2\nCat,1").notes == (
        "Left out the heading “Word, Level”.",
        "Left out the column that starts “Level”.",
        "Left out 1 duplicate: “Cat”.",
    )
    assert read_list("cat\nowl").notes == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no prompts"),
        (" \n,,,\n", "no prompts"),
        ("cat\npi\ufffdata", "line 2: “pi\ufffdata”. Save it as UTF-8"),
        ("c\0a\0t\0", "UTF-8"),
        ("{\\rtf1\\ansi cat}", "not plain text"),
        ("\ncat, asleep\ndog, awake", "Line 2 could be one prompt or two: “cat, asleep”"),
        ('cat\t1\n"owl\t2\nfish\t3', "Line 2 opens a quotation mark"),
        ("cat\n\n" + "z" * (TEXT_CHARACTERS + 1), "Line 3 has a prompt of 101 characters: “zzz"),
        ("cat," + "z" * 200_000, "Line 1 has a prompt that is far too long"),
        ("cat\n" * 100_000, "over 20,000 lines"),
        ("é" * (LIST_BYTES // 2 + 1), "larger than 1 MB"),
        ("\n".join(f"cat {n}" for n in range(LIST_PROMPTS + 1)), "“cat 5000” on line 5001"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(ListError, match=message):
        read_list(text)


def test_a_list_at_its_limits_is_accepted():
    prompts = tuple(f"cat {n}".ljust(TEXT_CHARACTERS, "z") for n in range(LIST_PROMPTS))
    assert read_list("\n".join(prompts)).prompts == clean_list(prompts) == prompts


def test_edited_lines_are_tidied_but_not_reinterpreted():
    lines = ["Prompts:", "", " 1.  a,\tb ", "cafe\u0301", "CAFÉ", "o\x07w\u202el\ud800"]
    assert clean_list(lines) == ("Prompts:", "1. a, b", "café", "owl")


def test_edited_lines_keep_to_the_limits():
    assert clean_list(["e\u0301" * TEXT_CHARACTERS]) == ("é" * TEXT_CHARACTERS,)
    with pytest.raises(ListError, match="Line 2"):
        clean_list(["", "z" * (TEXT_CHARACTERS + 1)])
    with pytest.raises(ListError, match="1 MB"):
        clean_list(["cat"] * LIST_BYTES)


@seeded
@given(st.text(" \t\n,;|\"“”'#:-•1.aé\u0301、"), st.sampled_from(["", "a.csv"]))
def test_any_text_gives_clean_prompts_or_a_message(text, file_name):
    try:
        prompts = read_list(text, file_name).prompts
    except ListError as error:
        assert str(error).endswith(".")
    else:
        assert prompts and clean_list(prompts) == prompts


@seeded
@given(
    st.lists(st.from_regex(r'[a-c][a-c,;"猫]{0,6}[a-c]', fullmatch=True), min_size=2, unique=True),
    st.sampled_from(",;\t"),
)
def test_a_numbered_spreadsheet_comes_back_exactly(prompts, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("No.", "Prompt"), *enumerate(prompts, 1)])
    assert read_list(file.getvalue(), "sheet.csv").prompts == tuple(prompts)
