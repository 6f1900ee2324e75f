"""/challenge: one attempt each, the board, Compare, and the return challenge."""

import re

import pytest

from cogs.deals import deal
from tests.support.world import play_privately, refused

DAY = 86_400


@pytest.fixture(autouse=True)
def quick_rivals(monkeypatch):
    """The daily deal's tests play against the experts."""
    monkeypatch.setattr(deal, "REQUEST", deal.REQUEST._replace(level="easy"))
    monkeypatch.setattr(deal, "par", len)


async def play(world, player, board, choose=lambda moves: moves[0]):
    return await play_privately(world, player, await world.tap(player, board, "Play"), choose)


def score_in(hand):
    return int(re.search(r"Challenge: (\d+)", hand.text)[1])


async def test_friends_get_the_same_cards_days_apart_and_the_message_becomes_the_board(world):
    board = await world.slash(world.ann, "challenge")
    cards = (await world.tap(world.ann, board, "Play")).cards
    assert "Begun: Ann" in board.text
    own = score_in(await play(world, world.ann, board))
    await world.restart(down_for=3 * DAY)
    assert (await world.tap(world.bob, await world.slash(world.bob, "games"), "Play")).cards == cards
    hand = await world.slash(world.bob, "hand")
    assert score_in(await play_privately(world, world.bob, hand, lambda moves: moves[0])) == own
    assert f"**#1 Ann** · {own} 🐮\n**#1 Bob** · {own} 🐮" in board.text
    assert "chose the same" in (await world.tap(world.bob, hand, "Compare")).text
    assert world.sql("SELECT * FROM standings") == world.sql("SELECT * FROM dailies") == []
    other = await world.slash(world.ann, "challenge")
    assert (await world.tap(world.ann, other, "Play")).cards != cards


async def test_compare_shows_where_picks_parted_and_only_to_those_who_have_finished(world):
    board = await world.slash(world.ann, "challenge")
    await play(world, world.ann, board)
    await refused(world, world.tap(world.bob, board, "Compare"), "Finish your own")
    hand = await world.tap(world.bob, board, "Play")
    cards = hand.cards
    [(anns,)] = world.sql("SELECT table_id FROM games")
    for forged in (board.id_of("Compare")[:-1] + str(anns), f"hn:record:{anns}", f"hn:last-step:{anns}"):
        answer = await world.forge(world.bob, board, forged)
        assert "↔" not in answer.text and answer.alt is None and not answer.attachments
    await play_privately(world, world.bob, hand, lambda moves: moves[-1 if len(moves) == 8 else 0])
    compared = await world.tap(world.bob, board, "Compare")
    assert "differ in **turn 3**" in compared.text and compared.alt
    assert f"` 2` {cards[1]}" in compared.text
    assert re.search(rf"` 3` {cards[-1]}\b.* ↔ {cards[2]}\b", compared.text)


async def test_an_attempt_cannot_be_left_doubled_or_repeated(world):
    board = await world.slash(world.ann, "challenge")
    for _ in range(3):
        world.send_tap(world.ann, board, board.id_of("Play"))
    await world.env.settle()
    [(table_id,)] = world.sql("SELECT id FROM tables")
    for way_out in ("leave-game", "discard-now", "end"):
        await refused(world, world.forge(world.ann, board, f"hn:{way_out}:{table_id}"), "not possible")
    world.sql("UPDATE tables SET phase = 'set_aside'")
    await world.restart()
    assert "not finished in time" in (await world.tap(world.ann, board, "Play")).text


async def test_being_forgotten_takes_the_name_from_the_board_and_gives_no_second_attempt(world):
    board = await world.slash(world.ann, "challenge")
    await play(world, world.ann, board)
    await world.tap(world.bob, board, "Play")
    for player in (world.ann, world.bob):
        await world.forget(player)
        assert str(player.id) not in world.dump() and player.name not in board.text
        await world.restart()
        assert "before you asked to be forgotten" in (await world.tap(player, board, "Play")).text
    await world.env.advance_time(7 * DAY + 1)
    assert world.sql("SELECT * FROM deal_bars") == []


