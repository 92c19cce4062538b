"""Whether one text of an album matches an earlier one, and who said so, in any rule set."""

from collections.abc import Callable, Iterable, Mapping

from game.host.actions import Refusal
from game.host.link import Link
from game.host.prompts.translations import readings
from game.host.stored import stored
from game.protocol.results import Judge, Verdict

Comparison = tuple[int, int]  # a page, and the earlier one that it is held against


@stored("Ruling")
class Ruling:
    match: bool
    by: Judge = "app"


Rulings = Mapping[str, Ruling]  # by ruling_key


def proposal(judge: Callable[[str, str, str], bool], earlier: Link, later: Link, language: str) -> Ruling:
    """`language` was asked for. A built-in prompt also counts as the later page's author would have read it."""
    read = readings(earlier.content, (language, later.language))
    return Ruling(any(judge(words, later.content, code) for words, code in read))


def ruling_key(album: int, page: int, against: int) -> str:
    return f"{album}.{page}.{against}"


def overturned(rulings: Rulings, album: int, page: int, against: int, ruling: Ruling) -> Rulings:
    key = ruling_key(album, page, against)
    if key not in rulings:
        raise Refusal("out_of_turn")
    if rulings[key].by == "host" and ruling.by != "host":
        raise Refusal("verdict_settled")
    return {**rulings, key: ruling}


def verdicts_on(rulings: Rulings, album: int, comparisons: Iterable[Comparison]) -> list[Verdict]:
    return [
        {"page": page, "against": against, "match": ruling.match, "by": ruling.by}
        for page, against in comparisons
        if (ruling := rulings.get(ruling_key(album, page, against)))
    ]
