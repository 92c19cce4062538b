"""Saved games to test with, and pictures that are worth looking at."""

import math
import random

from game.host.pictures import pack
from game.page.features.archive.saved.game_file import written_lines
from game.page.features.archive.saved.saved_game import VERSION, new_link
from game.protocol.picture import box_mark, stamp_mark, stroke_mark

HOSTILE_NAMES = ["</script><b>&amp;\"'", "../..\\a:*?|.exe", "ليلى", "花子👩‍👩‍👧", "﷽" * 24]
HOSTILE_TEXTS = [
    '</script><script>alert(1)</script><img src=x onerror="alert(2)"> <!-- ]]> <slot></slot>',
    "قطة تركب دراجة (بسرعة) في الحديقة الكبيرة، ومعها 3 بطات صغيرة تغني بصوت عال!",
    "猫が自転車に乗って、大きな公園で「三羽のアヒル」と一緒に歌っています。とても楽しそうですね！",
    "W" * 100,
    "👩‍👩‍👧🏳️‍🌈🇬🇧" * 6 + " {0} %s \\u003c \ufffd \uffff",
]
NAMES = ["Ana", "Bo", "Chidi", "Dara", "Émile", "Fen", "Gita", "Hana", "Ivo", "Jun", "Kit", "Lev"]
TEXTS = [
    "A snail late for school",
    "Cinnamon bun escapes the bakery",
    "A very small dog guards a very large hill at sunset",
    "Moon picnic",
]
COLOURS = ("e5383b", "f77f00", "2b9348", "1d6fe0", "7b2cbf", "8b5a2b", "222222")
SKY = "bde6ff"


def _stroke(rng, points):
    heading, path = rng.uniform(0, math.tau), f"M{rng.randrange(200, 824)} {rng.randrange(200, 824)}"
    for _ in range(points):
        heading += rng.uniform(-0.5, 0.7)
        x, y = round(12 * math.cos(heading)), round(12 * math.sin(heading))
        path += f"q{x // 2 + rng.randrange(-1, 2)} {y // 2} {x} {y}"
    return path


def scene(number, strokes=3, points=30):
    """Sky above, paper below, with every kind of ink between. 120 strokes make a detailed picture."""
    rng = random.Random(number)
    marks = [
        box_mark("r", SKY, 0, 0, 0, 1024, 500),
        box_mark("o", "ffc300", 0, 760, 60, 940, 240),
        stroke_mark("m", "2b9348", 60, "M40 820q240 -90 480 0q240 70 460 -20"),
        stamp_mark(rng.choice(("snail", "dog", "castle", "duck")), 420, 560, 480, rng.choice(COLOURS)),
    ]
    marks += [stroke_mark("p", rng.choice(COLOURS), 9, _stroke(rng, points)) for _ in range(strokes)]
    return pack("\n".join(marks))


def layer(number):
    return pack(stamp_mark("star", 120 + 150 * (number % 6), 700, 140, COLOURS[number % len(COLOURS)]))


def sample(names=NAMES[:4], texts=TEXTS, style="chain", kinds="pt", draw=scene, game_id="00000000000a"):
    """A game and its pictures. After the prompt, links take their kinds in turn from `kinds`."""
    ids, pictures, albums = [f"{n:08x}" for n in range(len(names))], {}, []
    for index, owner in enumerate(ids):
        links = [new_link("text", texts[index % len(texts)], owner)]
        for place in range(1, len(ids)):
            author = ids[(index + place) % len(ids)]
            if kinds[(place - 1) % len(kinds)] == "p":
                key = f"{len(pictures):016x}"
                pictures[key] = draw(len(pictures))
                links.append(new_link("picture", key, author))
            else:
                links.append(new_link("text", texts[(index + place // 2) % len(texts)], author))
        albums.append({"owner": owner, "style": style, "links": links})
    tallies = [{"sparks": [0] * len(ids), "passes": len(ids), "missed": 0} for _ in ids]
    tallies[0].update(sparks=[0, 2] + [0] * (len(ids) - 2), passes=len(ids) - 2)
    game = {
        "version": VERSION,
        "id": game_id,
        "date": "2027-01-02T18:30:00",
        "rules": "timed",
        "own_work": False,
        "players": [{"id": ids[n], "name": name, "look": n, "bot": False} for n, name in enumerate(names)],
        "albums": albums,
        "results": {
            "points": {player: 200 * (player == ids[1]) for player in ids},
            "rounds": [],
            "albums": [{"tally": tally} for tally in tallies],
            "awards": [
                {"code": "best_drawing", "winners": [[0, 1]]},
                {"code": "best_chain", "winners": [[0]]},
            ],
        },
    }
    return game, pictures


def as_file(game, pictures):
    """As much of an HTML file as the gallery reads."""
    return "<!doctype html>" + "".join(written_lines(game, pictures))
