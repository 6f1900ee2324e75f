"""Nobody is seated on terms that they did not see, and a friend's seat is kept."""

import pytest

from tests.support.world import refused

HOUR = 3600


def seated(world, channel=None):
    return [seat.name for seat in world.live(channel).table.seats]


def is_waiting(lobby):
    return "Start" in lobby.labels


async def choose(world, host, lobby, *choices):
    panel = await world.tap(host, lobby, "Options")
    for choice in choices:
        await world.tap(host, panel, choice)


async def wish(world, player):
    await world.tap(player, await world.slash(player, "games"), "Tell me about games")


async def test_a_rematch_waits_for_somebody_who_missed_turns_but_finished(world):
    table = await world.start(world.ann, world.bob, world.cy, rounds=1)
    await world.play_until(lambda: world.live().state.turn > 1, world.ann, world.bob, world.cy)
    while world.live().state.turn <= 5:
        await world.move(world.ann) or await world.move(world.bob) or await world.env.advance_time(60)
    await world.tap(world.cy, table, "I'm back")
    final = await world.finish(world.ann, world.bob, world.cy)
    lobby = await world.tap(world.ann, final, "Rematch")
    await world.tap(world.bob, final, "Rematch")
    assert is_waiting(lobby) and f"It starts with <@{world.cy.id}>" in lobby.text
    await world.tap(world.cy, final, "Rematch")
    assert len(world.hand(world.cy).cards) == 10


async def test_rematch_shows_changed_terms_first_and_then_leads_to_an_ordinary_lobby(world):
    final = await world.play_game(world.ann, world.bob, rounds=1, rated=False)
    lobby = await world.tap(world.ann, final, "Rematch")
    await choose(world, world.ann, lobby, "5 rounds", "Rated")
    shown = await world.tap(world.bob, final, "Rematch")
    assert "Join on these terms?" in shown.text and "5 rounds" in shown.text and seated(world) == ["Ann"]
    await world.tap(world.bob, shown, "Join")
    assert seated(world) == ["Ann", "Bob"] and is_waiting(lobby) and "The host starts" in lobby.text


async def test_an_offer_whose_terms_have_changed_shows_the_new_ones_first(world):
    lobby = await world.slash(world.ann, "nimmt", rounds=1)
    offer = await world.slash(world.bob, "games")
    await choose(world, world.ann, lobby, "5 rounds")
    shown = await world.tap(world.bob, offer, "Join")
    assert "5 rounds" in shown.text and seated(world) == ["Ann"]
    await world.tap(world.bob, shown, "Join")
    assert seated(world) == ["Ann", "Bob"]


@pytest.mark.parametrize("choice", ["Quick", "Rated", "5 rounds"])
async def test_terms_that_changed_under_a_seat_stay_in_the_hand_until_the_first_move(world, choice):
    lobby = await world.slash(world.ann, "nimmt", timer=300, rated=False)
    await world.tap(world.bob, lobby, "Join")
    await choose(world, world.ann, lobby, choice)
    await world.tap(world.ann, lobby, "Start")
    await world.restart()
    await world.reopen_hands(world.ann, world.bob)
    assert ["terms have changed" in world.hand(each).text for each in (world.ann, world.bob)] == [False, True]
    await world.play_until(lambda: world.live().state.turn > 1, world.ann, world.bob)
    assert "terms have changed" not in world.hand(world.bob).text


async def test_a_rematch_with_other_people_waits_for_its_host(world):
    await world.start(world.ann, world.bob, rounds=1)
    await world.play_until(lambda: world.live().state.turn > 4, world.ann, world.bob)
    await world.slash(world.bob, "table leave")
    lobby = await world.tap(world.ann, await world.finish(world.ann), "Rematch")
    await world.invite(world.ann, lobby, world.cy, world.mod)
    await world.tap(world.cy, lobby, "Join")
    assert is_waiting(lobby) and "The host starts" in lobby.text


async def test_not_this_time_is_answered_and_takes_the_name_from_the_call(world):
    final = await world.play_game(world.ann, world.bob, world.cy)
    lobby = await world.tap(world.ann, final, "Rematch")
    await world.env.advance_time(50)
    call = world.pings(world.cy)[-1]
    assert "does not wait for you" in (await world.tap(world.cy, call, "Not this time")).text
    assert world.pings(world.cy) == [] and f"<@{world.bob.id}>" in call.text
    await world.tap(world.bob, call, "Join")
    assert is_waiting(lobby) and "The host starts" in lobby.text


