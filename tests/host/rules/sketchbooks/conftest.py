import pytest

from tests.host.rules.sketchbooks.play import table


@pytest.fixture(params=[(n, way) for n in range(4, 9) for way in ("left", "right")], ids=str)
def lobby(request):
    """Makes a lobby of each size, passing each way."""
    players, direction = request.param
    return lambda **settings: table(players, direction=direction, **settings)
