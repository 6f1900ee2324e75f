"""A tournament from its sign-up to its podium."""

import discord
import pytest

from cogs.tournaments.podium import Tier
from tests.support.tournaments import (
    begin,
    board,
    pay,
    play,
    points,
    refuse_threads,
    results,
    seated_at,
    sign_up,
    stored,
    table_of,
    tables,
)
from tests.support.world import refused


@pytest.mark.parametrize(("count", "sizes"), [(2, [2]), (11, [6, 5]), (14, [5, 5, 4])])
async def test_a_tournament_with_a_latecomer_a_leaver_and_restarts(world, count, sizes):
    people = world.people("=1+1", *(f"P{number}" for number in range(1, count)))
    leaver, late, everyone = people[1], world.ann, [*people, world.ann]
    message = await begin(world, people)
    assert [len(live.table.seats) for live in tables(world)] == sizes
    assert all(f"<#{live.table.channel_id}>" in message.text for live in tables(world))
    await world.tap(late, message, "Join")
    await world.slash(leaver, "table leave")
    for game in range(3):
        seated = [player for live in tables(world) for player in seated_at(live, everyone)]
        assert (late in seated, leaver in seated) == (game > 0, False)
        for live in tables(world):
            await play(world, live, everyone)
        await world.restart()
        await world.env.advance_time(25)
    podium = board(world)
    assert "🏆" in podium.text and podium.picture and podium.id == world.public()[-1].id
    assert ("**Champion**" in podium.text) == (len(sizes) > 1)
    rows = await results(world)
    assert (len(rows), rows["Ann"]["game 1"], "'=1+1" in rows) == (count + 1, "", True)
    assert (rows["P1"]["place"], rows["P1"]["points"]) == ("", "0")
    assert "**Tournaments:** 1" in (await world.stats(late)).text
    history = await world.slash(world.bob, "history")
    await world.tap(world.bob, history, "Tournaments")
    assert (await world.use(world.bob, history, history.options[0]["value"])).picture == podium.picture
    await world.tap(late, await world.slash(late, "forget-me"), "Confirm")
    assert str(late.id) not in world.dump()


async def test_the_most_points_win_and_the_next_game_is_seated_by_them(world):
    refuse_threads(world)
    people = world.people(*"ABCDEFGHIJKL")
    await begin(world, people, games=2, seats=4, length=1)
    assert "No table has a result yet" in (await world.tap(world.ann, board(world), "Standings")).text
    assert "🥇" not in board(world).text
    await world.tap(world.ann, board(world), "Join")
    first = [seated_at(live, people) for live in tables(world)]
    for live, order in zip(tables(world), first, strict=True):
        hands = await play(world, live, people, order)
    assert "**+66.7** points, 66.7 in all" in hands[order[1]].text
    await world.env.advance_time(20)
    everyone = [*people, world.ann]
    top, middle, bottom = (seated_at(live, everyone) for live in tables(world))
    assert {order[0] for order in first} <= set(top) and world.ann in bottom
    assert not {order[3] for order in first} & set(top)
    champion = first[0][0]
    for live, seated in zip(tables(world), (top, middle, bottom), strict=True):
        hands = await play(world, live, everyone, sorted(seated, key=lambda each: each is not champion))
        assert champion not in seated or "**+100** points, 200 in all" in hands[champion].text
    assert f"🏆 **{champion.name}** wins!" in board(world).text
    assert world.sql("SELECT user_id FROM tournament_places WHERE place = 1") == [(champion.id,)]


async def test_a_tournament_in_which_nobody_plays_has_no_winner(world):
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, timer=15, length=1)
    await world.env.advance_time(600)
    assert "no winner, because nobody played" in board(world).text
    assert world.sql("SELECT place FROM tournament_places UNION ALL SELECT 1 FROM standings WHERE wins") == []
    assert world.sql("SELECT DISTINCT earned FROM achievements WHERE earned != ''") == []


