"""Borrowed Strokes: a draw-and-guess relay game."""
