"""A short life of each type of document, again and again, with each of its requests failing once in turn."""

import re
import shutil
from collections import Counter
from datetime import timedelta
from itertools import count
from typing import ClassVar

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from cogs.core.messages.delivery import Call
from cogs.deals import deal
from cogs.tables.messages import calls as table_calls
from tests.support.clubs import FRIDAY, berlin, evenings, notices, plain_role, roles_of, set_up, wait_until
from tests.support.tournaments import begin, board, near_the_end, refuse_threads, sign_up, stored, tables
from tests.support.world import play_privately

# Less than the wait before a retry, so that a restart comes first.
MOMENT = 5


class Life:
    """Its people do nothing until they are called, and try again if a tap did nothing."""

    # What it must have asked of Discord, and by a part of their text, who gets each call once.
    made_of: tuple[str, ...]
    calls: ClassVar[dict[str, str]]

    def __init__(self, world, failing, restarts):
        self.world, self.failing, self.restarts = world, failing, restarts
        self.ann, self.bob = self.people = world.ann, world.bob
        self.requests, self.pinged = [], []

    def note(self, backend, method, path):
        self.requests.append(f"{method} {path}")
        if len(self.requests) - 1 == self.failing:
            raise BackendError(503, 0, "on purpose")
        if method == "POST" and path.startswith("/channels"):
            content = (backend.http_requests[-1].json or {}).get("content") or ""
            self.pinged += [(int(user_id), content) for user_id in re.findall(r"<@(\d+)>", content)]

    async def go_on(self, seconds=0):
        await self.world.env.advance_time(seconds)
        if self.restarts and len(self.requests) > self.failing:
            self.restarts = False
            await self.world.restart()

    async def reach(self, moment):
        await self.go_on(max(0, moment - self.world.env.now().timestamp()) + 1)

    async def until(self, find, act=None):
        for _ in range(90):
            if found := find():
                return found
            if act:
                await act()
            await self.go_on(0 if find() else MOMENT)
        pytest.fail(f"it never came, after: {self.world.messages()[-1].text}")

    async def tap(self, player, message, label, is_done):
        async def send():
            self.world.send_tap(player, message, button_id)
            await self.world.env.settle()

        button_id = message.id_of(label)
        await self.until(is_done, send)

    async def call_to(self, player, label, channel=None):
        def calls():
            return [each for each in self.world.pings(player, channel) if label in each.labels]

        [call] = await self.until(calls)
        return call

    async def finish(self, winner=None):
        """Ends the one game that is on."""
        await self.go_on()
        [live] = self.world.tables.all()
        await near_the_end(self.world, live, [winner or self.ann])
        async with self.world.change(live) as change:
            for seat in range(2):
                change.table.change_seat(seat, has_moved=True)
            while ask := next((each for each in change.asks if each.awaited), None):
                change.play(ask.seat, ask.moves[0], None)
        await self.go_on()

    def check_calls(self):
        players = {player.id: player.name for player in (*self.people, self.world.mod)}
        kinds = Counter(
            (next((part for part in self.calls if part in text), text), players[user_id])
            for user_id, text in self.pinged
        )
        assert kinds == {(part, name): 1 for part, names in self.calls.items() for name in names.split()}


def to_the_last_seat(calls):
    """A reason to ping that the bot does not have. It needs no other code."""
    table = calls._live.table
    return [Call("new", table.channel_id, [table.seats[-1].user_id], "A new reason")] * table.in_game


class Table(Life):
    made_of = ("POST /channels/.*/messages", "DELETE /channels", "PATCH")
    calls: ClassVar = {"invites": "Bob", "start": "Ann", "waiting for you": "Ann Bob", "new reason": "Bob"}

    async def prepare(self):
        self.lobby = await self.world.slash(self.ann, "nimmt", rounds=1, timer=3600)
        self.menu = await self.world.tap(self.ann, self.lobby, "Invite")

    async def live(self):
        def table():
            return self.world.live().table

        await self.until(lambda: table().lobby.invitations, lambda: self.ann.select(self.menu, [self.bob]))
        await self.tap(self.bob, await self.call_to(self.bob, "Join"), "Join", lambda: table().seats[1:])
        await self.tap(self.ann, await self.call_to(self.ann, "Start"), "Start", lambda: table().in_game)
        await self.until(lambda: table().clock.nudges_due, lambda: self.reach(table().clock.nudge_at))
        for player in self.people:
            await self.call_to(player, "My hand")
        await self.finish()

    def check(self):
        [final] = self.world.public()
        assert "Final standings" in final.text and not self.world.documents


class Tournament(Life):
    made_of = ("POST /channels/.*/threads", r"PATCH /channels/\d+$")
    calls: ClassVar = {"Game 1": "Ann Bob"}

    async def prepare(self):
        self.message = await sign_up(self.world, self.people, games=1, length=1)

    async def live(self):
        world = self.world
        await self.tap(world.mod, self.message, "Start", lambda: stored(world).games)
        await self.until(lambda: len(self.pinged) == 2)
        await self.finish()

    def check(self):
        world = self.world
        [podium] = [each for each in world.public() if each.labels]
        assert "🥇" in podium.text and not world.documents
        for thread in world.channel.threads:
            assert "Final standings" in world.table(thread).text
            assert world.env.backend.channels[thread.id].thread_metadata.archived


