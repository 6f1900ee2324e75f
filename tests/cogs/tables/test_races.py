"""Taps that overlap. Each race runs in both orders: exactly one outcome, and every tap answered."""

import pytest

from cogs.core.runtime.pressure import Pressure
from games.nimmt import computer

either_order = pytest.mark.parametrize("order", [1, -1])
ROWS = [[1], [2], [3], [4]]


async def race(world, *senders):
    results = [send() for send in senders]
    await world.env.settle()
    return [world.answer(result) for result in results if result]


def tapping(world, player, message, label):
    button_id = message.id_of(label)
    return lambda: world.send_tap(player, message, button_id)


def plays(world):
    return [entry for entry in world.log() if "play" in entry]


async def test_ten_picks_at_once_make_one_turn_and_every_hand_shows_it(world):
    players = world.people(*"ABCDEFGHIJ")
    await world.start(*players)
    await world.arrange(*players, rows=ROWS, hands=[[*range(5 + 10 * at, 15 + 10 * at)] for at in range(10)])
    hands = [world.hand(player) for player in players]
    await race(
        world,
        *(tapping(world, player, hand, hand.cards[0]) for player, hand in zip(players, hands, strict=True)),
    )
    assert len(plays(world)) == 10
    assert all("turn 2" in message.text for message in (*hands, world.table()))


async def test_a_burst_of_taps_while_the_turn_resolves_plays_one_card_and_fails_none(world):
    await world.start(world.ann, world.bob)
    await world.arrange(world.ann, world.bob, rows=ROWS)
    await world.move(world.bob)
    hand = world.hand(world.ann)
    await race(
        world, *(tapping(world, world.ann, hand, card) for card in [hand.cards[-1], *reversed(hand.cards)])
    )
    assert len(plays(world)) == 2
    assert len(hand.cards) == 9


async def at_once():
    return True


@either_order
async def test_a_tap_against_its_time_out(world, order, monkeypatch):
    await world.start(world.ann, world.bob)
    await world.arrange(world.ann, world.bob, rows=ROWS, hands=[[*range(10, 20)], [*range(60, 70)]])
    await world.move(world.bob)
    live, hand = world.live(), world.hand(world.ann)
    live.table.clock.deadline = world.env.now().timestamp()
    monkeypatch.setattr(live, "is_reachable", at_once)

    def time_out():
        with world.env._bot_scope():
            live.wake()

    await race(world, *[tapping(world, world.ann, hand, 19), time_out][::order])
    assert len(plays(world)) == 2
    if order == 1:
        assert (plays(world)[-1]["play"], live.table.seats[0].misses) == (19, 0)
    else:
        assert ("played nothing" in hand.text, live.table.seats[0].misses) == (True, 1)


@either_order
async def test_join_against_start(world, order):
    lobby = await world.slash(world.ann, "nimmt", computers=1)
    answers = await race(
        world, *[tapping(world, world.bob, lobby, "Join"), tapping(world, world.ann, lobby, "Start")][::order]
    )
    live = world.live()
    assert len(live.table.seats) == len(live.state.hands) == (3 if order == 1 else 2)
    assert "turn 1" in world.table().text
    assert len(world.hand(world.bob).cards) == 10 if order == 1 else "has started" in answers[1].text


async def test_leave_against_start_never_costs_a_last_place(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.tap(world.bob, lobby, "Join")
    _, late = await race(
        world, tapping(world, world.ann, lobby, "Start"), tapping(world, world.bob, lobby, "Leave")
    )
    assert "has started" in late.text
    assert not world.live().table.seats[1].gone


async def test_two_lobbies_in_one_channel(world):
    answers = await race(
        world, lambda: world.send_command(world.ann, "nimmt"), lambda: world.send_command(world.bob, "aerger")
    )
    assert [answer.ephemeral for answer in answers] == [False, True]
    assert "has a table already" in answers[1].text
    assert len(world.sql("SELECT * FROM tables")) == len(world.public()) == 1


@either_order
async def test_end_against_the_last_move(world, order):
    await world.start(world.ann, world.bob, rounds=1)
    await world.arrange(world.ann, world.bob, rows=ROWS, hands=[[5, 6], [7, 8]], turn=9, scores=[0, 50])
    await world.move(world.ann)
    last_move = tapping(world, world.bob, world.hand(world.bob), 7)
    ending = tapping(world, world.ann, await world.slash(world.ann, "table end"), "Confirm")
    await race(world, *[last_move, ending][::order])
    assert world.sql("SELECT place FROM results") == [(1,), (2,)][::order]
    assert "Final standings" in world.table().text
    assert world.live() is None


@pytest.mark.parametrize(("room", "effort"), [(1, 1), (0.5, 0.5), (0.1, 0)])
async def test_under_load_searches_give_up_depth_except_in_a_set_deal(world, monkeypatch, room, effort):
    monkeypatch.setattr(Pressure, "room", room)
    efforts = []
    monkeypatch.setattr(
        computer, "choose", lambda view, *how: efforts.append(how[-1]) or {"play": view.hand[0]}
    )
    await world.slash(world.ann, "nimmt", private=True, computers=1, level="expert")
    await world.slash(world.bob, "daily")
    assert efforts == [effort, 1, 1, 1, 1]
