"""Being in a room: the way in, the view, drafts, and what this device remembers."""
