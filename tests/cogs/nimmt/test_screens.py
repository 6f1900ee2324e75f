import io
import re

import pytest
from PIL import Image

from cogs.graphics.drawing import encode
from cogs.nimmt import picture
from cogs.text.lines import length
from games.nimmt.game import NIMMT
from tests.support.playing import replayed
from tests.support.world import walk

ROWS = [[12, 14], [37, 39, 40, 41, 44], [55], [83, 90]]
HANDS = [[3, 45, 91], [15, 56, 92]]


async def set_position(world, **options):
    await world.start(world.ann, world.bob, **options)
    await world.arrange(world.ann, world.bob, rows=ROWS, hands=HANDS, turn=8)
    return world.hand(world.ann), world.hand(world.bob)


async def test_two_players_play_a_whole_game_to_66(world):
    await world.start(world.ann, world.bob)
    final = await world.finish(world.ann, world.bob)
    state = replayed(NIMMT, 2, {}, world.log())
    assert max(state.scores) >= 66
    assert f"With only **{min(state.scores)}** 🐮" in final.text
    assert f"**Ann** · {state.scores[0]} bullheads" in final.text
    assert "Rematch" in final.labels
    assert "Final standings" in world.hand(world.bob).text
    assert world.sql("SELECT score FROM results ORDER BY seat") == [(score,) for score in state.scores]
    assert world.sql("SELECT count(*), sum(points) FROM rounds") == [
        (2 * len(state.rounds), sum(state.scores))
    ]
    assert world.sql("SELECT * FROM tables") == []


@pytest.mark.parametrize("pictures", [True, False])
async def test_ten_players_with_the_longest_names_fit_discords_limits(world, pictures):
    players = world.people(*(f"{'*_' * 15}{number:02}" for number in range(10)))
    for player in players:
        await world.services.store.settings.change_player(player.id, pictures=pictures)
    await world.start(*players, rounds=2)

    def over():
        for message in world.messages():
            assert length(message.text.replace("\n", "")) <= 4000
            assert len(list(walk(message._message.components))) <= 40
        return world.live() is None

    await world.play_until(over, *players)
    assert len(re.findall(r"\d+ bullheads?", world.table().text)) == 10


async def test_one_person_plays_against_computers_with_one_tap_a_turn(world):
    await world.start(world.ann, computers=4, rounds=1)
    for cards in range(10, 1, -1):
        hand = world.hand(world.ann)
        assert len(hand.cards) == cards
        await world.tap(world.ann, hand, hand.cards[-1])
        while any(label.startswith("Row") for label in hand.labels):
            await world.tap(world.ann, hand, "Row")
    assert "Final standings" in world.table().text
    assert len(world.private(world.ann)) == 1
    assert sum("play" in entry for entry in world.log()) == 50


async def test_a_pick_can_be_changed_and_the_table_shows_who_is_still_to_move(world):
    ann, bob = await set_position(world)
    await world.tap(world.ann, ann, 3)
    await world.lull()
    assert "Waiting for **Bob** ·" in world.table().text
    await world.tap(world.ann, ann, 91)
    assert "You picked 91" in ann.text
    await world.tap(world.bob, bob, 15)
    assert "`91` Ann → row 4" in await world.story(world.cy)
    assert ann.cards == [3, 45]


async def test_the_reveal_says_who_took_which_row_and_why(world):
    ann, bob = await set_position(world)
    await world.tap(world.ann, ann, 45)
    await world.tap(world.bob, bob, 56)
    assert "**Ann** takes row 2 as its sixth card: **+11**" in await world.story(world.bob)
    for message in (world.table(), ann, bob):
        assert (
            "You took 11 🐮:** your 45 was 6th" if message is ann else "Ann took row 2: +11"
        ) in message.text
        assert "Bob has 0, and played 56." in message.alt
        assert "Row 2: 45; bullheads: 2." in message.alt


async def test_a_position_is_drawn_once_for_the_table_and_all_hands(world, monkeypatch):
    drawn = []
    monkeypatch.setattr(picture, "encode", lambda canvas: drawn.append(encode(canvas)) or drawn[-1])
    players = world.people(*"ABCDE")
    await world.start(*players)
    await world.play_until(lambda: world.live().state.turn == 4, *players)
    assert len(set(drawn)) == len(drawn) >= 4
    assert {world.hand(player).picture for player in players} == {world.table().picture} == {drawn[-1]}


async def test_the_owner_of_a_low_card_sees_each_rows_cost_even_after_a_restart(world):
    ann, bob = await set_position(world)
    await world.tap(world.ann, ann, 3)
    await world.tap(world.bob, bob, 56)
    assert ann.choices == ["Row 1 · 2 🐮", "Row 2 · 11 🐮", "Row 3 · 7 🐮", "Row 4 · 4 🐮"]
    assert "Bob has 0, and played 56" in ann.alt
    assert "**Ann** must choose a row" in bob.text
    assert bob.choices == []
    await world.restart()
    await world.tap(world.ann, ann, "Row 4")
    assert "Ann took row 4: +4" in world.table().text
    await world.reopen_hands(world.bob)
    await world.finish(world.ann, world.bob)
    assert world.sql("SELECT count(*) FROM results") == [(2,)]


