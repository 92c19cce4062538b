from pathlib import Path

import pytest

from game.host.matching import keeps_the_gist

_LINES = Path(__file__).with_name("scene_pairs.txt").read_text("utf-8").splitlines()
PAIRS = [line.split(" | ") for line in _LINES if line and not line.startswith("#")]


@pytest.mark.parametrize("label", ["yes", "no"])
def test_it_agrees_with_most_labels_of_each_kind(label):
    agreed = [keeps_the_gist(*texts) == (label == "yes") for given, *texts in PAIRS if given == label]
    assert sum(agreed) >= 0.75 * len(agreed)


@pytest.mark.parametrize(
    ("scene", "description", "is_kept"),
    [
        ("A snowman sunbathing", "snow man sunbathes", True),
        ("The cat is on the mat", "the dog is on the log", False),
        ("a cat on a bus", "cat dog cow pig hen bus car van train boat fish", False),
        ("un gato toca el piano", "gato con piano", True),
        ("猫がピアノを弾く", "ピアノを弾く猫", True),
        ("猫がピアノを弾く", "犬が走っている", False),
        ("🐈🎹", "🐈🎹", True),
        ("it is", "so what", False),
    ],
)
def test_edges(scene, description, is_kept):
    assert keeps_the_gist(scene, description) == is_kept
