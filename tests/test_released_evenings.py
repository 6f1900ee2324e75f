"""A club's Friday as a release left it, with its messages in Discord. Every later release must play on.

Never change or remove a folder under released/evenings/. `./run test -m release` adds this version's.
"""

import json
import re
import shutil
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path

import pytest
from simcord.backend.models import Message, ScheduledEvent

import bot
from data.backup import back_up
from tests.support.clubs import berlin, notices, plain_role, roles_of, set_up, wait_until
from tests.support.tournaments import board, play, refuse_threads, seated_at, tables

EVENINGS = Path(__file__).with_name("released") / "evenings"
LEFT_AT = berlin(3, 20, 19, 50)
KEPT_OF_A_MESSAGE = (
    "id",
    "channel_id",
    "author_id",
    "content",
    "timestamp",
    "flags",
    "components",
    "interaction_metadata",
)


def furnish(world):
    """SimCord deals ids in order, so the same steps give the same ids as when the data was written."""
    names = ("club", "nimmt", "aerger", "cup")
    return {name: world.guild.create_text_channel(name) for name in names}, plain_role(world)


def posts_since(world, before):
    """New messages and events, which is all that can notify anybody."""
    return [(each.path, each.json) for each in world.env.http_requests[before:] if each.method == "POST"]


@pytest.mark.release
async def test_write_this_releases_evening(world):
    folder, backend = EVENINGS / bot.__version__, world.env.backend
    folder.mkdir(parents=True)
    (channels, role), ann, bob, cy = furnish(world), world.ann, world.bob, world.cy
    await wait_until(world, berlin(3, 10, 19))
    options = await set_up(world, channels["club"], role)
    for choice in ("1 game", "A game: 1 round"):
        await world.tap(world.mod, options, choice)
    await wait_until(world, berlin(3, 13, 19, 50))
    for player in (ann, cy):
        await world.tap(player, board(world), "Check in")
    await wait_until(world, berlin(3, 13, 20, 1))
    await play(world, *tables(world), [ann, cy], [cy, ann])
    await world.env.advance_time(120)
    for player, label in ((ann, "Every week"), (bob, "Join")):
        await world.tap(player, board(world), label)
    await wait_until(world, LEFT_AT)
    await world.tap(ann, board(world), "Check in")
    await world.start(ann, bob, channel=channels["nimmt"], rounds=1, timer=600)
    await world.start(ann, bob, channel=channels["aerger"], game="aerger", ending="deck", timer=600)
    cup = await world.slash(world.mod, "tournament open", channels["cup"], games=1, timer=600)
    await world.tap(world.mod, await world.tap(world.mod, cup, "Options"), "A game: 1 round")
    for player in (ann, bob):
        await world.tap(player, cup, "Join")
    await world.tap(world.mod, cup, "Start")
    await world.env.advance_time(3)
    [thread] = channels["cup"].threads
    for player in (ann, bob):
        await world.slash(player, "hand", thread)
    back_up(world.path, folder / "hornochse.sqlite3")
    in_discord = {
        "threads": [
            [each.parent_id, each.name, each.id] for each in backend.channels.values() if each.thread_metadata
        ],
        "messages": [
            {name: getattr(message, name) for name in KEPT_OF_A_MESSAGE}
            for messages in backend.messages.values()
            for message in messages.values()
            if message.components
        ],
        "events": [
            asdict(each) | {"user_ids": []}
            for each in world.guild._guild.scheduled_events.values()
            if each.status == 1
        ],
    }
    assert role.id in roles_of(world, cy)
    (folder / "discord.json").write_text(json.dumps(in_discord) + "\n")


