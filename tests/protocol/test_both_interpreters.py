import json

from game.protocol.messages import to_json
from tests.micropython import run_in_micropython
from tests.protocol.observations import TEXTS, observe


def test_the_protocol_gives_the_same_results_under_micropython():
    sent = to_json(TEXTS)
    printed = run_in_micropython(f"from tests.protocol.observations import observe\nprint(observe({sent!r}))")
    assert json.loads(printed) == json.loads(observe(sent))
    assert json.loads(printed)[:2] == [True, TEXTS]
