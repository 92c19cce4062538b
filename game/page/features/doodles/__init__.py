"""The board that those who wait doodle on together."""
