"""A blind player's whole freehand game, by keyboard and from the accessibility tree alone."""

import re

from playwright.sync_api import expect

from game.host.pictures import pack, unpack
from game.protocol.accounts import joined_work
from tests.browser.party import LAPTOP
from tests.browser.stage import Stage

SCRIBBLE = pack("p 1b1b1f 10 M300 300q200 -200 400 0q-200 300 -400 0\np 1b1b1f 10 M400 450q10 100 0 300")
THEIRS = "a big circle with four sticks below"
OWN = "a line with one sharp corner"


class Blind:
    """Knows roles, names and descriptions, and has a keyboard."""

    def __init__(self, actor):
        self.page, self._stage = actor.page, actor.stage
        self.focus = self.page.locator(":focus")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self._stage.sync()

    def tab_to(self, role, name):
        wanted = self.page.get_by_role(role, name=name, exact=True)
        for _ in range(60):
            if wanted.and_(self.focus).count():
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {name}")

    def press(self, name):
        self.tab_to("button", name)
        self.keys("Enter")

    def write(self, text):
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)
        self._stage.sync()

    def is_at(self, name, description="."):
        expect(self.focus).to_have_accessible_name(name)
        expect(self.focus).to_have_accessible_description(re.compile(description))

    def draws(self, prompt):
        self.is_at("Drawing area", "^Draw: " + prompt)
        self.keys("Enter", *["ArrowRight"] * 4, *["ArrowDown"] * 4, "Enter")
        self.press("Done")
        self.is_at("Your shapes in words", "Don’t use the words of .*" + prompt)


def test_a_blind_player_plays_a_whole_freehand_game(party):
    stage = Stage(party, start="own", reveal="timed")
    actor = stage.guest_page(**LAPTOP)
    blind = Blind(actor)
    page = blind.page
    stage.fill_up(4)

    def others(words):
        for player in stage.players:
            is_drawing = player.task["kind"] == "draw"
            assert player.task.get("asks_account", False) == is_drawing
            player.take_turn(joined_work(SCRIBBLE, THEIRS) if is_drawing else words)
        stage.catch_up()

    blind.tab_to("switch", "Describe pictures to me")
    blind.keys("Space")
    blind.is_at("Describe pictures to me", "Pictures are being described")
    expect(blind.focus).to_be_checked()
    stage.start().catch_up()

    blind.is_at("Your prompt")
    blind.write("a dancing teapot")
    blind.keys("Enter")
    others("a sleepy giraffe")

    blind.draws("a sleepy giraffe")
    blind.write("two giraffes")
    stage.wait(1.5)
    expect(page.get_by_role("alert").filter(has_text="“giraffes” gives away")).to_have_count(1)
    assert actor.accessibility_violations() == []
    blind.write(OWN)
    blind.keys("Enter")
    others("")

    blind.is_at("Your description", f"^In the artist’s words: “{THEIRS}”")
    blind.write("a sheep")
    blind.keys("Enter")
    others("a broken ladder")

    blind.draws("a broken ladder")
    blind.write(OWN)
    blind.keys("Enter")
    others("")

    heard, open_page = [], page.get_by_role("main").locator("[aria-live]")
    while stage.host.game["phase"] == "reveal":
        heard.append(open_page.aria_snapshot())
        if stage.host.game["is_ending"]:
            spark = page.get_by_role("button", name="Give Spark").first
            blind.press(re.search('button "([^"]*)"', spark.aria_snapshot())[1])
            expect(page.get_by_role("status").filter(has_text="Spark given")).to_have_count(1)
        stage.wait(stage.host.game["page_ms"] / 1000 + 0.01)
        stage.catch_up()
    pictures = re.findall(r'img "([^"]*)"', "".join(heard))
    assert set(pictures) == {f"In the artist’s words: “{account}”." for account in (OWN, THEIRS)}
    assert all(re.search(rf"Bo drew…[^“]*“{OWN}”", told) for told in heard if "Bo drew" in told)
    assert sum("Bo drew" in told for told in heard) == 2

    blind.press("Skip to results")
    expect(page.get_by_role("img", name=THEIRS).first).to_be_attached()
    assert sum(stage.host.view["results"]["points"].values()) == 400
    links = [link for album in stage.host.albums for link in album["links"] if link.get("account") == OWN]
    assert [unpack(stage.host.client.parcels[link["content"]])[0] for link in links] == ["p", "p"]
