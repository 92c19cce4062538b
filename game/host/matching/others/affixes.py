"""Puts on and takes off a language's endings and prefixes, without asking whether a word comes of it."""

from game.host.matching.others.grammar import Pairs


class Affixes:
    def __init__(self, pairs: Pairs, shortest_base: int) -> None:
        """Each pair is a base's ending and the ending that replaces it, or nothing and a prefix with a hyphen."""
        self._shortest_base = shortest_base
        self._prefixes = [added[:-1] for _, added in pairs if added.endswith("-")]
        self._endings = [(own, added) for own, added in pairs if not added.endswith("-")]
        self._by_last_letter: dict[str, list[tuple[str, str]]] = {}
        for own, added in self._endings:
            self._by_last_letter.setdefault(added[-1:], []).append((own, added))

    def bases(self, word: str) -> set[str]:
        endings = self._by_last_letter.get(word[-1:], []) + self._by_last_letter.get("", [])
        found = [word.removesuffix(added) + own for own, added in endings if word.endswith(added)]
        found += [word.removeprefix(prefix) for prefix in self._prefixes if word.startswith(prefix)]
        return {base for base in found if len(base) >= self._shortest_base}

    def forms(self, base: str) -> set[str]:
        ended = {base.removesuffix(own) + added for own, added in self._endings if base.endswith(own)}
        return ended | {prefix + base for prefix in self._prefixes}
