"""Lobbies, seats, time-outs and absent players."""

import discord
import pytest

from cogs.tables import directory
from tests.support.world import refused

DAY = 24 * 3600


async def make_all_away(world, *players, have_moved=False):
    await world.start(*players, timer=15)
    if have_moved:
        await world.arrange(*players)
    while world.live().table.phase == "playing":
        await world.env.advance_time(15)


async def test_people_and_computers_take_and_leave_seats(world):
    lobby = await world.slash(world.ann, "nimmt", level="expert", timer=7200)
    assert not lobby.ephemeral
    await world.tap(world.bob, lobby, "Join")
    await world.tap(world.ann, lobby, "Add computer")
    assert all(part in lobby.text for part in ("3 of 10", "**Bob**", "Angus** 🤖 · Expert", "2 hours a turn"))
    await world.tap(world.ann, lobby, "Remove computer")
    await world.tap(world.ann, lobby, "Leave")
    assert "1 of 10" in lobby.text
    assert "**Bob** · host" in lobby.text
    await world.tap(world.bob, lobby, "Leave")
    assert "Everyone has left" in lobby.text
    assert world.live() is None


async def test_what_a_lobby_refuses(world):
    lobby = await world.slash(world.ann, "nimmt")
    await refused(world, world.tap(world.ann, lobby, "Start"), "at least 2 seats")
    await refused(world, world.tap(world.ann, lobby, "Join"), "a seat already")
    await refused(world, world.tap(world.bob, lobby, "Leave"), "no seat")
    await refused(world, world.tap(world.bob, lobby, "Add computer"), "no seat")
    await refused(world, world.slash(world.ann, "hand"), "not started")
    for _ in range(9):
        await world.tap(world.ann, lobby, "Add computer")
    await refused(world, world.tap(world.bob, lobby, "Start"), "no seat")
    await refused(world, world.tap(world.bob, lobby, "Join"), "All 10 seats")


async def test_a_second_game_in_a_busy_channel_points_to_the_first(world):
    table = await world.start(world.ann, world.bob)
    await refused(world, world.slash(world.cy, "nimmt"), f"/{world.channel.id}/{table.id}")


async def test_an_outsider_gets_no_hand_and_plays_nothing(world):
    table = await world.start(world.ann, world.bob)
    await refused(world, world.tap(world.cy, table, "My hand"), "not playing")
    await refused(world, world.forge(world.cy, table, world.hand(world.ann).ids("move")[0]), "not playing")


async def test_a_double_tap_changes_nothing(world):
    await world.start(world.ann, world.bob)
    hand = world.hand(world.ann)
    await world.tap(world.ann, hand, hand.cards[0])
    await refused(world, world.tap(world.ann, hand, hand.cards[0]), "already picked")


async def test_a_stale_button_plays_nothing_and_brings_its_panel_up_to_date(world):
    await world.start(world.ann, world.bob)
    stale = world.hand(world.ann)
    await world.restart()
    await world.reopen_hands(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn == 2, world.ann, world.bob)
    assert len(stale.cards) == 10
    await refused(world, world.tap(world.ann, stale, world.hand(world.ann).cards[0]), "played nothing")
    assert len(stale.cards) == 9


@pytest.mark.parametrize("command", ["hand", "table show", "table leave", "table end"])
async def test_a_command_in_a_direct_message_says_where_to_play(world, command):
    assert "a server or a group DM" in world.answer(await world.ann.user.slash(command)).text


@pytest.mark.parametrize("command", ["hand", "table show", "table leave", "table end"])
async def test_without_a_table_commands_say_how_to_open_one(world, command):
    await refused(world, world.slash(world.ann, command), "`/nimmt`")


async def test_games_in_a_channel_and_its_thread_run_side_by_side_and_both_resume(world):
    with world.as_an_admin():
        await world.env.bot.get_channel(world.channel.id).create_thread(
            name="t", type=discord.ChannelType.public_thread
        )
    await world.env.settle()
    places = [world.channel, world.channel.threads[0]]
    for place in places:
        await world.start(world.ann, channel=place, computers=1, rounds=1)
    await world.restart()
    for place in places:
        assert "Final standings" in (await world.finish(world.ann, channel=place)).text


