"""Each rule set's screens."""