class Series(Life):
    made_of = ("POST .*events", "GET .*/members/")
    calls: ClassVar = {"Check-in": "Ann Bob", "Game 1": "Ann Bob", "has been ended": "Ann Bob"}

    async def prepare(self):
        world = self.world
        options = await set_up(world)
        for choice in ("1 game", "A game: 1 round"):
            await world.tap(world.mod, options, choice)
        for player in self.people:
            await world.tap(player, board(world), "Every week")
        await wait_until(world, FRIDAY - timedelta(minutes=16))

    async def live(self):
        world = self.world
        await self.reach(stored(world).reminds_at)
        for at, player in enumerate(self.people):
            call = await self.call_to(player, "Check in")
            await self.tap(player, call, "Check in", lambda at=at: stored(world).entrants[at].has_checked_in)
        await self.reach(stored(world).starts_at)
        await self.until(lambda: len(self.pinged) == 4)
        await self.finish()
        await self.until(lambda: "Every week" in board(world).labels and listed(world) == ["2026-01-09"])
        await self.until(
            lambda: confirmations(world), lambda: world.mod.slash(world.channel, "tournament end")
        )
        await self.tap(world.mod, confirmations(world)[-1], "Confirm", lambda: not stored(world).is_open)

    def check(self):
        world = self.world
        shown = [each.text for each in world.public() if not each.content and each.labels]
        assert ["wins the series" in each for each in shown] == [False, True]
        assert [each.phase for each in evenings(world)] == ["finished", "closed"]
        assert not listed(world) and not world.documents


class Challenge(Life):
    made_of = ("GET .*/members/", "DELETE /channels")
    calls: ClassVar = {"challenge": "Bob"}

    async def prepare(self):
        world = self.world
        first = await world.slash(self.ann, "challenge")
        await world.tap(self.bob, first, "Play")
        self.hand = await play_privately(world, self.ann, await world.tap(self.ann, first, "Play"))

    async def live(self):
        world = self.world
        await self.tap(self.ann, self.hand, "Return", lambda: world.sql("SELECT * FROM challenges")[1:])
        call = await self.call_to(self.bob, "Play")
        await self.tap(self.bob, call, "Play", lambda: world.sql("SELECT * FROM attempts")[2:])
        await self.go_on(60)
        await self.go_on(7 * 86_400 - 60)

    def check(self):
        assert ["Not finished: Bob" in each.text for each in self.world.public()] == [True, True]
        assert self.world.sql("SELECT is_retired FROM challenges") == [(1,), (1,)]


class Club(Life):
    made_of = ("PUT .*/roles/", "DELETE .*/roles/", "POST /users/@me/channels")
    calls: ClassVar = {"club channel": "Mod"}

    async def prepare(self):
        world = self.world
        refuse_threads(world)
        self.channel, self.role = world.guild.create_text_channel("club"), plain_role(world)
        await wait_until(world, berlin(1, 2, 7, 58))
        await set_up(world, self.channel, self.role, time=None)
        await begin(world, self.people, games=1, length=1)
        await self.finish(self.bob)
        await begin(world, self.people, games=1, length=1)
        assert roles_of(world, self.bob) and tables(world)

    async def live(self):
        world = self.world
        await self.finish()
        await self.reach(berlin(1, 2, 8).timestamp())
        await self.until(lambda: world.public(self.channel))
        await world.deny(world.env.bot.user.id, self.channel, send_messages=True)

    def check(self):
        world = self.world
        assert [roles_of(world, each) for each in self.people] == [{self.role.id}, set()]
        assert ["Play" in each.labels for each in world.public(self.channel)] == [True]
        assert len(notices(world, world.mod)) == 1


def listed(world):
    events = world.guild._guild.scheduled_events.values()
    return [each.scheduled_start_time[:10] for each in events if each.status == 1]


def confirmations(world):
    return [each for each in world.private(world.mod) if each.ids("tournament-end")]


@pytest.mark.parametrize("restarts", [False, True], ids=["running on", "restarting"])
@pytest.mark.parametrize("kind", [Table, Tournament, Series, Challenge, Club])
async def test_every_call_post_and_role_ends_up_right_and_once(
    open_world, folder, monkeypatch, kind, restarts
):
    monkeypatch.setattr(deal, "REQUEST", deal.REQUEST._replace(level="easy"))
    monkeypatch.setattr(deal, "par", len)
    monkeypatch.setattr(table_calls, "_REASONS", [*table_calls._REASONS])
    if kind is Table:
        table_calls.reason(to_the_last_seat)
    for failing in count():
        with monkeypatch.context() as patch:
            async with open_world() as world:
                life = kind(world, failing, restarts)
                await life.prepare()
                patch.setattr(router, "_check_faults", life.note)
                try:
                    await life.live()
                    for seconds in (0, MOMENT, 60, MOMENT, 120):
                        await life.go_on(seconds)
                    life.check_calls()
                    life.check()
                except BaseException as error:
                    error.add_note(f"after request {failing} failed: {life.requests[failing:][:1]}")
                    raise
        if failing >= len(life.requests):
            break
        shutil.rmtree(folder / "data")
    # The last run had no failure.
    for request in life.made_of:
        assert any(re.match(request, each) for each in life.requests), request
