"""The avatars that players draw for themselves."""
