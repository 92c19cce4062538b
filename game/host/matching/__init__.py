"""Proposes whether a guess matches an answer (B11). The word list loads on first use."""

from game.host.matching.verdict import matches

__all__ = ["matches"]
