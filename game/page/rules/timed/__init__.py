"""The timed game's own screens."""
