"""Plays games to their end by touch, from nothing but what the screens offer, and has each screen inspected."""

import itertools
import re

from game.host.room.state import choices, complete_settings
from game.page.rules import RULE_SETS
from game.protocol.settings import SketchbooksSettings, TimedSettings
from game.protocol.timed import NO_SPARK
from tests.browser.promises.fingers import double_tap
from tests.browser.promises.inspector import LONG_NAME, task_of
from tests.browser.stage import Stage
from tests.evening import picture
from tests.host.rules.sketchbooks.play import next_moves

LONG_TEXT = (
    "An extraordinarily bewildered hippopotamus balancing seventeen umbrellas on a wobbling wheelbarrow"
)
_WAYS_ON = "button.spark:not(.favourite), button.suspect, .primary:not([aria-disabled])"


def every_game():
    """Settings by name: those of each card, and of each way to score Sketchbooks.

    Every value that no card sets is then given to one of the games, in turn, that leaves its setting alone.
    """
    offered, usual = choices(), complete_settings({})
    games = {mode.name: {**mode.settings, "rules": "timed"} for mode in RULE_SETS["timed"].modes()}
    games |= {f"Sketchbooks, {way}": {"rules": "sketchbooks", "scoring": way} for way in offered["scoring"]}
    own = {"timed": TimedSettings.__annotations__, "sketchbooks": SketchbooksSettings.__annotations__}
    for rules, names in own.items():
        its_games = [game for game in games.values() if game["rules"] == rules]
        turns = itertools.cycle(its_games)
        for name in ("start", "tools", "preview", *names):
            for value in offered[name][1:3]:
                if not any(game.get(name) == value for game in its_games):
                    next(game for game in turns if game.get(name, usual[name]) == usual[name])[name] = value
    return games


def scripted_move(stage):
    """False if none of the scripted players has one."""
    for number, player in enumerate(stage.players):
        task = player.task or {"kind": ""}
        if task["kind"] in ("choose", "write", "describe", "draw"):
            # In the middle of the paper, where a look for it cannot miss.
            works = {"choose": None, "draw": picture(500_400 + number + 12 * player.game["step"])}
            player.take_turn(works.get(task["kind"], LONG_TEXT))
        elif task["kind"] == "vote" and "chosen" not in task:
            player.do("vote", [NO_SPARK, *task["links"]][-1])
        elif task["kind"] == "show" and (moves := next_moves(player.view)):
            player.do(*moves[0])
        elif task["kind"] == "guess" and (
            to_do := [n for n in task["links"] if str(n) not in task["guesses"]]
        ):
            player.do("guess", [to_do[0], min(set(player.view["table"]["players"]) - {player.seat})])
        elif task["kind"] in ("judge", "pick") and task["links"]:
            player.do("spark" if task["kind"] == "judge" else "pick_album", task["links"][0])
        else:
            continue
        return True
    return False


def turn_a_page(stage):
    """False unless the host is presenting, and the album has another."""
    game = stage.host.game
    return game["phase"] == "reveal" and not stage.host.ask("turn_page", game["page"] + 1)["refusal"]


