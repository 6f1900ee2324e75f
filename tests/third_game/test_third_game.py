"""A game that the shared code has never heard of gets all of it by one line in the registry."""

import json

from cogs.cli import assembly
from cogs.cli.replay import replay
from cogs.registry import GAMES
from tests.third_game.ui import SticksUI


async def test_a_third_game_needs_no_change_to_shared_code(open_world, monkeypatch, folder):
    monkeypatch.setattr(assembly, "GAMES", [*GAMES, SticksUI()])
    async with open_world() as world:
        await world.start(world.ann, world.bob, game="sticks", computers=1)
        await world.move(world.ann)
        await world.restart()
        await world.env.advance_time(60)
        assert "Time ran out for Bob" in world.table().text
        await world.reopen_hands(world.ann, world.bob)
        final = await world.finish(world.ann, world.bob)
        assert (final.labels, "Final standings" in final.text) == (["Rematch", "Story"], True)
        assert "sticks a game" in (await world.slash(world.ann, "leaderboard", game="sticks")).text
        assert "Sticks taken" in (await world.stats(world.ann)).text
        assert "one or two" in (await world.slash(world.ann, "rules", game="sticks")).text
        page = await world.slash(world.ann, "history")
        await world.use(world.ann, page, page.options[0]["value"])
        [file] = (await world.tap(world.ann, page, "Download")).attachments
        (folder / "record").write_bytes(world.env.backend.cdn.get(file.url))
    assert json.loads(replay(folder / "record", assembly.GAMES, as_json=True))["over"]


async def test_a_private_game_takes_no_more_seats_than_the_game_has(open_world, monkeypatch):
    monkeypatch.setattr(assembly, "GAMES", [*GAMES, SticksUI()])
    async with open_world() as world:
        assert (await world.slash(world.ann, "sticks", private=True)).ids("move")


async def test_a_third_game_that_ends_by_a_resignation_shows_in_the_stats(open_world, monkeypatch):
    monkeypatch.setattr(assembly, "GAMES", [*GAMES, SticksUI()])
    async with open_world() as world:
        await world.start(world.ann, world.bob, game="sticks")
        for player in (world.ann, world.bob, world.ann, world.bob):
            await world.move(player)
        await world.slash(world.bob, "table leave")
        await world.finish(world.ann)
        for player in (world.ann, world.bob):
            assert "Games: 1" in (await world.stats(player)).text
