"""Messages, channels, access and tokens that disappear."""

import asyncio
import time
from types import SimpleNamespace

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.core.answers.buttons import Router
from cogs.core.errors import Refusal
from cogs.core.outbox.pacer import Pacer
from tests.support.world import refused


def channel_requests(world):
    return [request for request in world.env.http_requests if request.path.startswith("/channels/")]


async def without_tokens(world, **options):
    """A game whose table can only be edited by the bot's own right."""
    await world.start(world.ann, world.bob, timer=3600, **options)
    await world.restart()
    await world.reopen_hands(world.ann, world.bob)
    return f"/channels/{world.channel.id}/messages"


async def test_while_tokens_live_a_game_costs_none_of_the_global_budget(world):
    await world.play_game(world.ann, world.bob)
    assert channel_requests(world) == []


async def test_after_fifteen_minutes_the_table_goes_on_and_no_dead_token_is_tried(world):
    for player in (world.ann, world.bob):
        await world.services.store.settings.change_player(player.id, nudges=False)
    table = await world.start(world.ann, world.bob, timer=3600)
    await world.env.advance_time(16 * 60)
    await world.move(world.ann)
    await world.lull()
    assert "Waiting for **Bob** ·" in table.text
    assert [request.method for request in channel_requests(world)] == ["PATCH"]
    assert not any(token in world.dump() for token in world.env.backend.interaction_tokens)


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_a_token_that_discord_refuses_is_dropped(world, status, code):
    table = await world.start(world.ann, world.bob)
    world.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await world.move(world.ann)
    await world.lull()
    assert "Waiting for **Bob** ·" in table.text


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (400, 40060), (500, 0)])
async def test_a_saved_move_stands_even_if_its_answer_fails(world, status, code):
    await world.start(world.ann, world.bob)
    hand = world.hand(world.ann)
    world.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await world.ann.click(hand, custom_id=hand.ids("move")[0])
    assert world.log()[-1] == {"seat": 0, "play": hand.cards[0]}
    assert "You picked" in hand.text


async def test_a_deleted_table_is_posted_anew(world):
    old = await world.start(world.ann, world.bob)
    await world.mod.delete(old)
    assert world.table().id != old.id
    assert world.table().labels[0] == "My hand"


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 30046), (400, 50083)])
async def test_a_table_that_cannot_be_edited_is_posted_anew(world, status, code):
    messages = await without_tokens(world)
    old = world.table()
    world.env.inject_error("PATCH", f"{messages}/{old.id}", status=status, code=code, times=None)
    await world.move(world.ann)
    await world.lull()
    assert world.table().id != old.id
    assert "Waiting for **Bob** ·" in world.table().text


@pytest.mark.parametrize(("status", "code"), [(403, 50001), (403, 50013), (403, 160005)])
async def test_lost_access_pauses_the_game_and_is_not_retried(world, status, code):
    messages = await without_tokens(world)
    before = len(channel_requests(world))
    world.env.inject_error(
        "PATCH", f"{messages}/*", status=status, code=code, times=None if code == 50013 else 1
    )
    await world.move(world.ann)
    await world.env.advance_time(2 * 3600)
    assert "I cannot post in this channel" in (await world.slash(world.bob, "hand")).text
    # 50013 may be about the picture: it is kept, uploaded and left out, once each.
    assert len(channel_requests(world)) - before <= (3 if code == 50013 else 1)
    world.env.backend.faults.clear()
    await world.tap(world.bob, world.hand(world.bob), "I'm back")
    assert "Waiting for **Bob** ·" in world.table().text


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_an_edit_that_fails_for_a_while_is_made_up_for(world, status):
    messages = await without_tokens(world)
    world.env.inject_error("PATCH", f"{messages}/*", status=status, times=2)
    await world.move(world.ann)
    assert "Waiting for **Ann** and **Bob**" in world.table().text
    await world.env.advance_time(30)
    assert "Waiting for **Bob** ·" in world.table().text


async def test_final_standings_that_a_crash_kept_from_showing_appear_after_the_restart(world):
    messages = await without_tokens(world, rounds=1)
    await world.arrange(world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[5, 6], [7, 8]], turn=9)
    await world.move(world.ann)
    world.env.inject_error("PATCH", f"{messages}/*", status=500)
    await world.move(world.bob)
    assert "Final standings" not in world.table().text
    await world.restart()
    assert "Final standings" in world.table().text
    assert (len(world.sql("SELECT * FROM results")), world.sql("SELECT * FROM tables")) == (2, [])


