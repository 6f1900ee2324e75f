import json

import discord

from cogs.cli.replay import replay
from cogs.registry import GAMES
from tests.support.world import refused


async def settings(world):
    return await world.slash(world.mod, "settings")


async def test_only_those_who_manage_the_server_change_its_settings(world):
    panel = await settings(world)
    for forged in ("hn:timer:15", "hn:language:de", "hn:threads:1", "hn:new-season:2", "hn:settings"):
        await refused(world, world.forge(world.ann, panel, forged), "manage the server")


async def test_the_default_timer_outlives_a_restart_and_an_option_beats_it(world):
    await world.use(world.mod, await settings(world), "hn:timer:14400")
    await world.restart()
    assert "4 hours a turn" in (await world.slash(world.ann, "nimmt")).text
    await world.slash(world.ann, "table end")
    assert "30 seconds a turn" in (await world.slash(world.ann, "aerger", timer=30)).text


async def test_games_open_only_in_allowed_channels_and_their_threads(world):
    games, panel = world.guild.create_text_channel("games"), await settings(world)
    await world.mod.select(panel, [games], custom_id="hn:channels")
    await refused(world, world.slash(world.ann, "nimmt"), f"<#{games.id}>")
    await world.tap(world.mod, panel, "A thread for each game")
    await world.slash(world.ann, "nimmt", games)
    await world.slash(world.ann, "table end", games.threads[0])
    assert "Join" in (await world.slash(world.ann, "nimmt", games.threads[0])).labels
    await world.mod.select(panel, [], custom_id="hn:channels")
    assert "🧵" in (await world.slash(world.ann, "nimmt")).text


async def test_each_game_can_open_its_own_thread(world):
    await world.tap(world.mod, await settings(world), "A thread for each game")
    signpost = await world.slash(world.ann, "nimmt", rounds=1, computers=1)
    await world.tap(world.bob, await world.slash(world.bob, "aerger"), "Open my own")
    first, second = world.channel.threads
    assert (first.mention in signpost.text, second.name[:-5]) == (True, "Nichts als Ärger · Table")
    await world.tap(world.ann, world.table(first), "Start")
    assert "Final standings" in (await world.finish(world.ann, channel=first)).text


async def test_without_the_right_to_open_threads_the_game_stays_in_the_channel(world):
    denied = {world.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    channel = world.guild.create_text_channel("flat", overwrites=denied)
    await world.tap(world.mod, await settings(world), "A thread for each game")
    assert "Join" in (await world.slash(world.ann, "nimmt", channel)).labels


async def test_a_new_season_restarts_the_standings_once_and_keeps_the_history(world):
    await world.play_game(world.ann, world.bob)
    panel = await settings(world)
    await world.tap(world.mod, panel, "New season")
    confirm = panel.id_of("Confirm")
    for _ in range(2):
        await world.forge(world.mod, panel, confirm)
    board = await world.slash(world.ann, "leaderboard")
    assert "Season 2" in board.text and "No game of 6 nimmt!" in board.text
    assert len((await world.slash(world.ann, "history")).options) == 1
    await world.play_game(world.ann, world.bob)
    assert "1 game ·" in (await world.slash(world.ann, "leaderboard")).text
    assert "Games: 2" in (await world.stats(world.ann)).text


async def test_forget_me_asks_first_and_only_the_caller_can_confirm(world):
    await world.play_game(world.ann, world.bob)
    question = await world.slash(world.ann, "forget-me")
    await refused(world, world.forge(world.bob, question, question.id_of("Confirm")), "do not know")
    await refused(world, world.tap(world.ann, question, "Cancel"), "Nothing was removed")


async def test_forget_me_leaves_no_trace_in_the_files_and_the_others_results_whole(world, folder):
    [shy] = world.people("Xanthippe")
    await world.tap(shy, await world.slash(shy, "preferences"), "Nudges")
    await world.play_game(shy, world.bob)
    lobby, left = (world.guild.create_text_channel(name) for name in ("lobby", "left"))
    await world.tap(world.cy, await world.slash(shy, "aerger", lobby), "Join")
    await world.start(shy, world.cy, channel=left)
    await world.slash(shy, "table leave", left)
    await world.start(shy, world.bob, rounds=1)
    world.sql(
        "INSERT INTO tables VALUES (1, 1, 1, 'set_aside', ?)", f'{{"user_id":{shy.id},"name":"Xanthippe"'
    )
    bobs = "SELECT * FROM standings WHERE name = 'Bob'", "SELECT * FROM results WHERE name = 'Bob'"
    before = [world.sql(query) for query in bobs]

    assert "are gone" in (await world.tap(shy, await world.slash(shy, "forget-me"), "Confirm")).text
    assert [world.sql(query) for query in bobs] == before
    assert "Former player" in world.table().text
    await world.finish(world.bob)
    stored = b"".join(path.read_bytes() for path in world.path.parent.iterdir())
    assert b"Bob" in stored
    assert not any(trace in stored for trace in (b"Xanthippe", str(shy.id).encode(), shy.id.to_bytes(8)))

    page = await world.slash(world.bob, "history")
    await world.use(world.bob, page, page.options[-1]["value"])
    [file] = (await world.tap(world.bob, page, "Download")).attachments
    (folder / "record").write_bytes(world.env.backend.cdn.get(file.url))
    assert json.loads((folder / "record").read_bytes())["players"] == ["Former player", "Bob"]
    assert json.loads(replay(folder / "record", GAMES, as_json=True))["over"]
