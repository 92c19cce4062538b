"""What loads after the lobby and keeps state of its own. No feature imports another."""
