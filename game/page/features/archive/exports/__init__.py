"""Games as files to keep and share: the saved-game format, and every export."""
