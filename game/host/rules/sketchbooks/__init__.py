"""Sketchbooks: the table game, with no clock (B1 to B17)."""
