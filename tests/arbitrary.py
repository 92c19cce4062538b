"""Values that a peer might put where the protocol expects something else."""

from hypothesis import settings
from hypothesis import strategies as st

from tests.effort import examples

quick = settings(max_examples=examples(150, quick=50), derandomize=True, database=None, deadline=None)

MARKUP = "<script>alert(1)</script>"
AWKWARD = [
    *(None, True, -1, 0, 1, 2, 999_999, 2**31, 10**400, 0.5, float("nan"), float("inf")),
    *("", MARKUP, "\ud800", "\x00", "\u202eabc", "a/b", "$", "x" * 5_000),
    *(
        [],
        {},
        [[]],
        [None],
        ["script", {"src": "x"}, "alert(1)"],
        {"dangerouslySetInnerHTML": {"__html": MARKUP}},
    ),
]
values = st.recursive(
    st.sampled_from(AWKWARD) | st.integers(-2, 12) | st.text(max_size=5),
    lambda parts: st.lists(parts, max_size=4) | st.dictionaries(st.text(max_size=3), parts, max_size=2),
    max_leaves=4,
)


def places(value, path=()):
    """The path to every part of a message."""
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path] + [place for key, part in parts for place in places(part, (*path, key))]


def with_part(value, path, part):
    if not path:
        return part
    copy = value.copy()
    copy[path[0]] = with_part(value[path[0]], path[1:], part)
    return copy
