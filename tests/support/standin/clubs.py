"""Clubs to be killed: servers whose morning post is due, and a weekly game night."""

import sqlite3
from datetime import UTC, datetime, timedelta

from cogs.series.flow import first_of
from cogs.tournaments import schedule
from data.documents import new_id
from data.store import Store
from data.tournament import Terms, Tournament
from tests.support.standin.model import Channel, Message
from tests.support.standin.regulars import Entrants
from tests.support.standin.server import StandIn


class Mornings:
    """A club posts once a day, so each kill gets a server of its own, which comes online just before."""

    def __init__(self, standin: StandIn, servers: int) -> None:
        self._standin = standin
        self._waiting = [Channel(standin.new_id(), standin.new_id()) for _ in range(servers)]
        self.online: list[Channel] = []

    async def set_up(self, store: Store) -> None:
        # It is about noon there, which leaves hours for making up the morning. These names invert the sign.
        zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
        for channel in self._waiting:
            await store.settings.change_server(channel.guild_id, club_channel=channel.id, zones=((0, zone),))

    async def bring_one_online(self) -> None:
        self.online.append(self._waiting.pop())
        await self._standin.add_server(self.online[-1])

    def posts(self) -> list[int]:
        """How many each server that is online has had."""
        return [len(self._standin.messages[channel.id]) for channel in self.online]

    def audit(self, store: sqlite3.Connection) -> None:
        noted = {
            guild_id
            for (guild_id,) in store.execute("SELECT guild_id FROM clubs WHERE instr(document, 'morning')")
        }
        for channel, posts in zip(self.online, self.posts(), strict=True):
            assert posts <= 1, f"server {channel.guild_id} has its morning post {posts} times"
            assert posts or channel.guild_id not in noted, f"server {channel.guild_id} lost its morning post"


class GameNight(Entrants):
    """The bot opens each evening after the first. They start it early, as a date waits for a quiet moment."""

    async def set_up(self, store: Store) -> None:
        now = datetime.now(UTC)
        first_id = new_id(now.timestamp())
        evening = Tournament(
            id=first_id,
            guild_id=self.channel.guild_id,
            channel_id=self.channel.id,
            organiser_id=self.people[0],
            locale="en-US",
            terms=Terms("nimmt", games=2, seats=3, timer=600, length=1),
            series_id=first_id,
        )
        schedule.set_date(evening, now + timedelta(days=1), now.timestamp())
        await store.tournaments.save(evening)
        await store.series.save(first_of(evening))

    async def begin_another(self, board: Message | None) -> None:
        if board and board.ids("tournament-start"):
            await self.join_and_start(board)
