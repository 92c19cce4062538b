"""The teacher’s overview, and what pupils are told of it."""