@pytest.mark.parametrize("release", sorted(EVENINGS.glob("*")), ids=lambda path: path.name)
async def test_its_games_its_tournament_and_its_club_play_on_from_their_old_messages(world, release):
    (channels, role), backend, players = furnish(world), world.env.backend, (world.ann, world.bob)
    world.grant(manage_roles=True)
    backend.get_member(world.guild.id, world.cy.id).role_ids.append(role.id)
    await world.env.advance_time(LEFT_AT.timestamp() + 10 - world.env.now().timestamp())
    in_discord = json.loads((release / "discord.json").read_text())
    for parent_id, name, thread_id in in_discord["threads"]:
        backend.create_thread(parent_id, name, backend.bot_user.id, message_id=thread_id, broadcast=False)
    for message in in_discord["messages"]:
        backend.messages[message["channel_id"]][message["id"]] = Message(**message)
    events = world.guild._guild.scheduled_events
    events |= {each["id"]: ScheduledEvent(**each) for each in in_discord["events"]}
    await world.services.store.close()
    shutil.copy(release / "hornochse.sqlite3", world.path)
    before = len(world.env.http_requests)
    await world.restart()
    await world.env.advance_time(60)
    assert posts_since(world, before) == []

    old = {each["id"] for each in in_discord["messages"]}
    [thread] = channels["cup"].threads
    for channel in (thread, channels["nimmt"], channels["aerger"]):
        hands = {player: world.hand(player, channel) for player in players}
        assert {hand.id for hand in hands.values()} <= old
        # The bot cannot edit a hand until it has been tapped.
        assert any([await world.move(player, channel, hand) for player, hand in hands.items()])
        for player in players:
            await world.slash(player, "hand", channel)
        final = await world.hurry(*players, channel=channel)
        assert "Final standings" in final.text and final.id in old
    assert "Series" not in world.table(channels["cup"]).labels and "🥇" in world.table(channels["cup"]).text

    [call] = world.pings(world.bob)
    assert call.id in old and list(events) == [each["id"] for each in in_discord["events"]]
    await world.tap(world.bob, call, "Check in")
    await wait_until(world, berlin(3, 20, 20, 1))
    [live] = world.tables.all()
    assert set(seated_at(live, players)) == set(players)
    await play(world, live, players, [world.bob, world.ann])
    await world.env.advance_time(120)
    assert [role.id in roles_of(world, each) for each in (world.ann, world.bob, world.cy)] == [
        False,
        True,
        False,
    ]
    assert "**Ann** · 0" in (await world.tap(world.ann, board(world), "Series")).text
    assert [each.status for each in events.values()].count(1) == 1
    assert not any("Check-in" in each for player in players for each in world.calls_to(player))
    assert {each.id for each in world.public(channels["club"])} <= old and notices(world, world.mod) == []


async def test_leagues_go_on_as_series_with_their_points_and_dates(world):
    """0.3.0 left one between games 2 and 3 of 4, one in a slow game 1 of 2, and one in its sign-up."""
    refuse_threads(world)
    slow, later = (world.guild.create_text_channel(name) for name in ("slow", "later"))
    ann, bob, cy = people = [world.ann, world.bob, world.cy]
    await wait_until(world, berlin(3, 21, 18, 2))
    await world.services.store.close()
    shutil.copy(EVENINGS.with_name("leagues") / "0.3.0" / "hornochse.sqlite3", world.path)
    await world.restart()
    assert "Evening 3 of 4" in board(world).text and "Evening 1 of 3" in world.table(later).text
    await play(world, *world.tables.all(), people, [cy, bob, ann], slow)
    for channel, start in ((None, (3, 27, 20)), (slow, (3, 28, 18)), (later, (4, 1, 19)), (None, (4, 3, 20))):
        await wait_until(world, berlin(*start) - timedelta(seconds=1))
        assert not world.tables.all()
        await world.env.advance_time(5)
        await play(world, *world.tables.all(), people, [bob, cy, ann], channel)
    assert re.findall(r"\*\*(\w+)\*\* · (\d+)", board(world).text) == [
        ("Bob", "250"),
        ("Ann", "200"),
        ("Cy", "150"),
    ]
    assert "**Cy** · 150" in world.table(slow).text and "is over" in world.table(slow).text
    assert "Evening 2 of 3" in world.table(later).text and "Ann, Bob, Cy" in world.table(later).text


async def test_a_trouble_that_a_release_has_told_is_not_told_again(world):
    channels, _ = furnish(world)
    await world.deny(world.env.bot.user.id, channels["club"], send_messages=True)
    await wait_until(world, LEFT_AT)
    await world.services.store.close()
    shutil.copy(EVENINGS / "0.4.0" / "hornochse.sqlite3", world.path)
    world.sql(
        "UPDATE servers SET settings = json_set(settings, '$.troubles', json(?), '$.untold', json(?))",
        '["channel-closed", "role-no-permission"]',
        '["role-no-permission"]',
    )
    await world.restart()
    await world.env.advance_time(60)
    [notice] = notices(world, world.mod)
    assert "Manage Roles" in notice
