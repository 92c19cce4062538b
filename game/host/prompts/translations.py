"""The built-in prompts in other languages, as far as the host needs them: to deal, and to judge words against them."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from game.host.language_files import folder_of, is_loaded
from game.protocol.languages import ENGLISH, built_in, in_english, is_built_in, translated

# Every host has this, so that dealing never waits for a download. It also says which languages there are.
LEFT_OUT_FILE = Path(__file__).with_name("left_out.json")
PROMPTS_FILE = "prompts.json"


@cache
def _left_out_by_language() -> dict[str, list[str]]:
    loaded: dict[str, list[str]] = json.loads(LEFT_OUT_FILE.read_bytes())
    return loaded


def is_language(code: str) -> bool:
    return code == ENGLISH or code in _left_out_by_language()


@lru_cache(maxsize=4)
def left_out(languages: tuple[str, ...]) -> frozenset[str]:
    """The prompts that do not travel to one of these."""
    others = (code for code in languages if code != ENGLISH)
    return frozenset(built_in(prompt) for code in others for prompt in _left_out_by_language().get(code, ()))


@cache
def _prompts(code: str) -> dict[str, str]:
    loaded: dict[str, str] = json.loads((folder_of(code) / PROMPTS_FILE).read_bytes())
    return loaded


def readings(text: str, languages: Iterable[str]) -> list[tuple[str, str]]:
    """What a text says, and in which language. A player's is in the first, and a built-in prompt is in each."""
    codes = list(dict.fromkeys(filter(None, languages)))
    if not is_built_in(text):
        return [(text, codes[0])]
    english = in_english(text), ENGLISH
    return [
        (translated(text, _prompts(code).get), code) if code != ENGLISH and is_loaded(code) else english
        for code in codes
    ]
