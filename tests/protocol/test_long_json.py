import json

from game.protocol.long_json import to_long_json
from tests.micropython import run_in_micropython


def test_a_long_text_comes_back_exactly():
    value = {"id": 1, "value": ['"猫\\\n🎈\x01' * 20_000, "", None, True]}
    assert json.loads(to_long_json(value)) == value


def test_micropython_encodes_a_long_text_exactly():
    printed = run_in_micropython(
        "from game.protocol.long_json import to_long_json\nprint(to_long_json({'a': ['猫\\n🎈' * 50_000]}))"
    )
    assert json.loads(printed) == {"a": ["猫\n🎈" * 50_000]}
