"""Where a language's built files lie. The worker fetches them when a room needs them, so they may come late."""

import re
from pathlib import Path

FOLDERS = Path(__file__).with_name("languages")
GRAMMAR_FILE = "grammar.json"
WORDS_FILE = "words.txt"

_CODE = re.compile(r"[A-Za-z]{2,8}(?:-[A-Za-z0-9]{1,8}){0,4}")


def folder_of(code: str) -> Path:
    return FOLDERS / code


def is_loaded(code: str) -> bool:
    """English comes with the host."""
    if code == "en":
        return True
    return bool(_CODE.fullmatch(code)) and all(
        (folder_of(code) / name).exists() for name in (GRAMMAR_FILE, WORDS_FILE)
    )
