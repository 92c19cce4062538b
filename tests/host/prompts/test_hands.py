from collections import Counter
from random import Random

import pytest

from game.host.prompts.dealer import Dealer
from game.host.prompts.deck import categories
from game.host.prompts.hands import MIXES, Mix
from game.host.prompts.scenes import KINDS, scenes
from game.protocol.languages import BLANK
from game.protocol.packs import NAME_CLOSES, NAME_OPENS, PACKS, in_a_scene, packs_in, without_name
from tests.evening import Evening
from tests.host.prompts.built_in import PILES

PILE_OF = {scene: pile for pile in PILES for scene in scenes(pile)}
DECK = {prompt for prompts in categories().values() for prompt in prompts}


def pack_of(prompt):
    pile = "standard" if prompt in DECK else PILE_OF[without_name(prompt, BLANK)]
    return "standard" if pile in KINDS else pile


def name_in(scene):
    return scene.partition(NAME_OPENS)[2].partition(NAME_CLOSES)[0]


def table(packs, players, seed=1):
    names = {f"seat {n}": f"Player {n}" for n in range(players)}
    return Mix(packs, list(names), names, Dealer(Random(seed), {}))


def unnamed(hands):
    return [without_name(scene, BLANK) for hand in hands for scene in hand]


def offers(evening):
    evening.catch_up()
    return [player.task["options"] for player in evening.players]


def test_any_mix_but_the_empty_one_can_be_chosen_and_the_standard_scenes_are_the_default():
    assert (MIXES[0], len(set(MIXES))) == ("standard", 2 ** len(PACKS) - 1)
    host = Evening(1).host
    assert {host.ask("set", ["packs", packs])["refusal"] for packs in ("", "rude", "office,office")} == {
        "malformed"
    }


@pytest.mark.parametrize("players", [2, 7, 30])
def test_each_hand_and_the_whole_table_are_spread_over_the_chosen_packs(players):
    for packs in MIXES:
        hands, chosen = table(packs, players).hands(), packs_in(packs)
        assert [len(hand) for hand in hands] == [3] * players
        assert {len(set(map(pack_of, hand))) for hand in hands} == {min(3, len(chosen))}
        shares = Counter(map(pack_of, unnamed(hands)))
        assert set(shares) == set(chosen) and max(shares.values()) - min(shares.values()) <= 1
        assert len(set(unnamed(hands))) == 3 * players


def test_the_standard_share_of_a_mix_has_all_three_kinds():
    assert {PILE_OF[scene] for scene in unnamed(table("standard,office", 4).hands())} == {*KINDS, "office"}


