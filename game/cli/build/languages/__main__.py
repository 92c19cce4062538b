"""`make language CODE=sv` starts a language, or brings one up to date with the game. With no code it updates all."""

import sys
from pathlib import Path

from babel import UnknownLocaleError

from game.cli.build.languages.folders import FOLDERS, locale_of, read_part, translated_codes, write_part
from game.cli.build.languages.packs import Translation
from game.cli.build.languages.templates import templates
from game.protocol.languages import ENGLISH

_MOST_LISTED = 20


def update(code: str, folders: Path = FOLDERS) -> list[str]:
    """Returns what is still to be done."""
    try:
        tag = str(locale_of(code.replace("_", "-"))).replace("_", "-")
    except (UnknownLocaleError, ValueError):
        raise SystemExit(f"“{code}” is not a language's code. Give one such as sv or pt-PT.") from None
    if tag == ENGLISH:
        raise SystemExit("English is written in the source itself.")
    folder = folders / tag
    for part, template in templates().items():
        write_part(folder, part, template, read_part(folder, part))
    return Translation(folder).problems()


def main(codes: list[str]) -> None:
    for code in codes or translated_codes():
        left = update(code)
        print(*left[:_MOST_LISTED], f"{code}: {len(left)} left to do.", sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
