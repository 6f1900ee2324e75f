"""Seeded tournaments in which people leave, stall, idle, kick, rejoin, are forgotten and meet outages.

The organiser pauses and starts games early, and after a long stop some people never come back.
"""

from collections import Counter
from random import Random

import pytest

from tests.support.outages import OUTAGES
from tests.support.tournaments import begin, board, refuse_threads, results, seated_at, stored, tables

TIMER = 20


class Night:
    def __init__(self, world, monkeypatch, seed):
        self.world, self.monkeypatch, self.rng = world, monkeypatch, Random(seed)
        self.people = world.people(*"ABCDEF")
        # The first always answers, though only just in time. The second never does.
        self.steady, self.no_show, *self.others = self.people
        self.idle = {self.no_show}
        # (name, game) of each game that somebody walked out of.
        self.resigned = set()
        # By name: the game during which they went to bed for good, while the bot could not be played.
        self.asleep, self.long_stops = {}, 2

    async def run(self, **options):
        world = self.world
        await begin(world, self.people, games=2, seats=3, timer=TIMER, **options)
        for _ in range(400):
            if not stored(world).is_open:
                return
            if self.rng.random() < 0.3:
                await self.mischief(self.rng.choice(self.others))
            await self.answer(self.others)
            await world.env.advance_time(TIMER - 6)
            await self.answer([self.steady])
            await self.skip_a_long_wait()
        raise AssertionError("the tournament never ends")

    async def skip_a_long_wait(self):
        """The steady player stays awake, and looks in just before it ends."""
        ends = [live.table.clock.deadline for live in tables(self.world)] or [
            stored(self.world).starts_at or 0
        ]
        if (seconds := min(ends) - self.world.env.now().timestamp()) > 2 * TIMER + 60:
            await self.world.env.advance_time(seconds - 5)
            await self.answer([self.steady])

    async def stop_for_long(self, player):
        world, self.long_stops = self.world, self.long_stops - 1
        if player in self.others and len(self.others) > 1 and player not in self.idle:
            self.others.remove(player)
            self.asleep[player.name] = len(stored(world).games)
        match self.rng.choice(["down", "access", "pause"] if not tables(world) else ["down", "access"]):
            case "down":
                await world.restart(down_for=8 * 3600)
            case "access":
                await world.deny(world.env.bot.user.id, view_channel=True)
                await world.env.advance_time(8 * 3600)
                await world.deny(world.env.bot.user.id)
            case "pause":
                await world.forge(world.mod, board(world), f"hn:tournament-pause:{stored(world).id}:1")
                await world.env.advance_time(8 * 3600)
                await world.forge(world.mod, board(world), f"hn:tournament-next:{stored(world).id}:2")
                assert not tables(world)
                await world.forge(world.mod, board(world), f"hn:tournament-pause:{stored(world).id}:0")
        await self.answer([self.steady])

    async def answer(self, players):
        for live in tables(self.world):
            for player in seated_at(live, self.people) * 3:
                seat = live.table.seat_of(player.id)
                ask = next((each for each in live.asks if each.awaited and each.seat == seat), None)
                if (ask or seat in live.table.unaware) and player in players and player not in self.idle:
                    hand = await self.world.slash(player, "hand")
                    if ask:
                        await self.world.use(player, hand, hand.ids("move")[0])

    async def mischief(self, player):
        world, tournament = self.world, stored(self.world)
        is_seated = any(player in seated_at(live, self.people) for live in tables(world))
        how = self.rng.choice(
            ["leave", "forget", "kick", "idle", "join", "join", "outage", "restart", "night"]
        )
        if any(live.table.seat_of(player.id) in live.table.unaware for live in tables(world)):
            return
        if how in ("leave", "forget") and is_seated:
            self.resigned.add((player.name, len(tournament.games)))
        match how:
            case "leave":
                await world.slash(player, "table leave")
            case "forget":
                await world.forge(player, board(world), f"hn:forget:{player.id}")
            case "kick":
                question = await world.slash(world.mod, "table kick", player=player)
                if question.labels:
                    await world.tap(world.mod, question, "Confirm")
            case "idle":
                self.idle ^= {player}
            case "join":
                await world.forge(player, board(world), f"hn:tournament-join:{tournament.id}")
            case "outage":
                async with self.rng.choice(OUTAGES)(world, self.monkeypatch):
                    await world.env.advance_time(120)
                await self.answer([self.steady])
            case "restart":
                await world.restart(down_for=100)
            case "night" if self.long_stops:
                await self.stop_for_long(player)


@pytest.mark.parametrize("seed", range(6))
async def test_every_promise_of_fair_results_holds_in_a_tournament(world, monkeypatch, seed):
    if seed % 2:
        refuse_threads(world)
    night = Night(world, monkeypatch, seed)
    await night.run(**({"game": "aerger", "length": 15} if seed == 5 else {"length": 1}))
    rows = await results(world)
    assert rows["B"]["place"] == ""
    for name, game in night.asleep.items():
        exits = [
            exit for (exit,) in world.sql("SELECT exit FROM results WHERE name = ? ORDER BY table_id", name)
        ]
        assert "absent" not in exits[game:], f"{name} lost a game in their sleep"
    assert all(float(rows[name][f"game {game}"]) == 0 for name, game in night.resigned if name in rows)
    own = world.sql("SELECT exit, ending FROM results JOIN games USING (table_id) WHERE name = 'A'")
    assert len(own) == 2 and set(own) <= {(None, "played"), ("unopposed", "played")}
    places = dict(world.sql("SELECT user_id, place FROM tournament_places"))
    by_name = {each.name: str(places.get(each.id, "")) for each in night.people if each.name in rows}
    assert by_name == {name: rows[name]["place"] for name in by_name}
    wins = Counter(name for (name,) in world.sql("SELECT name FROM results WHERE place = 1 AND user_id"))
    assert all(int(rows[name]["wins"]) == wins[name] for name in by_name)
    best = max(float(row["points"]) for row in rows.values())
    assert all(float(row["points"]) == best for row in rows.values() if row["place"] == "1")
