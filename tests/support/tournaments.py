"""Running a tournament in SimCord's world."""

import asyncio
import csv
import io

from data.tournament import Tournament


def refuse_threads(world, status=403, code=50013):
    world.env.inject_error("POST", "/channels/*/threads", status=status, code=code, times=None)


async def sign_up(world, people, length=None, organiser=None, **options):
    organiser = organiser or world.mod
    message = await world.slash(organiser, "tournament open", **options)
    if length:
        await world.tap(organiser, await world.tap(organiser, message, "Options"), f"A game: {length}")
    for player in people:
        await world.tap(player, message, "Join")
    return message


async def begin(world, people, **options):
    message = await sign_up(world, people, **options)
    await world.tap(options.get("organiser", world.mod), message, "Start")
    await world.env.advance_time(3)
    return board(world)


def board(world):
    """The tournament's message, wherever it has been posted last."""
    return [each for each in world.public() if each.text.lstrip().startswith("## ")][-1]


def stored(world):
    """The newest."""
    [(document,)] = world.sql("SELECT document FROM tournaments ORDER BY id DESC LIMIT 1")
    return Tournament.from_document(document)


def tables(world):
    """Those at play, in the order of the standings that they were seated by."""
    by_id = world.by_id
    return [by_id[each.table_id] for each in stored(world).tables_at_play if each.table_id in by_id]


def table_of(world, player):
    return next(live for live in tables(world) if live.table.seat_of(player.id) is not None)


def seated_at(live, people):
    by_id = {player.id: player for player in people}
    return [by_id[seat.user_id] for seat in live.table.seats if seat.is_person]


def channel_of(world, live):
    return next((each for each in world.channel.threads if each.id == live.table.channel_id), world.channel)


async def computers_done(live):
    """SimCord waits only for work that it set off itself."""
    async with asyncio.timeout(60):
        while live.awaits_only_computers:
            await asyncio.sleep(0.01)


async def near_the_end(world, live, order=None):
    """Skip to the last turn of the table's game of 6 nimmt!.

    `order` fixes the result, the winner first. Those who are not in it tie for last place.
    """
    async with world.change(live) as change:
        while change.game.turn_number(change.state) < 10 * live.table.options["rounds"] - 1:
            ask = next(ask for ask in change.asks if ask.awaited)
            is_away = change.table.seats[ask.seat].away
            change.play(ask.seat, world.rng.choice(ask.moves), "computer" if is_away else None)
        if order:
            places = {player.id: at for at, player in enumerate(order)}
            seats = range(len(live.table.seats))
            change.state.scores = [100 * places.get(seat.user_id, len(order)) for seat in live.table.seats]
            change.state.rows = [[1], [20], [40], [60]]
            change.state.hands = [
                [2 + 20 * (at % 4) + 2 * (at // 4) + card for card in (0, 1)] for at in seats
            ]
            change.state.picks = [None] * len(seats)
            change.asks = change.game.asks(change.state)
    await computers_done(live)


async def play(world, live, people, order=None, channel=None):
    """Play the last turn from the hands."""
    players, channel = seated_at(live, people), channel or channel_of(world, live)
    await near_the_end(world, live, order)
    source = next(each for each in world.public(channel) if each.labels)
    hands = {
        player: await world.forge(player, source, f"hn:hand:{live.table.id}", channel=channel)
        for player in players
    }
    while live.table.is_open:
        [ask, *_] = [ask for ask in live.asks if ask.awaited]
        [player] = [each for each in players if live.table.seat_of(each.id) == ask.seat]
        before = live.table.play.log_length
        await world.use(player, hands[player], hands[player].ids("move")[0])
        assert live.table.play.log_length > before, hands[player].text
    return hands


async def results(world):
    """By name: the line of the CSV."""
    page = await world.tap(world.mod, board(world), "Standings")
    [file] = (await world.tap(world.mod, page, "Download CSV")).attachments
    text = world.env.backend.cdn.get(file.url).decode("utf-8-sig")
    return {row["name"]: row for row in csv.DictReader(io.StringIO(text))}


async def points(world):
    return {name: float(row["points"]) for name, row in (await results(world)).items()}


async def pay(world, organiser, question, price):
    """Confirms a question that names this price."""
    assert f"you give up {price}" in question.text and question.id_of("Confirm").endswith(":sure"), (
        question.text
    )
    return await world.tap(organiser, question, "Confirm")
