import pytest

from game.cli.build.languages.messages import extract_messages
from tests.languages import wording

WIDGETS = """
def button(label, action, style=""):
    return h("button", {"class": "button " + style}, label)
"""


def problems(source):
    sources = {"widgets.py": WIDGETS, "screen.py": "from widgets import button\n" + source}
    return [problem for _, _, problem in wording.in_python(sources)]


def test_everything_that_a_player_reads_is_a_whole_message():
    assert "\n".join("{}:{}: {}".format(*offence) for offence in wording.offences()) == ""


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ('problem = "That did not work."', "not a message"),
        ('return ("pen", "Eraser")', "not a message"),
        ('return {"a": "top left"}[name]', "not a message"),
        ('return h("p", None, "away" if name else None)', "not a message"),
        ('return h("p", {"aria-label": "close"})', "not a message"),
        ('text = f"{name}pts"; return button(text, {})', "not a message"),
        ('return _("By {name}", name=name or "nobody")', "not a message"),
        ('return _(f"Hello {name}")', "the message is not written out"),
        ('text = "hello" + name; return _(text)', "the message is not written out"),
        ('return _("yes" if name else "no")', "the message is not written out"),
        ('return _("Hello") + name', "made out of a message"),
        ('text = _("Hello"); return f"{text}, {name}"', "made out of a message"),
        ('parts = [name]; parts.append(_("wins")); return " ".join(parts)', "made out of a message"),
        ('return _("Hello {name}").format(name=name)', "made out of a message"),
        ('return _("Hello").lower()', "made out of a message"),
        ('return h("p", None, _("Waiting for "), name)', "a piece of a sentence"),
        ('return _("Hello {name}")', "{name} is not passed"),
        ('text = N_("Hello {name}"); return rich(text)', "{name} is not passed"),
        ('return ngettext("A page", "{count} pages of {name}", 2)', "{name} is not passed"),
        ('return _("Hello", name=name)', "name is passed, but not in the message"),
        ('return _("Hello {}")', "{} is not a plain name"),
        ('return button(N_("Hello"), {})', "shown without _()"),
        ("first, _ = name", "_ is a throwaway name"),
        ('pass\nHELLO = _("Hello")', "translated only once"),
        ('return _("Hello")\nHELLO = greet("")', "translated only once"),
        ('pass\ndef other(text=_("Hello")): pass', "translated only once"),
    ],
)
def test_a_fault_in_python_is_found(body, problem):
    assert any(found.startswith(problem) for found in problems(f"def greet(name):\n    {body}"))


def test_sound_wording_passes():
    assert not problems("""
STATES = {"away": N_("{name} is away.")}
def greet(name, state):
    "A docstring."
    if state == "Not yet":
        raise ValueError("For a developer")
    text = sentences(_(STATES[state], name=name), ngettext("One page.", "{count} pages.", 2))
    return button(" · ".join([text, _("Next")]), {}, "some classes")
""")


@pytest.mark.parametrize(
    ("check", "faulty", "sound"),
    [
        (wording.in_javascript, 'say("It failed.");', 'throw new Error("It failed."); // "It failed."'),
        (wording.in_javascript, "box.textContent = `${n}pts`;", 'box.className = "paper";'),
        (wording.in_css, 'b::after { content: "new"; }', 'b::after { content: "\\201c"; }'),
        (wording.in_html, "<noscript>Turn it on.</noscript>", "<noscript>$no_script</noscript>"),
        (
            wording.in_html,
            '<meta name="description" content="A game">',
            '<meta name="referrer" content="no">',
        ),
        (wording.in_html, '<img alt="A snail">', "<script>run()</script>"),
    ],
)
def test_english_outside_python_is_found(check, faulty, sound):
    assert list(check(faulty)) and not list(check(sound))


def test_every_kind_of_message_is_extracted(tmp_path):
    source = tmp_path / "screen.py"
    source.write_text("""
_("Plain, " "in two lines", name=N_("Constant"))
rich("Rich {name}", name=h("b", None, _("Inner")))
ngettext("A page", "{count} pages", len(pages), name=_("Value"))
nrich("A book", "{count} books", 2)
pgettext("stamp", "Turn")
_(TABLE["key"])
""")
    assert {(message.context, message.id) for message in extract_messages([source])} == {
        *((None, text) for text in ("", "Plain, in two lines", "Constant", "Rich {name}", "Inner", "Value")),
        (None, ("A page", "{count} pages")),
        (None, ("A book", "{count} books")),
        ("stamp", "Turn"),
    }
