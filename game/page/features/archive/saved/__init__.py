"""The saved game, which both the gallery and the exports use: its format, its file, and how it is shown."""
