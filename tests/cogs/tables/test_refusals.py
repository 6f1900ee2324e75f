"""Everything that can refuse a request is checked before anything is ended or replaced."""

import pytest

from tests.support.world import refused

TOO_MANY = {"variant": "buffalo", "computers": 8}


async def paused(world, *players, **options):
    await world.start(*players, timer=15, **options)
    while world.live().state.turn < 5:
        await world.move(players[0]) or await world.move(players[-1]) or await world.env.advance_time(15)
    while world.live().table.phase == "playing":
        await world.env.advance_time(15)


@pytest.mark.parametrize("private", [False, True])
async def test_a_table_that_cannot_be_had_is_refused_before_a_paused_game_is_asked_about(world, private):
    await paused(world, world.ann, world.bob)
    await refused(world, world.slash(world.ann, "nimmt", private=private, **TOO_MANY), "5 computers at most")


async def test_it_leaves_ones_own_lobby_and_makes_no_thread(world):
    await world.slash(world.ann, "nimmt")
    await refused(world, world.slash(world.ann, "nimmt", **TOO_MANY), "5 computers at most")
    await world.services.store.settings.change_server(world.guild.id, own_thread=True)
    await refused(world, world.slash(world.ann, "nimmt", **TOO_MANY), "5 computers at most")
    assert world.channel.threads == []


async def test_a_confirmation_that_is_refused_ends_nothing_and_can_be_tapped_again(world):
    await paused(world, world.ann, world.bob)
    question = await world.slash(world.ann, "aerger")
    settings = world.services.store.settings
    await settings.change_server(world.guild.id, channels=(world.guild.create_text_channel("other").id,))
    await refused(world, world.tap(world.ann, question, "Confirm"), "games are played in")
    await settings.change_server(world.guild.id, channels=())
    await world.tap(world.ann, question, "Confirm")
    assert world.live().table.game == "aerger"


@pytest.mark.parametrize("who", ["cy", "ann"])
async def test_a_team_that_is_away_loses_whoever_replaces_its_game(world, who):
    await paused(world, world.ann, world.bob, variant="buffalo")
    player = getattr(world, who)
    await world.tap(player, await world.slash(player, "nimmt"), "Confirm")
    for each in (world.ann, world.bob):
        assert "0 of 1 won" in (await world.stats(each)).text
