"""/history: finished games, to step through or download."""

import io

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.buttons import button_id, menu_id
from cogs.core.components import (
    MAX_TEXT,
    Button,
    Menu,
    MenuOption,
    framed,
    length,
    lines,
    newest_that_fit,
    pager,
    rows,
)
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.scores.frames import frames
from cogs.scores.past_games import record_of
from cogs.tables.directory import TableDirectory
from cogs.text import names
from cogs.text.catalogue import Words, described
from data.stores.history import PastGame
from games import records

_PAGE_SIZE = 8
_LAST_PAGE = 1_000_000
_LEAP = 10


class History(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._services.router.add("history", self._list, int, int)
        self._services.router.add("frame", self._frame, int, int, str)
        self._services.router.add("record", self._download, int)

    @app_commands.command(description=described("command-history"))
    @app_commands.describe(player=described("option-history-player"))
    async def history(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self._services.answering(interaction) as reply:
            await self._list(reply, player.id if player else 0, 0)

    async def _list(self, reply: Reply, user_id: int, page: int) -> None:
        words = reply.words
        skip = min(page, _LAST_PAGE) * _PAGE_SIZE
        ids = await self._services.store.history.recent(reply.guild_id, user_id or None, skip, _PAGE_SIZE + 1)
        if not ids:
            await reply.say("history-empty")
            return
        listed, options = [], []
        for number, table_id in enumerate(ids[:_PAGE_SIZE], start=skip + 1):
            past = await self._game(reply, table_id)
            game, winners = words(f"{past.game}-name"), _winners(words, past)
            when, won = f"<t:{int(past.ended_at)}:R>", ", ".join(map(names.escaped, winners[:3]))
            listed.append(
                words("history-line", number=number, game=game, when=when, winners=won, seats=len(past.seats))
            )
            options.append(
                MenuOption(
                    f"#{number} {game}", button_id("frame", table_id, 0, "open"), f"🏆 {', '.join(winners)}"
                )
            )
        turning = pager(words, page, len(ids) > _PAGE_SIZE, lambda to: button_id("history", user_id, to))
        await reply.show(
            framed(
                words("history-title"),
                lines(*listed),
                Menu(menu_id(), words("history-choose"), options),
                *turning,
            )
        )

    async def _frame(self, reply: Reply, table_id: int, number: int, _control: str) -> None:
        words, past = reply.words, await self._game(reply, table_id)
        ui, record = self._tables.game(past.game), await record_of(self._tables, past, words)
        steps = await self._services.slow_work.run(
            lambda: [
                frame
                for at, frame in enumerate(frames(ui, record, words, record.players))
                if frame.story or at == 0
            ]
        )
        last = len(steps) - 1
        number = min(number, last)
        scene, story, _ = steps[number]
        position = ui.position(scene)
        shown = position.shown(self._services.pictures_for(reply))
        head = lines(
            words("history-frame", game=words(f"{past.game}-name"), step=number, steps=last),
            ui.table(scene).scores,
        )
        winners = [names.escaped(name) for name in _winners(words, past)]
        result = (
            words("final-winners", names=words.listed(winners), count=len(winners)) if number == last else ""
        )
        moves = [
            ("◀", number - 1),
            ("▶", number + 1),
            ("⏮", 0),
            (f"−{_LEAP}", number - _LEAP),
            (f"+{_LEAP}", number + _LEAP),
            ("⏭", last),
        ]
        stepping = [
            Button(
                label,
                button_id("frame", table_id, within := max(0, min(to, last)), str(at)),
                disabled=within == number,
            )
            for at, (label, to) in enumerate(moves)
        ]
        leaving = [
            Button(words("button-download"), button_id("record", table_id)),
            Button(words("button-all-games"), button_id("history", 0, 0)),
        ]
        told = newest_that_fit(story, MAX_TEXT - length(head + result + position.text))
        controls = [*rows(stepping[:2]), *rows(stepping[2:]), *rows(leaving)]
        await reply.show(framed(head, told, shown, result, *controls))

    async def _download(self, reply: Reply, table_id: int) -> None:
        past = await self._game(reply, table_id)
        if not reply.interaction.app_permissions.attach_files:
            raise Refusal("cannot-attach")
        name = f"{past.game}-{table_id}.json"
        record = records.write(await record_of(self._tables, past, reply.words))
        await reply.private(
            reply.words("history-record", file=name), discord.File(io.BytesIO(record.encode()), name)
        )

    async def _game(self, reply: Reply, table_id: int) -> PastGame:
        past = await self._services.store.history.game(table_id, reply.guild_id, reply.user_id)
        if past is None:
            raise Refusal("history-unknown")
        return past


def _winners(words: Words, past: PastGame) -> list[str]:
    return [
        name for name, place in zip(names.labels(words, past.seats), past.places, strict=True) if place == 1
    ]
