"""Tells the application's owner of trouble that needs them, at most once a day for each kind."""

import logging
import platform
from collections.abc import Iterator
from dataclasses import replace

import discord
from discord.ext import commands

from cogs.core.live_document import LiveDocument, LostTime
from cogs.core.messages.delivery import Call, Delivery
from cogs.core.runtime import clock
from cogs.core.services import Services
from cogs.text.catalogue import Words
from data.host import Host, Trouble

_DAY = 24 * 3600
_LONGEST_DETAIL = 600
_OUR_LOGS = ("cogs", "data")


class LiveHost(LiveDocument[Host]):
    def __init__(self, services: Services, host: Host, version: str) -> None:
        super().__init__(services, services.store.host, host)
        # Ahead of the stored ones, because a full disk must be told too.
        self._troubles = {each.kind: each for each in host.troubles}
        self._version = version
        Delivery(self, self._owed)

    def hear(self, trouble: Trouble) -> None:
        last = self._troubles.get(trouble.kind)
        if last is None or abs(clock.now() - last.at) >= _DAY:
            self._troubles[trouble.kind] = trouble._replace(at=clock.now())
            self.refresh()

    def draft(self, now: float, lost: LostTime) -> Host:
        return replace(self.document, troubles=tuple(self._troubles.values()))

    def _owed(self) -> Iterator[Call]:
        client = self.services.client
        if (app := client.application) is None:
            return
        owner_id = (app.team and app.team.owner_id) or app.owner.id
        own_server = next((guild.id for guild in client.guilds if guild.owner_id == owner_id), 0)
        settings = self.services.store.settings.server(own_server)
        words = Words(settings.language or settings.locale)
        versions = (
            f"Hornochse {self._version}, discord.py {discord.__version__}, "
            f"Python {platform.python_version()}, {platform.system()}"
        )
        for kind, detail, at in self._troubles.values():
            report = f"{kind}: {detail[:_LONGEST_DETAIL]}\n{versions}".replace("`", "'")
            text = words(f"host-{kind}") + f"\n```\n{report}\n```"
            call = Call(f"{kind} {at:.0f}", 0, [owner_id], text, stays=True)
            yield call._replace(direct=call)


class HostNotices(commands.Cog):
    def __init__(self, services: Services, version: str) -> None:
        self._services = services
        self._version = version

    async def cog_load(self) -> None:
        stored = await self._services.store.host.find(0)
        self._listener = _Listener(LiveHost(self._services, stored or Host(0, 0), self._version))
        for name in _OUR_LOGS:
            logging.getLogger(name).addHandler(self._listener)

    async def cog_unload(self) -> None:
        for name in _OUR_LOGS:
            logging.getLogger(name).removeHandler(self._listener)


class _Listener(logging.Handler):
    def __init__(self, host: LiveHost) -> None:
        super().__init__()
        self._host = host

    def emit(self, record: logging.LogRecord) -> None:
        if found := getattr(record, "trouble", None):
            self._host.hear(found)
