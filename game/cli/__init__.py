"""Desktop Python: build the site and serve it."""
