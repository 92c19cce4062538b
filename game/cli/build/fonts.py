"""The display typefaces. A guest's first download has only the Latin letters that the screens up to the lobby use."""

import json
import re
import shutil
from collections.abc import Iterable
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from string import ascii_letters, digits
from typing import NamedTuple

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from game.cli.build.tools import NODE_MODULES, cached

LATIN_PACKAGE = "@expo-google-fonts/grandstander"
_LATIN = NODE_MODULES / LATIN_PACKAGE / "700Bold/Grandstander_700Bold.ttf"
_LATIN_FAMILY = "Grandstander"
# Han, kana and Hangul faces are megabytes, so static/css/base.css names the rounded ones that devices have.
SCRIPT_PACKAGES = {
    "cyrillic": ("Balsamiq Sans", "@fontsource/balsamiq-sans"),
    "arabic": ("Baloo Bhaijaan 2", "@fontsource/baloo-bhaijaan-2"),
    "devanagari": ("Baloo 2", "@fontsource/baloo-2"),
}


class Face(NamedTuple):
    family: str
    file: str
    codes: frozenset[int]
    is_for_a_script: bool = False  # other than Latin, which every language needs

    def rule(self) -> str:
        """A browser fetches the file only for a text that has one of its characters."""
        runs = [
            [code for _, code in run]
            for _, run in groupby(enumerate(sorted(self.codes)), lambda n: n[1] - n[0])
        ]
        ranges = ",".join(f"U+{run[0]:X}" + (f"-{run[-1]:X}" if run[1:] else "") for run in runs)
        return (
            f'@font-face{{font-family:"{self.family}";font-weight:700;font-display:swap;'
            f'src:url({self.file}) format("woff2");unicode-range:{ranges}}}'
        )


def write_faces(folder: Path, first_text: str) -> list[Face]:
    """The first is for the first screen."""
    every = frozenset(TTFont(_LATIN).getBestCmap())
    first = every & set(map(ord, ascii_letters + digits + re.sub(r"{\w+}", "", first_text)))
    latin = [
        Face(_LATIN_FAMILY, "display.woff2", first),
        Face(_LATIN_FAMILY, "display-latin.woff2", every - first),
    ]

    def cut(cache: Path) -> None:
        for face in latin:
            _write_subset(face.codes, cache / face.file)

    made = cached("fonts", [Path(__file__)], cut, [json.dumps(sorted(first)), version("fonttools")])
    shutil.copytree(made, folder, dirs_exist_ok=True)
    faces = list(latin)
    for script, (family, package) in SCRIPT_PACKAGES.items():
        source = NODE_MODULES / package / f"files/{package.split('/')[1]}-{script}-700-normal.woff2"
        shutil.copy(source, folder / f"display-{script}.woff2")
        codes = frozenset(code for code in TTFont(source).getBestCmap() if code > 0x3FF) - every
        faces.append(Face(family, f"display-{script}.woff2", codes, is_for_a_script=True))
    return faces


def _write_subset(codes: Iterable[int], target: Path) -> None:
    font = TTFont(_LATIN, recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern", "tnum"], hinting=False))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(target)
