import pytest

from tests.effort import examples
from tests.evening import Evening


@pytest.fixture(params=examples(range(4, 13), quick=(4, 7)), ids="{} players".format)
def lobby(request):
    return Evening(request.param, seed=request.param)


@pytest.fixture
def choosing(lobby):
    return lobby.start()


@pytest.fixture
def drawing(choosing):
    choosing.all_take_turn()
    return choosing


@pytest.fixture
def describing(drawing):
    drawing.all_take_turn()
    return drawing


@pytest.fixture
def revealing(choosing):
    choosing.play_passes()
    return choosing
