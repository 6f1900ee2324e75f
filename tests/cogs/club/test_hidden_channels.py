"""The bot says nothing in public that a channel's permissions keep private."""

import discord
import pytest
from simcord.backend.models import Overwrite

from cogs.cli.demo import speak
from tests.support.clubs import berlin, set_up, wait_until
from tests.support.tournaments import begin, play, refuse_threads, tables
from tests.support.world import refused


def places(world):
    events = world.env.backend.guilds[world.guild.id].scheduled_events.values()
    return [event.entity_metadata["location"] for event in events]


@pytest.mark.parametrize("hidden_from", ["everybody", "one"])
async def test_a_game_night_is_listed_only_while_everybody_can_see_its_channel(world, hidden_from):
    backend, target = world.env.backend, world.cy.id if hidden_from == "one" else world.guild.id
    for each in (world.env.bot.user.id, world.mod.id):
        backend.set_overwrite(
            world.channel.id, Overwrite(each, 1, discord.Permissions(view_channel=True).value)
        )
    await world.deny(target, view_channel=True)
    await set_up(world)
    assert places(world) == []
    await world.deny(target)
    assert places(world) == ["#table"]
    await world.deny(target, view_channel=True)
    assert places(world) == []


@pytest.mark.parametrize(("kind", "listed"), [(11, ["#table › Fridays"]), (12, [])])
async def test_a_game_night_in_a_thread_has_a_place_unless_that_is_private(world, kind, listed):
    world.env.backend.create_thread(world.channel.id, "Fridays", world.env.bot.user.id, type=kind)
    await world.env.settle()
    [world.channel] = world.channel.threads
    if kind == 12:
        world.env.backend.add_thread_member(world.channel.id, world.mod.id)
    await set_up(world)
    assert places(world) == listed


async def test_history_keeps_a_tournaments_name_from_those_who_cannot_see_its_channel(world):
    refuse_threads(world)
    people, elsewhere = [world.ann, world.bob], world.guild.create_text_channel("lounge")
    await begin(world, people, games=1, length=1)
    await play(world, *tables(world), people)
    world.sql("UPDATE tournaments SET document = json_set(document, '$.name', 'Staff party')")
    await world.deny(world.cy.id, view_channel=True)
    for player in (world.ann, world.cy):
        page = await world.tap(player, await world.slash(player, "history", elsewhere), "Tournaments")
        texts = [page.text, (await world.use(player, page, page.options[0]["value"])).text]
        assert ["Staff party" in text for text in texts] == [player is world.ann] * 2


async def test_share_is_refused_where_members_may_not_post(world):
    await world.play_game(world.ann, world.bob)
    stats = await world.stats(world.ann)
    await world.deny(world.ann.id, send_messages=True)
    await refused(world, world.tap(world.ann, stats, "Share"), "does not let you")


async def test_a_server_without_a_language_of_its_own_gets_that_of_whoever_opens_or_sets_up(world):
    speak(world.env, "de", {world.mod.id}, server_too=False)
    club = world.guild.create_text_channel("club")
    await set_up(world, club, time=None)
    await wait_until(world, berlin(1, 1, 8, 1))
    assert world.public(club)[-1].labels == ["Spielen"]
    assert "Mitspielen" in (await world.slash(world.mod, "nimmt")).labels
    assert "Mitspielen" in (await world.slash(world.mod, "tournament open")).labels
    assert "Join" in (await world.slash(world.ann, "nimmt", club)).labels
