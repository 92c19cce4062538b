"""The tree, its events, controls, dialogs, notices and translation. It knows nothing of the game."""