@pytest.mark.parametrize("players", [4, 30])
@pytest.mark.parametrize("pack", PACKS[1:])
def test_no_scene_comes_again_until_its_pack_is_used_up_and_never_twice_in_a_game(pack, players):
    mix, seen = table(pack, players), set()
    for _ in range(len(scenes(pack)) // (3 * players) + 1):
        dealt = unnamed(mix.hands())
        assert len(set(dealt)) == len(dealt)
        assert len(set(dealt) - seen) == min(len(dealt), len(scenes(pack)) - len(seen))
        seen.update(dealt)


@pytest.mark.parametrize("packs", ["players", "standard,players", MIXES[-1]])
def test_everybody_is_named_as_often_in_each_game_and_over_an_evening(packs):
    mix, evening = table(packs, 7), Counter()
    for _ in range(9):
        hands = [list(filter(None, map(name_in, hand))) for hand in mix.hands()]
        assert all(len(set(names)) == len(names) for names in hands)
        game = Counter(name for names in hands for name in names)
        evening += game
        for counts in (game, evening):
            each = [counts[name] for name in mix.names.values()]
            assert max(each) - min(each) <= 1


def test_a3_neither_a_name_nor_a_pack_says_whose_hand_a_scene_was_in():
    named, packs_beside_mine = Counter(), set()
    for seed in range(200):
        hands = table(MIXES[-1], 5, seed).hands()
        named.update((seat, name_in(s)) for seat, hand in enumerate(hands) for s in hand if name_in(s))
        mine, next_seats = (set(map(pack_of, hand)) for hand in hands[:2])
        packs_beside_mine.add(len(mine & next_seats))
    # Each pair is expected 24 times, and one's own name is as likely as any.
    assert len(named) == 25 and 10 < min(named.values()) <= max(named.values()) < 40
    assert packs_beside_mine == {1, 2}


@pytest.mark.parametrize("name", ["{name} {0} \\1 %s", "שרה!", "<b>Bo</b>", "W" * 24])
def test_a_name_goes_into_a_scene_as_it_is(name):
    evening = Evening(3, packs="players")
    evening.players.append(evening.arrive(name))
    named = [name_in(scene) for hand in offers(evening.start()) for scene in hand]
    assert Counter(named) == dict.fromkeys(["Player 0", "Player 1", "Player 2", name], 3)


def test_only_those_at_the_table_are_named():
    evening = Evening(9, packs="players")
    evening.host.do("set", ["rules", "sketchbooks"])
    evening.arrive("Watcher", "watch")
    del evening.players[8]
    named = {name_in(scene) for hand in offers(evening.start()) for scene in hand}
    assert named == {player.name for player in evening.players}


def test_the_next_room_on_this_device_has_the_same_packs_and_fresh_scenes():
    first = Evening(12, packs="cheeky").start()
    device = {key: record for key, record in first.records.items() if key.startswith("device")}
    later = unnamed(offers(Evening(12, records=device).start()))
    assert set(map(pack_of, later)) == {"cheeky"} and not set(later) & set(unnamed(offers(first)))


def test_b2_a_mixed_card_has_six_prompts_and_half_of_two_packs():
    for hand in offers(Evening(5, rules="sketchbooks", packs="standard,office").start()):
        assert sorted(map(pack_of, hand)) == ["office"] * 3 + ["standard"] * 3
        assert len(DECK.intersection(hand)) == 3


def test_b2_a_full_table_sees_no_scene_twice_in_three_rounds_though_the_pack_runs_out():
    evening = Evening(8, rules="sketchbooks", packs="players")
    evening.room.live.dealer.deal("players", scenes("players"), 100)
    dealt = unnamed(offers(evening.start()))
    for _ in range(2):
        evening.host.do("restart")
        evening.host.do("continue")
        dealt += unnamed(offers(evening))
    assert len(set(dealt)) == len(dealt) == 3 * 8 * 6


def test_b16_a_shared_category_is_dealt_whatever_the_packs():
    evening = Evening(rules="sketchbooks", packs="office", category="Animals").start()
    assert set(unnamed(offers(evening))) <= set(categories()["Animals"])


@pytest.mark.parametrize("rules", ["timed", "sketchbooks"])
@pytest.mark.parametrize("turns", [0, 1, 9])
def test_a_rename_reaches_every_scene_in_a_hand_a_task_or_an_album(rules, turns):
    evening = Evening(3, rules=rules, packs="players")
    evening.players.append(rude := evening.arrive("Rude"))
    evening.start()
    for _ in range(turns):
        for player in evening.players if evening.host.game["phase"] == "passing" else ():
            about_them = [scene for scene in player.task.get("options", ()) if "Rude" in scene]
            player.take_turn(next(iter(about_them), None))

    def shown():
        evening.catch_up()
        return ascii([(player.view["tasks"], player.albums) for player in evening.players])

    before = shown()
    evening.host.do("rename", [rude.seat, "Ruby"])
    assert "Rude" in before and shown() == before.replace("Rude", "Ruby")
    assert not any(ascii(in_a_scene("Rude"))[1:-1] in record for record in evening.records.values())
    evening.play_passes()


def test_a_rename_leaves_alone_what_players_wrote():
    evening = Evening(start="own", packs="players").start()
    for player in evening.players:
        player.take_turn(f"{in_a_scene('Player 1')} waves")
    evening.host.do("rename", [evening.players[1].seat, "Ruby"])
    assert evening.host.task["text"] == "Player 1 waves"
