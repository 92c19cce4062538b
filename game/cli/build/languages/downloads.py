"""Writes the folder of the site that has every language's files."""

import gzip
import json
from collections.abc import Collection, Iterable
from pathlib import Path

from game.cli.build.languages.folders import translated_codes
from game.cli.build.languages.messages import extract_messages
from game.cli.build.languages.packs import check_keys, page_file, translation
from game.cli.build.languages.word_files import write_word_files
from game.cli.build.tools import ROOT, bundle, files_in, write_whole
from game.host.language_files import folder_of
from game.host.prompts.translations import PROMPTS_FILE
from game.protocol.catalogues import DIRECTION, PLURALS, in_context


def _compact(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def left_out_json() -> bytes:
    return _compact({code: translation(code).left_out() for code in translated_codes()})


def write_host_files(code: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / PROMPTS_FILE, _compact(translation(code).prompts))
    write_word_files(code, folder)


def write_languages(
    folder: Path, lobby_modules: Iterable[Path], rarer: Collection[str], scratch: Path
) -> str:
    """Returns all that can be read before the lobby.

    `rarer` are the first screens' messages that index.html has only in English.
    """
    folder.mkdir(parents=True)
    early = {PLURALS, DIRECTION}
    for message in extract_messages(lobby_modules):
        english = message.id if isinstance(message.id, str) else message.id[0]
        early.add(in_context(message.context, english) if message.context else english)
    first_texts = [*early, *rarer]
    for code in translated_codes():
        messages, content = translation(code).messages, translation(code).content
        check_keys(messages | content)
        first = {english: messages[english] for english in sorted(rarer) if english in messages}
        lobby = {key: text for key, text in messages.items() if key in early}
        first_texts += [*lobby.values(), *first.values()]
        (folder / f"{code}.lobby.json").write_bytes(page_file(lobby, first))
        later = {key: text for key, text in messages.items() if key not in early} | content
        (folder / f"{code}.play.json").write_bytes(page_file(later))
        write_host_files(code, scratch / code)
        home = folder_of(code).relative_to(ROOT)
        files = {
            (home / path.relative_to(scratch / code)).as_posix(): path for path in files_in(scratch / code)
        }
        for_host = bundle({name: path.read_bytes() for name, path in files.items()})
        (folder / f"{code}.host.bin").write_bytes(gzip.compress(for_host, mtime=0))
    return "".join(first_texts)
