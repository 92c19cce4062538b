"""Points for a meaning that survives."""

import pytest

from game.page.features.archive.saved.hidden_pages import without_hidden
from tests.evening import Evening
from tests.page.features.archive.archive_tab import ArchiveTab
from tests.page.features.sound.test_reading_aloud import hears, listener
from tests.page.tab import Tab

START, KEPT, LOST = "a cow on the moon", "moon with some cows", "a dog playing golf"


def at_the_reveal(texts, players=5, **settings):
    """Every album gets these texts in turn. For None, nobody writes."""
    evening = Evening(players, **{"meaning": "on", "sparks": "off", "start": "own"} | settings).start()
    texts = iter([START, *texts])
    while evening.host.game["phase"] == "passing":
        text = "" if evening.host.task["kind"] == "draw" else next(texts)
        if text is None:
            evening.wait(37)
        else:
            for player in evening.players:
                player.take_turn(text or None)
    evening.catch_up()
    return evening


def turn_to(evening, page):
    while evening.host.game["page"] < page:
        evening.host.do("turn_page", evening.host.game["page"] + 1)
    evening.catch_up()


def finish(evening):
    evening.host.do("finish")
    return evening.host.view["results"]


def earned(results, album=0):
    return [(point["page"], point["why"]) for point in results["albums"][album]["points"]]


def test_the_writer_the_artist_and_the_owner_score():
    evening = at_the_reveal([KEPT, KEPT])
    results = finish(evening)
    assert [page for page, _ in earned(results)] == [1, 2, 3, 4, 4]
    authors = [link["author"] for link in evening.host.albums[0]["links"]]
    assert [point["seat"] for point in results["albums"][0]["points"]] == authors[1:] + authors[:1]
    assert set(results["points"].values()) == {500}


def test_a_prompt_from_the_hat_does_not_score_for_its_writer_in_every_album():
    evening = at_the_reveal([KEPT, KEPT], prompt="theme")
    turn_to(evening, 5)
    assert [point["page"] for point in evening.host.game["meaning"]["points"]] == [1, 2, 3, 4]
    assert set(finish(evening)["points"].values()) == {400}


def test_a_description_is_held_against_the_words_that_were_drawn():
    assert earned(finish(at_the_reveal([LOST, LOST]))) == [(3, "drew_the_gist"), (4, "wrote_the_gist")]


@pytest.mark.parametrize(
    ("flow", "texts", "pages"), [("sandwich", [KEPT], [1, 2, 3, 4, 4]), ("story", [KEPT] * 4, [4])]
)
def test_flows_with_few_pictures_or_few_words(flow, texts, pages):
    assert [page for page, _ in earned(finish(at_the_reveal(texts, flow=flow)))] == pages


def test_a_game_with_no_words_neither_offers_nor_gives_points():
    evening = Evening(3, flow="copycat", meaning="on")
    host = Tab.host(evening)
    assert "Points for the gist" not in host.text
    evening.host.do("set", ["ending", "text"])
    evening.catch_up()
    assert "Points for the gist" in host.text
    assert finish(at_the_reveal([], flow="copycat")) is None


def test_automatic_and_hidden_pages_earn_nothing():
    assert earned(finish(at_the_reveal([KEPT, None]))) == [(1, "drew_the_gist"), (2, "wrote_the_gist")]
    evening = at_the_reveal([KEPT, KEPT])
    for page in (0, 1):
        evening.host.do("hide", [0, page])
    assert [page for page, _ in earned(finish(evening))] == [2, 3, 4]


def test_no_verdict_is_sent_before_its_page_turns():
    kept, lost = at_the_reveal([KEPT, KEPT]), at_the_reveal([LOST, START])
    for page, count in enumerate([0, 0, 1, 1, 2, 3]):
        turn_to(kept, page)
        turn_to(lost, page)
        assert len(kept.players[1].game["meaning"]["verdicts"]) == count
        assert (kept.players[1].game == lost.players[1].game) == (page < 2)
        assert kept.players[1].view["results"] is None


def test_the_host_overturns_a_verdict_on_the_stage():
    evening = at_the_reveal([LOST, START])
    host, guest = Tab.host(evening), Tab.guest(evening)
    assert evening.host.ask("verdict", [0, 2, 0, 1])["refusal"] == "out_of_turn"
    turn_to(evening, 2)
    assert "The gist was lost." in guest.text and "Overturn" not in guest.text
    assert evening.players[1].ask("verdict", [0, 2, 0, 1])["refusal"] == "host_only"
    host.press("Overturn")
    evening.catch_up()
    assert "The gist survived!says the host" in guest.text and "+100" in guest.text
    results = finish(evening)
    assert [page for page, _ in earned(results)] == [1, 2, 4] and len(earned(results, 1)) == 1
    evening.catch_up()
    guest.press("Skip to results")
    assert "got the gist with" in guest.text and "the album ended as it began" in guest.text


def test_sparks_and_meaning_add_up():
    evening = at_the_reveal([KEPT, LOST], sparks="on")
    liked = evening.host.task["links"][0]
    evening.host.do("vote", liked)
    results = finish(evening)
    assert results["points"][evening.host.albums[0]["links"][liked]["author"]] == 300
    assert sum(results["points"].values()) == 1100 and results["awards"][0]["code"] == "best_drawing"


def test_the_writing_screen_says_what_scores():
    evening = Evening(3, meaning="on")
    tab = Tab.guest(evening)
    evening.start().catch_up()
    for _ in range(2):
        tab.take_turn()
        evening.all_take_turn()
        evening.catch_up()
    assert tab.screen == "describe" and "you both score" in tab.text


def test_the_voice_gives_the_verdict_after_the_words():
    evening = at_the_reveal([KEPT, LOST])
    tab = listener(evening)
    turn_to(evening, 2)
    assert hears(tab)[-2:] == [KEPT, "The gist survived!"]
    turn_to(evening, 5)
    assert hears(tab)[-1] == "The gist was lost on the way."


def test_the_saved_game_and_the_pictures_have_the_points():
    evening = at_the_reveal([KEPT, LOST])
    tab = ArchiveTab(evening.players[1])
    finish(evening)
    evening.wait(1)
    text, friend = tab.export("game", 0, 0)["text"], ArchiveTab()
    assert "got the gist with" in text and "No match" in text
    assert ["+100" in tab.export("svg", 0, page)["text"] for page in (1, 3)] == [True, False]
    friend.open_file(text)
    assert "+100" in friend.browse()


def test_a_copy_that_predates_a_hiding_gives_the_whole_points_back():
    evening = at_the_reveal([KEPT, LOST])
    before = finish(evening)
    evening.host.do("hide", [0, 2])
    evening.catch_up()
    after = evening.host.view["results"]["points"]
    assert without_hidden(before, evening.host.albums)["points"] == after != before["points"]
