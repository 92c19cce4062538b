"""What a bot asks of the host for each kind of task, and how long it seems to think first."""

from typing import TypeAlias, cast

from game.page.features.bots import answering, in_parts, paper, redrawing, writing
from game.page.features.bots.accounts import account_of
from game.page.features.bots.captioning import Captions
from game.page.features.bots.dice import Dice
from game.page.features.bots.drawing import draw
from game.page.features.bots.reading import read_scene
from game.page.net.client import Client
from game.page.pictures.easel import Easel
from game.protocol.accounts import joined_work
from game.protocol.messages import ActionName
from game.protocol.reveal import RevealView
from game.protocol.sketchbooks import SketchbooksView
from game.protocol.timed import NO_SPARK
from game.protocol.views import AlbumView, Task

Move: TypeAlias = tuple[ActionName, object]

_THINKING_MS = {"choose": (500, 1_500), "vote": (300, 800), "show": (1_500, 3_000)}
_WORKING_MS = (1_500, 4_500)
_PERSON_WEIGHT = 6
_LAYERS_SEEN = 4


def thinking_ms(client: Client, task: Task, dice: Dice) -> int:
    """From the start of the turn, or of the open page. Votes close an album, so its ending gets some time first."""
    game = cast("RevealView", client.view["game"])
    is_hurried = task["kind"] == "vote" and game["turner"] == "clock"
    return game["page_ms"] // 2 if is_hurried else dice.between(*_THINKING_MS.get(task["kind"], _WORKING_MS))


def move(
    client: Client, task: Task, easel: Easel, dice: Dice, captions: Captions | None = None
) -> Move | None:
    """None if there is nothing to do. With no `captions` the room writes in English."""
    kind = task["kind"]
    if kind == "vote":
        return _vote(client, task, dice)
    if kind == "show":
        return _show(client, task, dice)
    if kind == "pick":
        return "pick_album", dice.pick(task["links"])
    if kind == "guess":
        return "guess", answering.guess(client, task, dice)
    if kind == "judge":
        return "spark", _best_picture(client, task["links"], dice)
    if captions and "text" in task:
        task = task.copy()
        task["text"] = captions.in_english(task["text"])
    task = answering.with_an_idea(client, task, dice)
    if kind == "choose":
        return "submit", _choose(task["options"], dice)
    keys = [key for key in task.get("pictures", []) if key in client.parcels]
    if task.get("shows") == "backdrop":
        keys = keys[-1:]  # a background is only in the way
    # Of many layers, the first has the subject and the last show where there is still room.
    layers = [easel.marks(str(client.parcels[key])) for key in keys[:1] + keys[1:][1 - _LAYERS_SEEN :]]
    marks = [mark for layer in layers if layer for mark in layer.split("\n")]
    if kind == "draw":
        game, table = client.view["game"], client.view["table"]
        if table and "most_marks" in task:
            drawn = in_parts.squiggle(task["most_marks"], table["settings"]["tools"] == "stamps", dice)
        elif "part" in task:
            drawn = paper.draw_part(task, marks, table, dice)
        else:
            drawn = _picture(task, marks, game["step"] if game else 0, dice)
        account = account_of(drawn, dice, captions) if task.get("asks_account") else ""
        return "submit", joined_work(easel.pack("\n".join(drawn)), account)
    return "submit", _words(task, marks, dice, captions)


def _choose(options: list[str], dice: Dice) -> str:
    """One that it could draw, if the first it thinks of is beyond it."""
    option = dice.pick(options)
    return option if read_scene(option).figures else dice.pick(options)


def _picture(task: Task, marks: list[str], step: int, dice: Dice) -> list[str]:
    if task.get("scenery"):
        return in_parts.background(task["text"], dice)
    if task.get("shows") == "backdrop":
        is_frame = "text" in task or len(task["pictures"]) > 1
        return (
            in_parts.frame(task.get("text", ""), marks, step, dice)
            if is_frame
            else in_parts.finish(marks, dice)
        )
    if "text" in task:
        return draw(task["text"], dice)
    if task.get("shows") == "layers":
        return redrawing.add_to(marks, dice)
    if task.get("shows") == "ghost":
        return redrawing.next_frame(marks, step, dice)
    return redrawing.copy(marks, dice)


def _words(task: Task, marks: list[str], dice: Dice, captions: Captions | None) -> str:
    writer = captions or writing
    if task["kind"] == "write":
        return writer.invent(dice)
    if "text" in task:
        return writer.continue_story(task["text"], dice)
    return writer.guess(marks, dice) if task.get("text_rule") == "guess" else writer.describe(marks, dice)


def _album(client: Client) -> AlbumView | None:
    game, keys = client.view["game"], client.view["albums"]
    album = client.parcels.get(keys[game["showing"]]) if game and 0 <= game["showing"] < len(keys) else None
    return album if isinstance(album, dict) else None


def _bots(client: Client) -> set[str]:
    return {player["id"] for player in client.view["players"] if player["bot"]}


def _favourite(client: Client, places: list[int], dice: Dice) -> int:
    """People's work is likelier. Without the album, all are alike."""
    album, bots = _album(client), _bots(client)
    tickets: list[int] = []
    for place in places:
        link = album["links"][place] if album else None
        if link is None or link["kind"] != "hidden":
            tickets += [place] * (_PERSON_WEIGHT if link and link["author"] not in bots else 1)
    return dice.pick(tickets) if tickets else NO_SPARK


def _best_picture(client: Client, albums: list[int], dice: Dice) -> int:
    tickets, bots = [], _bots(client)
    for index in albums:
        album = client.parcels.get(client.view["albums"][index])
        tickets += [index] * (_PERSON_WEIGHT if isinstance(album, dict) and album["owner"] not in bots else 1)
    return dice.pick(tickets)


def _vote(client: Client, task: Task, dice: Dice) -> Move | None:
    """Only once every page has been shown."""
    has_seen_all = cast("RevealView", client.view["game"])["is_ending"]
    album = _album(client)
    is_a_bots = album is not None and album["owner"] in _bots(client)
    if has_seen_all and task["links"] and "sparks_left" in task and is_a_bots and not dice.one_in(3):
        return "vote", NO_SPARK  # it saves its few for people
    return ("vote", _favourite(client, task["links"], dice)) if has_seen_all and task["links"] else None


def _show(client: Client, task: Task, dice: Dice) -> Move | None:
    """Sketches are the odd pages and guesses the even ones, and an owner picks one of each."""
    game = cast("SketchbooksView", client.view["game"])
    picked = [page % 2 for page in game["score"]["favourites"]]
    for side in (1, 0):
        places = [page for page in task["links"] if page % 2 == side]
        if places and side not in picked:
            favourite = _favourite(client, places, dice)
            return "favourite", places[0] if favourite == NO_SPARK else favourite
    return None
