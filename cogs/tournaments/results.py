"""A tournament's results: its standings, their download, and its place in /history and /stats."""

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import Button, Menu, MenuOption
from cogs.core.screens.controls import LAST_PAGE, button_id, pager
from cogs.tables import channels
from cogs.tables.feature import Feature
from cogs.text import names
from cogs.text.lines import lines
from cogs.tournaments import screens, spreadsheets
from data.stores.tournaments import Scored
from data.tournament import Tournament

_PAGE_SIZE = 8


class TournamentResults(Feature):
    @route("tournament-standings", int, int)
    async def _standings(self, reply: Reply, tournament_id: int, page: int) -> None:
        scored = await self._find(reply, tournament_id)
        await reply.show(screens.standings_page(scored, reply.words, page, reply.user_id))

    @route("open-standings", int)
    async def _open_standings(self, reply: Reply, tournament_id: int) -> None:
        """Opens the standings in a new message, so that the hand with the button is not replaced."""
        scored = await self._find(reply, tournament_id)
        await reply.private(screens.standings_page(scored, reply.words, 0, reply.user_id))

    @route("tournament-podium", int)
    async def _podium(self, reply: Reply, tournament_id: int) -> None:
        scored = await self._find(reply, tournament_id)
        if scored.tournament.phase != "finished":
            raise Refusal("button-unknown")
        await reply.show(screens.podium(scored, reply.words, self._services.pictures_for(reply)))

    @route("tournament-csv", int)
    async def _download(self, reply: Reply, tournament_id: int) -> None:
        table = spreadsheets.of_tournament(await self._find(reply, tournament_id), reply.words)
        await reply.send_file(reply.words("tournament-csv"), "tournament.csv", table)

    @route("tournaments", int)
    async def _list(self, reply: Reply, page: int) -> None:
        words, skip = reply.words, min(page, LAST_PAGE) * _PAGE_SIZE
        found = await self._store.tournaments.finished(reply.guild_id, skip, _PAGE_SIZE + 1)
        if not found:
            raise Refusal("tournament-none")
        listed, options = [], []
        for number, each in enumerate(found[:_PAGE_SIZE], start=skip + 1):
            hide_name(reply, each)
            title = f"#{number} {each.name or words(f'{each.terms.game}-name')}"
            winners = screens.winners_of(await self._store.tournaments.scored(each), words)
            title = names.escaped(title) if each.name else title
            listed.append(f"**{title}** · <t:{int(each.ended_at or 0)}:d>\n-# 🏆 {names.escaped(winners)}")
            options.append(MenuOption(title, button_id("tournament-podium", each.id), f"🏆 {winners}"))
        await reply.show(
            lines(f"### {words('button-tournaments')}", *listed),
            Menu(words("button-standings"), options),
            *pager(words, page, len(found) > _PAGE_SIZE, lambda to: button_id("tournaments", to)),
        )

    async def history_button(self, reply: Reply) -> Button | None:
        has_any = await self._store.tournaments.finished(reply.interaction.guild_id or 0, 0, 1)
        return Button(reply.words("button-tournaments"), button_id("tournaments", 0)) if has_any else None

    async def stats_line(self, reply: Reply, user_id: int, is_shared: bool) -> str | None:
        found = await self._store.tournaments.places_of(user_id, reply.interaction.guild_id)

        places, podiums = [place for place, _ in found], sum(is_on_podium for _, is_on_podium in found)
        told = reply.words("stats-tournaments", played=len(places), won=places.count(1), podiums=podiums)
        return told if places else None

    async def _find(self, reply: Reply, tournament_id: int) -> Scored:
        tournament = await self._store.tournaments.find(tournament_id, reply.guild_id)
        if tournament is None:
            raise Refusal("tournament-over")
        hide_name(reply, tournament)
        return await self._store.tournaments.scored(tournament)


def hide_name(reply: Reply, tournament: Tournament) -> None:
    """Results count on the whole server, but what an organiser typed stays in its channel."""
    if not channels.can_see(reply, tournament.channel_id):
        tournament.name = ""
