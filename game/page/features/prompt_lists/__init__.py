"""The host's own prompts (B15): gathered as they come, read by the authority, checked over, and then used."""