async def test_a_changed_pick_that_crosses_the_end_is_told_that_it_came_too_late(world):
    messages = await without_tokens(world, rounds=1)
    await world.arrange(world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[5, 6], [7, 8]], turn=9)
    hand = world.hand(world.ann)
    other_card = hand.id_of(6)
    await world.tap(world.ann, hand, 5)
    # The table stays in memory until its last message is shown.
    world.env.inject_error("PATCH", f"{messages}/*", status=500)
    await world.move(world.bob)
    assert "⚠️" not in hand.text
    await world.forge(world.ann, hand, other_card)
    assert all(part in hand.text for part in ("Final standings", "⚠️ That game is over"))


async def test_under_pressure_who_has_picked_waits_and_results_do_not(world, monkeypatch):
    await without_tokens(world)
    await world.arrange(
        world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[*range(10, 20)], [*range(60, 70)]]
    )
    world.be_busy(monkeypatch)
    await world.move(world.ann)
    assert "Waiting for **Ann** and **Bob**" in world.table().text
    await world.move(world.bob)
    assert "turn 2" in world.table().text


async def test_while_busy_a_hand_with_nothing_to_tap_waits_but_catches_up(world, monkeypatch):
    await world.start(world.ann, world.bob)
    await world.arrange(
        world.ann, world.bob, rows=[[5], [6], [7], [8]], hands=[[*range(10, 20)], [1, *range(61, 70)]]
    )
    world.be_busy(monkeypatch)
    await world.move(world.ann)
    await world.tap(world.bob, world.hand(world.bob), 1)
    assert "too low" in world.hand(world.bob).text
    await world.env.advance_time(7)
    assert not world.hand(world.ann).cards


async def test_requests_that_are_slow_to_arrive_still_keep_to_the_global_limit():
    pacer, arrivals = Pacer(), []

    async def request(delay):
        async with pacer.turn():
            await asyncio.sleep(delay)
            arrivals.append(time.monotonic())

    await asyncio.gather(*(request(0.2 if number < 40 else 0) for number in range(60)))
    assert all(later - earlier >= 0.99 for earlier, later in zip(arrivals, arrivals[50:], strict=False))


@pytest.mark.parametrize("how", ["event", "error", "removed from the server"])
async def test_a_table_whose_channel_is_gone_closes_unrated(world, how):
    messages = await without_tokens(world)
    if how == "error":
        world.env.inject_error("PATCH", f"{messages}/*", status=404, code=10003, times=None)
        await world.move(world.ann)
        await world.lull()
    elif how == "event":
        world.env.backend.delete_channel(world.channel.id)
    else:
        world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    assert world.tables.all() == []
    assert world.sql("SELECT * FROM tables") == world.sql("SELECT * FROM results") == []


async def test_a_thread_needs_its_own_permission_and_can_vanish(world):
    denied = {world.guild.me: discord.PermissionOverwrite(send_messages_in_threads=False)}
    for parent in (world.guild.create_text_channel("strict", overwrites=denied), world.channel):
        await world.env.settle()
        with world.as_an_admin():
            await world.env.bot.get_channel(parent.id).create_thread(
                name="t", type=discord.ChannelType.public_thread
            )
        await world.env.settle()
        answer = await world.slash(world.ann, "nimmt", parent.threads[0])
        assert ("Send Messages in Threads" in answer.text) is (parent is not world.channel)
    world.env.backend.delete_channel(world.channel.threads[0].id)
    await world.env.settle()
    assert world.sql("SELECT * FROM tables") == []


async def test_a_host_who_left_the_server_holds_nobody_up(world):
    await world.start(world.ann, world.bob, rounds=1)
    world.guild.remove_member(world.ann)
    while world.live():
        if not await world.move(world.bob):
            await world.env.advance_time(60)
    assert "Final standings" in world.table().text


async def test_after_an_outage_nobody_is_held_in_a_game_that_is_over(world):
    await world.start(world.ann, world.bob)
    hand = world.hand(world.ann)
    await world.restart()
    await world.slash(world.ann, "table end")
    await world.restart()
    await refused(world, world.tap(world.ann, hand, hand.cards[0]), "game is over")
    assert "Join" in (await world.slash(world.ann, "nimmt")).labels


async def test_no_turn_is_lost_while_the_gateway_is_down(world):
    await world.start(world.ann, world.bob)
    before = world.log()
    for event, wait in (("shard_disconnect", 240), ("shard_resumed", 59)):
        with world.env._bot_scope():
            world.env.bot.dispatch(event, 0)
        await world.env.advance_time(wait)
    assert world.log() == before
    await world.env.advance_time(1)
    assert "Time ran out" in world.table().text


