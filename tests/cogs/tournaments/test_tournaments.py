import csv
import io

import discord
import pytest

from data.tournament import Tournament
from tests.support.tournaments import at_play, begin, play, seated_at, sign_up
from tests.support.world import refused


def stored(world):
    [(document,)] = world.sql("SELECT document FROM tournaments")
    return Tournament.from_document(document)


@pytest.mark.parametrize(("count", "sizes"), [(2, [2]), (11, [6, 5]), (14, [5, 5, 4])])
async def test_a_tournament_with_a_latecomer_a_leaver_and_restarts(world, count, sizes):
    people = world.people("=1+1", *(f"P{number}" for number in range(1, count)))
    leaver, late, everyone = people[1], world.ann, [*people, world.ann]
    message = await begin(world, people)
    assert sorted((len(world.live(thread).table.seats) for thread in at_play(world)), reverse=True) == sizes
    assert all(f"<#{thread.id}>" in message.text for thread in at_play(world))
    await world.tap(late, message, "Join")
    await world.slash(leaver, "table leave", next(t for t in at_play(world) if seated_at(world, t, [leaver])))
    for game in range(3):
        seated = [player for thread in at_play(world) for player in seated_at(world, thread, everyone)]
        assert (late in seated, leaver in seated) == (game > 0, False)
        for thread in at_play(world):
            await play(world, thread, everyone)
        await world.restart()
        await world.env.advance_time(25)
    podium = world.table()
    assert "🏆" in podium.text and podium.picture and podium.id != message.id
    assert ("**Champion**" in podium.text) == (len(sizes) > 1)
    assert len({thread.name for thread in world.channel.threads}) == 3 * len(sizes)
    [file] = (await world.tap(world.bob, podium, "Download CSV")).attachments
    rows = {
        row["name"]: row
        for row in csv.DictReader(io.StringIO(world.env.backend.cdn.get(file.url).decode("utf-8-sig")))
    }
    assert (len(rows), rows["P1"]["points"], rows["Ann"]["game 1"], "'=1+1" in rows) == (
        count + 1,
        "0",
        "",
        True,
    )
    assert "**Tournaments:** 1" in (await world.slash(late, "stats")).text
    history = await world.slash(world.bob, "history")
    await world.tap(world.bob, history, "Tournaments")
    assert (await world.use(world.bob, history, history.options[0]["value"])).picture == podium.picture
    await world.tap(late, await world.slash(late, "forget-me"), "Confirm")
    assert str(late.id) not in world.dump()


async def test_neither_a_deleted_nor_a_deserted_table_holds_up_the_rest(world):
    people = world.people(*"ABCDEF")
    message = await begin(world, people, seats=2, games=2, timer=15)
    played, deleted, deserted = at_play(world)
    absent = seated_at(world, deserted, people)
    await play(world, played, people)
    with world.env.time_context():
        await world.env.bot.get_channel(deleted.id).delete()
    await world.env.advance_time(200)
    assert sorted(pairing.points for pairing in stored(world).rounds[0])[0] == [0, 0]
    assert "Game 2 of 2" in message.text
    assert {entrant.user_id for entrant in stored(world).entrants if not entrant.is_in} >= {
        each.id for each in absent
    }
    assert len(stored(world).rounds[1]) == 2


async def test_a_table_that_drags_on_is_stopped(world):
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=1, timer=15)
    quick, slow = at_play(world)
    await play(world, quick, people)
    players = seated_at(world, slow, people)
    for player in players:
        await world.slash(player, "hand", slow)
    for _ in range(17):
        for player in players * bool(world.live(slow)):
            await world.move(player, slow)
        await world.env.advance_time(14)
    assert "Cut short" in world.table(slow).text
    assert stored(world).phase == "finished"


async def test_a_crash_halfway_through_the_threads_doubles_none(world):
    message = await sign_up(world, world.people(*"ABCDEF"), seats=2)
    world.env.inject_error("POST", "/channels/*/threads", status=500, times=2)
    await world.tap(world.mod, message, "Start")
    assert len(world.channel.threads) == 1
    await world.restart()
    assert len(at_play(world)) == len(world.channel.threads) == 3


async def test_it_starts_by_itself_with_the_organisers_options(world):
    message = await sign_up(world, [world.ann, world.bob], starts_in=5)
    await refused(world, world.tap(world.ann, message, "Start"), "Only the organiser")
    panel = await world.tap(world.mod, message, "Options")
    for choice in ("Nichts als Ärger", "1 game"):
        await world.tap(world.mod, panel, choice)
    await world.restart()
    await world.env.advance_time(300)
    [thread] = at_play(world)
    assert world.live(thread).state.options["minutes"] == 15
    assert str(thread.id) in (await world.tap(world.ann, message, "My table")).text
    await refused(world, world.slash(world.ann, "table end", thread), "Only the host")


async def test_an_organiser_who_plays_gains_nothing_by_kicking_or_ending(world):
    people = [world.mod, world.ann, world.bob]
    await begin(world, people)
    await play(world, at_play(world)[0], people)
    await world.tap(world.mod, await world.slash(world.mod, "tournament kick", player=world.bob), "Confirm")
    await refused(world, world.tap(world.bob, world.table(), "Join"), "cannot rejoin")
    await world.tap(world.mod, await world.slash(world.mod, "tournament end"), "Confirm")
    assert world.sql("SELECT place FROM tournament_places WHERE user_id = ?", world.mod.id) == [(3,)]


async def test_what_cannot_work_is_refused_at_the_start(world):
    denied = {world.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
    plain = world.guild.create_text_channel("plain", overwrites=denied)
    await refused(world, world.slash(world.ann, "tournament open", plain), "Create Public Threads")
    await refused(world, world.slash(world.ann, "tournament open", game="aerger", seats=7), "6 seats")
    message = await sign_up(world, [world.ann])
    await refused(world, world.slash(world.ann, "tournament open"), "already")
    await refused(world, world.tap(world.mod, message, "Start"), "two people")
    await world.env.advance_time(7 * 24 * 3600)
    assert "closed without a result" in message.text
