"""What a player sees: their own news first, cards that look like cards, a still picture and the end."""

import io

import pytest
from PIL import Image

from cogs.tables.messages.hand_message import PrivateHandMessage
from tests.support.aerger_scenes import B, seated

ROWS = [[10], [20], [30, 31, 32, 33, 34], [60]]


def emoji_of(hand):
    return {each["label"]: each["emoji"]["name"] for each in hand.parts(2) if each.get("emoji")}


async def nimmt_hand(world, *hands, **state):
    await world.start(world.ann, world.bob, rounds=2)
    await world.arrange(world.ann, world.bob, rows=ROWS, hands=hands, **state)
    return world.hand(world.ann)


async def test_cards_have_text_until_the_emoji_are_uploaded_and_each_is_uploaded_once(world):
    hand = await nimmt_hand(world, [5, 35, 55, 77], [61, 62, 63, 64])
    assert hand.choices == ["5 🐮2 💥3", "35 🐮2 💥11", "55 🐮7 💥11", "77 🐮5"] and not emoji_of(hand)

    await world.upload_emoji()
    await world.restart()
    await world.upload_emoji()

    assert emoji_of(await world.slash(world.ann, "hand")) == {
        "5 💥3": "bullheads2",
        "35 💥11": "bullheads2",
        "55 💥11": "bullheads7",
        "77": "bullheads5",
    }
    uploads = [each for each in world.env.http_requests if each.method == "POST" and "emojis" in each.path]
    assert len(uploads) == len(world.services.emoji) == 35


async def test_each_card_says_its_own_cost_and_asking_moves_nothing(world):
    hand = await nimmt_hand(world, [35, 36, 37], [61, 62, 63])
    assert hand.choices == ["35 🐮2 💥11", "36 🐮1 💥11", "37 🐮1 💥11"]
    assert "Row 3: 30, 31, 32, 33, 34;" in hand.alt


async def test_a_game_goes_on_with_text_when_discord_refuses_the_emoji(world):
    world.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=99)
    await world.upload_emoji()
    hand = await nimmt_hand(world, [77, 78], [61, 62])
    assert hand.choices == ["77 🐮5", "78 🐮1"]


async def test_a_taken_row_leads_the_hand_and_the_rival_reads_it_in_small_print(world):
    hand = await nimmt_hand(world, [35, 90, 91], [61, 62, 63])
    await world.tap(world.ann, hand, 35)
    await world.tap(world.bob, world.hand(world.bob), 61)
    assert hand.text.strip().splitlines()[0] == "💥 **You took 11 🐮:** your 35 was 6th."
    assert "-# 💥 Ann took row 3: +11 🐮" in world.hand(world.bob).text


async def test_a_round_ends_on_its_last_cards_and_a_score_sheet_with_no_extra_tap(world):
    hand = await nimmt_hand(world, [11, 35], [61, 62], turn=9)
    await world.tap(world.ann, hand, 11)
    await world.tap(world.bob, world.hand(world.bob), 61)
    assert "You took 11" in hand.text and "Round 1 cost you 11" in hand.text and len(hand.cards) == 10
    assert "Bob has 0, and played 61, 62. Ann has 11, and played 11, 35 for 11." in hand.alt


async def test_whom_the_table_waits_for_is_named_to_those_who_have_picked(world):
    hand = await nimmt_hand(world, [11, 12, 13], [61, 62, 63])
    await world.tap(world.ann, hand, 11)
    await world.env.advance_time(20)
    assert "Waiting for **Bob**" in hand.text


async def test_a_hit_and_a_karate_are_told_to_each_side_as_their_own(world, dice):
    ann, bob = await seated(world, [19, B, B, B], [1, B, B, B], hands=[["trio"], ["karate"]])
    dice(2)
    await world.tap(world.ann, ann, "Roll")
    if ann.ids("move") and "Roll" not in " ".join(ann.labels):
        await world.use(world.ann, ann, ann.ids("move")[0])
    assert "You hit Bob, who had Karate" in ann.text.strip().splitlines()[0]
    assert "Your Karate saved you** from Ann" in bob.text.strip().splitlines()[0]


