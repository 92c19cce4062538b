"""Finds stamps by their words in a language other than English. It knows no grammar, only that endings are short."""

from game.page.ui.languages import Language
from game.protocol.catalogues import SMALL_WORDS, STAMP_TERMS

# A match is one number, as in stamp_search.py: how far off it is, and then the stamp's place.
_PLACES = 1024
_INFLECTED, _A_WORD_OF_IT, _BEGINNING, _WITHIN = [_PLACES * far for far in (20, 40, 60, 80)]
_SHORTEST_STEM = 3
_LONGEST_ENDING = 3
_PUNCTUATION = '.,;:!?¡¿"“”„«»()…،؛؟।。、，！？：「」'
_FIRST_KANA = 0x3040
_ARABIC = range(0x600, 0x700)


def _is_unspaced(term: str) -> bool:
    """Kana or Han, in which one character can be a word and nothing marks its end. Folded Hangul comes before."""
    return ord(term[0]) >= _FIRST_KANA


def _is_inflection(word: str, term: str) -> bool:
    """An ending added or changed, or an Arabic article or preposition joined on."""
    if len(term) < _SHORTEST_STEM or not -1 <= len(word) - len(term) <= _LONGEST_ENDING:
        return False
    stem = term[:-1] if len(term) > _SHORTEST_STEM + 1 else term
    return word.startswith(stem) or (word.endswith(term) and ord(term[0]) in _ARABIC)


def _unpunctuated(text: str) -> str:
    return "".join([" " if c in _PUNCTUATION else c for c in text])


class StampTerms:
    def __init__(self, language: Language) -> None:
        self.language = language
        self._small_words = language.fold(language.text(SMALL_WORDS)).split()
        self._terms = [
            (term, rank * _PLACES + place)
            for place, line in enumerate(language.fold(language.text(STAMP_TERMS)).split("\n"))
            for rank, term in enumerate(line.split(","))
            if term
        ]

    def words_of(self, text: str) -> list[str]:
        """As they were typed, without the small ones."""
        words = _unpunctuated(text).split()
        return [word for word in words if self._folded(word)] or words

    def places(self, words: str) -> list[int]:
        """Of the stamps that a word or a phrase may be, or be the beginning of. The best is first, and some repeat."""
        typed = self._folded(words) or self.language.fold(words).strip()
        if not typed:
            return []
        is_telling = len(typed) > _SHORTEST_STEM or _is_unspaced(typed)
        matches = []
        for term, match in self._terms:
            if term == typed:
                matches.append(match)
            elif typed in term:
                if " " + typed + " " in " " + term + " ":
                    matches.append(match + _A_WORD_OF_IT)
                elif " " + typed in " " + term:
                    matches.append(match + _BEGINNING)
                elif is_telling:
                    matches.append(match + _WITHIN)
            elif term[:-1] in typed and _is_inflection(typed, term):
                matches.append(match + _INFLECTED)
        return [match % _PLACES for match in sorted(matches)]

    def named_in(self, text: str) -> list[int]:
        """The places of the stamps that a sentence names, in its order. A longer name wins over its parts."""
        sentence = " " + self._folded(text) + " "
        words, found = [word for word in sentence.split() if word not in self._small_words], []
        for term, match in self._terms:
            if term[:-1] not in sentence or term in self._small_words:
                continue
            whole = term if _is_unspaced(term) else " " + term + " "
            forms = [(whole, 0)] + [(" " + word + " ", 1) for word in words if _is_inflection(word, term)]
            for form, is_inflected in forms:
                # A single kana is more often grammar than a thing.
                if form in sentence and (len(term) > 1 or ord(term) >= 0x3400):
                    start = sentence.index(form) + (form[0] == " ")
                    found.append((-len(form.strip()), is_inflected, match, start))
        taken: set[int] = set()
        named = []
        for minus_length, _is_inflected, match, start in sorted(found):
            span = range(start, start - minus_length)
            if not any(index in taken for index in span):
                taken.update(span)
                named.append((start, match % _PLACES))
        return [place for _start, place in sorted(named)]

    def _folded(self, words: str) -> str:
        parts = self.language.fold(_unpunctuated(words)).split()
        while parts and parts[0] in self._small_words:
            parts.pop(0)
        return " ".join(parts)
