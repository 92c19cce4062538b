import pytest

from tests.browser.conftest import browser, party, playwright  # noqa: F401
from tests.browser.servers import StaticSite
from tests.networks.lan import Lan


@pytest.fixture
def site(tmp_path):
    served = StaticSite(tmp_path / "static")
    yield served
    served.stop()


@pytest.fixture
def lan(playwright, tmp_path):  # noqa: F811
    network = Lan(playwright, tmp_path)
    yield network
    network.stop()
