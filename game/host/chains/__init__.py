"""Chains passing from hand to hand by a schedule. Every rule set plays through this."""