async def test_a_restart_in_mid_turn_keeps_secret_picks_and_old_buttons(world):
    await world.start(world.ann, world.bob, computers=1, rounds=1)
    ann, bob = world.hand(world.ann), world.hand(world.bob)
    pick = ann.cards[-1]
    await world.tap(world.ann, ann, pick)
    await world.restart()
    await world.tap(world.bob, bob, bob.cards[-1])
    assert re.search(rf"`{pick}` .*Ann", await world.story(world.bob))
    await world.reopen_hands(world.ann)
    await world.finish(world.ann, world.bob)
    assert replayed(NIMMT, 3, {"rounds": 1}, world.log()).over


async def test_no_message_or_picture_depends_on_anothers_hand_or_pick(world):
    await world.start(world.ann, world.bob)
    await world.slash(world.cy, "hand")
    seen = []
    for secret in ([3, 45, 91], [20, 66, 104]):
        await world.arrange(
            world.ann, world.bob, rows=ROWS, hands=[secret, HANDS[1]], picks=[None, None], turn=8
        )
        await world.tap(world.ann, world.hand(world.ann), secret[1])
        shown = [world.table(), world.hand(world.bob), await world.slash(world.cy, "hand")]
        seen.append([(m.text, m.labels, m.ids("move"), m.alt, m.picture) for m in shown])
    assert seen[0] == seen[1]
    assert seen[0][0][-1] is not None


async def test_through_a_whole_game_only_the_owner_is_sent_a_held_card(world):
    players = [world.ann, world.bob, world.cy]
    await world.start(*players, rounds=1)

    def over():
        if not (live := world.live()):
            return True
        for viewer, messages in [(None, world.public()), *((p, world.private(p)) for p in players)]:
            held = {
                card
                for p, hand in zip(players, live.state.hands, strict=True)
                if p is not viewer
                for card in hand
            }
            for message in messages:
                drawn = re.findall(r"\d+", " ".join(re.findall(r"Row \d: ([\d, ]+)", message.alt)))
                told = re.findall(r"(?:`|picked )(\d+)", message.text) + re.findall(
                    r"play=(\d+)", str(message.components)
                )
                assert not held & {*map(int, drawn + told), *message.cards}
        return False

    await world.play_until(over, *players)


async def test_scores_come_after_each_round_with_the_last_two_turns(world):
    await world.start(world.ann, world.bob)
    await world.arrange(world.ann, world.bob, rows=ROWS, hands=[[45, 91], [56, 92]], turn=9)
    await world.tap(world.ann, world.hand(world.ann), 45)
    await world.tap(world.bob, world.hand(world.bob), 56)
    assert "**Round 1 is over:** Bob +0 · Ann +11" in world.table().text
    text = await world.story(world.ann)
    assert all(
        part in text
        for part in ("Turn 9", "Turn 10", "**Round 1 is over:** Bob +0 · Ann +11", "Round 2, turn 1")
    )


async def test_a_tie_is_shared(world):
    await world.start(world.ann, world.bob, rounds=1)
    await world.arrange(world.ann, world.bob, rows=ROWS, hands=[[15, 91], [56, 92]], turn=9)
    final = await world.finish(world.ann, world.bob)
    assert "**Ann and Bob** share the win!" in final.text
    assert world.sql("SELECT place FROM results") == [(1,), (1,)]


async def test_the_picture_is_a_png_that_table_and_hands_share(world):
    table = await world.start(world.ann, world.bob)
    assert table.picture == world.hand(world.ann).picture == world.hand(world.bob).picture
    assert Image.open(io.BytesIO(table.picture)).width == 720
    assert len(table.picture) < 60_000


async def test_target_and_rounds_together_are_refused(world):
    answer = await world.slash(world.ann, "nimmt", target=30, rounds=2)
    assert answer.ephemeral
    assert "not both" in answer.text
    assert world.live() is None


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
@pytest.mark.parametrize("variant", ["tactics", "logic", "professional", "logic+professional"])
async def test_variants_are_played_to_the_end_across_a_restart(world, variant, level):
    await world.start(world.ann, computers=2, variant=variant, level=level, rounds=1)
    for _ in range(3):
        await world.move(world.ann)
    await world.restart()
    await world.finish(world.ann)
    assert replayed(NIMMT, 3, {"variant": variant, "rounds": 1}, world.log()).over


async def test_a_draft_offers_all_104_cards_within_the_limits(world):
    await world.start(world.ann, computers=9, variant="logic", level="easy")
    hand = world.hand(world.ann)
    assert [int(option["label"].split()[0]) for option in hand.options] == list(range(1, 105))
    await world.use(world.ann, hand, hand.options[-1]["value"])
    assert "Your cards: 104" in hand.text
    assert len(hand.options) == 94


async def test_a_long_list_of_who_is_awaited_is_brought_up_to_date_together(world):
    players = world.people(*"ABCDE")
    table = await world.start(*players)
    count = len(world.env.http_requests)
    await world.move(players[0])
    await world.move(players[1])
    assert len(world.env.http_requests) == count + 2
    await world.env.advance_time(10)
    assert "Waiting for **C**, **D** and **E**" in table.text
    await world.move(players[2])
    await world.lull()
    assert "Waiting for **D** and **E**" in table.text


async def test_card_buttons_show_their_bullheads_and_mark_those_that_would_take_a_row(world):
    ann, _ = await set_position(world)
    assert ann.choices == ["3 🐮1 💥2", "45 🐮2 💥11", "91 🐮1"]
