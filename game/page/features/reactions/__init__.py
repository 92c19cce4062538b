"""Reactions: the buttons, what floats over the page, and what a screen reader is told of it."""
