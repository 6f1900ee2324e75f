"""A tournament in memory: its rules, its duties and the verdicts on its tables."""

from zoneinfo import ZoneInfo

from cogs.core.live_document import LiveDocument, LostTime
from cogs.core.runtime import clock
from cogs.tables.directory import TableDirectory
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.shown_table import ShownTable
from cogs.text.catalogue import Words
from cogs.tournaments import flow, schedule
from data.kinds import OfTournament
from data.models import Table
from data.series import Series
from data.stores.tournaments import Scored
from data.tournament import Tournament
from data.tournament_points import Verdicts, standings
from games.engine import Options


class LiveTournament(LiveDocument[Tournament]):
    def __init__(self, tables: TableDirectory, scored: Scored) -> None:
        super().__init__(tables.services, tables.services.store.tournaments, scored.tournament)
        self.tables = tables
        self.verdicts: Verdicts = scored.verdicts
        self._earned = scored.earned

    @property
    def tournament(self) -> Tournament:
        return self.document

    @property
    def ui(self) -> AnyGameUI:
        return self.tables.games[self.tournament.terms.game]

    @property
    def words(self) -> Words:
        return self.words_in(self.tournament.locale)

    @property
    def house(self) -> Options:
        return self.services.store.settings.server(self.guild_id).house.get(self.tournament.terms.game, {})

    @property
    def options(self) -> Options:
        return flow.options_of(self.tournament, self.ui, self.house)

    @property
    def zone(self) -> ZoneInfo:
        return self.services.store.settings.server(self.guild_id).calendar.zone

    @property
    def series(self) -> Series | None:
        alike = self.services.registry.with_id(LiveDocument, self.tournament.series_id)
        return next((each.document for each in alike if isinstance(each.document, Series)), None)

    @property
    def scored(self) -> Scored:
        return Scored(self.tournament, self.verdicts, standings(self.tournament, self.verdicts), self._earned)

    @property
    def live_tables(self) -> list[ShownTable]:
        """The tournament's tables in memory, including any that play on after it was ended."""
        return [
            live
            for live in self.tables.of_server(self.guild_id)
            if tournament_of(live.table) == self.document.id
        ]

    def table_of(self, user_id: int) -> LiveTable | None:
        """The newest open table where the user was seated, even if they left."""
        own = (live for live in self.live_tables if live.table.is_open and live.table.has_seated(user_id))
        return max(own, key=lambda live: live.table.id, default=None)

    def is_dropping_out(self, user_id: int) -> bool:
        """Whether the user has left the table that they were seated at, or are absent from it."""
        live = self.table_of(user_id)
        return live is not None and (
            (seat := live.table.seat_of(user_id)) is None or live.table.is_absent(seat)
        )

    @property
    def next_duty(self) -> float | None:
        return flow.next_duty(self.tournament)

    def draft(self, now: float, lost: LostTime) -> Tournament:
        draft = Tournament.from_document(self.tournament.to_document())
        if lost.seconds:
            flow.give_back(draft, lost.seconds, now)
        schedule.after_outage(draft, lost.outage, now)
        return draft

    async def save(self, draft: Tournament) -> None:
        await super().save(draft)
        if draft.phase == "finished":
            self._earned = (await self.services.store.tournaments.scored(draft)).earned

    def do_duty(self, draft: Tournament) -> None:
        flow.do_duty(draft, self.ui, self.house, self.verdicts, clock.now())

    def go_on(self, tournament: Tournament) -> None:
        """Starts the next game if that is due. `tournament` is that of a change."""
        if not self.is_held:
            flow.go_on(tournament, self.ui, self.house, self.verdicts, clock.now())

    async def read_verdicts(self) -> None:
        """Reloads the verdicts. Call this after one of the tables has ended or been voided."""
        async with self._lock:
            _, self.verdicts, _, self._earned = await self.services.store.tournaments.scored(self.tournament)

    async def settled(self) -> Tournament:
        """Waits for a change that is under way, such as the opening of a game's tables."""
        async with self._lock:
            return self.tournament

    async def close(self) -> None:
        await self.read_verdicts()
        async with self.change() as tournament:
            if tournament.is_open:
                tournament.ends_series, tournament.revision = True, None
                flow.cut_short(tournament, self.verdicts, clock.now())


def tournament_of(table: Table) -> int | None:
    return table.kind.tournament_id if isinstance(table.kind, OfTournament) else None
