"""Seeded series in which organisers use every power, among no-shows and latecomers.

Mod plays every evening, Ida only the first, and Ned never. The test says for itself what is decisive.
"""

from collections import Counter
from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.support.clubs import BERLIN, evenings, plain_role, roles_of, set_up
from tests.support.tournaments import near_the_end, refuse_threads, seated_at, stored, tables

HOUR, TIMER, EVENINGS = 3600, 60, 3
MOSCOW = ZoneInfo("Europe/Moscow")
PLANS = ["terms", "move", "delay", "rezone", "counting", "start_early", "kick"]
STAGES = {
    "far": [*PLANS, "skip"],
    "near": [*PLANS, "terms", "move", "rezone"],
    "called": ["terms", "move", "delay", "delay", "skip", "kick"],
    "playing": ["kick", "kick_at_table", "call_off", "pause", "end"],
    "break": ["void", "void", "pause", "start_next", "end"],
}


class Season:
    def __init__(self, world, seed):
        self.world, self.rng, self.zone = world, Random(seed), BERLIN
        moderators = [plain_role(world, "Admin", manage_messages=True, manage_guild=True)]
        self.ida, self.ned = (
            world.guild.add_member(world.env.create_user(name), roles=moderators) for name in ("Ida", "Ned")
        )
        self.no_show, self.late, *self.rivals = world.people("Nil", "Late", *"ABC")
        self.people = [world.mod, self.ida, self.no_show, self.late, *self.rivals]
        self.role = plain_role(world)
        # What everybody should have in the series, and who has ever had a place in it.
        self.points, self.placed = Counter(), set()
        self.held = 0

    @property
    def evening(self):
        return next(each for each in evenings(self.world) if each.id == self.id)

    async def open(self, follows_series):
        world, self.follows_series = self.world, follows_series
        refuse_threads(world)
        options = await set_up(world, role=self.role)
        for choice in ("2 games", "A game: 1 round", *["Weekly, 8 evenings"] * (not follows_series)):
            await world.tap(world.mod, options, choice)
        if follows_series:
            await world.tap(world.mod, await world.slash(world.mod, "club"), "For the series")
        self.source = options
        # So that the first evening is days away.
        await self.tap(world.mod, f"tournament-set:{stored(world).id}:202601052000:1")

    async def tap(self, player, route):
        return await self.world.forge(player, self.source, f"hn:{route}")

    async def until(self, seconds_before):
        world = self.world
        await world.env.advance_time(
            max(0, self.evening.starts_at - seconds_before - world.env.now().timestamp())
        )

    async def hold_an_evening(self):
        world, self.id = self.world, stored(self.world).id
        self.stepped_in, self.kicked = set(), set()
        self.joined = [world.mod, self.no_show, *self.rivals, *[self.ida] * (not self.held)]
        for player in self.joined:
            await self.tap(player, f"tournament-join:{self.id}")
        await world.env.advance_time(60)
        for stage, before in (("far", 7 * 24 * HOUR), ("near", 5 * HOUR), ("called", 600)):
            if self.evening.is_open:
                await self.until(before)
                await self.use_a_power(stage)
        if self.evening.is_open:
            await self.until(240)
            for player in self.joined:
                await self.tap(player, f"tournament-check-in:{self.id}")
            await self.until(-3)
            await self.tap(self.late, f"tournament-join:{self.id}")
            await self.use_a_power("playing")
            await self.play_a_game()
        if self.evening.is_open:
            await self.use_a_power("break")
        if self.evening.is_open:
            if not tables(world):
                await self.until(-3)
            assert self.late in [each for live in tables(world) for each in seated_at(live, self.people)]
            await self.play_a_game()
        await world.env.advance_time(5)
        await self.check()

    async def play_a_game(self):
        """The organisers win where they play, so only the rule keeps them from the top."""
        world = self.world
        for live in tables(world):
            there = [each for each in seated_at(live, self.people) if each is not self.no_show]
            seat = live.table.seat_of(self.no_show.id)
            if seat is not None:
                await self.play_until(live, there, lambda live=live, seat=seat: live.table.seats[seat].away)
            await near_the_end(world, live, there)
            await self.play_until(live, there, lambda live=live: not live.table.is_open)

    async def play_until(self, live, there, is_done):
        world = self.world
        hands = {each: await world.slash(each, "hand") for each in there}
        while not is_done():
            awaited = {ask.seat for ask in live.asks if ask.awaited}
            if player := next((each for each in there if live.table.seat_of(each.id) in awaited), None):
                await world.use(player, hands[player], hands[player].ids("move")[0])
            else:
                await world.env.advance_time(TIMER)

    async def use_a_power(self, stage):
        world, self.stage = self.world, stage
        for _ in range(2 if stage in ("far", "near") else 1):
            # The first evening builds the stakes up.
            actor = self.rng.choice([world.mod, world.mod, self.ida, self.ned] if self.held else [self.ned])
            power = self.rng.choice(
                [each for each in STAGES[stage] if self.held or each not in ("end", "skip")]
            )
            if self.evening.is_open:
                await getattr(self, power)(actor)

    async def do(self, actor, route, is_decisive):
        world, before = self.world, self.world.dump()
        plays = actor in self.joined and actor not in self.stepped_in
        has_stake = plays or self.points[actor] > 0 or self.role.id in roles_of(world, actor)
        answer = await self.tap(actor, route)
        is_asked = answer is not None and "you give up" in answer.text
        if is_decisive and has_stake:
            assert is_asked, f"{actor.name} was not asked before {route}"
        elif not is_decisive or actor is self.ned:
            assert not is_asked, f"{actor.name} was asked before {route}"
        if is_asked:
            assert world.dump() == before and answer.id_of("Confirm") == f"hn:{route}:sure"
            await world.tap(actor, answer, "Confirm")
        if is_decisive:
            self.stepped_in.add(actor)
            self.points[actor] = 0
            assert self.role.id not in roles_of(world, actor), route

    async def terms(self, actor):
        route = f"tournament-switch:{self.id}:rated:{int(not self.evening.terms.rated)}"
        await self.do(actor, route, self.stage != "far")

    async def move_by(self, actor, is_decisive, **by):
        start = datetime.fromtimestamp(self.evening.starts_at, self.zone) + timedelta(**by)
        await self.do(
            actor, f"tournament-set:{self.id}:{start:%Y%m%d%H%M}:{self.rng.randrange(2)}", is_decisive
        )
        assert self.evening.starts_at == start.timestamp()

    async def move(self, actor):
        await self.move_by(actor, self.stage != "far", hours=2)

    async def delay(self, actor):
        await self.move_by(actor, False, minutes=10)

    async def rezone(self, actor):
        self.zone, keeps_the_clock = MOSCOW if self.zone is BERLIN else BERLIN, self.rng.randrange(2)
        await self.do(
            actor, f"club-zone:{self.zone.key}:{keeps_the_clock}", keeps_the_clock and self.stage != "far"
        )

    async def counting(self, actor):
        [(length,)] = self.world.sql("SELECT json_extract(document, '$.evenings') FROM series")
        await self.do(actor, f"series-length:{self.id}:{0 if length else 8}", self.held > 0)

    async def start_early(self, actor):
        unheard = self.placed - {*self.joined, *self.stepped_in, actor}
        await self.do(actor, f"tournament-start-early:{self.id}:1", bool(unheard))
        assert tables(self.world) == []

    async def skip(self, actor):
        await self.do(actor, f"tournament-skip:{self.id}:1", self.stage == "called")
        assert not self.evening.is_open

    async def kick(self, actor):
        if len(self.kicked) < 2:
            self.kicked.add(
                victim := self.rng.choice([each for each in self.rivals if each not in self.kicked])
            )
            await self.do(actor, f"tournament-kick:{self.id}:{victim.id}", True)

    async def kick_at_table(self, actor):
        live = tables(self.world)[0]
        for victim in [each for each in seated_at(live, self.people) if each in self.rivals][:1]:
            await self.do(actor, f"kick:{live.table.id}:{victim.id}", True)
            assert victim not in seated_at(live, self.people)

    async def call_off(self, actor):
        live = tables(self.world)[0]
        await self.do(actor, f"end:{live.table.id}", True)
        assert not live.table.is_open

    async def pause(self, actor):
        for on in (1, 0):
            await self.do(actor, f"tournament-pause:{self.id}:{on}", False)

    async def start_next(self, actor):
        await self.do(actor, f"tournament-next:{self.id}:2", False)
        assert tables(self.world)

    async def void(self, actor):
        table_id = self.evening.games[0][-1].table_id
        await self.do(actor, f"void-now:{table_id}", True)
        assert self.world.sql("SELECT void FROM games WHERE table_id = ?", table_id) == [(1,)]

    async def end(self, actor):
        await self.do(actor, f"tournament-end:{self.id}", True)

    async def check(self):
        world, evening, store = self.world, self.evening, self.world.services.store
        assert not evening.is_open
        by_id = {each.id: each for each in self.people}
        standings = (await store.tournaments.scored(evening)).standings
        lines = {by_id[evening.entrants[line.entrant].user_id]: line for line in standings if line.place}
        fair = {player: line for player, line in lines.items() if player not in self.stepped_in}
        assert all(line.place > 1 for player, line in lines.items() if player in self.stepped_in)
        best = max((line.points for line in fair.values()), default=None)
        assert not fair or any(line.place == 1 and line.points == best for line in fair.values())
        self.held += bool(lines)
        self.placed |= set(lines)
        self.points.update({player: line.points for player, line in fair.items()})
        table = await store.series.table(evening.series_id, world.guild.id)
        assert {line.name: line.points for line in table.lines if line.points} == pytest.approx(
            {player.name: points for player, points in self.points.items() if points}
        )
        holders = {each for each in self.people if self.role.id in roles_of(world, each)}
        assert not holders & self.stepped_in
        if fair and not self.follows_series:
            assert holders == {player for player, line in fair.items() if line.place == 1}
        assert self.no_show not in lines
        assert world.sql("SELECT * FROM standings WHERE user_id = ? AND games", self.no_show.id) == []


@pytest.mark.parametrize("seed", range(8))
async def test_no_decisive_power_pays_and_no_harmless_one_costs(world, seed):
    season = Season(world, seed)
    await season.open(follows_series=seed % 2)
    for _ in range(EVENINGS):
        await season.hold_an_evening()