async def test_whoever_answers_in_time_finishes_however_long_the_others_have_waited(world):
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=1, timer=15)
    quick, slow = tables(world)
    await play(world, quick, people)
    dawdler, absent = seated_at(slow, people)
    hand = await world.slash(dawdler, "hand")
    while slow.table.is_open:
        await world.env.advance_time(14)
        if hand.ids("move") and "You picked" not in hand.text:
            await world.use(dawdler, hand, hand.ids("move")[0])
    earned = await points(world)
    assert (slow.table.play.ending, len(slow.state.rounds)) == ("played", 2)
    assert (earned[dawdler.name], earned[absent.name]) == (100, 0)


async def test_a_table_that_everybody_leaves_is_played_out_so_idling_earns_nothing(world):
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=2, timer=15, length=1)
    played, deserted = tables(world)
    absent = seated_at(deserted, people)
    await play(world, played, people)
    await world.env.advance_time(60 + 30 + 30)
    earned = await points(world)
    assert [earned[each.name] for each in absent] == [0, 0]
    [word] = [each for each in world.public() if "not there for enough of game 1" in each.text]
    assert all(f"<@{each.id}>" in word.text for each in absent)
    await world.restart()
    await world.tap(absent[0], word, "Join")
    await world.env.advance_time(30)
    [live] = tables(world)
    assert set(seated_at(live, people)) == set(people) - {absent[1]}
    assert sum("not there for enough" in each.text for each in world.public()) == 1


async def test_leaving_at_the_first_turn_protects_no_lead(world):
    await begin(world, [world.ann, world.bob], games=2, length=1)
    await play(world, *tables(world), [world.ann, world.bob], [world.ann, world.bob])
    await world.env.advance_time(20)
    for player in (world.ann, world.bob):
        await world.slash(player, "table leave")
    assert await points(world) == {"Ann": 100, "Bob": 0}
    assert (await results(world))["Ann"]["game 2"] == "0"


async def test_whoever_leaves_their_table_and_joins_again_has_a_seat_in_the_next_game(world):
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, length=1)
    await refused(world, world.tap(world.ann, board(world), "Join"), "seated in the next game")
    await world.slash(world.ann, "table leave")
    assert "seated in the next game" in (await world.tap(world.ann, board(world), "Join")).text
    await play(world, *tables(world), people)
    await world.env.advance_time(20)
    assert table_of(world, world.ann) and (await points(world))["Ann"] == 0


async def test_leave_in_mid_game_asks_about_this_table_too(world):
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, length=1)
    [live] = tables(world)
    stays, goes = [await world.tap(each, board(world), "Leave") for each in people[:2]]
    assert "Leave the table that you are at, too?" in stays.text
    await world.tap(world.bob, goes, "Confirm")
    assert set(seated_at(live, people)) == {world.ann, world.cy}
    await play(world, live, people, [world.ann, world.cy])
    assert await points(world) == {"Ann": 100, "Cy": 50, "Bob": 0}


async def void(world, table_id):
    page = await world.slash(world.mod, "history")
    await world.forge(world.mod, page, f"hn:void-now:{table_id}")


async def test_voiding_a_game_corrects_the_podium_the_stats_and_the_achievements(world):
    people = world.people(*"ABCDEFGH")
    await begin(world, people, games=1, seats=4, length=1)
    (voided, cheats), (honest, others) = [(live, seated_at(live, people)) for live in tables(world)]
    await play(world, voided, people, cheats)
    await play(world, honest, people, others)
    await world.env.advance_time(100)
    assert "share the win" in board(world).text and not world.documents
    assert "Champion" in (await world.stats(cheats[0])).text
    await void(world, voided.table.id)
    assert f"🏆 **{others[0].name}** wins!" in board(world).text
    assert set(await points(world)) == {each.name for each in others}
    assert "has counted for you yet" in (await world.stats(cheats[0])).text
    assert "won: 1" in (await world.stats(others[0])).text
    await void(world, honest.table.id)
    assert "no winner, because its games are void" in board(world).text
    assert world.sql("SELECT DISTINCT games, earned FROM achievements") == [(0, "")]


