"""/leaderboard, and the ratings in a game's final standings."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.registration import servers_only
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, GREY, MAX_OPTIONS, Button, Menu, MenuOption, rows
from cogs.core.screens.controls import LAST_PAGE, button_id, pager
from cogs.scores.sharing import share
from cogs.tables.command_options import offer_games
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.hooks import EndNote
from cogs.tables.scene import AnyScene
from cogs.text import names
from cogs.text.catalogue import Words, choices, described
from cogs.text.lines import lines
from data.calendars import PERIODS
from data.ladders import Ladder, kind_of
from data.models import Table
from data.ratings import UNRATED
from data.stores.results import RATINGS_NOTE
from data.stores.standings import LadderPlace
from games.verdict import Verdict

_PAGE_SIZE = 10


class Leaderboard(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        offer_games(tables.games, self.leaderboard)

    @app_commands.command(description=described("command-leaderboard"))
    @servers_only
    @app_commands.describe(game=described("option-game"), period=described("option-period"))
    @app_commands.choices(period=choices("period", PERIODS))
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, period: str = "all"
    ) -> None:
        async with self._services.answering(interaction) as reply:
            if game is None and self._tables.in_channel(reply.channel_id) is None:
                game = await self._store.history.last_game(reply.guild_id)
            await self._show_current(reply, game or self._tables.game_in(reply.channel_id), period, 0)

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        moved = {seat: (before, after) for seat, before, after in table.notes.get(RATINGS_NOTE, [])}
        changes = {}
        for at, placing in enumerate(verdict.placings):
            if placing.seat in moved and not placing.since:
                before, after = moved[placing.seat]
                change = f"{after - before:+}".replace("-", "−")
                changes[at] = f"{'📉' if after < before else '📈'} {after} ({change})"
        return EndNote(changes, "" if moved or table.kind.is_personal else scene.words("final-unrated"))

    @route("board", str, str, int, str)
    async def _show_current(self, reply: Reply, game: str, kind: str, page: int, control: str = "") -> None:
        if kind not in PERIODS:
            raise Refusal("button-unknown")
        await self._show(reply, self._current(reply, game, kind), page, control)

    @route("ladder", str, int, str, int, str)
    async def _show_past(
        self, reply: Reply, game: str, season: int, period: str, page: int, control: str
    ) -> None:
        ladder = Ladder(reply.guild_id, game, season, period)
        is_current = ladder == self._current(reply, game, kind_of(period))
        if not is_current and ladder not in await self._store.standings.ladders(reply.guild_id, game):
            raise Refusal("button-unknown")
        await self._show(reply, ladder, page, control)

    async def _show(self, reply: Reply, ladder: Ladder, page: int, control: str) -> None:
        words, ui, kind = reply.words, self._tables.game(ladder.game), kind_of(ladder.period)
        if page > LAST_PAGE:
            raise Refusal("button-unknown")
        current = self._current(reply, ladder.game, kind)
        found = await self._store.standings.page(ladder, page * _PAGE_SIZE, _PAGE_SIZE + 1)
        listed = found[:_PAGE_SIZE]
        game, when = words(f"{ladder.game}-name"), name_of(words, ladder, current)
        title = f"### {game} · {when}"
        empty = words("leaderboard-empty", game=game, when=when, command=f"`/{ladder.game}`")
        table = lines(*ladder_lines(words, ui, listed)) or empty
        if control == "share":
            await share(self._services, reply, title, table)
            return
        own = await self._store.standings.of(ladder, reply.user_id)
        ids = {each: button_id("board", ladder.game, each, 0, "period") for each in PERIODS}
        periods = [Button(words(f"period-{each}"), ids[each], BLUE if each == kind else GREY) for each in ids]
        others = [
            Button(words(f"{each}-name"), button_id("board", each, kind, 0, "game"))
            for each in self._tables.games
            if each != ladder.game
        ]
        others += [button for each in self._tables.features if (button := each.leaderboard_button(words))]
        sharing = [Button(words("button-share"), _id_of(ladder, page, "share"))] if listed else []
        await reply.show(
            title,
            table,
            _own_place(words, ui, own, own in listed) if own or ladder == current else None,
            *pager(words, page, len(found) > _PAGE_SIZE, lambda to: _id_of(ladder, to, "page")),
            periods,
            await self._past_menu(words, ladder, current),
            _unlisting_menu(words, listed) if listed and person_behind(reply).is_moderator else None,
            *rows([*others, *sharing], 3),
            words("leaderboard-note"),
        )

    @route("unlist", int)
    async def _unlist(self, reply: Reply, user_id: int) -> None:
        """Takes a former member off the leaderboards. Their next command on this server puts them back."""
        guild = self._services.client.get_guild(reply.guild_id)
        if guild is None or not person_behind(reply).is_moderator:
            raise Refusal("unlist-moderators-only")
        try:
            await self._services.outbox.request(partial(guild.fetch_member, user_id))
        except discord.NotFound:
            await self._services.members.unlist(guild.id, user_id)
            await reply.say("unlisted", name=f"<@{user_id}>")
        else:
            raise Refusal("unlist-still-here")

    async def _past_menu(self, words: Words, shown: Ladder, current: Ladder) -> Menu | None:
        """A menu of the weeks, months or seasons before and after the one that is shown."""
        stored = await self._store.standings.ladders(shown.guild_id, shown.game)
        kind = kind_of(shown.period)
        ladders = sorted({current, *(each for each in stored if kind_of(each.period) == kind)}, reverse=True)
        first = max(0, ladders.index(shown) - MAX_OPTIONS // 2)
        options = [
            MenuOption(
                name_of(words, each, current), _id_of(each, 0, "menu"), selected=each == shown != current
            )
            for each in ladders[first : first + MAX_OPTIONS]
        ]
        return Menu(words(f"leaderboard-past-{kind}"), options) if len(options) > 1 else None

    def _current(self, reply: Reply, game: str, kind: str) -> Ladder:
        settings = self._store.settings.server(reply.guild_id)
        return Ladder(reply.guild_id, game, settings.season, settings.calendar.period_at(kind, clock.now()))


def average(words: Words, ui: AnyGameUI, tallies: dict[str, int], games: int) -> str:
    counted, per = ui.average
    divisor = tallies.get(per, 0) if per else games
    if not divisor:
        return "–"
    return words(f"{ui.game.name}-average", value=round(tallies.get(counted, 0) / divisor, 1))


def _unlisting_menu(words: Words, listed: Sequence[LadderPlace]) -> Menu:
    options = [MenuOption(f"#{each.place} {each.name}", button_id("unlist", each.user_id)) for each in listed]
    return Menu(words("unlist-choose"), options, 1)


def _id_of(ladder: Ladder, page: int, control: str) -> str:
    return button_id("ladder", ladder.game, ladder.season, ladder.period, page, control)


def name_of(words: Words, ladder: Ladder, current: Ladder) -> str:
    kind, season = kind_of(ladder.period), words("leaderboard-season", season=ladder.season)
    if kind == "all":
        return words("period-all") if current.season == 1 else season
    if ladder.period == current.period:
        name = words(f"period-{kind}")
    elif kind == "month":
        name = words.date(datetime.strptime(ladder.period, "%Y-%m").replace(tzinfo=UTC), "MMMM y")
    else:
        monday = datetime.strptime(f"{ladder.period}-1", "%G-W%V-%u").replace(tzinfo=UTC)
        name = words("leaderboard-week", monday=words.date(monday, "medium"))
    return name if current.season == 1 else f"{name} · {season}"


def _own_place(words: Words, ui: AnyGameUI, own: LadderPlace | None, is_listed: bool) -> str:
    if own is None:
        return words("leaderboard-not-on")
    line = f"**#{own.place}**" if is_listed else ladder_lines(words, ui, [own])[0]
    return f"{words('leaderboard-own')} {line}"


def ladder_lines(words: Words, ui: AnyGameUI, standings: Sequence[LadderPlace]) -> list[str]:
    labels = names.told_apart([(each.name, each.user_id) for each in standings])
    return [
        words(
            "leaderboard-line",
            place=standing.place,
            name=names.escaped(name),
            rating=words("unrated") if standing.rating == UNRATED else str(standing.rating),
            games=standing.games,
            wins=standing.wins,
            average=average(words, ui, standing.tallies, standing.games),
        )
        for standing, name in zip(standings, labels, strict=True)
    ]
