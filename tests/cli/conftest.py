import pytest


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    (folder / "assets/abc").mkdir(parents=True)
    (folder / "index.html").write_text("<p>Borrowed Strokes</p>" * 50)
    (folder / "config.json").write_text('{"iceServers": []}')
    (folder / "licences.txt").write_text("MIT")
    (folder / "assets/abc/page.mjs").write_text("export {};" * 50)
    return folder
