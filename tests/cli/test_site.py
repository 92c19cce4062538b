import pytest

from game.cli import site as locator


@pytest.mark.parametrize(
    ("marker", "folder", "advice"),
    [("pyproject.toml", "dist", "make build"), ("other.py", "game/cli/finished_site", "Install")],
)
def test_the_site_is_found_in_a_checkout_and_in_a_wheel(site, tmp_path, monkeypatch, marker, folder, advice):
    (tmp_path / "game/cli").mkdir(parents=True)
    (tmp_path / marker).touch()
    monkeypatch.setattr(locator, "PACKAGE", tmp_path / "game/cli")
    with pytest.raises(locator.SiteMissing, match=advice):
        locator.finished_site()
    site.rename(tmp_path / folder)
    assert locator.finished_site() == tmp_path / folder
