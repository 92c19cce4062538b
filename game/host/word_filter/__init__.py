"""The word filter. `rude_word` finds what it stops in a name, a prompt or a description."""

from game.host.word_filter.reading import refuse_rude, rude_word, without_rude

__all__ = ["refuse_rude", "rude_word", "without_rude"]
