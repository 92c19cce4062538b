"""What the authority says of a list, in the host's words."""

from game.page.ui.words import N_, _, ngettext, number, sentences
from game.protocol.limits import LIST_BYTES, LIST_PROMPTS, TEXT_CHARACTERS
from game.protocol.prompt_lists import Reading, Way, WayLabel
from game.protocol.refusals import Wording

LIST_MB = LIST_BYTES // 2**20
_SAVE_AS_TEXT = N_("Save it as a UTF-8 .txt or .csv file, or paste its words.")

WAYS: dict[WayLabel, str] = {
    "tidied": N_("Tidied"),
    "as_written": N_("As written"),
    "split_up": N_("Split up"),
    "whole_lines": N_("Whole lines"),
    "every_cell": N_("Every cell"),
}


def way_label(way: Way) -> str:
    return way["column"] if way["label"] == "column" else _(WAYS[way["label"]])


def notes(reading: Reading) -> list[str]:
    marked = reading["marked"] and _("Took off bullets or numbering, as in “{text}”.", text=reading["marked"])
    found = _headings(**reading["headings"]), marked, _duplicates(**reading["duplicates"])
    return [note for note in found if note]


def _headings(count: int, first: str, second: str) -> str:
    if count > 2:
        return ngettext(
            "Left out {count} heading or total, such as “{first}”.",
            "Left out {count} headings or totals, such as “{first}”.",
            count,
            first=first,
        )
    if count == 2:
        return _("Left out 2 headings or totals: “{first}” and “{second}”.", first=first, second=second)
    return _("Left out 1 heading or total: “{first}”.", first=first) if count else ""


def _duplicates(count: int, first: str, second: str) -> str:
    if count > 2:
        return ngettext(
            "Left out {count} duplicate, such as “{first}”.",
            "Left out {count} duplicates, such as “{first}”.",
            count,
            first=first,
        )
    if count == 2:
        return _("Left out 2 duplicates: “{first}” and “{second}”.", first=first, second=second)
    return _("Left out 1 duplicate: “{first}”.", first=first) if count else ""


def _not_text(file: str) -> str:
    cause = _("“{file}” is not plain text.", file=file) if file else _("This list is not plain text.")
    return sentences(cause, _(_SAVE_AS_TEXT))


def _unreadable(file: str, line: int, text: str) -> str:
    if file:
        cause = _(
            "“{file}” has unreadable characters on line {line}: “{text}”.", file=file, line=line, text=text
        )
    else:
        cause = _("This list has unreadable characters on line {line}: “{text}”.", line=line, text=text)
    return sentences(cause, _("Save it as UTF-8 text (in a spreadsheet, “CSV UTF-8”) and open it again."))


def _too_many(cause: str) -> str:
    return sentences(cause, _("Cut it to {most} prompts at most.", most=number(LIST_PROMPTS)))


REFUSALS: Wording = {
    "list_large": lambda: _("This list is larger than {size} MB. Use a shorter one.", size=LIST_MB),
    "list_not_text": _not_text,
    "list_unreadable": _unreadable,
    "too_many_lines": lambda most: _too_many(_("This list has over {most} lines.", most=number(most))),
    "too_many_entries": lambda most: _too_many(_("This list has over {most} entries.", most=number(most))),
    "too_many_prompts": lambda line, text: sentences(
        _("A list holds {most} prompts at most.", most=number(LIST_PROMPTS)),
        _("Remove “{text}” on line {line} and everything after it.", text=text, line=line),
    ),
    "prompt_long": lambda line, count, text: sentences(
        ngettext(
            "Line {line} has a prompt of {count} character: “{text}”.",
            "Line {line} has a prompt of {count} characters: “{text}”.",
            count,
            line=line,
            text=text,
        ),
        _("Shorten it to {most}, or put each prompt on its own line.", most=TEXT_CHARACTERS),
    ),
    "only_addresses": N_("These look like addresses or times. To use them anyway, pick how to read them."),
    "no_prompts": lambda **headings: sentences(
        _("There are no prompts here."), _headings(**headings), _("Write one prompt on each line.")
    ),
}


def unsent(file: str, is_too_large: bool) -> str:
    """For what the page refuses itself. `file` is "" for a list that was pasted."""
    if is_too_large:
        named = _("“{file}” is larger than {size} MB.", file=file, size=LIST_MB)
        cause = named if file else _("This list is larger than {size} MB.", size=LIST_MB)
        return sentences(cause, _("Use a shorter list."))
    named = _("“{file}” could not be read as text.", file=file)
    cause = named if file else _("This list could not be read as text.")
    return sentences(cause, _(_SAVE_AS_TEXT))