async def test_a_table_that_a_moderator_calls_off_is_dealt_again_once(world):
    refuse_threads(world)
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=1, length=1)
    played, lost = tables(world)
    await play(world, played, people)
    for is_dealt_again in (True, False):
        watching = await world.tap(world.mod, board(world), "Watch")
        await world.tap(world.mod, watching, "Call off")
        await world.tap(world.mod, watching, "Confirm")
        again = [seated_at(live, people) for live in tables(world)]
        assert again == [seated_at(lost, people)] * is_dealt_again
    earned = await points(world)
    assert [earned[each.name] for each in seated_at(lost, people)] == [50, 50]


async def test_all_who_share_the_win_are_on_the_one_podium(world):
    people = world.people(*"ABCDEFGH")
    await begin(world, people, games=1, seats=2, length=1)
    winners = [seated_at(live, people)[0] for live in tables(world)]
    shown = world.env.bot.get_cog("TournamentDirectory").find(stored(world).id)
    for live, winner in zip(tables(world), winners, strict=True):
        await play(world, live, people, [winner])
    assert shown.message.shown.picture.subject == (
        Tier(1, 100, tuple(sorted(each.name for each in winners))),
    )
    podium = board(world)
    await world.restart()
    await world.env.advance_time(100)
    assert [each.id for each in world.public() if "share the win" in each.text] == [podium.id]


async def test_it_starts_by_itself_with_the_organisers_options(world):
    message = await sign_up(world, [world.ann, world.bob], starts_in=5)
    await refused(world, world.tap(world.ann, message, "Start"), "Only the organiser")
    panel = await world.tap(world.mod, message, "Options")
    for choice in ("A game: 5 rounds", "Nichts als Ärger", "1 game", "A game: 15 turns each"):
        await world.tap(world.mod, panel, choice)
    assert "15 turns each" in message.text
    await world.restart()
    await world.env.advance_time(300)
    [live] = tables(world)
    assert (live.state.options["turns"], live.table.clock.time_up_at) == (15, None)
    assert str(live.table.channel_id) in (await world.tap(world.ann, board(world), "My table")).text
    await refused(world, world.slash(world.ann, "table end"), "has no host")


async def test_an_organiser_who_plays_gains_nothing_by_kicking(world):
    people = [world.mod, world.ann, world.bob]
    await begin(world, people, length=1)
    await play(world, *tables(world), people, people)
    await pay(
        world, world.mod, await world.slash(world.mod, "tournament kick", player=world.bob), "your place"
    )
    assert (await results(world))["Mod"]["place"] == "3"
    await refused(world, world.tap(world.bob, board(world), "Join"), "cannot rejoin")
    await world.tap(world.bob, await world.slash(world.bob, "forget-me"), "Confirm")
    await refused(world, world.tap(world.bob, board(world), "Join"), "asked to be forgotten")
    assert str(world.bob.id) not in world.dump()


async def test_an_organiser_who_ends_it_while_leading_counts_as_last(world):
    people = [world.mod, world.ann, world.bob]
    await begin(world, people, length=1)
    await play(world, *tables(world), people, people)
    await world.tap(world.mod, await world.slash(world.mod, "tournament end"), "Confirm")
    assert "**Ann** wins" in board(world).text
    assert world.sql("SELECT place FROM tournament_places WHERE user_id = ?", world.mod.id) == [(3,)]


async def test_an_organiser_who_plays_removes_a_no_show_for_free(world):
    people = [world.mod, world.ann, world.bob]
    await begin(world, people, games=1, length=1, timer=15)
    [live], hands = tables(world), {each: await world.slash(each, "hand") for each in people[:2]}
    while not live.table.seats[live.table.seat_of(world.bob.id)].away:
        for player, hand in hands.items():
            await world.use(player, hand, hand.ids("move")[0]) if hand.ids("move") else None
        await world.env.advance_time(15)
    assert "not be seated again" in (await world.slash(world.mod, "tournament kick", player=world.bob)).text
    assert "lost their seat" in (await world.slash(world.mod, "table kick", player=world.bob)).text
    await play(world, live, people, people)
    assert "**Mod** wins" in board(world).text