async def test_commands_are_sent_to_discord_only_when_they_changed(world):
    await world.restart()
    assert sum(request.method == "PUT" for request in world.env.http_requests) == 1
    world.sql("UPDATE notes SET value = 'those of an older release' WHERE name LIKE 'commands%'")
    await world.restart()
    assert sum(request.method == "PUT" for request in world.env.http_requests) == 2


async def test_ids_from_another_channel_or_server_change_and_reveal_nothing(world):
    table = await world.start(world.ann, world.bob)
    elsewhere = world.add_server("Elsewhere")
    far, near = elsewhere.create_text_channel("games"), world.guild.create_text_channel("other")
    for player, channel in ((elsewhere.add_member(world.ann.user), far), (world.ann, near)):
        await world.env.settle()
        source = await world.slash(player, "help", channel)
        for stolen in (table.id_of("My hand"), world.hand(world.ann).ids("move")[0]):
            await refused(world, world.forge(player, source, stolen, channel=channel), "game is over")


async def test_anothers_button_is_judged_as_ones_own_move(world):
    await world.start(world.ann, world.bob)
    bobs, own = world.hand(world.bob).ids("move")[0], world.hand(world.ann)
    await refused(world, world.forge(world.ann, own, bobs), "not yours")
    held = own.text
    await world.forge(world.ann, own, bobs.rsplit("=")[0] + "=999")
    assert own.text == held


async def test_forged_ids_and_menu_values_are_answered_privately_and_change_nothing(world):
    await world.play_game(world.ann, world.bob)
    [(finished,)] = world.sql("SELECT table_id FROM games")
    table = await world.start(world.ann, world.bob, game="aerger")
    live, rng = world.live(), world.rng
    pieces = [
        live.table.id,
        finished,
        live.table.clock.ask_id,
        0,
        1,
        -1,
        2**63,
        "9" * 30,
        "²",
        "",
        "nimmt",
        "all",
        "roll=True",
        "'; DROP TABLE log --",
    ]
    routes = {
        action: kinds
        for action, (_, kinds) in world.services.router._routes.items()
        if action
        not in (
            "prefer",
            "preferences",
            "quiet",
            "any-hour",
            "avoid",
            "unavoid",
            "forget",
            "next",
            "wish",
            "no-invitations",
            "open",
            "practice",
            "daily-play",
            "sit",
            "share-game",
            "thread",
        )
    }
    before, public = world.dump(), table.text
    for _ in range(400):
        action = rng.choice([*routes, "nonsense"])
        forged = ":".join(
            [
                "hn",
                action,
                *(str(rng.choice(pieces)) for _ in range(len(routes.get(action, ())) + (rng.random() < 0.1))),
            ]
        )
        values = rng.choice([None, None, [forged], [], [forged, forged], [7]])
        world.services.flood_guard.pardon(world.cy.id)
        answer = await world.forge(world.cy, table, forged, values=values)
        assert answer.ephemeral and not answer.ids("move"), forged
    assert (world.dump(), table.text) == (before, public)


@settings(max_examples=500)
@given(st.text() | st.from_regex(r"hn:move(:[-+\d٣ a]{0,21}){0,4}", fullmatch=True))
def test_the_id_parser_refuses_or_gives_what_the_handler_expects(tapped):
    router = Router()
    router.add("move", print, int, int, str)
    try:
        _, (table_id, ask_id, code) = router.resolve(tapped)
    except Refusal as refusal:
        assert refusal.message == "button-unknown"
    else:
        assert 0 <= min(table_id, ask_id) <= max(table_id, ask_id) < 2**63
        assert tapped.endswith(f"{ask_id}:{code}")


@pytest.mark.parametrize(("status", "code"), [(400, 400001), (413, 40005), (403, 50013), (400, 0)])
async def test_where_uploads_are_refused_the_game_goes_on_as_text(world, monkeypatch, status, code):
    refusal = discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})

    def refuse_upload(file, index):
        raise refusal

    monkeypatch.setattr(discord.File, "to_dict", refuse_upload)
    table = await world.start(world.ann, world.bob, rounds=1)
    for message in (table, world.hand(world.bob), await world.slash(world.ann, "hand")):
        assert (message.picture, "Row 1: `" in message.text) == (None, True)
    assert "Final standings" in (await world.finish(world.ann, world.bob)).text


