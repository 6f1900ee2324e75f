"""What a turn of five players costs in requests, and what the table tells meanwhile."""

import pytest

ROWS = [[10], [20], [30], [40]]


@pytest.fixture
async def players(world):
    players = [world.ann, world.bob, world.cy, *world.people("Di", "Ed")]
    await world.start(*players)
    hands = [[1 + seat, 11 + 10 * seat, 91 + seat] for seat in range(5)]
    # The restart costs the table its token.
    await world.arrange(*players, rows=ROWS, hands=hands)
    return players


def own_budget(world):
    return sum(request.path.startswith("/channels/") for request in world.env.http_requests)


def awaited(world):
    return world.table().text.partition("⏳")[2]


@pytest.mark.parametrize(("has_token", "seconds_apart"), [(True, 1), (False, 7)])
async def test_a_brisk_turn_takes_ten_requests_and_one_shows_the_result(
    world, players, has_token, seconds_apart
):
    if has_token:
        await world.slash(world.ann, "table show")
    requests, budget = len(world.env.http_requests), own_budget(world)
    for player in players:
        await world.env.advance_time(seconds_apart)
        await world.tap(player, world.hand(player), world.hand(player).cards[1])
    assert "turn 2" in world.table().text
    assert (len(world.env.http_requests) - requests, own_budget(world) - budget) == (
        10,
        0 if has_token else 1,
    )


async def test_the_table_names_whoever_holds_the_others_up(world, players):
    for player in players[:4]:
        await world.tap(player, world.hand(player), world.hand(player).cards[1])
    await world.env.advance_time(10)
    assert "Ed" in awaited(world) and "Ann" not in awaited(world)


@pytest.mark.parametrize(("seconds", "edits"), [(4, 1), (5, 2)])
async def test_without_a_token_the_table_shows_a_choice_of_row_only_if_it_lasts(
    world, players, seconds, edits
):
    budget = own_budget(world)
    for player in players:
        await world.tap(player, world.hand(player), world.hand(player).cards[player is not world.ann])
    assert "**Ann** must choose a row" in world.hand(world.bob).text
    await world.env.advance_time(seconds)
    assert ("Bob" not in awaited(world)) == (edits == 2)
    await world.tap(world.ann, world.hand(world.ann), "Row 1")
    assert "turn 2" in world.table().text and own_budget(world) - budget == edits


@pytest.mark.parametrize("is_busy", [False, True])
async def test_the_list_of_who_is_awaited_is_never_half_a_minute_behind(world, players, monkeypatch, is_busy):
    world.be_busy(monkeypatch, is_busy)
    for player in players[:4]:
        await world.tap(player, world.hand(player), world.hand(player).cards[1])
        await world.env.advance_time(8)
    assert "Ed" in awaited(world) and "Ann" not in awaited(world)


async def test_a_choice_of_row_is_shown_at_once_if_its_owners_hand_cannot_show_it(world, players):
    await world.tap(world.ann, world.hand(world.ann), world.hand(world.ann).cards[0])
    await world.restart()
    await world.reopen_hands(*players[1:])
    for player in players[1:]:
        await world.tap(player, world.hand(player), world.hand(player).cards[1])
    assert "Ann" in awaited(world) and "Ed" not in awaited(world)


async def test_the_table_never_shows_a_deadline_that_has_passed(world, players):
    await world.env.advance_time(world.live().table.clock.deadline - world.env.now().timestamp() - 2)
    for player in players:
        await world.tap(player, world.hand(player), world.hand(player).cards[player is not world.ann])
    await world.env.advance_time(2)
    assert f"<t:{int(world.live().table.clock.deadline)}:R>" in awaited(world) and "Ed" not in awaited(world)