async def test_a_lobby_resumes_after_a_restart(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.restart(down_for=3600)
    await world.tap(world.bob, lobby, "Join")
    await world.tap(world.ann, lobby, "Start")
    assert len((await world.tap(world.bob, lobby, "My hand")).cards) == 10


@pytest.mark.parametrize(("timer", "patience"), [(60, 4 * 3600), (2 * 3600, 8 * 3600)])
async def test_a_lobby_whose_host_walked_away_frees_the_channel(world, timer, patience):
    lobby = await world.slash(world.ann, "nimmt", timer=timer)
    await world.env.advance_time(patience - 10)
    assert "Join" in lobby.labels
    await world.env.advance_time(10)
    assert world.is_deleted(lobby)
    assert "Join" in (await world.slash(world.bob, "nimmt")).labels


async def test_two_time_outs_in_a_row_hand_the_seat_to_a_computer_until_its_owner_is_back(world):
    table = await world.start(world.ann, world.bob)
    await world.arrange(
        world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[*range(10, 20)], [*range(60, 70)]]
    )
    for expected in ("Time ran out for Ann", "Ann is away"):
        await world.move(world.bob)
        await world.env.advance_time(60)
        assert expected in table.text
    assert world.live().table.host_id == world.bob.id
    await world.move(world.bob)
    assert "turn 4" in table.text
    await world.tap(world.ann, world.hand(world.ann), "I'm back")
    await world.move(world.bob)
    await world.move(world.bob)
    await world.lull()
    assert "Waiting for **Ann** ·" in table.text
    assert "I'm back" not in table.labels


async def test_a_move_between_two_time_outs_keeps_the_seat(world):
    await world.start(world.ann, computers=1)
    await world.arrange(
        world.ann, rows=[[1], [2], [3], [4]], hands=[[*range(90, 100)], [*range(60, 70)]], picks=[None] * 2
    )
    await world.env.advance_time(60)
    await world.move(world.ann)
    await world.env.advance_time(60)
    assert not world.live().table.seats[0].away


async def test_an_overdue_timer_gives_a_fresh_turn_after_a_restart(world):
    await world.start(world.ann, world.bob)
    before = world.log()
    await world.restart(down_for=200)
    await world.env.advance_time(50)
    assert world.log() == before
    await world.env.advance_time(10)
    assert "Time ran out for Ann and Bob" in world.table().text


async def test_with_everyone_away_the_game_pauses_until_someone_is_back(world):
    await make_all_away(world, world.ann, world.bob)
    moves = world.log()
    await world.env.advance_time(DAY - 60)
    assert "Paused" in world.table().text
    assert world.log() == moves
    await world.tap(world.bob, world.table(), "I'm back")
    await world.move(world.bob)
    await world.env.advance_time(600)
    assert "Final standings" in (await world.finish(world.bob)).text


async def test_a_paused_game_closes_unrated_after_a_day(world):
    await make_all_away(world, world.ann, world.bob, have_moved=True)
    await world.env.advance_time(DAY)
    assert "closed unrated" in world.table().text
    assert world.sql("SELECT * FROM results") == world.sql("SELECT * FROM tables") == world.log() == []


async def test_a_paused_game_gives_way_to_a_new_one(world):
    await make_all_away(world, world.ann, world.bob, have_moved=True)
    old = world.table()
    question = await world.slash(world.cy, "nimmt", timer=45)
    assert ("for good" in question.text, world.live().table.phase) == (True, "paused")
    assert "45 seconds" in (await world.tap(world.cy, question, "Confirm")).text
    assert "gave way" in old.text


async def test_a_leaver_is_replaced_by_a_computer_and_counts_as_last(world):
    await world.start(world.ann, world.bob, rounds=1)
    await world.arrange(world.ann, world.bob, scores=[0, 500])
    await world.slash(world.ann, "table leave")
    assert world.hand(world.ann).cards == []
    await refused(world, world.slash(world.ann, "hand"), "not playing")
    assert "**Bob** wins" in (await world.finish(world.bob)).text
    assert world.sql("SELECT name, place, rating > 1000 FROM results") == [("Ann", 2, 0), ("Bob", 1, 1)]


async def test_a_moderator_can_remove_a_silent_host_but_a_player_cannot(world):
    await world.start(world.ann, world.bob)
    await refused(world, world.slash(world.bob, "table kick", player=world.ann), "Only the host")
    await refused(world, world.slash(world.mod, "table kick", player=world.cy), "no seat")
    await world.slash(world.mod, "table kick", player=world.ann)
    assert "Ann was kicked" in world.table().text
    assert "closed" in (await world.slash(world.bob, "table end")).text


