"""Options, teams, open seats, the next game, and finding one's way back."""

import pytest

from cogs.tables.messages.game_screen import scene_of
from cogs.text.catalogue import Words
from tests.support.world import refused

DAY = 24 * 3600


async def test_the_host_changes_the_game_in_the_lobby_and_sees_its_length(world):
    lobby = await world.slash(world.ann, "nimmt", computers=3)
    await refused(world, world.tap(world.bob, lobby, "Options"), "Only the host")
    panel = await world.tap(world.ann, lobby, "Options")
    for choice in ("2 rounds", "Tactics", "Quick", "Computers: Easy", "Friendly"):
        await world.tap(world.ann, panel, choice)
    assert all(part in lobby.text for part in ("Tactics", "2 rounds", "Easy", "friendly"))
    assert "about 6 minutes" in panel.text
    await world.tap(world.ann, lobby, "Start")
    assert world.live().state.options == {"variant": "tactics", "rounds": 2}
    await refused(world, world.tap(world.ann, panel, "1 round"), "has started")


async def test_a_slow_lobby_is_steered_to_a_week_and_its_host_hears_of_players(world):
    lobby = await world.slash(world.ann, "nimmt", timer=DAY)
    await world.tap(world.bob, lobby, "Join")
    call = world.public()[-1]
    assert call.content.startswith("Your lobby for 6 nimmt! has enough players") and call.labels == ["Start"]
    assert "⚠️" in lobby.text
    await world.tap(world.ann, lobby, "Shorten it")
    assert "1 round" in lobby.text and "⚠️" not in lobby.text
    await world.tap(world.ann, lobby, "Start")
    assert call.id not in [message.id for message in world.public()]


async def test_teams_are_shown_and_chosen_in_the_lobby(world):
    lobby = await world.slash(world.ann, "aerger", teams="four")
    await world.tap(world.bob, lobby, "Join")
    assert "Team 2: **Bob** + *free*" in lobby.text
    await world.tap(world.bob, lobby, "Switch team")
    for label in ("Add computer", "Add computer", "Start"):
        await world.tap(world.ann, lobby, label)
    assert [seat.user_id for seat in world.live().table.seats] == [world.ann.id, None, world.bob.id, None]


@pytest.mark.parametrize(
    ("variant", "warning"), [("classic", "is not rated for you"), ("buffalo", "a win will not count")]
)
async def test_a_latecomer_is_told_what_the_game_counts_for_until_their_first_turn(world, variant, warning):
    table = await world.start(world.ann, computers=1, variant=variant)
    hand = await world.tap(world.bob, table, "Take a seat")
    assert warning in hand.text and "came late" not in world.hand(world.ann).text
    await world.play_until(lambda: world.live().state.turn > 2, world.ann, world.bob)
    assert "came late" not in hand.text


async def test_a_latecomer_takes_a_leavers_seat_unrated_and_the_leaver_still_loses(world):
    table = await world.start(world.ann, world.bob, computers=1, rounds=1)
    await world.move(world.bob)
    await world.slash(world.bob, "table leave")
    await refused(world, world.tap(world.bob, table, "Take a seat"), "You have left")
    assert (await world.tap(world.cy, table, "Take a seat")).cards
    await refused(world, world.tap(world.cy, table, "Take a seat"), "playing already")
    await world.restart()
    await world.reopen_hands(world.ann, world.cy)
    await world.finish(world.ann, world.cy)
    assert world.sql("SELECT name FROM standings WHERE period = 'all' ORDER BY rating") == [
        ("Bob",),
        ("Ann",),
    ]
    assert {"in": 2} in world.log()


async def test_a_busy_channel_offers_a_thread_and_the_parent_leads_there(world):
    await world.start(world.ann, world.bob)
    refusal = await world.slash(world.cy, "aerger", computers=1)
    await world.tap(world.cy, refusal, "New table in a thread")
    [thread] = world.channel.threads
    assert (world.live(thread).table.game, len(world.live(thread).table.seats)) == ("aerger", 2)
    await refused(world, world.slash(world.cy, "hand"), f"/{thread.id}/")


async def test_a_hosts_new_command_replaces_a_lobby_that_holds_only_them(world):
    old = await world.slash(world.ann, "nimmt", computers=2)
    assert "Join" in (await world.slash(world.ann, "aerger")).labels
    assert world.is_deleted(old)


async def test_my_games_lists_those_that_await_me_first(world):
    other = world.guild.create_text_channel("other")
    await refused(world, world.slash(world.ann, "games"), "no open game")
    await world.start(world.ann, world.bob)
    await world.move(world.ann)
    await world.start(world.ann, world.cy, channel=other, timer=DAY)
    text = (await world.slash(world.ann, "games")).text
    assert text.index(str(other.id)) < text.index("Your move") < text.index(str(world.channel.id))


async def test_an_old_hand_says_that_it_has_moved(world):
    await world.start(world.ann, world.bob)
    old = world.hand(world.ann)
    assert len((await world.tap(world.ann, old, "⬇️")).cards) == 10
    assert (old.labels, "has moved" in old.text) == (["My hand"], True)


async def test_a_warning_goes_with_its_question(world):
    await world.start(world.ann, world.bob)
    await world.arrange(
        world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[5, 6, 9], [7, 8, 10]], turn=8
    )
    hand = world.hand(world.ann)
    for _ in range(2):
        await world.tap(world.ann, hand, 5)
    assert "⚠️" in hand.text
    await world.move(world.bob)
    assert "⚠️" not in hand.text


async def test_whoever_is_back_is_told_who_picked_and_the_table_is_told_too(world):
    table = await world.start(world.ann, world.bob)
    await world.arrange(world.ann, world.bob, rows=[[1], [2], [3], [4]])
    for _ in range(2):
        await world.move(world.bob)
        await world.env.advance_time(60)
    hand = await world.tap(world.ann, table, "I'm back")
    assert "A computer picked" in hand.text
    assert ("Ann is back" in table.text, "is away" in table.text) == (True, False)


async def test_a_host_who_leaves_as_the_last_one_awaited_is_told_of_with_the_new_host(world):
    table = await world.start(world.ann, world.bob)
    await world.move(world.bob)
    await world.slash(world.ann, "table leave")
    assert "Ann has left" in table.text and "passed to Bob" in table.text


async def test_every_name_is_visible_isolated_and_found_in_the_picture(world):
    nicks = ("שרה 7", "\u2800", "Zoë 🎮", "Дима", "山田花子", "Mia ツ")
    players = [
        world.guild.add_member(world.env.create_user(f"user{at}"), nick=nick) for at, nick in enumerate(nicks)
    ]
    await world.start(*players, game="aerger")
    assert "\u2068שרה 7 \\(user0\\)\u2069" in scene_of(world.live(), Words(), None).names
    tags = scene_of(world.live(), Words(), None).tags
    assert all(
        part in tag for part, tag in zip(("user0", "user1", "Zoë", "Дима", "user4", "Mia"), tags, strict=True)
    )


async def test_the_username_stays_beside_a_name_in_the_standings(world):
    player = world.guild.add_member(world.env.create_user("hanako"), nick="山田花子")
    await world.play_game(player, world.bob)
    await world.restart()
    assert "hanako" in (await world.slash(player, "leaderboard")).text
