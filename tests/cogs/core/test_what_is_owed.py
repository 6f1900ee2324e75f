"""Calls, the champion role and listed events are put right from what is stored, whoever upset them."""

import logging
import ssl

import aiohttp
import pytest

from cogs.core.errors import cure_for
from cogs.core.runtime import work
from tests.cogs.club.test_set_up import win
from tests.support.clubs import (
    berlin,
    evenings,
    fill_in,
    notices,
    plain_role,
    roles_of,
    set_time,
    set_up,
    wait_until,
)
from tests.support.tournaments import begin, board, refuse_threads, sign_up, stored, tables

HOUR = 3600


def listed(world):
    return [each for each in world.guild._guild.scheduled_events.values() if each.status == 1]


async def test_after_a_restart_whoever_must_choose_a_row_is_called_once_and_in_plain_text(world):
    await world.start(world.ann, world.bob)
    hands = [[*range(10, 20)], [1, *range(61, 70)]]
    await world.arrange(world.ann, world.bob, rows=[[5], [6], [7], [8]], hands=hands)
    await world.move(world.ann)
    await world.tap(world.bob, world.hand(world.bob), 1)
    for _ in range(2):
        await world.restart()
        await world.env.advance_time(21)
    [call] = world.pings(world.bob)
    assert call.content.startswith("Your game of 6 nimmt! is waiting for you.")
    assert world.pings(world.ann) == []
    await world.move(world.bob, hand=await world.tap(world.bob, call, "My hand"))
    assert world.pings(world.bob) == []


async def test_somebody_with_a_live_hand_is_not_called_at_a_quick_table(world):
    await world.start(world.ann, world.bob)
    await world.reopen_hands(world.bob)
    await world.env.advance_time(50)
    assert world.pings(world.bob) == []


async def test_a_crash_before_the_check_in_call_only_delays_it(world):
    await set_up(world)
    await world.tap(world.ann, board(world), "Join")
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await wait_until(world, berlin(1, 2, 19, 46))
    world.env.backend.faults.clear()
    assert world.pings(world.ann) == []
    for _ in range(2):
        await world.restart()
    assert [each.labels for each in world.pings(world.ann)] == [["Check in", "Not this time"]]


async def test_a_role_that_a_crash_kept_back_or_an_admin_took_is_given(world):
    role = plain_role(world)
    await set_up(world, role=role, time=None)
    world.env.inject_error("PUT", "*/roles/*", status=503, times=None)
    await win(world, world.ann, world.bob)
    world.env.backend.faults.clear()
    assert roles_of(world, world.ann) == set()
    await world.restart()
    assert roles_of(world, world.ann) == {role.id}
    world.env.backend.get_member(world.guild.id, world.ann.id).role_ids.clear()
    await world.env.advance_time(HOUR + 1)
    assert roles_of(world, world.ann) == {role.id}


async def test_a_server_that_requires_two_factors_is_told_so(world):
    await set_up(world, role=plain_role(world), time=None)
    world.env.inject_error("PUT", "*/roles/*", status=403, code=60003, times=None)
    await win(world, world.ann, world.bob)
    [notice] = notices(world, world.mod)
    assert "two-factor" in notice


def test_missing_certificates_are_not_blamed_on_the_network():
    assert "Install Certificates" in cure_for(aiohttp.ClientConnectorCertificateError(None, ssl.SSLError()))
    assert "network" in cure_for(OSError())


@pytest.mark.parametrize("how", ["deleted", "cancelled", "renamed"])
async def test_an_event_that_an_admin_has_changed_is_listed_again(world, how):
    await set_up(world)
    [event] = listed(world)
    if how == "deleted":
        world.env.backend.delete_scheduled_event(world.guild.id, event.id)
    else:
        change = {"status": 4} if how == "cancelled" else {"name": "Other"}
        world.env.backend.edit_scheduled_event(world.guild.id, event.id, change)
    await world.env.settle()
    assert [each.name for each in listed(world)] == ["Friday night"]


