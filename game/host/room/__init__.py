"""The room: who is here, what they may do and see, and what must be saved."""
