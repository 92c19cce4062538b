"""The word filter. `rude_word` finds what it stops in a name, a prompt or a description."""

from game.host.word_filter.verdict import filters, refuse_rude, rude_word, without_rude

__all__ = ["filters", "refuse_rude", "rude_word", "without_rude"]
