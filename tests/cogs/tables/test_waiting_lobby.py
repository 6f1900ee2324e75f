"""A lobby waits for its people, starts by itself, and can be found."""

from tests.support.world import refused

HOUR = 3600


async def test_a_lobby_waits_for_an_evening_but_holds_its_channel_for_a_quarter_of_an_hour(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.tap(world.bob, lobby, "Join")
    assert (await world.slash(world.cy, "aerger")).labels == ["Join", "New table in a thread"]
    await world.env.advance_time(3 * HOUR)
    question = await world.slash(world.cy, "aerger")
    assert "Join" in lobby.labels and question.labels[:2] == ["Join", "Confirm: open mine"]
    await world.tap(world.mod, lobby, "Join")
    await refused(world, world.tap(world.cy, question, "Confirm"), "has a table already")
    await world.env.advance_time(15 * 60)
    await world.tap(world.cy, question, "Confirm")
    assert world.live().table.game == "aerger"


async def test_a_lobby_starts_by_itself_and_calls_those_who_are_not_looking(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.tap(world.ann, await world.tap(world.ann, lobby, "Options"), "Starts by itself with 3")
    await world.restart(down_for=HOUR)
    await world.tap(world.bob, lobby, "Join")
    assert "It starts with 3 people" in lobby.text and "**Ann** · host · 💤" in lobby.text
    assert world.pings(world.ann) == []
    await world.tap(world.cy, lobby, "Join")
    for player in (world.bob, world.cy):
        await world.move(player)
    await world.env.advance_time(31)
    assert [len(world.pings(each)) for each in (world.ann, world.bob, world.cy)] == [1, 0, 0]
    await world.tap(world.ann, world.pings(world.ann)[0], "My hand")
    assert await world.move(world.ann) and all("by" not in entry for entry in world.log())


async def test_teams_that_are_not_full_do_not_start_by_themselves(world):
    lobby = await world.slash(world.ann, "aerger", teams="four")
    await world.tap(world.ann, await world.tap(world.ann, lobby, "Options"), "Starts by itself with 2")
    await world.tap(world.bob, lobby, "Join")
    assert [seat.name for seat in world.live().table.seats] == ["Ann", "Bob"] and "Join" in lobby.labels


async def test_a_guest_starts_once_the_host_has_stayed_away_for_five_minutes(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.env.advance_time(30)
    await world.tap(world.bob, lobby, "Join")
    await world.env.advance_time(170)
    assert "enough players" in world.pings(world.ann)[0].text
    await refused(world, world.tap(world.bob, lobby, "Start"), "Only the host")
    await world.env.advance_time(100)
    await refused(world, world.tap(world.cy, lobby, "Start"), "no seat")
    await refused(world, world.tap(world.bob, lobby, "Options"), "Only the host")
    await world.tap(world.bob, lobby, "Start")
    await world.env.advance_time(31)
    assert len(world.hand(world.bob).cards) == 10 and "My hand" in world.pings(world.ann)[0].labels


async def test_somebody_who_joins_and_looks_away_is_called_once_in_their_first_turn(world):
    await world.start(world.ann, world.bob)
    await world.env.advance_time(31)
    [call] = world.pings(world.bob)
    assert world.pings(world.ann) == []
    for _ in range(2):
        await world.move(world.ann)
        await world.env.advance_time(60 - 31 * (world.live().state.turn == 1))
    assert [each.id for each in world.pings(world.bob)] == [call.id]
    await world.move(world.bob, hand=await world.tap(world.bob, call, "My hand"))
    assert world.pings(world.bob) == [] and world.live().table.seats[1].is_present


async def test_a_rematch_starts_when_all_have_tapped_and_calls_only_those_who_have_not(world):
    final = await world.play_game(world.ann, world.bob, world.cy, rounds=1, computers=1)
    lobby = await world.tap(world.bob, final, "Rematch")
    await world.tap(world.ann, world.hand(world.ann), "Rematch")
    assert f"It starts with <@{world.cy.id}>" in lobby.text
    await world.env.advance_time(50)
    [call] = [each for each in world.public() if each.content]
    assert call.content.startswith("Bob wants a rematch") and call.content.endswith(f"\n<@{world.cy.id}>")
    await world.tap(world.cy, call, "Join")
    assert len(world.live().table.seats) == 4
    assert all(len(world.hand(each).cards) == 10 for each in (world.ann, world.bob, world.cy))


async def test_a_rematch_against_computers_is_one_tap(world):
    final = await world.play_game(world.ann, rounds=1, computers=1)
    assert len((await world.tap(world.ann, final, "Rematch")).cards) == 10


async def test_a_lobby_next_door_is_offered_to_those_who_can_see_it(world):
    other = world.guild.create_text_channel("other")
    await world.slash(world.ann, "aerger", other)
    await world.deny(world.cy.id, other, view_channel=True)
    offer = await world.slash(world.bob, "nimmt")
    assert offer.labels == ["Join", "Open my own"] and world.live() is None
    assert "Join" not in (await world.slash(world.cy, "games")).labels
    await refused(world, world.forge(world.cy, offer, offer.id_of("Join")), "over")
    await world.tap(world.bob, offer, "Join")
    await world.tap(world.mod, await world.slash(world.mod, "games"), "Join")
    assert [seat.name for seat in world.live(other).table.seats] == ["Ann", "Bob", "Mod"]
    assert "Start" in (await world.slash(world.cy, "nimmt")).labels


async def test_a_lobby_offers_named_paces_and_no_week_that_it_cannot_keep(world):
    lobby = await world.slash(world.ann, "nimmt", variant="logic", computers=3)
    options = await world.tap(world.ann, lobby, "Options")
    assert sum("a turn" in option["label"] for option in options.options) == 5
    await world.tap(world.ann, options, "Over days")
    assert (world.live().table.timer, "⚠️" in lobby.text) == (12 * HOUR, True)
    assert "Shorten it" not in lobby.labels
