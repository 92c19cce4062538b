"""Proposes whether a guess matches an answer (B11), or keeps a scene's gist. The word list loads on first use."""

from game.host.matching.gist import keeps_the_gist
from game.host.matching.verdict import matches

__all__ = ["keeps_the_gist", "matches"]
