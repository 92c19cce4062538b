import gzip
import json
import re
import zlib
from pathlib import Path

import pytest

from game.cli.build.licences import licences
from game.cli.build.page_code import split_modules
from game.cli.build.stamps import icon_of, write_stamps
from game.cli.build.tools import NODE_MODULES
from game.protocol.stamps import STAMP_NAMES, STAMPS


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    target = tmp_path_factory.mktemp("stamps") / "stamps.json"
    write_stamps(NODE_MODULES, target)
    return target.read_bytes()


def test_every_stamp_gets_its_own_outline_that_is_safe_in_markup(written):
    paths = json.loads(written)
    assert set(paths) == STAMP_NAMES
    assert len(set(paths.values())) == len(paths)
    assert [name for name in paths if not re.fullmatch(r"M[MLHVCSQTAZmlhvcsqtaz\d., -]+", paths[name])] == []


def test_no_released_stamp_is_renamed_removed_or_redrawn(written):
    """The file has each name with the CRC-32 of its outline."""
    released = Path(__file__).with_name("released_stamps.txt").read_text().split()
    now = {f"{name}={zlib.crc32(path.encode()):x}" for name, path in json.loads(written).items()}
    assert set(released) - now == set()


def test_no_stamp_is_a_letter_a_digit_or_a_smiley():
    metadata = NODE_MODULES / "@iconify-json/fluent-emoji-high-contrast/metadata.json"
    groups = json.loads(metadata.read_bytes())["categories"]
    signs = {*groups["Symbols"], *groups["Flags"], *(n for n in groups["Smileys & Emotion"] if "face" in n)}
    for icon_set, icon in map(icon_of, STAMPS):
        assert not re.match("alpha|numeric|format|emoticon|card-|tarot", icon)
        assert not (icon_set == "fluent" and icon in signs)


def test_stamps_load_after_the_lobby_and_stay_a_modest_download(written):
    assert [path.name for path in split_modules()[0] if "stamp" in path.name] == []
    assert len(gzip.compress(written)) < 200_000


def test_the_licences_credit_every_set_of_outlines():
    credits = {
        "mdi": ["@mdi/js", "Apache"],
        "game": ["Icons made by Lorc, Delapouite", "creativecommons.org/licenses/by/3.0"],
        "fluent": ["Copyright (c) Microsoft Corporation.\n\nPermission is hereby granted"],
        "own": ["Borrowed Strokes"],
    }
    text = licences([])
    for icon_set in {icon_of(stamp)[0] for stamp in STAMPS}:
        assert [credit for credit in credits[icon_set] if credit not in text] == []
