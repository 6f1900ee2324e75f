"""The people of `friends`, on SimCord. They know only their messages, so they can use any release."""

import asyncio
import os
import re
import secrets
import sqlite3
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import median
from typing import Any

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

import bot

HOUR, DAY = 3600, 86_400
ZONES = (-8, -8, -5, -5, 0, 0, 1, 1)
AWAKE_FROM, AWAKE_HOURS, VISITS = 8, 15, 4
STAYS, STEP = 8 * 60, 20
# The chances: of coming within five minutes of a ping while awake, and on a visit, of beginning something.
ANSWERS, BEGINS = 0.5, 0.3
WISHERS, INVITED = 6, 2


@dataclass
class Friend:
    actor: Any
    zone: int
    visits: list[float]
    here_until: float = 0
    is_fresh: bool = False
    has_wished: bool = False
    live_day: int = -1
    done: set[str] = field(default_factory=set)
    pings: Counter[tuple[bool, int]] = field(default_factory=Counter)

    def day(self, time: float) -> int:
        return int((time + self.zone * HOUR) // DAY)

    def is_awake(self, time: float) -> bool:
        return (time / HOUR + self.zone - AWAKE_FROM) % 24 < AWAKE_HOURS


def parts(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        yield from parts(component.get("components", []))


def ids(message: Any, action: str) -> list[str]:
    offered = (part.get("custom_id", "") for part in parts(message.components)) if message else ()
    return [each for each in offered if each.startswith(f"hn:{action}:")]


def text_of(message: Any) -> str:
    return "\n".join(part.get("content", "") for part in parts(message.components))


class Server:
    def __init__(self, env: simcord.Env, seed: int, zones: tuple[int, ...], days: int) -> None:
        self.env, self.rng, self.began = env, Random(seed), env.now().timestamp()
        self.guild = env.create_guild("Friends")
        self.live, self.slow = self.channel("live"), self.channel("slow")
        self.friends = [
            Friend(self.guild.add_member(env.create_user(f"Friend{at}")), zone, self._visits(zone, days))
            for at, zone in enumerate(zones)
        ]
        self.challenged_at = 0.0
        self._requests_read = 0

    @property
    def now(self) -> float:
        return self.env.now().timestamp()

    def channel(self, name: str) -> Any:
        """Without pictures, which would only cost time."""
        channel, denied = self.guild.create_text_channel(name), discord.Permissions(attach_files=True)
        self.env.backend.set_overwrite(
            channel.id, Overwrite(self.guild.id, OverwriteType.ROLE, 0, denied.value)
        )
        return channel

    def _visits(self, zone: int, days: int) -> list[float]:
        hours = (
            24 * day + AWAKE_FROM - zone + (visit + self.rng.random()) * AWAKE_HOURS / VISITS
            for day in range(days)
            for visit in range(VISITS)
        )
        return [self.began + hour * HOUR for hour in hours]

    def newest(self, channel: Any, *actions: str) -> Any:
        """The newest public screen with such a button."""
        messages = reversed(self.env.backend.messages[channel.id].values())
        screens = (
            each for each in messages if each.visible_to(0) and ids(each, "table-rules") + ids(each, "story")
        )
        return next((each for each in screens if any(ids(each, action) for action in actions)), None)

    def answer(self, result: Any) -> Any:
        last = (result.followups or [result.response])[-1]
        return last and last._message

    async def tap(self, friend: Friend, message: Any, button_id: str) -> Any:
        return self.answer(await friend.actor.click(ResponseMessage(self.env, message), custom_id=button_id))

    async def command(self, friend: Friend, channel: Any, name: str, **options: Any) -> Any:
        return self.answer(await friend.actor.slash(channel, name, **options))

    async def pass_time(self) -> None:
        is_anybody_here = any(each.here_until > self.now for each in self.friends)
        next_visit = min((each.visits[0] for each in self.friends if each.visits), default=self.now + HOUR)
        is_lively = is_anybody_here and self.newest(self.live, "join", "hand")
        await self.env.advance_time(STEP if is_lively else max(STEP, min(300, next_visit - self.now)))
        for friend in self.friends:
            while friend.visits and friend.visits[0] <= self.now:
                friend.visits.pop(0)
                friend.here_until, friend.is_fresh = self.now + STAYS, True
        for stored in self.env.backend.messages.values():
            for old in [each.id for each in stored.values() if not each.visible_to(0)][:-20]:
                del stored[old]

    def hear_pings(self) -> None:
        requests = self.env.http_requests
        for request in requests[self._requests_read :]:
            body = request.json if request.method == "POST" and isinstance(request.json, dict) else {}
            pinged = {int(each) for each in (body.get("allowed_mentions") or {}).get("users", ())}
            is_own_turn = "hn:hand:" in str(body) and " is on" not in str(body)
            for friend in (each for each in self.friends if each.actor.id in pinged):
                friend.pings[is_own_turn, friend.day(self.now)] += 1
                if (
                    friend.is_awake(self.now)
                    and friend.here_until <= self.now
                    and self.rng.random() < ANSWERS
                ):
                    friend.visits = sorted([self.now + self.rng.uniform(30, 300), *friend.visits])
        self._requests_read = len(requests)

    def is_seated(self, friend: Friend, message: Any) -> bool:
        return friend.actor.name in text_of(message)

    async def play(self, friend: Friend, hand: Any) -> None:
        """Answers every question that is new."""
        for back in ids(hand, "back"):
            await self.tap(friend, hand, back)
        while moves := [each for each in ids(hand, "move") if each.rpartition(":")[0] not in friend.done]:
            friend.done.add(moves[0].rpartition(":")[0])
            await self.tap(friend, hand, self.rng.choice(moves))

    async def see_to_table(self, friend: Friend, channel: Any) -> bool:
        table = self.newest(channel, "hand")
        if is_playing := table and self.is_seated(friend, table):
            await self.play(friend, await self.tap(friend, table, ids(table, "hand")[0]))
        return bool(is_playing)

    async def see_to_lobby(self, friend: Friend, channel: Any, people: int) -> None:
        lobby = self.newest(channel, "join")
        if lobby and not self.is_seated(friend, lobby):
            await self.tap(friend, lobby, ids(lobby, "join")[0])
        elif lobby and text_of(lobby).count("Friend") >= people:
            await self.tap(friend, lobby, ids(lobby, "start")[0])

    async def open_lobby(self, friend: Friend, channel: Any, **options: Any) -> None:
        answer = await self.command(friend, channel, "nimmt", rounds=1, **options)
        for confirm in ids(answer, "replace"):
            answer = await self.tap(friend, answer, confirm)
        for invite in ids(answer, "invite") if channel is self.live else ():
            awake = [each.actor for each in self.friends if each is not friend and each.is_awake(self.now)]
            menu = ResponseMessage(self.env, await self.tap(friend, answer, invite))
            if awake:
                await friend.actor.select(menu, self.rng.sample(awake, min(INVITED, len(awake))))

    async def arrive(self, friend: Friend) -> None:
        if not friend.has_wished and self.friends.index(friend) % len(ZONES) < WISHERS:
            friend.has_wished, games = True, await self.command(friend, self.live, "games")
            for wish in ids(games, "wish"):
                await self.tap(friend, games, wish)
        if not await self.see_to_table(friend, self.slow):
            await self.see_to_lobby(friend, self.slow, 4)
            if not self.newest(self.slow, "join", "hand") and self.rng.random() < BEGINS:
                await self.open_lobby(friend, self.slow, timer=12 * HOUR)
        if "challenge" in friend.actor.available_commands(self.live):
            await self.see_to_challenges(friend)
        table = self.newest(self.live, "hand")
        queues = ids(table, "next") if table and "Next game" in str(table.components) else []
        if queues and queues[0] not in friend.done and not self.is_seated(friend, table):
            friend.done.add(queues[0])
            await self.tap(friend, table, queues[0])
        is_free = not self.newest(self.live, "join") and (not table or "Paused" in text_of(table))
        if is_free and friend.live_day < friend.day(self.now) and self.rng.random() < BEGINS:
            await self.open_lobby(friend, self.live)

    async def see_to_challenges(self, friend: Friend) -> None:
        if self.now - self.challenged_at > 20 * HOUR and self.rng.random() < BEGINS:
            self.challenged_at = self.now
            await self.command(friend, self.live, "challenge")
        messages = reversed(self.env.backend.messages[self.live.id].values())
        board = next((each for each in messages if each.visible_to(0) and ids(each, "challenge")), None)
        if board and (play := ids(board, "challenge")[0]) not in friend.done and self.rng.random() < ANSWERS:
            friend.done.add(play)
            await self.play(friend, await self.tap(friend, board, play))

    async def stay(self, friend: Friend) -> None:
        if await self.see_to_table(friend, self.live):
            friend.here_until, friend.live_day = max(friend.here_until, self.now + 60), friend.day(self.now)
        else:
            await self.see_to_lobby(friend, self.live, 2)

    async def live_for(self, days: int) -> None:
        while self.now < self.began + days * DAY:
            await self.pass_time()
            for friend in [each for each in self.friends if each.here_until > self.now]:
                if friend.is_fresh:
                    friend.is_fresh = False
                    await self.arrive(friend)
                await self.stay(friend)
            self.hear_pings()


_TABLES = """SELECT user_id, ended_at, iif(timer > 60, 'slow', 'live')
             FROM results JOIN games USING (table_id)
             WHERE stake = 'full' AND ending = 'played' AND table_id IN (
                 SELECT table_id FROM results WHERE stake = 'full' AND user_id
                 GROUP BY 1 HAVING count(*) > 1)"""
_CHALLENGES = """SELECT user_id, played_at, 'challenge' FROM attempts WHERE score IS NOT NULL
                 AND deal IN (SELECT deal FROM attempts GROUP BY 1 HAVING count(score) > 1)"""


async def weeks(env: simcord.Env, days: int, seed: int) -> None:
    server = Server(env, seed, ZONES, days)
    await env.settle()
    await server.live_for(days)
    with closing(sqlite3.connect(os.environ["DATABASE_PATH"])) as database:
        games = database.execute(_TABLES).fetchall()
        games += database.execute(_CHALLENGES).fetchall() if server.challenged_at else []
    print("UTC  live  slow  challenges  days with a game  turn pings  other pings  most of those in a day")
    for friend in server.friends:
        own = [(friend.day(at), kind) for user_id, at, kind in games if user_id == friend.actor.id]
        kinds = Counter(kind for _, kind in own)
        turns, others = ([n for (is_own, _), n in friend.pings.items() if is_own == each] for each in (1, 0))
        print(
            f"{friend.zone:+3} {kinds['live']:5} {kinds['slow']:5} {kinds['challenge']:11}",
            f"{len({day for day, _ in own}):17} {sum(turns):11} {sum(others):12} {max(others, default=0):23}",
        )


async def fitted_game(server: Server, game: str, timer: int) -> tuple[str, float]:
    """What the lobby promised, and the days that the game took for people who ignore pings."""
    host, *others = server.friends
    lobby = await server.command(host, server.slow, game, timer=timer)
    for friend in others:
        await server.tap(friend, lobby, ids(lobby, "join")[0])
    for fit in ids(lobby, "fit"):
        await server.tap(host, lobby, fit)
    [promise] = re.findall(r"(?:About|about) \**(\d+\s\w+)", text_of(lobby))
    await server.tap(host, lobby, ids(lobby, "start")[0])
    while server.newest(server.slow, "hand") and server.now < server.began + 40 * DAY:
        await server.pass_time()
        for friend in [each for each in server.friends if each.is_fresh]:
            friend.is_fresh = False
            await server.see_to_table(friend, server.slow)
    return promise, (server.now - server.began) / DAY


async def pace(env: simcord.Env, days: int, seed: int) -> None:
    for game in ("nimmt", "aerger"):
        for zones in ((0, 0), (0, 0, 0, 0), (-8, -5, 0, 1), ZONES[:6]):
            results = []
            for number in range(6):
                server = Server(env, seed * 100 + number, zones, 40)
                await env.settle()
                results.append(await fitted_game(server, game, (12 * HOUR, DAY)[number % 2]))
            took = [each for _, each in results]
            print(
                f"{game}, zones {zones}: promised {results[0][0]},",
                f"took {min(took):.1f} to {max(took):.1f} days, median {median(took):.1f}",
            )


def on_virtual_time(env: simcord.Env) -> None:
    """SimCord would wait out the bot's short timers by the wall clock."""
    loop = asyncio.get_running_loop()
    call_later = loop.call_later

    def virtually(seconds: float, callback: Callable[..., object], *values: Any, **how: Any) -> Any:
        timer = call_later(seconds, callback, *values, **how)
        if seconds > 0 and sys._getframe(1).f_globals["__name__"].startswith("cogs."):
            for record in env._work.callbacks:
                if record.handle is timer and record.real_handle:
                    record.real_handle.cancel()
        return timer

    loop.call_later = virtually  # type: ignore[method-assign, assignment]


async def main(what: str, days: int, seed: int) -> None:
    chance = Random(seed)
    vars(secrets).update(token_hex=lambda size: chance.randbytes(size).hex(), randbits=chance.getrandbits)
    env = simcord.Env(bot.create_bot(), settle_timeout=60)
    env._settle_internal = partial(env._settle_internal, idle=0.001)  # type: ignore[method-assign]
    await env.start()
    on_virtual_time(env)
    try:
        await (pace if what == "pace" else weeks)(env, days, seed)
    finally:
        await env.shutdown()
        await env.bot.services.store.close()  # type: ignore[attr-defined]


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
