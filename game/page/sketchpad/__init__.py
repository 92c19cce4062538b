"""The drawing screen: the draft, the tools and their controls."""