async def test_a_no_show_gets_no_points_and_their_opponent_gets_them_all_but_no_rating(world):
    refuse_threads(world)
    people = world.people(*"ABCD")
    await begin(world, people, seats=2, games=1, length=1, timer=15)
    played, other = tables(world)
    there, no_show = seated_at(other, people)
    await play(world, played, people, seated_at(played, people))
    hand = await world.slash(there, "hand")
    while other.table.is_open:
        await world.use(there, hand, hand.ids("move")[0])
        await world.env.advance_time(15)
    rows = await results(world)
    assert [(rows[each.name]["points"], rows[each.name]["place"] != "") for each in (there, no_show)] == [
        ("100", True),
        ("0", False),
    ]
    rated = {name for (name,) in world.sql("SELECT name FROM standings WHERE games")}
    assert rated == {each.name for each in seated_at(played, people)}


async def test_whoever_leaves_before_their_first_move_is_not_called_back_and_holds_nobody_up(world):
    people = [world.ann, world.bob, world.cy]
    await begin(world, people, length=1)
    await world.slash(world.cy, "table leave")
    await play(world, *tables(world), people)
    await world.env.advance_time(21)
    assert set(seated_at(*tables(world), people)) == {world.ann, world.bob} and world.pings(world.cy) == []


async def test_what_cannot_work_is_refused_at_the_start(world):
    denied = {world.guild.me: discord.PermissionOverwrite(send_messages=False)}
    silent = world.guild.create_text_channel("silent", overwrites=denied)
    await refused(world, world.slash(world.ann, "tournament open", silent), "Send Messages")
    await refused(world, world.slash(world.ann, "tournament open", game="aerger", seats=7), "6 seats")
    message = await sign_up(world, [world.ann])
    await refused(world, world.slash(world.ann, "tournament open"), "already")
    await refused(world, world.tap(world.mod, message, "Start"), "two people")
    await world.env.advance_time(7 * 24 * 3600)
    assert stored(world).phase == "closed" and world.public() == []


async def test_a_moderator_who_joins_late_is_no_neutral_party(world):
    people, price = [world.ann, world.bob], "you give up your place"
    await begin(world, people, length=1)
    [live] = tables(world)
    await world.tap(world.mod, board(world), "Join")
    await refused(world, world.slash(world.mod, "tournament kick", player=world.ann), price)
    for route in (
        f"end:{live.table.id}",
        f"kick:{live.table.id}:{world.ann.id}",
        f"tournament-end:{stored(world).id}",
    ):
        await refused(world, world.forge(world.mod, board(world), f"hn:{route}"), price)
    await play(world, live, people)
    await refused(world, world.forge(world.mod, board(world), f"hn:void-now:{live.table.id}"), price)


async def test_whoever_removes_a_player_as_a_neutral_party_counts_as_last_if_they_join(world):
    people = [world.mod, world.bob, world.cy]
    await sign_up(world, [world.ann, *people[1:]], games=1, length=1)
    assert "not be seated again" in (await world.slash(world.mod, "tournament kick", player=world.ann)).text
    assert "count as last" in (await world.tap(world.mod, board(world), "Join")).text
    await world.tap(world.mod, board(world), "Start")
    await play(world, *tables(world), people, people)
    assert "**Bob** wins" in board(world).text and (await results(world))["Mod"]["place"] == "3"


async def test_ending_a_sign_up_is_confirmed_and_told_and_its_message_goes(world):
    message = await sign_up(world, [world.ann, world.mod])
    question = await world.slash(world.mod, "tournament end")
    assert "Call this tournament off?" in question.text and "give up" not in question.text
    assert "Join" in message.labels
    await world.tap(world.mod, question, "Confirm")
    [call] = world.public()
    assert "is called off" in call.text and f"<@{world.ann.id}>" in call.text and not world.pings(world.mod)


async def test_being_forgotten_frees_a_place_in_the_sign_up(world):
    await sign_up(world, [world.ann])
    await world.tap(world.ann, await world.slash(world.ann, "forget-me"), "Confirm")
    assert stored(world).entrants == []
