"""As much of `typing` as typed code needs at run time. MicroPython has none, and ignores annotations."""

TYPE_CHECKING = False
Any = None


class Protocol:
    pass


class TypedDict:
    pass


def cast(_, value):
    return value
