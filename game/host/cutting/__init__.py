"""Cuts pictures, so that the part which a player may not see is not in what they are sent."""