async def test_an_event_is_listed_once_the_permission_comes_and_follows_the_date(world):
    world.grant(create_events=False)
    options = await set_up(world)
    assert listed(world) == []
    world.grant()
    await fill_in(world, world.mod, options, "Name", name="Cup")
    assert len(listed(world)) == 1
    await set_time(world, world.mod, options, berlin(1, 3, 20), "Move this evening")
    assert [(each.name, each.scheduled_start_time[:16]) for each in listed(world)] == [
        ("Cup", "2026-01-03T19:00")
    ]


async def test_a_server_that_removed_the_bot_while_it_was_down_has_its_games_closed(world, monkeypatch):
    await set_up(world)
    await world.start(world.ann, world.bob, channel=world.guild.create_text_channel("other"))
    with monkeypatch.context() as patch:
        patch.setattr(world.env.backend, "subscribers", [])
        world.env.backend.remove_guild(world.guild.id)
    await world.restart()
    assert [each.phase for each in evenings(world)] == ["closed"]
    assert world.sql("SELECT * FROM tables") == [] and not world.documents


async def test_a_post_whose_nonce_belongs_to_a_deleted_message_gets_a_new_one(world):
    table = await world.start(world.ann, world.bob)
    world.env.inject_error("POST", "/channels/*/messages", status=404, code=10008)
    world.env.backend.delete_message(world.channel.id, table.id)
    await world.env.settle()
    posts = [
        each for each in world.env.http_requests if each.method == "POST" and each.path.endswith("/messages")
    ]
    assert len({each.json["nonce"] for each in posts}) == len(posts) == 2
    assert world.live().table.phase == "playing" and "My hand" in world.table().labels


async def test_a_turn_times_out_although_an_edit_that_changes_nothing_has_no_echo(world, monkeypatch):
    emit, shown = world.env.backend.emit, {}

    def emit_changes(event, payload):
        parts = str(payload.get("components"))
        if event != "MESSAGE_UPDATE" or shown.get(payload["id"]) != parts:
            emit(event, payload)
        shown[payload.get("id")] = parts

    monkeypatch.setattr(world.env.backend, "emit", emit_changes)
    await world.start(world.ann, world.bob)
    await world.move(world.ann)
    await world.env.advance_time(62)
    assert world.log()[-1].get("by") == "timeout"


async def test_a_restart_edits_no_paused_table(world):
    await world.start(world.ann, world.bob)
    await world.env.advance_time(HOUR)
    assert world.live().table.phase == "paused"
    before = len(world.env.http_requests)
    await world.restart()
    assert [each.path for each in world.env.http_requests[before:] if "/channels/" in each.path] == []


async def test_a_screen_that_discord_refuses_gets_an_answer_and_is_an_error(world, caplog):
    world.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert "went wrong" in (await world.slash(world.ann, "help")).text
    assert [each.levelno for each in caplog.records if each.levelno >= logging.WARNING] == [logging.ERROR]
    caplog.clear()


async def test_a_zone_is_set_however_many_reviews_are_waiting(world, monkeypatch):
    monkeypatch.setattr(work.Work, "_is_crowded", True)
    assert "Europe/Berlin" in (await world.slash(world.mod, "club", timezone="Berlin")).text


async def test_an_open_sign_up_follows_the_servers_language(world):
    message = await sign_up(world, [world.ann])
    await world.use(world.mod, await world.slash(world.mod, "settings"), "hn:language:de")
    assert "Mitspielen" in message.labels


async def test_direct_messages_that_keep_failing_hold_no_table_and_the_channel_gets_the_call(world):
    await world.services.store.settings.change_player(world.bob.id, dm_hands=True)
    await world.start(world.ann, world.bob, timer=3600)
    await world.move(world.ann)
    world.env.inject_error(
        "POST", f"/channels/{world.bob.user.dm_channel.id}/messages", status=503, times=None
    )
    await world.env.advance_time(HOUR / 2)
    assert len(world.pings(world.bob)) == 1 and not world.live().is_held


async def test_a_tournaments_tables_get_back_the_time_for_which_their_call_failed(world):
    refuse_threads(world)
    message = await sign_up(world, [world.ann, world.bob])
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await world.tap(world.mod, message, "Start")
    await world.env.advance_time(45)
    world.env.backend.faults.clear()
    while not world.pings(world.ann):
        await world.env.advance_time(1)
    assert tables(world)[0].table.clock.deadline - world.env.now().timestamp() == pytest.approx(120, abs=3)


