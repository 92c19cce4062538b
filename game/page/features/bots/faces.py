"""Bots' avatars: robots put together from parts, bold enough to tell apart at the size of a letter."""

# Each part is marks, with a semicolon between them: I is ink, H the head's colour, W white, R red and Y yellow.
# The lists' lengths have no factor in common, so bots with neighbouring numbers share no part.
_HEADS = (
    "r H 0 190 330 644 600;r I 40 190 330 644 600",
    "o H 0 160 310 704 660;o I 40 160 310 704 660",
    "f H M290 330l444 0l130 600l-704 0z;p I 40 M290 330l444 0l130 600l-704 0l130 -600",
    "r I 0 70 520 884 190;r H 0 210 330 604 600;r I 40 210 330 604 600",
    "f H M150 330l724 0l0 380l-170 230l-384 0l-170 -230z;p I 40 M150 330l724 0l0 380l-170 230l-384 0l-170 -230l0 -380",
)
_EYES = (
    "o I 0 290 430 200 200;o I 0 534 430 200 200;o W 0 340 465 70 70;o W 0 584 465 70 70",
    "o W 0 372 390 280 280;o I 32 372 390 280 280;o I 0 462 480 110 110",
    "r I 0 270 450 484 160;p R 60 M350 530l110 0",
    "o W 0 270 400 250 250;o I 30 270 400 250 250;o I 0 380 500 100 100;o I 0 590 480 130 130",
    "p I 48 M310 580q80 -170 160 0;p I 48 M554 580q80 -170 160 0",
    "s R heart 385 535 250 0 0;s R heart 639 535 250 0 0",
    "o I 0 320 450 160 160;o W 0 360 478 54 54;p I 48 M710 470l-130 65l130 55",
)
_MOUTHS = (
    "r W 0 350 720 324 120;r I 28 350 720 324 120;p I 24 M458 720l0 120;p I 24 M566 720l0 120",
    "p I 48 M370 740q142 170 284 0",
    "p I 40 M340 810l70 -70l70 70l70 -70l70 70l64 -70",
    "o R 0 500 730 130 160;p I 48 M370 740q142 70 284 0",
)
_TOPS = (
    "p I 36 M512 320l0 -130;o R 0 432 60 160 160;o I 28 432 60 160 160",
    "s I top-hat 530 190 360 8 0",
    "p I 36 M400 330l-90 -160;p I 36 M624 330l90 -160;o Y 0 230 80 140 140;o I 26 230 80 140 140;"
    "o Y 0 654 80 140 140;o I 26 654 80 140 140",
    "s I crown 512 200 360 0 0",
    "p I 36 M512 320l0 -150;o R 0 250 110 262 110;o W 0 512 110 262 110;o I 26 250 110 262 110;o I 26 512 110 262 110",
    "s I seedling 512 190 320 0 0",
    "p I 40 M512 320l-80 -70l150 -60l-110 -60l90 -60",
    "s I party-hat 500 180 330 350 0",
    "s I duck 512 185 320 0 0",
)
_METALS = "ffffff 8ed1fc ffefb0 ccd0d6 ff8fc0 9bd938 ffd60a 14b8a6 ffcba4 b9a5ff f7a440"
_COLOURS = {"I": "1b1b1f", "W": "ffffff", "R": "e5383b", "Y": "ffd60a"}


def face(number: int) -> str:
    """Marks. No two numbers within a thousand of each other give the same face."""
    marks = ";".join([parts[number % len(parts)] for parts in (_TOPS, _HEADS, _EYES, _MOUTHS)])
    metals = _METALS.split()
    for letter, colour in (_COLOURS | {"H": metals[number % len(metals)]}).items():
        marks = marks.replace(" " + letter + " ", " " + colour + " ")
    return marks.replace(";", "\n")
