"""/history: finished games, to step through or download."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs import names
from cogs.buttons import button_id, menu_id
from cogs.replies import Refusal, Reply
from cogs.scores.frames import frames
from cogs.scores.past import record_of
from cogs.screens import (
    MAX_TEXT,
    Option,
    Upload,
    button,
    framed,
    length,
    lines,
    newest_that_fit,
    pager,
    rows,
    select,
)
from cogs.tables.hall import Hall
from cogs.words import Words, described
from data.history import PastGame
from games import records

_PAGE_SIZE = 8
_LAST_PAGE = 1_000_000
_LEAP = 10


class History(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hub = hall.hub
        self._thinker = hall.thinker
        self._hub.router.add("history", self._list, int, int)
        self._hub.router.add("frame", self._frame, int, int, str)
        self._hub.router.add("record", self._download, int)

    @app_commands.command(description=described("command-history"))
    @app_commands.describe(player=described("option-history-player"))
    async def history(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self._hub.answering(interaction) as reply:
            await self._list(reply, player.id if player else 0, 0)

    async def _list(self, reply: Reply, user_id: int, page: int) -> None:
        words = reply.words
        skip = min(page, _LAST_PAGE) * _PAGE_SIZE
        ids = await self._hub.store.history.recent(reply.guild_id, user_id or None, skip, _PAGE_SIZE + 1)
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
                Option(
                    f"#{number} {game}", button_id("frame", table_id, 0, "open"), f"🏆 {', '.join(winners)}"
                )
            )
        turning = pager(words, page, len(ids) > _PAGE_SIZE, lambda to: button_id("history", user_id, to))
        await reply.show(
            framed(
                words("history-title"),
                lines(*listed),
                select(menu_id(), words("history-choose"), options),
                *turning,
            )
        )

    async def _frame(self, reply: Reply, table_id: int, number: int, _control: str) -> None:
        words, past = reply.words, await self._game(reply, table_id)
        kit, record = self._hub.kit(past.game), await record_of(self._hub, past, words)
        steps = await self._thinker.study(
            lambda: [
                frame
                for at, frame in enumerate(frames(kit, record, words, record.players))
                if frame.story or at == 0
            ]
        )
        last = len(steps) - 1
        number = min(number, last)
        scene, story, _ = steps[number]
        position = kit.position(scene)
        shown, picture = position.shown(self._hub.pictures_for(reply))
        head = lines(
            words("history-frame", game=words(f"{past.game}-name"), step=number, steps=last),
            kit.table(scene).scores,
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
            button(
                label,
                button_id("frame", table_id, within := max(0, min(to, last)), str(at)),
                disabled=within == number,
            )
            for at, (label, to) in enumerate(moves)
        ]
        leaving = [
            button(words("button-download"), button_id("record", table_id)),
            button(words("button-all-games"), button_id("history", 0, 0)),
        ]
        told = newest_that_fit(story, MAX_TEXT - length(head + result + position.text))
        controls = [*rows(stepping[:2]), *rows(stepping[2:]), *rows(leaving)]
        await reply.show(framed(head, told, shown, result, *controls, picture=picture))

    async def _download(self, reply: Reply, table_id: int) -> None:
        past = await self._game(reply, table_id)
        if not reply.interaction.app_permissions.attach_files:
            raise Refusal("cannot-attach")
        name = f"{past.game}-{table_id}.json"
        record = records.write(await record_of(self._hub, past, reply.words))
        await reply.private(reply.words("history-record", file=name), Upload(record.encode(), name))

    async def _game(self, reply: Reply, table_id: int) -> PastGame:
        past = await self._hub.store.history.game(table_id, reply.guild_id, reply.user_id)
        if past is None:
            raise Refusal("history-unknown")
        return past


def _winners(words: Words, past: PastGame) -> list[str]:
    return [
        name for name, place in zip(names.labels(words, past.seats), past.places, strict=True) if place == 1
    ]
