"""Games of single pictures: a prompt for all, guessing who drew which, and judging."""

import random

import pytest

from game.host.prompts.scenes import for_everyone
from game.protocol.text import text_problem
from game.protocol.timed import NO_IDEA, NO_SPARK
from tests.evening import Evening, picture

ICEBREAKER = {"flow": "single", "prompt": "question", "artists": "guessed", "size": "any"}
MASTERPIECE = {"flow": "single", "prompt": "theme", "pace": "untimed", "size": "any"}


def artists(evening):
    return evening.room.live.state.game.state.chains.owners


def guess_all(evening, player, suspect=None):
    """Rightly, unless they always name one `suspect`."""
    for album in player.task["links"]:
        player.do("guess", [album, artists(evening)[album] if suspect is None else suspect])
    evening.catch_up()


def show_all(evening):
    while evening.host.game["phase"] == "reveal":
        if not evening.host.game["is_ending"]:
            evening.host.do("turn_page", 2)
        evening.wait(4)
        evening.host.do("continue")
    return evening


@pytest.mark.parametrize("kind", ["question", "theme"])
def test_a_device_deals_every_prompt_before_it_repeats_one_and_nobody_has_to_choose(kind):
    pile, dealt = for_everyone(kind), []
    assert len(set(pile)) == len(pile) >= 60 and not any(text_problem("description", text) for text in pile)
    evening = Evening(2, **ICEBREAKER | {"prompt": kind, "artists": "named", "sparks": "off"})
    for _game in pile:
        evening.start().catch_up()
        (prompt,) = {player.task["text"] for player in evening.players}
        dealt.append(prompt)
        evening.host.do("finish")
        evening.host.do("finish")
        evening.wait(5)
        evening.host.do("continue")
    assert sorted(dealt) == sorted(pile)


def test_the_prompt_can_come_from_the_list_or_the_hat_and_start_any_flow():
    listed = Evening(4, prompt="theme")
    listed.host.do("use_list", "Only this")
    assert {player.task["text"] for player in listed.start().players} == {"Only this"}
    assert {len(album["links"]) for album in listed.play_passes().host.albums} == {4}
    evening = Evening(4, start="own", **ICEBREAKER).start()
    written = evening.all_take_turn()
    (prompt,) = {player.task["text"] for player in evening.players}
    written.remove(prompt)
    sent = "".join(evening.play_passes().arrive("Watcher").received)
    assert prompt in sent and not any(other in sent for other in written)
    evening.host.do("hide", [2, 0])
    assert {album["links"][0]["kind"] for album in evening.host.albums} == {"hidden"}


def bytes_until_the_first_unveiling(seed):
    """The same wall and the same suspects for its first picture, but other artists, guessers and timing."""
    evening, secrets = Evening(6, **ICEBREAKER), random.Random(seed)
    viewer, *others = evening.players[1:] + evening.players[:1]
    ring = secrets.sample(others, len(others))
    ring.insert(3, viewer)
    shuffle, seats = evening.rng.sample, [player.seat for player in ring]
    evening.rng.sample = lambda items, n: seats if sorted(items) == sorted(seats) else shuffle(items, n)
    evening.start()
    onlookers = [viewer, evening.arrive("Watcher"), evening.arrive("", action="screen")]
    for player in evening.players:
        player.take_turn(picture(ring.index(player)))
    evening.catch_up()
    assert artists(evening) == tuple(seats) and viewer.game["phase"] == "guessing"
    for player in secrets.sample(others, len(others)):
        for album in player.task["links"]:
            suspects = [seat for seat in seats if seat != player.seat]
            player.do("guess", [album, secrets.choice(suspects) if album else viewer.seat])
        evening.wait(1)
    guess_all(evening, viewer, NO_IDEA)
    evening.wait(5)
    assert viewer.game["unveiling"]["suspects"] == {viewer.seat: 4}
    return [device.received for device in onlookers]


def test_a3_who_drew_which_and_who_guessed_what_change_nothing_until_the_unveiling():
    assert len({str(bytes_until_the_first_unveiling(seed)) for seed in range(4)}) == 1


def test_artists_are_unveiled_one_at_a_time_and_never_present():
    evening = Evening(4, **ICEBREAKER).start().play_passes()
    host, owners = evening.host, artists(evening)
    for player in evening.players:
        guess_all(evening, player)
    assert host.ask("present", "owner")["refusal"] and host.game["page"] == 1
    host.do("turn_page", 2)
    assert host.game["unveiling"]["guesses"] == dict.fromkeys(owners[1:], owners[0])
    evening.wait(4)
    host.do("continue")
    assert [album["owner"] for album in host.albums] == [owners[0], "", "", ""]