async def test_after_a_week_the_board_is_final(world):
    board = await world.slash(world.ann, "challenge")
    play_id = board.id_of("Play")
    await play(world, world.ann, board)
    await world.env.advance_time(6 * DAY)
    late = await world.tap(world.bob, board, "Play")
    await world.env.advance_time(DAY + 1)
    assert "Not finished: Bob" in board.text and board.labels == ["Compare"]
    final = board.text
    assert "not finished in time" in (await play_privately(world, world.bob, late)).text
    await refused(world, world.forge(world.cy, board, play_id), "is over")
    requests = len(world.env.http_requests)
    await world.restart()
    assert not any("/channels/" in each.path for each in world.env.http_requests[requests:])
    assert "Nobody else" in (await world.tap(world.ann, board, "Compare")).text and board.text == final


async def test_a_return_challenge_is_one_tap_calls_the_others_and_is_sent_once(world):
    board = await world.slash(world.ann, "challenge")
    hands = [await play(world, player, board) for player in (world.ann, world.bob)]
    await refused(world, world.forge(world.cy, board, hands[0].id_of("Return")), "those who played")
    for _ in range(2):
        world.send_tap(world.ann, hands[0], hands[0].id_of("Return"))
    await world.env.settle()
    [second] = [each for each in world.public() if "Ann returns" in each.text and not each.content]
    [call] = world.pings(world.bob)
    await refused(world, world.tap(world.bob, hands[1], "Return challenge"), "out already")
    assert len((await world.tap(world.bob, call, "Play")).cards) == 10
    assert "Begun: Bob" in second.text and world.pings(world.bob) == world.pings(world.ann) == []


async def test_a_challenge_in_a_hidden_channel_is_neither_listed_nor_played_from_outside(world):
    hidden = world.guild.create_text_channel("hidden")
    board = await world.slash(world.ann, "challenge", hidden)
    await world.deny(world.bob.id, hidden, view_channel=True)
    games = await world.slash(world.bob, "games")
    assert "Play" not in games.labels
    await refused(world, world.forge(world.bob, games, board.id_of("Play")), "is over")


async def test_a_challenge_whose_answer_was_lost_is_posted_all_the_same(world):
    world.env.inject_error("POST", "/interactions/*/*/callback", status=503)
    world.send_command(world.ann, "challenge")
    await world.env.advance_time(60)
    assert ["Play" in each.labels for each in world.public()] == [True]


async def test_one_person_has_twenty_open_challenges_at_most(world):
    for number in range(20):
        await world.slash(world.ann, "challenge", world.guild.create_text_channel(f"room-{number}"))
        await world.env.advance_time(1)
    await refused(world, world.slash(world.ann, "challenge"), "20 open challenges")
    assert "Play" in (await world.slash(world.bob, "challenge")).labels


async def test_one_member_has_one_unanswered_board_in_a_channel_and_it_goes_if_nobody_plays(world):
    for _ in range(5):
        await world.slash(world.ann, "challenge")
    assert len(world.public()) == 1
    await world.env.advance_time(7 * DAY + 1)
    assert world.public() == []


async def test_an_attempt_shows_the_boards_deadline_in_the_hand_and_under_games(world):
    board = await world.slash(world.ann, "challenge")
    [deadline] = re.findall(r"<t:\d+:R>", board.text)
    await world.env.advance_time(6.5 * DAY)
    hand = await world.tap(world.bob, board, "Play")
    assert deadline in hand.text
    assert re.findall(r"<t:\d+:R>", (await world.slash(world.bob, "games")).text) == [deadline]
    await world.env.advance_time(DAY)
    assert "no longer counts" in (await world.slash(world.bob, "games")).text


async def test_games_reaches_every_open_challenge_and_the_most_urgent_first(world):
    hosts = world.people(*(f"Host{number}" for number in range(6)))
    for host in hosts:
        await world.slash(host, "challenge")
        await world.env.advance_time(60)
    games = await world.slash(world.bob, "games")
    first = games.text
    await world.use(world.bob, games, games.ids("games-page")[-1])
    assert re.findall(r"Host\d", first + games.text) == [host.name for host in hosts]