@pytest.mark.parametrize(("game", "options"), [("nimmt", {"rounds": 2}), ("aerger", {})])
async def test_a_tap_against_computers_brings_at_most_one_picture_and_all_have_one_size(
    world, monkeypatch, game, options
):
    await world.start(world.ann, game=game, computers=3, level="easy", **options)
    hand, sizes, pictures = world.hand(world.ann), set(), []
    did_show = PrivateHandMessage.did_show
    monkeypatch.setattr(
        PrivateHandMessage, "did_show", lambda *shown: (pictures.append(hand.picture), did_show(*shown))
    )
    for _ in range(30):
        before, shown = len(pictures), hand.picture
        if not await world.move(world.ann, hand=hand):
            break
        sizes.add(Image.open(io.BytesIO(hand.picture)).size)
        assert len(set(pictures[before:]) - {shown}) <= 1
    assert len(sizes) == 1


async def test_a_game_ends_on_its_winner_and_rematches_remember_the_evening(world):
    async def win(winner, loser):
        hands = {winner: [61, 62], loser: [35, 36]}
        await world.arrange(
            world.ann, world.bob, rows=ROWS, hands=[hands[world.ann], hands[world.bob]], turn=9
        )
        await world.finish(world.ann, world.bob)
        return next(each for each in reversed(world.public()) if "Rematch" in each.labels)

    async def rematch(final):
        await world.tap(world.ann, final, "Rematch")
        await world.tap(world.bob, world.table(), "Join")
        if world.live().table.phase == "lobby":
            await world.tap(world.ann, world.table(), "Start")

    await world.start(world.ann, world.bob, rounds=1)
    first = final = await win(world.bob, world.ann)
    assert final.text.strip().startswith("## 🏆 **Bob** wins") and "Wins so far" not in final.text
    assert "11 ahead" in final.text and final.picture
    await rematch(final)
    final = await win(world.ann, world.bob)
    assert "Ann **1** · Bob **1**" in final.text and "in a row" not in final.text
    await rematch(final)
    final = await win(world.ann, world.bob)
    assert "Ann **2** · Bob **1**" in final.text and "Ann has won 2 in a row" in final.text
    await rematch(first)
    final = await win(world.bob, world.ann)
    assert "Ann **2** · Bob **2**" in final.text and "in a row" not in final.text


async def test_a_refused_picture_leaves_a_hand_that_needs_none(world):
    hand = await nimmt_hand(world, [35, 90, 91], [61, 62, 63])
    await world.tap(world.bob, world.hand(world.bob), 61)
    world.env.inject_error("POST", "/interactions/*/callback", status=400, code=40005)
    await world.tap(world.ann, hand, 90)
    assert hand.picture is None and "`61` Bob → row 4" in hand.text and "35 · 2 bullheads" in hand.choices[0]


async def test_a_hit_keeps_its_cause_after_its_victim_was_asked_for_a_counter(world, dice):
    ann, bob = await seated(
        world, [27, B, B, B], [5, B, B, B], hands=[["geisterfahrer"], ["trio"]], counters="secret"
    )
    for label in ("Ghost Driver", "Pawn 1"):
        await world.tap(world.ann, ann, label)
    dice(4)
    await world.tap(world.bob, bob, "Pass")
    assert "back to base (Ghost Driver 👻)" in bob.text


async def test_rules_lead_back_to_the_hand_and_know_how_this_table_ends(world):
    await world.start(world.ann, world.bob, rounds=1)
    rules = await world.tap(world.ann, world.hand(world.ann), "Rules")
    assert "After one round, the lowest score wins" in rules.text and "66" not in rules.text
    assert len((await world.use(world.ann, rules, rules.ids("hand")[0])).cards) == 10


async def test_names_that_differ_only_by_an_invisible_character_are_numbered(world):
    await world.start(*world.people("Kim", "Ki\u200bm"))
    assert "(1)" in world.table().alt and "(2)" in world.table().alt
