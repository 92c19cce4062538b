"""Reads and writes a language's folder, which is named by its BCP 47 tag."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from game.cli.build.tools import ROOT, write_whole

FOLDERS = ROOT / "game/languages"


def translated_codes(folders: Path = FOLDERS) -> list[str]:
    return sorted(path.parent.name for path in folders.glob("*/messages.po"))


@cache
def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def read_part(folder: Path, part: str) -> Catalog:
    """Empty if there is no such file yet."""
    path = folder / f"{part}.po"
    if not path.exists():
        return Catalog(locale=locale_of(folder.name))
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write_part(folder: Path, part: str, template: Catalog, earlier: Catalog) -> None:
    """The template, with whatever has been translated. A reworded message keeps its old translation, as fuzzy."""
    earlier.update(template, update_creation_date=False)
    for message in earlier:
        # Babel takes "{percent}% ink" for a C format.
        message.flags.discard("python-format")
    file = BytesIO()
    write_po(file, earlier, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = (
        f"Language: {locale_of(folder.name)}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {earlier.plural_forms}",
    )
    lines = ['msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "", ""]
    write_whole(folder / f"{part}.po", "\n".join(lines).encode() + file.getvalue().rstrip() + b"\n")
