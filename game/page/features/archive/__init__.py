"""Finished games: the gallery that keeps them, and the exports."""
