"""The word lists and the filter's terms, for running the host's code outside a built site."""

import fcntl
from pathlib import Path

from game.cli.build import host_code, words
from game.cli.build.languages import folders
from game.cli.build.languages.downloads import left_out_json, write_host_files
from game.cli.build.languages.folders import translated_codes
from game.cli.build.languages.word_files import write_word_files
from game.cli.build.tools import write_whole
from game.host.language_files import FOLDERS, folder_of
from game.host.matching.lexicon import WORDS_FILE
from game.host.prompts.translations import LEFT_OUT_FILE, PROMPTS_FILE
from game.host.word_filter.terms import TERMS_FILE

CODES = sorted(path.parent.name for path in folders.FOLDERS.glob("*/grammar.toml"))


def _is_stale(built, source):
    return not built.exists() or built.stat().st_mtime < Path(source).stat().st_mtime


def build_word_list():
    """Parallel workers may each build it: the files are swapped in whole."""
    if _is_stale(WORDS_FILE, words.__file__):
        words.write_words(Path(__file__).parents[1] / "node_modules", WORDS_FILE)
    if _is_stale(TERMS_FILE, host_code.TERMS_SCRIPT):
        host_code.write_terms(TERMS_FILE)
    FOLDERS.mkdir(exist_ok=True)
    # The build's cache takes one writer at a time.
    with (FOLDERS / ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for code in CODES:
            write_word_files(code, folder_of(code))
        for code in translated_codes():
            prompts = folders.FOLDERS / code / "prompts.po"
            if _is_stale(folder_of(code) / PROMPTS_FILE, prompts):
                write_host_files(code, folder_of(code))
                LEFT_OUT_FILE.unlink(missing_ok=True)
        if not LEFT_OUT_FILE.exists():
            write_whole(LEFT_OUT_FILE, left_out_json())