class Tour:
    def __init__(self, party, inspector, **settings):
        self._venue = settings.pop("venue", "party")  # once all are in, as a classroom makes them knock
        self.inspector, self.stage = inspector, Stage(party, **settings)
        self.host = self.stage.host_page()
        self.guest = self.stage.guest_page()
        self.screen = self.stage.big_screen()
        self._has_seen_source = set()

    def gather(self, count):
        stage = self.stage
        settings = stage.room.live.state.settings
        if settings["start"] == "list":
            stage.host.do("use_list", "\n".join(f"{n} {LONG_TEXT}"[:100] for n in range(60)))
        if settings["overview"] == "on":
            self.host.menu("Run the game without playing")
            self.host.press("Close")
        stage.fill_up(count, LONG_NAME if count < 10 else "Bartholomew {}")
        stage.host.do("set", ["venue", self._venue])
        stage.catch_up()
        return self

    def look(self):
        for actor in self.stage.actors:
            self.inspector.look(actor)

    def play(self):
        """From the lobby to the lobby. A game of several rounds is ended after its first."""
        stage, table = self.stage, self.stage.room.live
        self.look()
        self._tap(self.host, self.host.button("Start game"))
        for _ in range(500):
            stage.catch_up()
            if self._is_another_timed_album():
                while turn_a_page(stage):
                    stage.catch_up()
            else:
                self.look()
            if not table.is_playing():
                return
            if table.game_view().get("round", 1) > 1 and table.game_view()["phase"] != "finale":
                stage.host.do("finish")
            # The scripted go first, so that a page's tap is the one that changes the screen.
            elif not (scripted_move(stage) or self._move(self.guest) or self._move(self.host)):
                stage.wait(1)
        raise AssertionError(f"The game is stuck: {[actor.screen for actor in stage.actors]}")

    def _is_another_timed_album(self):
        """Those after the first have no screen that it did not."""
        game = self.stage.host.game
        return game["showing"] > 0 and "round" not in game and not self.stage.room.live.is_held()

    def _move(self, actor):
        page, task, screen = actor.page, task_of(actor), actor.screen
        # A figure's strip is blank unless a line crosses it, which test_paper.py tries.
        if task and task.get("pictures") and "part" not in task and screen != "curtain":
            self._check_source(actor, task)
        if screen == "finale":  # whose main button would start another game
            ways = page.get_by_role("button", name=re.compile("^(Skip to results|Continue)$"), disabled=False)
            return bool(ways.count()) and self._tap(actor, ways.first)
        if screen == "choose":
            return self._tap(
                actor, page.get_by_role("group", name="Choose a prompt").get_by_role("button").last
            )
        if screen == "draw":
            self._draw(actor)
        elif screen in ("write", "describe", "account"):
            actor.type(LONG_TEXT if screen != "account" else "A zigzag above two long lines")
        elif screen == "reveal" and actor.button("No Spark").count() and self.stage.host.game["showing"] % 2:
            return self._tap(actor, actor.button("No Spark"))
        if wanted := re.search(
            "Tap a heart for your favourite (sketch|guess)", page.locator("main").inner_text()
        ):
            return self._tap(actor, actor.button(re.compile("^Favourite " + wanted[1])))
        controls = page.locator("dialog[open]" if page.locator("dialog[open]").count() else "main").locator(
            _WAYS_ON
        )
        return bool(controls.count()) and self._tap(actor, controls.first)

    def _check_source(self, actor, task):
        turn = actor.name, self.stage.room.live.turn()
        is_from_memory = (
            task["shows"] == "glimpse" and actor.screen == "draw" and turn in self._has_seen_source
        )
        if self.inspector.sees_its_source(actor) == is_from_memory:
            problem = "is still there" if is_from_memory else "is not shown"
            self.inspector.faults.append(f"{actor.name} {actor.screen}: the picture in hand {problem}")
        self._has_seen_source.add(turn)

    def _draw(self, actor):
        if actor.button("Fill").count():
            actor.stroke(0.2 + 0.1 * (self.stage.room.live.game_view()["step"] % 4))
        else:
            self._tap(actor, actor.button("Stamps"))
            self._tap(actor, actor.page.locator(".pad-shelf button").first)

    def _tap(self, actor, control):
        """Twice, once at each size, since what comes under a finger depends on the layout. After that, once."""
        kind = actor.name, actor.screen, control.evaluate("e => e.dataset.do?.match(/^\\w+(\\('\\w+)?/)[0]")
        if size := self.inspector.next_size(kind):
            actor.page.set_viewport_size({"width": size[0], "height": size[1]})
            double_tap(actor, control)
        else:
            actor.press(control)
        return True