async def test_a_delete_that_keeps_failing_delays_no_call(world):
    await world.start(world.ann, world.bob, timer=3600)
    world.env.inject_error("DELETE", "*", status=503, times=None)
    for turn in (1, 2):
        await world.env.advance_time(world.live().table.clock.nudge_at - world.env.now().timestamp() + 1)
        assert len(world.pings(world.bob)) == turn
        await world.reopen_hands(world.ann, world.bob)
        await world.play_until(lambda turn=turn: world.live().state.turn > turn, world.ann, world.bob)
    world.env.backend.faults.clear()
    await world.env.advance_time(61)
    assert world.pings(world.bob) == []


async def test_a_replaced_message_is_deleted_although_a_crash_came_first(world):
    old = await world.start(world.ann, world.bob)
    world.env.inject_error("DELETE", "*", status=503)
    await world.slash(world.ann, "table show")
    assert old.id in [each.id for each in world.public()]
    await world.restart()
    assert old.id not in [each.id for each in world.public()]


async def test_joining_and_leaving_does_not_ping_the_host_again(world):
    lobby = await world.slash(world.ann, "nimmt", timer=3600)
    for label in ("Join", "Leave") * 3 + ("Join",):
        await world.tap(world.bob, lobby, label)
    [call] = world.pings(world.ann)
    assert sum("<@" in str(each.json) for each in world.env.http_requests) == 1
    await world.tap(world.ann, call, "Start")
    assert world.pings(world.ann) == world.pings(world.bob) == []


async def test_a_database_that_takes_no_write_does_not_repeat_the_mornings_post(world):
    club = world.guild.create_text_channel("club")
    await set_up(world, club, time=None)
    world.sql("CREATE TRIGGER full BEFORE INSERT ON clubs BEGIN SELECT raise(ABORT, 'full'); END")
    await wait_until(world, berlin(1, 1, 9))
    world.sql("DROP TRIGGER full")
    await wait_until(world, berlin(1, 1, 9, 2))
    assert len(world.public(club)) == 1


async def test_two_troubles_at_once_are_each_told_once_and_at_once(world):
    club = world.guild.create_text_channel("club")
    await set_up(world, club, plain_role(world), time=None)
    world.grant(manage_roles=False)
    await world.deny(world.env.bot.user.id, club, send_messages=True)
    assert len(set(notices(world, world.mod))) == 2
    await world.env.advance_time(48 * HOUR)
    assert len(notices(world, world.mod)) == 2


async def test_a_role_that_cannot_be_taken_back_does_not_keep_the_next_champion_waiting(world):
    role = plain_role(world)
    await set_up(world, role=role, time=None)
    await win(world, world.ann, world.bob)
    world.env.inject_error("DELETE", "*/roles/*", status=403, code=50013, times=None)
    await win(world, world.bob, world.ann)
    assert roles_of(world, world.bob) == {role.id} and len(notices(world, world.mod)) == 1


async def test_a_tournament_ends_after_a_week_in_which_it_could_not_be_shown(world):
    await begin(world, [world.ann, world.bob])
    await world.deny(world.env.bot.user.id, view_channel=True)
    await world.env.advance_time(6 * 24 * HOUR)
    assert stored(world).is_open
    await world.env.advance_time(25 * HOUR)
    assert not stored(world).is_open and not world.documents


async def test_whoever_sits_out_finds_their_call_until_they_join_again(world):
    refuse_threads(world)
    await begin(world, [world.ann, world.bob, world.cy], length=1)
    [live] = tables(world)
    await world.reopen_hands(world.ann, world.bob)
    while live.table.is_open:
        seats = {ask.seat for ask in live.asks if ask.awaited}
        if player := next(
            (each for each in (world.ann, world.bob) if live.table.seat_of(each.id) in seats), None
        ):
            await world.use(player, world.hand(player), world.hand(player).ids("move")[0])
        else:
            await world.env.advance_time(30)
    await world.env.advance_time(70)
    [call] = world.pings(world.cy)
    assert len(stored(world).games) == 2 and "sit out" in call.content
    await world.tap(world.cy, call, "Join")
    assert world.pings(world.cy) == []
