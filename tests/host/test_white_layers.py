"""White ink is a picture wherever there is another under it, and nowhere else."""

import pytest

from game.host.pictures import pack
from tests.evening import Evening

WHITE_MARKS = [
    "p ffffff 22 M100 100l500 500",
    "m ffffff 44 M100 100l500 500",
    "e ffffff 44 M100 100l500 500",
    "f ffffff M0 0l500 0l0 500z",
    "r ffffff 0 100 100 500 500",
    "o ffffff 10 100 100 500 500",
    "s ffffff cat 512 512 320 0 0",
]


def at_pass(number, flow):
    evening = Evening(flow=flow).start()
    for _ in range(number):
        evening.all_take_turn()
    return evening


@pytest.mark.parametrize("mark", WHITE_MARKS)
def test_a_white_layer_counts_whether_handed_in_or_left_as_a_draft(mark):
    evening = at_pass(2, "add_on")
    quick, slow = evening.players[:2]
    quick.take_turn(pack(mark))
    slow.send_draft(pack(mark))
    evening.wait(80)
    evening.play_passes()
    pages = [album["links"][2] for album in evening.host.albums]
    made = {page["author"]: quick.client.parcels[page["content"]] for page in pages if not page["automatic"]}
    assert made == {quick.seat: pack(mark), slow.seat: pack(mark)}


@pytest.mark.parametrize(("number", "flow"), [(1, "add_on"), (2, "flipbook"), (2, "copycat")])
def test_white_on_bare_paper_is_blank(number, flow):
    assert at_pass(number, flow).host.ask("submit", pack(WHITE_MARKS[0]))["refusal"] == "picture_blank"


def test_a_layer_with_no_marks_is_blank():
    assert at_pass(2, "add_on").host.ask("submit", pack(""))["refusal"] == "picture_blank"
