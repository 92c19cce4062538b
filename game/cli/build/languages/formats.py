"""The messages that no translator writes, since the Unicode locale data has them: dates, times, lists and numbers."""

from datetime import date, datetime

from babel import Locale
from babel.core import get_global, parse_locale
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import get_group_symbol

_UNSPACED_SCRIPTS = ("Hans", "Hant", "Jpan")


def formats(locale: Locale) -> dict[str, str]:
    """By their English. Each pattern is found by formatting values that cannot be mistaken."""
    english = Locale("en", "GB")
    script = locale.script or parse_locale(get_global("likely_subtags")[locale.language])[2]
    time = format_skeleton("Hm", datetime(2345, 1, 27, 13, 48), locale=locale)
    return {
        **{_day(month, english): _day(month, locale) for month in range(1, 13)},
        "{hour}:{minute}": time.replace("13", "{hour}").replace("48", "{minute}"),
        "{thousands},{rest}": "{thousands}" + get_group_symbol(locale) + "{rest}",
        " and ": format_list("12", locale=locale)[1:-1],
        ", ": format_list("1234", locale=locale).partition("2")[2].partition("3")[0],
        # A message that is empty would be taken for a missing one.
        " ": "\u200b" if script in _UNSPACED_SCRIPTS else " ",
    }


def _day(month: int, locale: Locale) -> str:
    return format_date(date(2345, month, 27), "long", locale).replace("2345", "{year}").replace("27", "{day}")
