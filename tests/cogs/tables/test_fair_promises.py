"""Seeded games in which people leave, stall, idle, kick, end, rejoin and are forgotten.
Some never come, come late, or find that the terms have changed. The games pause, lose access and meet long
outages, after which some people never come back.

What each person did is noted here as they would tell it, and the verdict is held against that.
"""

from collections import Counter
from contextlib import suppress
from math import inf
from random import Random

import pytest

from cogs.core.errors import Refusal
from cogs.tables.flow import clocks, seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.flow.seating import Person
from data import ladders
from data.kinds import InChannel, OfTournament
from data.ladders import RatedGame, Result, Totals
from data.models import Seat, Table
from data.ratings import Skill
from data.tournament_points import points
from games import records
from games.aerger.game import AERGER
from games.nimmt.game import NIMMT

GAMES = [(NIMMT, {"rounds": 2}), (AERGER, {"turns": 8}), (AERGER, {"turns": 6, "teams": "four"})]
MODERATOR, LATECOMER = 8, 9
CASES = [
    *("closed", "played", "cut", "forfeit", "spared", "none", "prevented"),
    *("unplayed", "began late", "took a seat", "took new terms", "refused new terms"),
]


def person(user_id):
    return Person(user_id, f"P{user_id}", "", user_id == MODERATOR)


