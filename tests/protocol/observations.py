"""Runs on both interpreters, and prints what the protocol package makes of the same awkward input."""

import json

from game.protocol import codes, framing, messages, picture, text

TEXTS = [
    "",
    "  plain   words\there\n",
    "Émile’s crème brûlée",
    "e\u0301 is not é",
    "猫が\u3000ピアノを弾く",
    "🐈 👩\u200d🚀 🇯🇵",
    "🐈" * 100,
    "🐈" * 101,
    "قطة\u202e على سطح\u200f",
    "\u200d\u3164",
    "\ufe00\U000e0100",
    "猫",
    "a\u3164",
    "？ ¿?",
    "a " * 17,
    'quotes " and \\ and \x00\x1f\x7f\u2028',
    "7gq2–m4xd",
    "oilo-IL01",
    "ßßßß",
    "ſſſſ-ıııı",
]


def observe(from_cpython):
    """`from_cpython` is TEXTS as the host would send them."""
    seen = [json.loads(from_cpython) == TEXTS, json.loads(messages.to_json(TEXTS))]
    for raw in TEXTS:
        tidy = text.tidy(raw)
        problems = [text.text_problem(rule, tidy) for rule in ("description", "guess")]
        problems.append(text.cut_to_fit("description", tidy))
        seen.append(
            [
                tidy,
                len(tidy),
                text.count_words(tidy),
                text.name_problem(tidy, 0),
                problems,
                codes.read_code(raw),
            ]
        )
    for unit in ("x", "é", "猫", "a🐈"):
        message = unit * 20_000
        frames = framing.frames(message)
        assembler = framing.Assembler(200_000)
        seen.append(
            [[len(frame.encode()) for frame in frames], [assembler.add(f) for f in frames][-1] == message]
        )
    seen.append([codes.make_code(bytes([255, 254, 1, 128, 77])), codes.make_code(bytes(5))])
    marks = [picture.stamp_mark("cat", 1, 2, 300, "ff0000"), "e ffffff 8 M1 1l2 2"]
    seen.append([marks, picture.has_ink(marks), picture.has_ink(marks[1:])])
    return messages.to_json(seen)
