"""Shows and describes finished pictures."""