@pytest.mark.parametrize("who", ["ann", "mod"])
async def test_the_host_or_a_moderator_ends_a_game_without_a_result(world, who):
    table = await world.start(world.ann, world.bob)
    await world.play_until(lambda: world.live().state.turn > 1, world.ann, world.bob)
    await refused(world, world.slash(world.bob, "table end"), "Only the host")
    await world.slash(getattr(world, who), "table end")
    assert "ended early" in table.text
    assert "ended early" in world.hand(world.bob).text
    assert world.sql("SELECT * FROM results") == []


async def test_table_show_moves_the_table_to_the_bottom(world):
    old = await world.start(world.ann, world.bob)
    new = await world.slash(world.cy, "table show")
    assert [message.id for message in world.public()] == [new.id] != [old.id]
    await world.move(world.ann)
    await world.lull()
    assert "Waiting for **Bob** ·" in new.text


async def test_a_table_buried_by_chat_is_posted_anew_after_the_round(world):
    old = await world.start(world.ann, world.bob, rounds=3)
    await world.play_until(lambda: len(world.live().state.rounds) == 1, world.ann, world.bob)
    assert world.table().id == old.id
    await world.cy.send(world.channel, "who is winning?")
    await world.play_until(lambda: len(world.live().state.rounds) == 2, world.ann, world.bob)
    assert [bool(message.content) for message in world.public()] == [True, False]
    assert "Round 3" in world.table().text


async def test_rematch_opens_the_same_table_for_those_who_played(world):
    final = await world.play_game(world.ann, world.bob, rounds=1, computers=1, level="easy", timer=30)
    await world.restart()
    await refused(world, world.tap(world.cy, final, "Rematch"), "those who played")
    lobby = await world.tap(world.bob, final, "Rematch")
    assert all(part in lobby.text for part in ("**Bob** · host", "Easy", "1 round", "30 seconds"))


async def test_a_channel_the_bot_cannot_post_in_is_named_as_the_cause(world):
    closed = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = world.guild.create_text_channel("closed", overwrites=closed)
    await refused(world, world.slash(world.ann, "nimmt", channel), "**Send Messages**")


async def test_without_attach_files_the_position_is_text(world):
    plain = {world.guild.me: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("plain", overwrites=plain)
    table = await world.start(world.ann, world.bob, channel=channel, rounds=1)
    for message in (table, world.hand(world.ann, channel)):
        assert message.picture is None
        assert f"Row 1: `{world.live(channel).state.rows[0][0]}`" in message.text
    await world.restart()
    await world.slash(world.bob, "hand", channel)
    assert "Final standings" in (await world.finish(world.ann, world.bob, channel=channel)).text


async def test_names_stay_text(world):
    [sly] = world.people("@everyone <@1> [a](http://b) `'--")
    await world.play_game(sly, world.bob)
    for message in (world.table(), await world.slash(sly, "leaderboard")):
        assert not any(live in message.text for live in ("@everyone", "<@1>", "](", "http://"))
        assert "\\[a\\]" in message.text
    sent = [request.json for request in world.env.http_requests if "components" in str(request.json)]
    assert sent
    assert all(body.get("data", body)["allowed_mentions"]["parse"] == [] for body in sent)


async def test_tables_past_the_limit_are_refused(world, monkeypatch):
    monkeypatch.setattr(directory, "MAX_TABLES_A_SERVER", 1)
    other = world.guild.create_text_channel("other")
    await world.slash(world.ann, "nimmt")
    await refused(world, world.slash(world.bob, "nimmt", other, rounds=1), "the limit")
    await world.slash(world.ann, "table end")
    assert "Join" in (await world.slash(world.bob, "nimmt", other)).labels


async def test_a_flood_of_commands_is_refused_for_a_minute(world):
    answers = [(await world.slash(world.ann, "hand")).text for _ in range(121)]
    assert ["Wait a minute" in answer for answer in answers] == [False] * 120 + [True]
    assert "no table" in (await world.slash(world.bob, "hand")).text
    await world.env.advance_time(60)
    assert "no table" in (await world.slash(world.ann, "hand")).text


async def test_typing_a_timer_suggests_it_in_each_unit(world):
    offered = await world.ann.autocomplete(world.channel, "nimmt", "timer", "20")
    assert [(each["name"], each["value"]) for each in offered] == [
        ("20 seconds", 20),
        ("20 minutes", 1200),
        ("20 hours", 72000),
    ]
