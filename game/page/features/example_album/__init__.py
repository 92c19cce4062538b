"""The album that plays on the home page."""