class Evening:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.game, options = rng.choice(GAMES)
        seats = 4 if "teams" in options else rng.randint(2, 5)
        self.people = list(range(1, rng.randint(1, seats) + 1))
        kind = OfTournament(1, 1) if rng.random() < 0.3 else InChannel()
        self.now = 9000.0
        sitting = [Seat(f"P{each}", each, seen_at=self.now) for each in self.people]
        sitting += [Seat(str(at), level="easy") for at in range(1, seats - len(sitting) + 1)]
        options, host = self.game.options(options, seats), 1 if kind.has_host else None
        self.table = Table(1, 1, 1, self.game.name, options, 60, "easy", "", host, tuple(sitting), kind=kind)
        self.table.seed, self.troubles = str(seed), seed % 2 * 2
        self.state, self.asks, self.log, self.board = None, [], [], None
        self.idle, self.ever_idle, self.resigned, self.wronged = set(), set(), set(), set()
        self.had, self.missed, self.last_turn = Counter(), Counter(), 0
        # Who cannot know that the game is on, the turns that passed so, and who stays away for good.
        self.untold, self.unknown, self.lost = set(), Counter(), set()
        self.paused_at, self.is_blocked = None, False
        # Who has made a move, who made their first after two missed turns, and who must be shown new terms.
        self.moved, self.late, self.unagreed = set(), set(), set()
        if kind.has_host and rng.random() < 0.25:
            self.do(self.change_terms)
        # By person: how many turns they miss before they first look.
        self.comes_after = {
            each: rng.choice([1, 2, 3, 99, 99])
            for each in self.people
            if rng.random() < (0.5 if each in self.unagreed else 0.15)
        }
        self.idle |= set(self.comes_after)
        self.ever_idle |= self.idle
        self.do((lambda change: seating.start(change, person(1))) if kind.has_host else Change.begin)

    def change_terms(self, change):
        change.table.timer = 30
        seating.note_new_terms(change.table)
        self.unagreed = set(self.people[1:])

    @property
    def seated(self):
        return [seat.user_id for seat in self.table.seats if seat.is_person]

    @property
    def is_long_paused(self):
        is_paused = self.table.phase == "paused"
        return is_paused and bool(self.untold & set(self.seated) or self.now - self.paused_at >= 300)

    def surprise(self, people):
        self.untold |= set(people)
        self.idle |= set(people)
        self.ever_idle |= set(people)
        self.lost |= {each for each in people if self.rng.random() < 0.4}
        if people:
            assert self.table.phase != "playing" or self.table.clock.waits_until >= self.now + 600, (
                "nobody is waited for"
            )

    def look(self, who, step):
        """A tap that tells its person that the game is on, and so ends a pause."""
        is_long = self.is_long_paused
        self.do(step)
        self.untold.discard(who)
        self.is_blocked = False
        self.surprise(set(self.seated) - {who} if is_long and self.table.is_open else ())

    def trouble(self):
        table, rng = self.table, self.rng
        if table.phase == "paused":
            self.now += (table.clock.deadline - self.now) * rng.random()
            if self.is_blocked and rng.random() < 0.5:
                is_long, self.is_blocked = self.is_long_paused, False
                self.do(Change.resume)
                self.surprise(self.seated if is_long else ())
        elif rng.random() < 0.3:
            self.do(lambda change: change.pause("access"))
            self.is_blocked = True
        else:
            self.now += (seconds := rng.choice([400, 8 * 3600]))
            self.do(lambda change: change.after_outage(seconds))
            self.surprise(self.seated)

    def do(self, step):
        change = Change(self.game, self.table, self.state, self.asks, self.now)
        step(change)
        change.play_on(lambda seat: True)
        if change.table.phase == "paused" != self.table.phase:
            self.paused_at = self.now
        self.table, self.state, self.asks = change.table, change.state, change.asks
        self.log += change.update.entries
        self.board = self.board or change.update.outcome
        self.last_turn = self.game.turn_number(self.state) if self.state else 0

    def play(self):
        for _ in range(5000):
            if not self.table.is_open:
                return
            with suppress(Refusal):
                is_still = self.table.phase == "paused" or self.untold - self.lost
                chances = (
                    [30, 10 * (self.table.phase == "paused"), 50] if is_still else [4, self.troubles, 96]
                )
                self.rng.choices([self.way_out, self.trouble, self.go_on], chances)[0]()
        raise AssertionError("the game never ends")

    def go_on(self):
        table = self.table
        for who in set(self.seated) - self.untold:
            if self.missed[who] >= self.comes_after.get(who, inf):
                del self.comes_after[who]
                self.idle.discard(who)
                self.look(who, lambda change, who=who: seating.come_back(change, person(who)))
                return
        awaited = [ask for ask in self.asks if ask.awaited and table.phase == "playing"]
        by_computer = [ask for ask in awaited if not table.seats[ask.seat].is_present]
        by_person = [ask for ask in awaited if table.seats[ask.seat].user_id not in self.idle]
        if ask := next(iter(by_computer or by_person), None):
            if not by_computer:
                # Stalling: the answer comes at the last moment.
                self.now = max(self.now, table.clock.deadline - 1)
                self.do(lambda change: seating.come_back(change, person(table.seats[ask.seat].user_id)))
                self.note_move(table.seats[ask.seat])
            self.count([ask], is_missed=bool(by_computer))
            move = self.rng.choice(ask.moves)
            self.do(lambda change: change.play(ask.seat, move, "computer" if by_computer else None))
        else:
            present = {seat.user_id for seat in table.seats if seat.is_present}
            self.count(
                [] if self.untold & set(self.seated) and present <= self.untold else awaited, is_missed=True
            )
            self.untold |= set(self.seated) if self.is_blocked else set()
            self.ever_idle |= self.untold
            self.now = max(self.now, table.clock.deadline)
            self.do(Change.expire)
            assert clocks.next_due(self.table) is None or clocks.next_due(self.table) > self.now

    def note_move(self, seat):
        who = seat.user_id
        assert seat.has_new_terms == (who in self.unagreed - self.moved), "the hand hides changed terms"
        if who not in self.moved and self.missed[who] >= 2 and who not in self.resigned:
            self.late.add(who)
        self.moved.add(who)

    def count(self, asks, is_missed):
        for ask in asks:
            seat = self.table.seats[ask.seat]
            if seat.is_person and not (ask.continues or ask.lapse):
                self.had[seat.user_id] += 1
                self.missed[seat.user_id] += is_missed
                self.unknown[seat.user_id] += is_missed and seat.user_id in self.untold

    def way_out(self):
        table, rng = self.table, self.rng
        seated = [seat.user_id for seat in table.seats if seat.is_person]
        who, boss = rng.choice(seated), rng.choice([table.host_id or MODERATOR, MODERATOR])
        if self.untold & {who, boss} and rng.random() < 0.7:
            if who not in self.lost:
                self.idle.discard(who)
                self.look(who, lambda change: seating.come_back(change, person(who)))
            return
        if self.lost & {who, boss}:
            return
        playing = {table.seats[at].user_id for at in table.voters}
        is_early = self.last_turn <= 3 and "call-off" in table.kind.ways_out
        starters = (self.moved & set(self.people)) - self.late
        is_alone = len(starters) == 1 and len(self.people) < len(table.seats)
        match rng.choice(["leave", "forget", "kick", "end", "finish", "idle", "idle", "idle", "back", "sit"]):
            case "leave" | "forget" as how:
                self.do(lambda change: getattr(ways_out, how)(change, who))
                is_costly = len(seated) > 1 or (is_alone and not is_early) or table.kind.must_finish
                if is_costly and who in self.moved - self.untold:
                    self.resigned.add(who)
                with pytest.raises(Refusal):
                    self.do(lambda change: seating.take_a_seat(change, person(who)))
            case "kick" if who != boss:
                self.do(lambda change: ways_out.kick(change, person(boss), who))
                self.wronged.add(who)
                if who in playing | self.untold and (who in self.moved or table.kind.must_finish):
                    self.resigned.add(boss)
            case "end":
                self.do(lambda change: ways_out.end(change, person(boss)))
                self.wronged |= set(seated) - {boss}
                if not is_early and self.moved and (playing - {boss} or is_alone):
                    self.resigned.add(boss)
            case "finish":
                self.look(boss, lambda change: ways_out.propose_finish(change, person(boss)))
                for each in sorted(set(seated) - self.idle - {boss}):
                    self.look(
                        each, lambda change, each=each: ways_out.vote_on_finish(change, person(each), True)
                    )
            case "idle":
                self.idle.add(who)
                self.ever_idle.add(who)
            case "back":
                self.idle.discard(who)
                self.look(who, lambda change: seating.come_back(change, person(who)))
            case "sit":
                self.do(lambda change: seating.take_a_seat(change, person(LATECOMER)))