async def test_a_private_thread_that_the_bot_is_not_in_is_found_out_at_the_start(world):
    with world.as_an_admin():
        await world.env.bot.get_channel(world.channel.id).create_thread(name="secret")
    await world.env.settle()
    [thread] = world.channel.threads
    with world.as_an_admin():
        await world.env.bot.get_channel(thread.id).add_user(discord.Object(world.ann.id))
    world.env.inject_error("GET", f"/channels/{thread.id}", status=403, code=50001)
    await refused(world, world.slash(world.ann, "nimmt", thread), "Mention")
    assert "Join" in (await world.slash(world.ann, "nimmt", thread)).labels


async def test_a_voice_channels_chat_needs_connect(world):
    voice = world.guild.create_voice_channel("v")
    await world.env.settle()
    with world.as_an_admin():
        await world.env.bot.get_channel(voice.id).set_permissions(world.guild.me, connect=False)
    await refused(world, world.slash(world.ann, "nimmt", voice), "**Connect**")


async def test_each_command_declares_where_it_works(world):
    [sync] = [request for request in world.env.http_requests if request.method == "PUT"]
    where = {
        each["name"]: (sorted(each["contexts"]), sorted(each["integration_types"])) for each in sync.json
    }
    assert (where["settings"], where["leaderboard"], where["rules"]) == (
        ([0], [0]),
        ([0], [0]),
        ([0, 1, 2], [0, 1]),
    )


async def test_a_server_that_has_removed_the_bot_gets_a_rematch_among_guests(world):
    final = await world.play_game(world.ann, world.bob)
    await world.lose_the_bot()
    assert "Not rated here" in (await world.tap(world.ann, final, "Rematch")).text


async def test_the_old_scope_of_the_commands_is_cleared_either_way(world, monkeypatch):
    def registered():
        last = {
            "guilds" in request.path: request.json
            for request in world.env.http_requests
            if request.method == "PUT"
        }
        return [in_guild for in_guild, commands in last.items() if commands]

    for guild_id in (world.guild.id, ""):
        monkeypatch.setenv("DEV_GUILD_ID", str(guild_id))
        await world.restart()
        assert registered() == [bool(guild_id)]


async def test_a_join_whose_message_has_just_been_replaced_is_answered_and_dealt(world):
    lobby = await world.slash(world.ann, "nimmt")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    assert "The table is here" in (await world.tap(world.bob, lobby, "Join")).text
    await world.tap(world.ann, lobby, "Start")
    assert len(world.hand(world.bob).cards) == 10


async def test_a_deleted_channel_drops_out_of_the_allowed_ones(world):
    games = world.guild.create_text_channel("games")
    await world.services.store.settings.change_server(world.guild.id, channels=(games.id,))
    world.env.backend.delete_channel(games.id)
    assert "Join" in (await world.slash(world.ann, "nimmt")).labels


async def test_an_edit_by_channel_pings_nobody(world):
    await without_tokens(world)
    assert [
        request.json["allowed_mentions"]["parse"]
        for request in channel_requests(world)
        if request.method == "PATCH"
    ] == [[]]


async def test_opening_dms_too_fast_is_no_closed_dm(world):
    await world.services.store.settings.change_player(world.ann.id, dm_hands=True)
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    await world.start(world.ann, world.bob)
    await world.env.advance_time(6)
    assert len(world.messages(world.ann.user.dm_channel)[0].cards) == 10


def posts(world):
    return sum(request.method == "POST" for request in channel_requests(world))


@pytest.mark.parametrize("how", ["event", "error"])
async def test_a_table_that_keeps_being_deleted_backs_off_and_then_pauses(world, how):
    messages = await without_tokens(world)
    before = posts(world)
    if how == "error":
        world.env.inject_error("PATCH", f"{messages}/*", status=404, code=10008, times=None)
    for _ in range(30):
        if how == "event" and world.public():
            await world.mod.delete(world.public()[-1])
        elif how == "error":
            with world.env._bot_scope():
                world.live().table_message.shown = None
                world.live().refresh()
        await world.env.advance_time(6)
    assert posts(world) - before == 4
    assert "keeps deleting" in (await world.slash(world.bob, "hand")).text


async def test_a_picture_refused_in_one_place_is_still_shown_in_another(world):
    other = world.guild.create_text_channel("other")
    world.env.inject_error("POST", "/interactions/*", status=400, code=400001)
    assert (await world.slash(world.ann, "nimmt", private=True)).picture is None
    assert (await world.slash(world.bob, "nimmt", other, private=True)).picture
