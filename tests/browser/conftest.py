import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.party import Party
from tests.browser.servers import StaticSite


@pytest.fixture(scope="module")
def playwright():
    """Not for the whole run: its event loop would get in the way of the server's tests."""
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    launched = playwright.chromium.launch(**launch_options())
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    served = StaticSite(tmp_path_factory.mktemp("site"))
    yield served
    served.stop()


@pytest.fixture
def party(browser, site):
    """Any page error, and any request to an outside host, fails the test."""
    gathered = Party(browser, site.url)
    yield gathered
    faults = list(gathered.faults)
    gathered.close()
    assert faults == []
