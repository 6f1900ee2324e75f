"""A club that is set up once, and then runs by itself."""

from collections import Counter
from datetime import timedelta

from tests.support.clubs import berlin, evenings, notices, plain_role, roles_of, set_up, wait_until
from tests.support.tournaments import board, play, refuse_threads, seated_at, stored, tables
from tests.support.world import play_privately

HOUR = 3600


def posts(world, channel):
    return [message.text.strip().splitlines()[0] for message in world.public(channel)]


async def evening(world, friday, order, no_show):
    """All sign up, all but one check in, and the game ends in that order."""
    for player in (*order, no_show):
        await world.tap(player, board(world), "Join")
    await wait_until(world, friday - timedelta(minutes=16))
    assert "<@" not in world.public()[-1].text
    await wait_until(world, friday - timedelta(minutes=14))
    call = world.public()[-1]
    await world.restart()
    assert [each.id for each in world.public() if "Tap **Check in**" in each.text] == [call.id]
    assert all(f"<@{player.id}>" in call.text for player in (*order, no_show))
    for player in order:
        await world.tap(player, call, "Check in")
    await wait_until(world, friday - timedelta(seconds=5))
    assert stored(world).phase == "signup"
    await wait_until(world, friday + timedelta(seconds=5))
    [live] = tables(world)
    assert set(seated_at(live, [*order, no_show])) == set(order)
    await play(world, live, order, order)
    await world.restart()


async def test_five_weeks_across_daylight_saving_with_restarts_and_a_day_of_downtime(world):
    refuse_threads(world)
    ann, bob, cy = world.ann, world.bob, world.cy
    club, role, other_role = (
        world.guild.create_text_channel("club"),
        plain_role(world),
        plain_role(world, "Fan"),
    )
    di = world.guild.add_member(world.env.create_user("Di"), roles=[role, other_role])
    await wait_until(world, berlin(3, 10, 19))
    options = await set_up(world, club, role)
    for choice in ("1 game", "A game: 1 round"):
        await world.tap(world.mod, options, choice)
    assert "Takes about 4 minutes" in board(world).text and posts(world, club) == []

    await wait_until(world, berlin(3, 11, 8, 1))
    await play_privately(world, cy, await world.tap(cy, world.public(club)[-1], "Play"))
    await evening(world, berlin(3, 13, 20), [ann, bob], no_show=cy)
    assert "#1 Cy" in world.public(club)[1].text and role.id in roles_of(world, ann)

    # The clocks go forward on 29 March, and the bot is down for all of 27 March.
    await evening(world, berlin(3, 20, 20), [bob, ann], no_show=cy)
    assert (role.id in roles_of(world, ann), role.id in roles_of(world, bob)) == (False, True)
    await world.tap(ann, board(world), "Join")
    await wait_until(world, berlin(3, 27, 6))
    await world.restart(down_for=24 * HOUR)
    assert sum("was skipped, because I was offline" in each.text for each in world.public()) == 1
    await evening(world, berlin(4, 3, 20), [bob, cy], no_show=ann)

    await wait_until(world, berlin(4, 10, 20, 1))
    assert "fewer than two people" in world.public()[-2].text
    fridays = [
        berlin(3, 13, 20),
        berlin(3, 20, 20),
        berlin(3, 27, 20),
        *(berlin(4, day, 20) for day in (3, 10, 17)),
    ]
    assert [each.local_start for each in evenings(world)] == [f"{each:%Y-%m-%dT%H:%M}" for each in fridays]
    assert fridays[3].timestamp() - fridays[2].timestamp() == (7 * 24 - 1) * HOUR
    assert [each.phase for each in evenings(world)] == ["finished"] * 2 + [
        "closed",
        "finished",
        "closed",
        "signup",
    ]
    assert len(world.public()) == 6
    series = await world.tap(ann, board(world), "Series")
    assert "1. **Bob** · 200" in series.text and "2. **Ann** · 100" in series.text

    assert max(Counter(posts(world, club)).values()) == 1
    assert [each.partition("· ")[2] or each.partition("week of ")[2] for each in posts(world, club)] == [
        *("Mar 11, 2026", "Mar 12, 2026", "Mar 14, 2026", "Mar 9, 2026"),
        *("Mar 21, 2026", "Mar 16, 2026", "Apr 4, 2026", "Mar 30, 2026"),
    ]
    assert roles_of(world, di) == {role.id, other_role.id} and notices(world, world.mod) == []
    events = world.env.backend.guilds[world.guild.id].scheduled_events.values()
    assert {event.name for event in events} == {"Friday night"} and len(events) == len(fridays)


async def test_a_server_that_has_set_nothing_up_hears_nothing(world):
    await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    await world.slash(world.mod, "club", timezone="Berlin")
    before = len(world.env.http_requests)
    await world.env.advance_time(15 * 24 * HOUR)
    assert len(world.env.http_requests) == before
