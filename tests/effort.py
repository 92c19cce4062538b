"""`make check` runs the same tests as `make test`, but sets QUICK, and the costly ones then try fewer examples."""

import os

IS_QUICK = bool(os.environ.get("QUICK"))


def examples(every, *, quick):
    """A number of them, or the examples themselves."""
    return quick if IS_QUICK else every