def test_right_guesses_score_and_a_hidden_picture_takes_its_points_with_it():
    evening = Evening(4, **ICEBREAKER).start().play_passes()
    first, second, third, fourth = map(evening.by_seat, artists(evening))
    guess_all(evening, first)
    guess_all(evening, second, first.seat)
    guess_all(evening, third, first.seat)
    assert fourth.game["finished"] == 3
    evening.wait(40)
    results = show_all(evening).host.view["results"]
    assert results["points"] == {first.seat: 300, second.seat: 100, third.seat: 100, fourth.seat: 0}
    assert {award["code"]: award["winners"] for award in results["awards"]} == {
        "open_book": [[0, 1]],
        "best_disguise": [[3, 1]],
    }
    evening.host.do("hide", [0, 1])
    assert sum(evening.host.view["results"]["points"].values()) == 300


def test_a_guess_can_be_taken_back_and_is_never_of_or_at_oneself():
    evening = Evening(3, **ICEBREAKER).start().play_passes()
    player, other, _third = map(evening.by_seat, artists(evening))
    assert sorted(player.task["links"]) == [1, 2]
    for album, suspect in (
        (0, other.seat),
        (1, player.seat),
        (1, "nobody"),
        (7, other.seat),
        (-1, other.seat),
    ):
        assert player.ask("guess", [album, suspect])["refusal"]
    player.do("guess", [1, other.seat])
    evening.reload_host()
    evening.wait(3)
    assert player.task["guesses"] == {"1": other.seat}
    player.do("guess", [1, None])
    assert player.task["guesses"] == {}


def test_with_no_clock_the_host_ends_the_guessing_and_with_no_sparks_nothing_is_scored():
    evening = Evening(3, pace="untimed", sparks="off", **ICEBREAKER).start().play_passes()
    evening.wait(200)
    assert evening.host.game["phase"] == "guessing" and evening.host.client.clock() is None
    assert evening.players[1].ask("continue")["refusal"] == "host_only"
    evening.host.do("continue")
    assert show_all(evening).host.view["results"] is None


def test_a_host_who_checks_first_sees_every_picture_before_the_guessing():
    evening = Evening(4, preview="on", **ICEBREAKER)
    evening.host.do("leave")
    guest = evening.players[1]
    evening.players.pop(0)
    evening.start().play_passes()
    for album in range(3):
        assert guest.view["table"]["held"] and len(guest.albums) == album and not guest.task
        evening.host.do("release", album)
        evening.catch_up()
    assert len(guest.task["links"]) == 2 and guest.client.clock()["running"]


@pytest.mark.parametrize(("players", "sparks"), [(2, 1), (4, 1), (5, 2), (12, 3)])
def test_there_are_too_few_sparks_for_every_picture(players, sparks):
    evening = show_all(Evening(players, **MASTERPIECE).start().play_passes())
    owners = artists(evening)
    for player in evening.players:
        assert player.ask("spark", owners.index(player.seat))["refusal"] == "not_a_candidate"
        assert player.task["sparks_left"] == sparks
        for album in player.task["links"][:sparks]:
            player.do("spark", album)
    results = evening.host.view["results"]
    assert sum(results["points"].values()) == 100 * sparks * players
    (award,) = results["awards"]
    assert award["code"] == "best_in_show" and [0, 1] in award["winners"]


def test_a_player_can_keep_their_sparks():
    evening = show_all(Evening(5, **MASTERPIECE).start().play_passes())
    album = evening.host.task["links"][0]
    evening.host.do("spark", NO_SPARK)
    assert evening.host.task is None and evening.host.ask("spark", album)["refusal"] == "no_sparks_left"


@pytest.mark.parametrize("card", [ICEBREAKER, MASTERPIECE | {"pace": "normal"}])
def test_the_estimate_is_how_long_the_clocks_take(card):
    evening = Evening(5, reveal="timed", **card)
    minutes, began = evening.host.view["room"]["plan"]["minutes"], evening.now
    for number, player in enumerate(evening.start().players):
        player.send_draft(picture(number))
    while evening.host.game["phase"] != "over":
        evening.wait(2)
    assert abs((evening.now - began) / 60_000 - minutes) < 0.6


def test_a_long_drawing_is_reckoned_at_ten_minutes():
    assert Evening(5, **MASTERPIECE).host.view["room"]["plan"]["minutes"] == 12