@pytest.mark.parametrize("seeds", [range(at, at + 100) for at in range(0, 500, 100)])
def test_every_promise_of_fair_results_holds(seeds):
    seen = Counter()
    for seed in seeds:
        evening = Evening(seed)
        evening.play()
        seen[evening.table.phase] += 1
        if evening.board is None:
            owing = (evening.resigned & evening.moved) - evening.late - {LATECOMER}
            assert not owing or evening.last_turn <= 3, f"{seed}: a loss was dodged"
        else:
            check(evening, seed, seen)
    assert [each for each in CASES if not seen[each]] == []


def check(evening, seed, seen):
    table, game = evening.table, evening.game
    verdict = table.verdict(evening.board)
    earned = dict(zip(verdict.placings, points(verdict.placings), strict=True))
    by_time = sorted(verdict.placings, key=lambda each: each.since)
    placings = {who: next(each for each in by_time if each.seat == who - 1) for who in evening.people}
    if sat_down := [each for each in by_time if each.since and each not in placings.values()]:
        [placings[LATECOMER]] = sat_down
    # Giving a game up is possible only for somebody who has come to it.
    evening.resigned &= evening.moved
    no_shows = placings.keys() - evening.moved
    seen.update(["began late"] * len(evening.late) + ["took a seat"] * (LATECOMER in placings))
    seen.update("refused new terms" if who in no_shows else "took new terms" for who in evening.unagreed)
    results = [Result(who, "", each, {}) for who, each in placings.items() if not each.since]
    moved = ladders.count(RatedGame(1, 1, game.name, 1, 0, verdict.ending, results), {})
    seen.update([verdict.ending, *(word for each in verdict.placings for word in (each.stake, each.exit))])
    untold = {
        who
        for who in evening.untold - evening.resigned
        if verdict.ending != "played"
        or (evening.unknown[who] and 3 * (evening.missed[who] - evening.unknown[who]) <= evening.had[who])
    }
    rated = RatedGame(1, 1, game.name, 1, 0, verdict.ending, results)
    stars = {line: Totals(skill=Skill(90, 1)) for line in rated.lines if line.player in untold | no_shows}
    assert ladders.count(rated, stars) == moved, f"seed {seed}: somebody was rated against a sleeper"
    for who, placing in placings.items():
        about = f"seed {seed}, person {who}"
        before, after = moved.get(placing.seat, (0, 0))
        if who in no_shows:
            assert (placing.stake, placing.has_won) == ("none", False), f"{about} never came"
            assert not earned[placing] and (who == LATECOMER or placing.seat not in moved), about
            continue
        if who == LATECOMER:
            assert placing.stake != "full", f"{about} sat down late"
            continue
        if who in evening.late:
            assert placing.since and placing.stake != "full", f"{about} waited to see how the game goes"
        else:
            assert not placing.since or who in evening.resigned, f"{about} came in time"
        known_missed, known = (
            evening.missed[who] - evening.unknown[who],
            evening.had[who] - evening.unknown[who],
        )
        if who in evening.resigned:
            assert (placing.has_lost, earned[placing]) == (True, 0) and after <= before, f"{about} gained"
            assert placing.place == max(each.place for each in verdict.placings), about
        elif 3 * known_missed > known:
            assert not (placing.has_won or earned[placing]) and after <= before, f"{about} idled"
        if who in untold:
            assert (placing.stake, earned[placing], after) == ("none", None, before), (
                f"{about} could not know"
            )
        elif 3 * known_missed <= known and not (table.is_against_computers and verdict.ending == "abandoned"):
            assert placing.exit != "absent", f"{about} answered whenever they knew"
        if who in evening.wronged - evening.resigned and placing.exit != "absent":
            assert not placing.has_lost and after >= before, f"{about} lost by another's way out"
        if who not in evening.ever_idle | evening.resigned | evening.wronged:
            assert placing.exit in (None, "unopposed", "prevented") and not evening.missed[who], (
                f"{about} answered in time"
            )
    record = records.read(
        records.write(records.Record(game, table.options, [""] * len(table.seats), evening.log)),
        {game.name: game},
    )
    *_, last = records.replay(record)
    assert sorted(each[:3] + each[4:] for each in records.verdict_on(record, last.state).placings) == sorted(
        each[:3] + each[4:] for each in verdict.placings
    ), f"seed {seed}: the record disagrees"
