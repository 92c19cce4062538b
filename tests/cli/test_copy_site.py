import json
import shutil

import pytest

from game.cli.copy_site import RECORD, CopyError, copy_site


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def built(site, tmp_path):
    folder = tmp_path / "www/game"
    assert copy_site(site, folder) == []
    return folder


def update(site):
    (site / "assets/abc").rename(site / "assets/def")
    (site / "index.html").write_text("new page")
    (site / "config.json").write_text("{}")


def test_a_rebuild_replaces_all_that_the_last_build_wrote(site, built):
    assert contents(built) == contents(site)
    update(site)
    assert copy_site(site, built) == []
    assert contents(built) == contents(site)
    assert not (built / "assets/abc").exists()


def test_rebuilds_keep_everything_of_the_users(site, built):
    mine = {"config.json": "mine", "CNAME": "a", "assets/abc/logo.svg": "b", "assets/abc/page.mjs": "c"}
    for name, text in {**mine, "index.html": "my page"}.items():
        (built / name).write_text(text)
    update(site)
    assert len(copy_site(site, built)) == 2
    assert copy_site(site, built) == ["Kept your config.json."]
    assert contents(built) == {**contents(site), **mine, "index.html.kept-1": "my page"}


@pytest.mark.parametrize("record", [None, "", "[]", '{"version": 2, "files": {}}'])
def test_a_build_with_no_usable_record_loses_nothing(site, tmp_path, record):
    folder = shutil.copytree(site, tmp_path / "copied")
    if record is not None:
        (folder / RECORD).write_text(record)
    before = contents(folder)
    update(site)
    copy_site(site, folder)
    assert contents(folder)["index.html"] == "new page"
    assert set(before.values()) <= set(contents(folder).values())


@pytest.mark.parametrize("name", ["mine", "mine/index.html", "mine/index.html/x", "site", "site/x", "."])
def test_other_places_are_refused_untouched(site, tmp_path, name):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/index.html").write_text("my page")
    before = contents(tmp_path)
    with pytest.raises(CopyError, match="hoose"):
        copy_site(site, tmp_path / name)
    assert contents(tmp_path) == before


def test_nothing_outside_the_folder_is_touched(site, built, tmp_path):
    outside = shutil.copytree(site, tmp_path / "outside")
    before = contents(outside)
    record = json.loads((built / RECORD).read_text())
    record["files"]["../../outside/licences.txt"] = record["files"]["licences.txt"]
    (built / RECORD).write_text(json.dumps(record))
    (built / "index.html").unlink()
    (built / "index.html").symlink_to(outside / "index.html")
    update(site)
    copy_site(site, built)
    shutil.rmtree(built / "assets")
    (built / "assets").symlink_to(outside / "assets")
    with pytest.raises(CopyError, match="link"):
        copy_site(site, built)
    assert contents(outside) == before
