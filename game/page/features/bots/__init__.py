"""Players that the host's page runs. docs/bots.md tells how they play."""
