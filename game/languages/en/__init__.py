"""English words and grammar, for the bots and the stamp search."""
