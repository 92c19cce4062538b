"""When the worker is to fetch a language's files, which a host gets only once somebody in the room uses it."""

from collections.abc import Iterable

from game.host.language_files import is_loaded
from game.protocol.languages import ENGLISH

RETRY_MS = 10_000


class LanguageFetches:
    def __init__(self) -> None:
        self._under_way: set[str] = set()
        self._failed_ms: dict[str, int] = {}

    def due(self, wanted: Iterable[str], now_ms: int) -> list[str]:
        """Each is then under way."""
        codes = [
            code
            for code in wanted
            if code != ENGLISH
            and code not in self._under_way
            and now_ms >= self._failed_ms.get(code, now_ms - RETRY_MS) + RETRY_MS
            and not is_loaded(code)
        ]
        self._under_way.update(codes)
        return codes

    def ended(self, code: str, now_ms: int) -> frozenset[str]:
        """Returns those that have been tried in vain."""
        self._under_way.discard(code)
        self._failed_ms[code] = now_ms
        return frozenset(tried for tried in self._failed_ms if not is_loaded(tried))
