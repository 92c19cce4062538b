"""Writes what the host needs to judge and filter words in one language."""

import json
from importlib.metadata import version
from pathlib import Path

from game.cli.build.languages.folders import FOLDERS, read_part
from game.cli.build.languages.grammars import host_grammar, read_grammar_file
from game.cli.build.languages.word_lists import word_list
from game.cli.build.languages.word_sources import READINGS_SCRIPT
from game.cli.build.tools import ROOT, cached, files_in, write_whole
from game.host.language_files import GRAMMAR_FILE, WORDS_FILE
from game.host.matching.lexicon import pack

_SOURCES = (
    *(
        Path(__file__).with_name(f"{name}.py")
        for name in ("grammars", "word_files", "word_lists", "word_sources")
    ),
    READINGS_SCRIPT,
    *(ROOT / f"game/host/matching/{name}.py" for name in ("lexicon", "phrase")),
    *files_in(ROOT / "game/host/matching/others"),
    ROOT / "game/cli/build/words.py",
)
# The rest of pyproject.toml changes too often to be a source.
_LIBRARIES = ("simplemma", "wordfreq")


def write_word_files(code: str, folder: Path, folders: Path = FOLDERS) -> None:
    """A language with no grammar.toml gets files too, which say nothing."""
    source = folders / code / "grammar.toml"

    def make(target: Path) -> None:
        file = read_grammar_file(source)
        grammar = host_grammar(file)
        told = {name: value for name, value in grammar._asdict().items() if value}
        (target / GRAMMAR_FILE).write_text(
            json.dumps(told, ensure_ascii=False, separators=(",", ":")), "utf-8"
        )
        (target / WORDS_FILE).write_bytes(
            pack(word_list(file, grammar, _cards(source.parent)), grammar.key_letters)
        )

    # A cache's name must not start with another's and a hyphen, as pt-BR would with pt.
    name = "words_in_" + code.replace("-", "_")
    built = cached(
        name,
        filter(Path.exists, (source, source.with_name("prompts.po"), *_SOURCES)),
        make,
        [version(each) for each in _LIBRARIES],
    )
    for path in files_in(built):
        write_whole(folder / path.name, path.read_bytes())


def _cards(folder: Path) -> list[str]:
    messages = read_part(folder, "prompts") if (folder / "prompts.po").exists() else ()
    return [str(message.string) for message in messages if message.context == "card"]
