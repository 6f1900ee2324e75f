"""/history: finished games, to step through, download, share or void."""

from functools import partial

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.confirming import confirm_button, confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.screens.components import Button, Component, Menu, MenuOption, Screen, framed, rows
from cogs.core.screens.controls import LAST_PAGE, button_id, pager
from cogs.scores.past_games import labels_at, record_of
from cogs.scores.replays import Replay, told_step
from cogs.scores.sharing import share
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.hooks import EndNote
from cogs.tables.messages.standings import standings_of
from cogs.tables.scene import AnyScene
from cogs.text import names
from cogs.text.catalogue import Words, described
from cogs.text.lines import MAX_TEXT, length, lines, pages_from_the_end
from data.models import Table
from data.stores.history import PastGame
from games import records
from games.verdict import Verdict

_PAGE_SIZE = 8
_LEAP = 10
# Passed in place of a player's id to list the user's own private games.
_PRIVATE = 1
_REPLAYS_KEPT = 16


class History(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._rebuilding = KeepingUp(self._services.tasks, "the ladders", self._store.rebuilds.catch_up)
        self._replays: dict[int, Replay] = {}

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        return EndNote(buttons=[Button(scene.words("button-story"), button_id("last-step", table.id))])

    @app_commands.command(description=described("command-history"))
    @app_commands.describe(player=described("option-history-player"))
    async def history(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self._services.answering(interaction) as reply:
            await self._list(reply, player.id if player else 0, 0)

    @route("history", int, int)
    async def _list(self, reply: Reply, user_id: int, page: int) -> None:
        """`user_id` is 0 for the games of everyone."""
        words, history, skip = reply.words, self._store.history, min(page, LAST_PAGE) * _PAGE_SIZE
        server = 0 if user_id == _PRIVATE else server_of(self._services, reply)
        user_id = user_id if server else _PRIVATE
        player = (user_id or None) if server else reply.user_id
        ids = await history.recent(server, player, skip, _PAGE_SIZE + 1)
        has_private = bool(await history.recent(0, reply.user_id, 0, 1))
        if not ids and not user_id and has_private:
            await self._list(reply, _PRIVATE, 0)
            return
        if not ids and user_id > _PRIVATE:
            raise Refusal("history-empty-player", player=f"<@{user_id}>")
        if not ids:
            raise Refusal("history-empty" if server else "history-empty-private")
        listed, options = [], []
        for number, table_id in enumerate(ids[:_PAGE_SIZE], start=skip + 1):
            past = await self._game(reply, table_id)
            game, winners = words(f"{past.game}-name"), _winners(words, past) or ["–"]
            when, won = f"<t:{int(past.ended_at)}:R>", f"🏆 {', '.join(map(names.escaped, winners[:3]))}"
            in_short = f"🏆 {', '.join(winners)}"
            if past.verdict.is_cooperative:
                won = in_short = standings_of(words, past).headline(words)
            facts = {"number": number, "seats": len(past.seats), "void": int(past.void)}
            listed.append(words("history-line", game=game, when=when, winners=won, **facts))
            opening = button_id("frame", table_id, 0, f"open.{user_id}.{page}")
            options.append(MenuOption(f"#{number} {game}", opening, in_short))
        turning = pager(words, page, len(ids) > _PAGE_SIZE, lambda to: button_id("history", user_id, to))
        turning += rows([await each.history_button(reply) for each in self._tables.features])
        if server and has_private:
            turning += rows([Button(words("button-private-games"), button_id("history", _PRIVATE, 0))])
        title = lines(
            words("history-title" if server else "history-title-private"),
            words("history-of", player=f"<@{user_id}>") if user_id > _PRIVATE else None,
        )
        await reply.show(title, lines(*listed), Menu(words("history-choose"), options), *turning)

    @route("frame", int, int, str)
    async def _step_through(self, reply: Reply, table_id: int, number: int, control: str) -> None:
        """`control` is "button.user.page". It keeps button ids unique, and names the list to return to."""
        await reply.show(await self._step_screen(reply, table_id, number, control))

    @route("last-step", int)
    async def _open_at_the_end(self, reply: Reply, table_id: int) -> None:
        """Opens the last step in a new message, so that the final standings are not replaced."""
        await reply.private(await self._step_screen(reply, table_id, LAST_PAGE, "open"))

    async def _step_screen(self, reply: Reply, table_id: int, number: int, control: str) -> Screen:
        words, past = reply.words, await self._game(reply, table_id)
        ui, replay = self._tables.game(past.game), await self._replay_of(past)
        last = len(replay) - 1
        number = min(number, last)
        step = replay.step(number)
        scene, story = told_step(ui, step, words, labels_at(words, past, replay.position_after(number, step)))
        position = ui.position(scene)
        head = lines(
            words("history-step", game=words(f"{past.game}-name"), step=number, steps=last),
            words("history-void") if past.void else None,
            ui.table(scene).scores,
        )
        standings = standings_of(words, past)
        result = lines(standings.headline(words), *standings.reasons(words)) if number == last else ""
        story = [line for line in story if line not in result]
        told = pages_from_the_end(story, MAX_TEXT - length(head + result + position.text))[0]
        way_back = control.split(".")[1:3] or ["0", "0"]
        controls = [*_stepping(table_id, number, last, way_back), *_actions(reply, past, way_back)]
        return framed(head, position.shown(self._services.pictures_for(reply)), told, result, *controls)

    async def _replay_of(self, past: PastGame) -> Replay:
        replay = self._replays.pop(past.id, None)
        if replay is None:
            # The cached replay holds no names, because a player may use /forget-me while it is cached.
            game, log = self._tables.game(past.game).game, await self._store.history.log(past)
            record = records.Record(game, past.options, [""] * len(past.seats), log)
            replay = await self._services.work.run_slow(partial(Replay, record))
        self._replays[past.id] = replay
        if len(self._replays) > _REPLAYS_KEPT:
            del self._replays[next(iter(self._replays))]
        return replay

    @route("record", int)
    async def _download(self, reply: Reply, table_id: int) -> None:
        past = await self._game(reply, table_id)
        name = f"{past.game}-{table_id}.json"
        record = records.write(await record_of(self._tables, past, reply.words))
        await reply.send_file(reply.words("history-record", file=name), name, record.encode())

    @route("share-game", int)
    async def _share(self, reply: Reply, table_id: int) -> None:
        words, past = reply.words, await self._game(reply, table_id)
        await share(self._services, reply, await self._summary(words, past))

    async def _summary(self, words: Words, past: PastGame) -> str:
        standings = standings_of(words, past)
        return lines(
            f"### {words(f'{past.game}-name')} · <t:{int(past.ended_at)}:d>",
            words("history-void") if past.void else None,
            await self._score_against(words, past),
            standings.headline(words),
            *standings.lines(words),
            *standings.reasons(words),
        )

    async def _score_against(self, words: Words, past: PastGame) -> str | None:
        """What a team played against has no seat, so its score is only in the last position."""
        if not past.verdict.is_cooperative:
            return None
        ui, replay = self._tables.game(past.game), await self._replay_of(past)
        labels = names.labels(words, past.sitters)[: len(past.seats)]
        return ui.how_it_ended(told_step(ui, replay.step(len(replay) - 1), words, labels).scene)

    @route("void", int)
    async def _ask_to_void(self, reply: Reply, table_id: int) -> None:
        words, (past, also) = reply.words, await self._voidable(reply, table_id)
        price = await self._tables.price_of(reply, table_id)
        confirm = confirm_button(words("button-confirm-void"), button_id("void-now", table_id), price)
        question = lines(await self._summary(words, past), words("void-confirm"), also, price)
        await reply.show(confirmation(words, question, confirm))

    @route("void-now", int)
    async def _void(self, reply: Reply, table_id: int) -> None:
        words, (past, also) = reply.words, await self._voidable(reply, table_id)
        # A busy bot may refuse to work this out, which must not leave a void unannounced.
        summary = await self._summary(words, past)
        await self._tables.step_in(reply, table_id)
        await self._store.void(table_id)
        self._rebuilding.poke()
        for feature in self._tables.features:
            await feature.voided(past)
        await reply.show(words("void-done"))
        # In public, so that nobody quietly voids a loss of their own.
        by = words("void-by", name=names.escaped(names.plain(reply.interaction.user.display_name)))
        await reply.announce(framed(summary, lines(by, also)))

    async def _voidable(self, reply: Reply, table_id: int) -> tuple[PastGame, str]:
        """The game, if the user may void it, and a text about what else voiding it would change."""
        past = await self._game(reply, table_id)
        if not _may_void(reply, past):
            raise Refusal("void-already" if past.void else "void-moderators-only")
        return past, lines(*[await feature.before_void(reply, past) for feature in self._tables.features])

    async def _game(self, reply: Reply, table_id: int) -> PastGame:
        past = await self._store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        if past is None:
            raise Refusal("history-unknown")
        return past


def _may_void(reply: Reply, past: PastGame) -> bool:
    return person_behind(reply).is_moderator and past.guild_id == reply.interaction.guild_id and not past.void


def _stepping(table_id: int, number: int, last: int, way_back: list[str]) -> list[Component]:
    steps = {"◀": -1, "▶": 1, "⏮": -last, f"−{_LEAP}": -_LEAP, f"+{_LEAP}": _LEAP, "⏭": last}
    buttons = []
    for at, (label, step) in enumerate(steps.items()):
        to, control = max(0, min(number + step, last)), ".".join([str(at), *way_back])
        buttons.append(Button(label, button_id("frame", table_id, to, control), disabled=to == number))
    return [*rows(buttons[:2]), *rows(buttons[2:])]


def _actions(reply: Reply, past: PastGame, way_back: list[str]) -> list[Component]:
    words = reply.words
    buttons = [
        Button(words("button-download"), button_id("record", past.id)),
        Button(words("button-share"), button_id("share-game", past.id)),
        Button(words("button-all-games"), button_id("history", *way_back)),
        Button(words("button-void"), button_id("void", past.id)) if _may_void(reply, past) else None,
    ]
    return rows(buttons, 2)


def _winners(words: Words, past: PastGame) -> list[str]:
    everybody = zip(names.labels(words, past.sitters), past.verdict.placings, strict=True)
    return [name for name, placing in everybody if placing.has_won]
