from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.host.stored import changes, restore, stored
from tests.arbitrary import quick


@stored("Box")
class Box:
    left: object = None
    right: object = None


@stored("Crate")
class Crate:
    left: object = None


trees = st.recursive(
    st.none() | st.integers(2, 5) | st.sampled_from(["", "é😀", "a/b", "\ud800"]),
    lambda parts: st.one_of(
        st.tuples(parts, parts),
        st.dictionaries(st.sampled_from(["left", "0.1", "0.10", "a b"]), parts, max_size=3),
        st.builds(Box, parts, parts),
        st.builds(Crate, parts),
    ),
    max_leaves=8,
)


@quick
@given(st.lists(st.builds(Box, trees, trees), min_size=1, max_size=4))
def test_changes_add_up_to_the_last_value_and_leave_nothing_behind(history):
    records, old = {}, None
    for new in history:
        records = {
            key: text for key, text in (records | changes(old, new, "room")).items() if text is not None
        }
        assert restore(records, "room") == new
        assert records.keys() == changes(None, new, "room").keys()
        old = new


def test_only_what_changed_is_written():
    old = Box({"first": Box("a large picture")}, 1)
    new = replace(old, left={**old.left, "second": Box("another")})
    assert changes(old, new, "room").keys() == {"room/left/second"}


def test_nothing_saved_restores_as_none():
    assert restore({"roomy": "1"}, "room") is None