async def test_a_kick_from_the_lobby_carries_over_to_the_rematch(world):
    lobby = await world.slash(world.ann, "nimmt", rounds=1)
    for player in (world.bob, world.cy):
        await world.tap(player, lobby, "Join")
    await world.slash(world.ann, "table kick", player=world.cy)
    await world.tap(world.ann, lobby, "Start")
    final = await world.finish(world.ann, world.bob)
    again = await world.tap(world.ann, final, "Rematch")
    await world.forget(world.cy)
    for message, label in ((final, "Rematch"), (again, "Join")):
        assert (await world.tap(world.cy, message, label)).ephemeral and seated(world) == ["Ann"]


async def test_the_seats_of_invited_friends_are_kept_until_the_invitation_is_stale(world):
    dee, eve = world.people("Dee", "Eve")
    for stranger in (dee, eve):
        await wish(world, stranger)
    lobby = await world.slash(world.ann, "nimmt")
    await choose(world, world.ann, lobby, "Starts by itself with 3")
    await world.invite(world.ann, lobby, world.bob, world.cy)
    await world.env.advance_time(300)
    assert world.calls_to(dee) == world.calls_to(eve) == []
    assert "Join" not in (await world.slash(dee, "games")).labels
    await refused(world, world.tap(dee, lobby, "Join"), "kept for invited friends")
    await world.tap(world.bob, lobby, "Join")
    await world.restart()
    await world.env.advance_time(310)
    await world.tap(dee, world.pings(dee)[0], "Join")
    assert seated(world) == ["Ann", "Bob", "Dee"]


async def test_a_quick_game_takes_its_players_out_of_other_quick_lobbies_only(world):
    quick, slow = (world.guild.create_text_channel(name) for name in ("quick", "slow"))
    for channel, timer in ((quick, 60), (slow, 12 * HOUR)):
        await world.tap(world.bob, await world.slash(world.cy, "nimmt", channel, timer=timer), "Join")
    await world.start(world.ann, world.bob)
    assert (seated(world, quick), seated(world, slow)) == (["Cy"], ["Cy", "Bob"])


async def test_a_wish_is_called_to_a_lobby_that_was_waiting_before_it(world):
    await world.slash(world.ann, "nimmt")
    await world.env.advance_time(120)
    await wish(world, world.bob)
    await world.env.advance_time(1)
    assert len(world.calls_to(world.bob)) == 1


async def test_a_friend_who_sits_down_and_leaves_does_not_save_a_lone_player_from_a_loss(world):
    table = await world.start(world.ann, computers=2, rounds=1)
    await world.play_until(lambda: world.live().state.turn > 4, world.ann)
    await world.tap(world.bob, table, "Take a seat")
    await world.slash(world.bob, "table leave")
    await world.tap(world.ann, await world.slash(world.ann, "table end"), "Confirm")
    assert world.sql("SELECT stake FROM results WHERE name = 'Ann'") == [("forfeit",)]


async def test_the_invitations_of_somebody_who_is_kicked_keep_no_seat(world):
    lobby = await world.slash(world.ann, "aerger", timer=43200)
    await world.tap(world.cy, lobby, "Join")
    await world.invite(world.cy, lobby, *world.people(*"DEFGHI"))
    await world.tap(world.bob, lobby, "Join")
    assert world.live().table.seat_of(world.bob.id) is None
    await world.slash(world.ann, "table kick", player=world.cy)
    await world.tap(world.bob, lobby, "Join")
    assert world.live().table.seat_of(world.bob.id) is not None


@pytest.mark.parametrize("answer", ["Not this time", "No invitations", "Avoid Ann"])
async def test_an_invitation_that_is_turned_down_keeps_no_seat(world, answer):
    lobby = await world.slash(world.ann, "nimmt")
    await world.tap(world.ann, await world.tap(world.ann, lobby, "Options"), "Starts by itself with 2")
    await world.invite(world.ann, lobby, world.bob)
    await world.tap(world.bob, world.pings(world.bob)[-1], answer)
    await world.tap(world.cy, lobby, "Join")
    assert world.live().table.seat_of(world.cy.id) is not None
