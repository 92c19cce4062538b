"""Borrowed Strokes: the timed game with Sparks (T1 to T11), and its house rules."""
