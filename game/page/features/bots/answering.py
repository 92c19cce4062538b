"""A bot's own idea for a prompt that everybody has, and its guesses at who drew which."""

from game.languages.en.word_forms import words_of
from game.page.features.bots import looks
from game.page.features.bots.dice import Dice
from game.page.features.bots.reading import read_scene
from game.page.net.client import Client
from game.protocol.languages import in_english
from game.protocol.views import Task

# What kind of thing answers a question with one of these words in it. The first row that fits is taken.
_ANSWERS = (
    ("fruit", "apple banana cherries pineapple watermelon strawberry grapes"),
    ("eat breakfast snack cook picnic smell", "pizza cake burger pancakes cheese doughnut taco croissant"),
    ("sea", "octopus whale crab shark dolphin jellyfish"),
    ("animal creature mascot guard", "cat dog owl elephant penguin giraffe frog snail dragon unicorn"),
    ("instrument sound", "guitar trumpet piano violin saxophone bell"),
    ("weather season", "sun rain rainbow snowman lightning"),
    ("travel ride", "rocket helicopter submarine tractor unicycle bus"),
    ("where house window", "island castle volcano lighthouse mountain forest"),
    ("job dress character circus", "pirate wizard ninja firefighter cowboy knight"),
    ("hat", "crown top-hat wizard-hat chef-hat"),
    ("grow", "cactus sunflower mushroom carrot pumpkin"),
    ("game sport medal", "football basketball skateboard swimmer"),
)


def with_an_idea(client: Client, task: Task, dice: Dice) -> Task:
    """Or every bot would draw the same picture, and draw a question in place of an answer."""
    game, table = client.view["game"], client.view["table"]
    if not (game and table and game["step"] == 1 and task["kind"] == "draw" and "text" in task):
        return task
    kind = table["settings"].get("prompt", "each") if table["settings"]["rules"] == "timed" else "each"
    if kind == "each":
        return task
    words = words_of(in_english(task["text"])) if kind == "question" else []
    fitting = [things.split() for cues, things in _ANSWERS if any(cue in words for cue in cues.split())]
    idea = dice.rarest(fitting[0] if fitting else looks.TREATS)
    scene = read_scene(task["text"]) if kind == "theme" else None
    if scene:
        idea = " and ".join([figure.word for figure in scene.figures[:2]] + [idea]) + " " + scene.setting
    task = task.copy()
    task["text"] = idea
    return task


def guess(client: Client, task: Task, dice: Dice) -> list[object]:
    """A bot is sent no pictures to go by, but it knows that each player drew only one."""
    table, made = client.view["table"], task["guesses"]
    others = [seat for seat in (table["players"] if table else []) if seat not in client.view["you"]["seats"]]
    album = next(album for album in task["links"] if str(album) not in made)
    return [album, dice.pick([seat for seat in others if seat not in made.values()] or others)]
