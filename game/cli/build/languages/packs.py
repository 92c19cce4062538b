"""What is downloaded of a language: by a page before the lobby and after it, and by a host for judging words."""

import json
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, partial
from pathlib import Path

from game.cli.build.languages.folders import FOLDERS, locale_of, read_part, translated_codes
from game.cli.build.languages.formats import formats
from game.cli.build.languages.problems import names_of, plural_table, problems
from game.cli.build.languages.templates import CARD, LEFT_OUT, STAMP, templates
from game.protocol import catalogues
from game.protocol.catalogues import FORM_GAP, in_context, short_key
from game.protocol.languages import ENGLISH
from game.protocol.stamps import STAMPS, stamp_label


def own_names() -> list[list[str]]:
    """Each language's code and its name for itself, in the picker's order."""
    names = {code: str(locale_of(code).get_display_name()) for code in (ENGLISH, *translated_codes())}
    return sorted(
        ([code, name[0].upper() + name[1:]] for code, name in names.items()), key=lambda pair: pair[1]
    )


class Translation:
    """A language's folder, as the page and the host need it. What is missing or fuzzy stays in English."""

    def __init__(self, folder: Path) -> None:
        self.code, self._folder = folder.name, folder
        self.direction = locale_of(self.code).text_direction
        self._part = cache(partial(read_part, folder))

    def problems(self) -> list[str]:
        return [
            f"{self.code}/{part}.po: {problem}"
            for part, template in templates().items()
            for problem in problems(part, template, self._part(part))
        ]

    def _texts(self, part: str) -> Iterator[tuple[str, str, str]]:
        """The context, the English and the translation."""
        for message in self._part(part):
            forms = [message.string] if isinstance(message.string, str) else message.string or [""]
            if message.id and all(forms) and not message.fuzzy:
                english = message.id if isinstance(message.id, str) else message.id[0]
                yield message.context or "", english, FORM_GAP.join(forms)

    @cached_property
    def messages(self) -> dict[str, str]:
        written = {
            in_context(c, english) if c else english: text for c, english, text in self._texts("messages")
        }
        own = {
            catalogues.PLURALS: plural_table(self._part("messages")),
            catalogues.DIRECTION: self.direction,
        }
        return written | formats(locale_of(self.code)) | own

    @cached_property
    def prompts(self) -> dict[str, str]:
        return {english: text for _, english, text in self._texts("prompts") if text != LEFT_OUT}

    def left_out(self) -> list[str]:
        return [english for _, english, text in self._texts("prompts") if text == LEFT_OUT]

    @cached_property
    def content(self) -> dict[str, str]:
        words = {in_context(catalogues.PROMPT, english): text for english, text in self.prompts.items()}
        words |= {in_context(catalogues.CAPTION, english): text for _, english, text in self._texts("bots")}
        for context, english, text in self._texts("stamps"):
            is_stamp = context == STAMP
            words[in_context(catalogues.STAMP_NAME if is_stamp else context, english)] = (
                names_of(text)[0] if is_stamp else text
            )
        grammar = self._folder / "grammar.toml"
        small_words = (
            tomllib.loads(grammar.read_text("utf-8")).get("small_words", "") if grammar.exists() else ""
        )
        return words | {catalogues.STAMP_TERMS: self._stamp_terms(), catalogues.SMALL_WORDS: small_words}

    def _stamp_terms(self) -> str:
        """A card that would find a stamp in English finds it here too."""
        written = {english: names_of(text) for c, english, text in self._texts("stamps") if c == STAMP}
        cards = {
            english: text for c, english, text in self._texts("prompts") if c == CARD and "," not in text
        }
        lines = []
        for stamp in STAMPS:
            english = [stamp_label(word) for word in (stamp.name, *stamp.words)]
            terms = written.get(english[0], english[:1]) + [cards[word] for word in english if word in cards]
            lines.append(",".join(dict.fromkeys(terms)))
        return "\n".join(lines)


@cache
def translation(code: str) -> Translation:
    return Translation(FOLDERS / code)


def page_file(words: Mapping[str, str], first: Mapping[str, str] | None = None) -> bytes:
    """`first` is for static/js/first-language.js, by its English."""
    content = {"words": {short_key(key): text for key, text in words.items()}} | (
        {"first": first} if first else {}
    )
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


def check_keys(keys: Iterable[str]) -> None:
    first_with: dict[str, str] = {}
    for key in keys:
        if first_with.setdefault(short_key(key), key) != key:
            raise SystemExit(
                f"“{key}” and “{first_with[short_key(key)]}” have the same short key. Reword one."
            )
