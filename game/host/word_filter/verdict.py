"""Holds a text to the list of each language in a room, sparing the ordinary words of the one it is written in."""

from functools import cache, lru_cache

from game.host.actions import Refusal
from game.host.language_files import is_loaded
from game.host.matching.languages import other_language
from game.host.matching.others.language import OtherLanguage
from game.host.word_filter.english import is_english, rude_in_english
from game.host.word_filter.others import RudeList
from game.host.word_filter.terms import is_rude_anywhere

_ENGLISH = ("en",)


def filters(language: str) -> bool:
    """Whether a list is there for it now."""
    return language == "en" or bool(other_language(language).grammar.rude_words)


def rude_word(text: str, languages: tuple[str, ...] = _ENGLISH) -> str:
    """The first that the filter stops, as it was typed, or nothing. Players write in the first of the languages."""
    first, *rest = languages or _ENGLISH
    own, *others = (_list_of(other_language(code)) for code in dict.fromkeys((first, *rest)))

    def is_ordinary(typed: str) -> bool:
        return all(map(is_english, own.words(typed))) if first == "en" else own.is_ordinary(typed)

    def is_not_english(typed: str) -> bool:
        """Any language's word may resemble a term by chance. Only the first's may be spelt just like one."""
        borrowed = set(filter(is_rude_anywhere, own.words(typed)))
        if borrowed:
            return borrowed <= own.innocent and own.is_ordinary(typed)
        return any(each.is_ordinary(typed) for each in (own, *others))

    return (
        next(own.find(text), "")
        or rude_in_english(text, is_not_english)
        or next((found for other in others for found in other.find(text) if not is_ordinary(found)), "")
    )


def refuse_rude(text: str, languages: tuple[str, ...] = _ENGLISH) -> None:
    if word := rude_word(text, languages):
        raise Refusal("rude_word", word=word)


def without_rude(prompts: tuple[str, ...], languages: tuple[str, ...] = _ENGLISH) -> tuple[str, ...]:
    return _without_rude(prompts, languages, tuple(map(is_loaded, languages)))


@lru_cache(maxsize=1)
def _without_rude(
    prompts: tuple[str, ...], languages: tuple[str, ...], _loaded: tuple[bool, ...]
) -> tuple[str, ...]:
    """The answer changes when a language's files arrive."""
    return tuple(prompt for prompt in prompts if not rude_word(prompt, languages))


@cache
def _list_of(language: OtherLanguage) -> RudeList:
    return RudeList(language)
