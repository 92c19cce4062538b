import pytest

from tests.effort import examples
from tests.host.rules.sketchbooks.play import table

_TABLES = [(players, way) for players in range(4, 9) for way in ("left", "right")]


@pytest.fixture(params=examples(_TABLES, quick=[(4, "left"), (5, "right")]), ids=str)
def lobby(request):
    """Makes a lobby of each size, passing each way."""
    players, direction = request.param
    return lambda **settings: table(players, direction=direction, **settings)
