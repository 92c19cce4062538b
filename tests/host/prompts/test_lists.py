import csv
import io
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.actions import Refusal
from game.host.prompts.lists import clean_list, read_list
from game.page.features.prompt_lists import words
from game.page.session.refusals import reason_words
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS
from tests.effort import examples
from tests.evening import Evening

PETS = ("cat", "hot dog", "fish", "owl")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=examples(300, quick=100))


def prompts_in(*source):
    return tuple(read_list(*source)["prompts"])


def complaint(*source):
    """As the host's page words it."""
    try:
        return reason_words(read_list(*source)["problem"], words.REFUSALS)
    except Refusal as refusal:
        return reason_words(refusal.reason, words.REFUSALS)


def notes_on(text):
    return tuple(words.notes(read_list(text)))


@pytest.mark.parametrize("file_name", ["", "pets.txt", "pets.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "cat\nhot dog\nfish\nowl",
        "\ufeffcat\r\nhot\xa0 dog\r\n\r\n fish \r\nowl\r\n\x1a",
        "cat\rhot dog\rfish\rowl",
        "cat\n\nhot dog\nfish\nowl",
        "cat, hot dog, fish, owl",
        "cat,hot dog,fish\nowl,cat",
        "cat, hot dog, fish,\nowl, cat",
        "cat,\nhot dog,\nfish,\nowl",
        "cat; hot dog; fish; owl;",
        "cat\thot dog\tfish\towl",
        "cat\n\thot dog\n\t\tfish\nowl",
        "cat，hot dog、fish،owl",
        "- cat\n* hot dog\n•\tfish\n- [ ] owl",
        "1. cat\n2) hot dog\n(3) fish\n4 - owl",
        "1 cat\n2 hot dog\n3 fish\n4 owl",
        "a. cat\nb. hot dog\nc. fish\nd. owl",
        "１．cat\n2、hot dog\n③fish\n④owl",
        "I. cat\nII. hot dog\nIII. fish\nIV. owl",
        "а) cat\nб) hot dog\nв) fish\nг) owl",
        "१. cat\n२. hot dog\n३. fish\n४. owl",
        "۱) cat\n۲) hot dog\n۳) fish\n۴) owl",
        "（一）cat\n（二）hot dog\n（三）fish\n（四）owl",
        "가. cat\n나. hot dog\n다. fish\n라. owl",
        "1º cat\n2º hot dog\n3º fish\n4º owl",
        "1-cat\n2-hot dog\n3-fish\n4-owl",
        "#1 cat\n#2 hot dog\n#3 fish\n#4 owl",
        "[1] cat\n[2] hot dog\n[3] fish\n[4] owl",
        "1️⃣ cat\n2️⃣ hot dog\n3️⃣ fish\n4️⃣ owl",
        "11. cat\n12. hot dog\n15. fish\n16. owl",
        "1. cat\n1. hot dog\n1. fish\n1. owl",
        "i.\tcat\nii.\thot dog\niii.\tfish\niv.\towl",
        "A)\tcat\tpet\nB)\thot dog\tfood\nC)\tfish\tsea\nD)\towl\tbird",
        "1. cat\n2. hot dog\n  - fish\n  - owl",
        "- cat\n\n- hot dog\n\n- fish\n\n- owl",
        "#separator:Semicolon\n#tags column:3\ncat;Katze\nhot dog;Wurst\nfish;Fisch\nowl;Eule",
        "Animal,Home\ncat,sofa\nhot dog,bun\nfish,pond\nowl,barn",
        "PUPIL;WORD\nKim;cat\nLee;hot dog\nMo;fish\nNia;owl\nTOTAL;4",
        "Year 3,,\nAutumn term,,\n\nWord,Week,Set by\ncat,1,Jo\nhot dog,1,Al\n,,\nfish,2,Jo\nowl,2,Di\nTotal,,",
        "Friday,\ncat,3\nhot dog,9\nfish,4\nowl,5",
        '"cat"\t"Katze"\n"hot dog"\t"Wurst"\n"fish"\t"Fisch"\n"owl"\t"Eule"',
        "cat, 3\nhot dog, 9\nfish, 4\nowl, 5",
        "cat\nhot dog\nfish\nowl\nTotal: 4",
        "1. cat, 2. hot dog, 3. fish, 4. owl",
        "\"cat\"\n“hot dog”\n'fish'\n「owl」",
        '"cat", "hot dog", “fish”, \'owl\'',
        "Prompt\ncat\nhot dog\nfish\nowl",
        "Prompt\ncat\n\nhot dog\nfish\nowl\nowl",
        "Friday night\nSaved at 9, by Sam\nFor class\n\nPrompt\ncat\nhot dog\nfish\nowl",
        "```csv\ncat,hot dog,fish,owl\n```",
        "# Saved on Friday\nPrompt\ncat\nhot dog\nfish\nowl",
        "Party words\ncat\nhot dog\nfish\nowl",
        "Friday night\n\ncat\nhot dog\nfish\nowl",
        "Friday night\ncat, hot dog, fish, owl",
        "Friday night\n- cat\n- hot dog\n\nHard ones\n- fish\n- owl",
        "# Easy\ncat\nhot dog\n---\nHard:\nfish\nowl",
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
    assert prompts_in(text, file_name) == PETS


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
        "1. FC Köln",
        "300: Rise of an Empire",
        "- and +",
        "5,000 bees",
        "Total eclipse",
        '"Stop" sign',
        '"unfinished',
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
    assert prompts_in(f"{prompt}\ncat\nowl", file_name) == (prompt, "cat", "owl")
    assert prompts_in(f"cat\nowl\n{prompt}", file_name) == ("cat", "owl", prompt)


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
    assert prompts_in(text) == ("cat, asleep", "dog, awake")


def test_a_spreadsheet_cell_may_hold_a_line_break_or_a_tab():
    assert prompts_in("1,cat\n2,hot\tdog\n3,fish\n4,owl", "pets.csv") == PETS
    assert prompts_in('cat\n"hot\ndog"\nfish\nowl', "pets.csv") == PETS


@pytest.mark.parametrize(
    "prompts",
    [
        ("T. rex", "E. coli", "A. A. Milne"),
        ("X-ray", "T-shirt", "U-turn"),
        ("3-D glasses", "4-leaf clover", "5-a-side"),
        ("2 peas", "3 bears", "4 seasons"),
        ("1917: the trench", "1918: the armistice", "1920: jazz"),
        ("a cat", "a dog", "I spy"),
        ("Dune: Part Two", "10,000 maniacs", "Up"),
        ("Total Recall", "Sum 41", "total"),
    ],
    ids=str,
)
@pytest.mark.parametrize("between", ["\n", ", ", "; ", "\t"])
def test_prompts_that_only_look_marked_are_not_cut(prompts, between):
    assert prompts_in(between.join(prompts)) == prompts


def test_a_few_commas_do_not_make_a_table_of_a_list():
    prompts = ("Jaws", "Monsters, Inc.", "Up", "ready, steady", "slow, sleepy cow", "Cars", "Heat")
    assert prompts_in("\n".join(prompts)) == prompts


def offered(text):
    """What each choice in the picker gives."""
    return {words.way_label(way): prompts_in(text, "", way["id"]) for way in read_list(text)["ways"]}


def test_a_table_starts_on_one_column_and_offers_the_rest():
    text = "Pupil,Word\nKim,cat\nLee,owl"
    assert prompts_in(text) == ("cat", "owl")
    assert offered(text) == {
        "Pupil": ("Kim", "Lee"),
        "Word": ("cat", "owl"),
        "Every cell": ("Kim", "cat", "Lee", "owl"),
        "Whole lines": ("Pupil,Word", "Kim,cat", "Lee,owl"),
    }


def test_a_line_that_could_be_one_prompt_or_two_stays_whole_until_the_host_says():
    text = "cat, asleep\ndog, awake"
    assert prompts_in(text) == ("cat, asleep", "dog, awake")
    assert offered(text)["Every cell"] == ("cat", "asleep", "dog", "awake")


def test_tidying_can_be_undone():
    assert offered("1 partridge\n2 doves\n3 hens") == {
        "Tidied": ("partridge", "doves", "hens"),
        "As written": ("1 partridge", "2 doves", "3 hens"),
    }
    assert offered("cat\nowl") == {}


def test_a_column_that_cannot_be_used_leaves_the_others_on_offer():
    text = f"{'z' * 101}\tcat\n{'y' * 101}\towl"
    assert prompts_in(text, "", "0") == () and "Line 1 has a prompt of 101 characters" in complaint(
        text, "", "0"
    )
    assert prompts_in(text, "", "1") == ("cat", "owl")


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
@pytest.mark.parametrize("between", [",", ";", "\t", ", "])
@pytest.mark.parametrize("names", [(), ("Zeitstempel", "Adresse", "Dein Vorschlag")], ids=str)
@pytest.mark.parametrize("time", ["2031-05-0{}T08:00Z", "0{}.05.2031", "{} May 2031", "5/{}/31 8:05 pm"])
def test_addresses_and_times_are_never_the_starting_column(order, between, names, time):
    rows = [(time.format(n), f"kid{n}@school.example", pet) for n, pet in enumerate(PETS, 1)]
    text = "\n".join(between.join(row[i] for i in order) for row in [names, *rows] if row)
    assert prompts_in(text) == PETS


@pytest.mark.parametrize(
    "text",
    [
        "Timestamp,Email\n8:05,kim@school.example\n8:06,lee@school.example",
        "Email\nkim@school.example\nlee@school.example",
        "kim@school.example; lee@school.example",
    ],
)
def test_nothing_but_addresses_and_times_gives_no_prompts_unasked(text):
    assert prompts_in(text) == () and "addresses or times" in complaint(text)
    assert any("kim@school.example" in prompts for prompts in offered(text).values())


def test_notes_say_what_was_left_out():
    assert notes_on("Pets:\n- cat\n- Cat\n- owl\n- OWL\n- cat") == (
        "Left out 1 heading or total: “Pets:”.",
        "Took off bullets or numbering, as in “- cat”.",
        "Left out 3 duplicates, such as “Cat”.",
    )
    assert notes_on("Word,Level\ncat,1\nowl,2\nCat,1\nSum,4") == (
        "Left out 1 heading or total: “Sum, 4”.",
        "Left out 1 duplicate: “Cat”.",
    )
    assert notes_on("cat\nCat\nowl\nOwl") == ("Left out 2 duplicates: “Cat” and “Owl”.",)
    assert notes_on("cat\nowl") == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no prompts"),
        (" \n,,,\n", "no prompts"),
        ("cat\npi\ufffdata", "line 2: “pi\ufffdata”. Save it as UTF-8"),
        ("c\0a\0t\0", "UTF-8"),
        ("{\\rtf1\\ansi cat}", "not plain text"),
        ("cat\n\n" + "z" * (TEXT_CHARACTERS + 1), "Line 3 has a prompt of 101 characters: “zzz"),
        ("cat," + "z" * 200_000, "Line 1 has a prompt of 200,000 characters"),
        ("a," * 100_000, "over 20,000 entries"),
        ("cat\n" * 100_000, "over 20,000 lines"),
        ("é" * (LIST_BYTES // 2 + 1), "larger than 1 MB"),
        ("\n".join(f"cat {n}" for n in range(LIST_PROMPTS + 1)), "“cat 5000” on line 5001"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause(text, message):
    assert message in complaint(text)


def test_a_list_at_its_limits_is_accepted():
    prompts = tuple(f"cat {n}".ljust(TEXT_CHARACTERS, "z") for n in range(LIST_PROMPTS))
    assert prompts_in("\n".join(prompts)) == clean_list(prompts) == prompts


def test_edited_lines_are_tidied_but_not_reinterpreted():
    lines = ["Prompts:", "", " 1.  a,\tb ", "cafe\u0301", "CAFÉ", "o\x07w\u202el\ud800"]
    assert clean_list(lines) == ("Prompts:", "1. a, b", "café", "owl")


def test_edited_lines_keep_to_the_limits():
    assert clean_list(["e\u0301" * TEXT_CHARACTERS]) == ("é" * TEXT_CHARACTERS,)
    with pytest.raises(Refusal, match="prompt_long") as refused:
        clean_list(["", "z" * (TEXT_CHARACTERS + 1)])
    assert refused.value.reason["values"]["line"] == 2
    with pytest.raises(Refusal, match="list_large"):
        clean_list(["cat"] * LIST_BYTES)


@seeded
@given(st.text(" \t\n,;|\"“”'#:-•1.aé\u0301、"), st.sampled_from(["", "a.csv"]))
def test_any_text_gives_clean_prompts_or_a_message(text, file_name):
    if problem := complaint(text, file_name):
        assert problem.endswith(".")
    else:
        reading = read_list(text, file_name)
        assert reading["prompts"] and list(clean_list(reading["prompts"])) == reading["prompts"]
        ways = [way["id"] for way in reading["ways"]]
        assert not ways or reading["way"] in ways
        assert all(read_list(text, file_name, way)["way"] == way for way in ways)


@seeded
@given(
    st.lists(st.from_regex(r'[a-c][a-c,;"猫]{0,6}[a-c]', fullmatch=True), min_size=2, unique=True),
    st.sampled_from(",;\t"),
)
def test_a_numbered_spreadsheet_comes_back_exactly(prompts, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("No.", "Prompt"), *enumerate(prompts, 1)])
    assert prompts_in(file.getvalue(), "sheet.csv") == tuple(prompts)


def test_only_the_host_is_shown_the_list_in_use():
    evening = Evening(players=2)
    evening.host.do("use_list", "kite\ndrum")
    assert evening.host.do("show_list") == ["kite", "drum"]
    assert evening.players[1].ask("show_list")["refusal"] == "host_only"
