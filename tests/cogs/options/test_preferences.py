"""Hands by direct message, nudges in slow games, and text in place of pictures."""

import pytest

HOUR = 3600


async def prefer(world, player, label):
    await world.tap(player, await world.slash(player, "preferences"), label)


def direct(world, player):
    return world.messages(player.user.dm_channel)


def nudges(world):
    return [message for message in world.public() if "<@" in message.content]


async def tap_direct(world, player, hand):
    await world.use(player.user, hand, hand.ids("move")[-1])


async def test_hands_of_several_games_come_by_dm_and_stay_up_to_date_across_a_restart(world):
    await prefer(world, world.ann, "Hands by DM")
    other = world.guild.create_text_channel("other")
    await world.start(world.ann, world.bob, rounds=1)
    await world.start(world.ann, world.cy, game="aerger", channel=other)
    cards, pawns = direct(world, world.ann)
    assert (len(cards.cards), f"<#{other.id}>" in pawns.text) == (10, True)
    assert not any(message.ids("move") for message in world.private(world.ann))
    await world.restart()
    await world.reopen_hands(world.bob)
    while world.live():
        await world.move(world.bob)
        if cards.ids("move"):
            await tap_direct(world, world.ann, cards)
    assert "Final standings" in cards.text
    assert len(direct(world, world.ann)) == 2
    assert "costliest" in (await world.tap(world.ann.user, cards, "Review")).text


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_fall_back_to_the_panel_with_one_note_and_hang_nothing(world, code):
    await prefer(world, world.ann, "Hands by DM")
    world.env.inject_error(
        "POST", f"/channels/{world.ann.user.dm_channel.id}/messages", status=403, code=code, times=None
    )
    await world.start(world.ann, world.bob, rounds=1)
    assert "cannot send you direct messages" in world.hand(world.ann).text
    await world.move(world.ann)
    assert "direct messages" not in world.hand(world.ann).text
    await world.restart()
    assert "Final standings" in (await world.finish(world.ann, world.bob)).text
    assert sum(str(world.ann.user.dm_channel.id) in request.path for request in world.env.http_requests) == 1


async def test_switching_dms_on_in_mid_game_sends_the_hand(world):
    await world.start(world.ann, world.bob)
    await prefer(world, world.ann, "Hands by DM")
    assert len(direct(world, world.ann)[0].cards) == 10


async def test_text_in_place_of_pictures_is_for_that_player_alone(world):
    await prefer(world, world.ann, "Pictures")
    await world.restart()
    table = await world.start(world.ann, world.bob, game="aerger")
    assert (world.hand(world.ann).picture, "1: 40 to go, 2: base" in world.hand(world.ann).text) == (
        None,
        True,
    )
    assert table.picture and world.hand(world.bob).picture


async def test_whoever_is_awaited_in_a_slow_game_gets_one_nudge_and_nobody_else(world):
    await prefer(world, world.cy, "Nudges")
    table = await world.start(world.ann, world.bob, world.cy, timer=8 * HOUR)
    await world.move(world.ann)
    await world.env.advance_time(HOUR)
    await world.restart(down_for=HOUR)
    await world.env.advance_time(HOUR)
    [nudge] = nudges(world)
    assert nudge.labels == ["My hand", "Not at this hour"]
    assert f"/{world.channel.id}/{table.id}" in nudge.text
    [sent] = [
        request.json for request in world.env.http_requests if "is waiting for you" in str(request.json)
    ]
    assert (sent["allowed_mentions"]["parse"], sent["allowed_mentions"]["users"]) == ([], [world.bob.id])


async def test_a_quick_table_nudges_nobody(world):
    await world.start(world.ann, world.bob, timer=119)
    await world.play_until(lambda: world.live().state.turn > 1, world.ann, world.bob)
    await world.env.advance_time(118)
    assert nudges(world) == []


@pytest.mark.parametrize(
    "options", [{"game": "nimmt", "rounds": 1}, {"game": "aerger", "minutes": 6 * 24 * 60}]
)
async def test_a_slow_game_runs_for_days_across_restarts_and_expired_tokens(world, options):
    began = world.env.now()
    await world.start(world.ann, world.bob, timer=24 * HOUR, **options)
    while world.live():
        await world.env.advance_time(7 * HOUR)
        if len(world.log()) < 14:
            await world.restart(down_for=HOUR)
        for player in (world.ann, world.bob):
            if live := world.live():
                assert [seat.misses for seat in live.table.seats] == [0, 0]
                await world.tap(player, world.table(), "My hand")
                await world.move(player)
    assert (world.env.now() - began).days >= 2
    assert "Final standings" in world.table().text


async def test_a_last_call_replaces_the_nudge_and_an_answer_removes_it_even_after_a_restart(world):
    await world.start(world.ann, world.bob, timer=120)
    await world.arrange(world.ann, world.bob, rows=[[1], [2], [3], [4]])
    await world.move(world.ann)
    await world.env.advance_time(60)
    assert ["Last call" in nudge.text for nudge in nudges(world)] == [False]
    await world.env.advance_time(40)
    assert ["Last call" in nudge.text for nudge in nudges(world)] == [True]
    await world.restart()
    await world.tap(world.bob, nudges(world)[0], "My hand")
    await world.move(world.bob)
    assert nudges(world) == []


async def test_with_hands_by_dm_the_nudge_goes_there_and_switching_off_moves_the_hand(world):
    await prefer(world, world.bob, "Hands by DM")
    await world.start(world.ann, world.bob, timer=120)
    await world.move(world.ann)
    await world.env.advance_time(60)
    hand, nudge = world.messages(world.bob.user.dm_channel)
    assert (nudges(world), "is waiting for you" in nudge.text) == ([], True)
    await prefer(world, world.bob, "Hands by DM")
    assert ("has moved" in hand.text, len(world.hand(world.bob).cards)) == (True, 10)


@pytest.mark.parametrize(("status", "code"), [(400, 40003), (500, 0)])
async def test_a_dm_that_keeps_failing_to_open_gives_the_usual_hand_and_holds_no_clock(world, status, code):
    await prefer(world, world.ann, "Hands by DM")
    world.env.inject_error("POST", "/users/@me/channels", status=status, code=code, times=None)
    await world.start(world.ann, world.bob)
    await world.env.advance_time(30)
    assert "cannot send you direct messages" in world.hand(world.ann).text
    await world.env.advance_time(60)
    assert "Time ran out" in world.table().text
