"""What the daily deal and challenges share: each person's one attempt, and its summary."""

from functools import partial
from weakref import WeakKeyDictionary

from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import Button
from cogs.deals import deal
from cogs.scores.past_games import record_of
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.hooks import EndNote
from cogs.tables.messages.shown_table import ShownTable
from cogs.tables.private_tables import private_tables_of, start_private
from cogs.tables.scene import AnyScene
from cogs.text.catalogue import Words
from data.kinds import SetDeal
from data.models import Seat, Table
from data.stores.deals import Attempt
from games.verdict import Verdict


class SetDeals(Feature):
    kind: type[SetDeal]

    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        # By table: the result in words, which is worked out just after the end.
        self._summaries: WeakKeyDictionary[LiveTable, str] = WeakKeyDictionary()

    async def _concluded(self, words: Words, player: Seat, number: int) -> str:
        """What the player reads under their final standings."""
        raise NotImplementedError

    def _buttons(self, words: Words, number: int) -> list[Button]:
        raise NotImplementedError

    async def _table_for(self, reply: Reply, kind: SetDeal, barred: Refusal) -> ShownTable | None:
        """The player's table, which is opened if they have not begun. None once their attempt is over."""
        deals, number = self._store.deals, kind.deal
        if await deals.is_barred(reply.user_id, number):
            raise barred
        seed = await deals.seed(number)
        # Nothing may wait between this look and the opening, or two taps would get two attempts.
        attempt = await deals.attempt(reply.user_id, number)
        begun = [live for live in self._tables_of(reply.user_id) if deal_of(live.table) == number]
        if begun and not begun[0].table.seats:
            raise Refusal("attempt-opening")
        if begun and begun[0].table.is_open:
            display = self._tables.tapped(reply, begun[0].table.id)
        elif attempt or begun:
            return None
        else:
            display = await start_private(self._tables, reply, deal.REQUEST, kind, seed)
        await deals.begin(display.table)
        return display

    async def _par(self, number: int) -> int:
        deals = self._store.deals
        if (par := await deals.par(number)) is None:
            par = await self._services.work.run_slow(
                partial(deal.par, await deals.seed(number)), is_owed=True
            )
            await deals.keep_par(number, par)
        return par

    async def _turns(self, words: Words, attempt: Attempt) -> list[deal.OwnTurn]:
        past = await self._store.history.game(attempt.table_id, None, attempt.user_id)
        if past is None:
            raise Refusal("history-unknown")
        return deal.turns_in(await record_of(self._tables, past, words))

    def changed(self, live: LiveTable, changed: Changed) -> None:
        kind = live.table.kind
        if isinstance(kind, self.kind) and changed.table_before.phase != live.table.phase == "finished":
            self._services.tasks.spawn(self._sum_up(live, kind.deal), live)

    def end_note(self, scene: AnyScene, table: Table, verdict: Verdict) -> EndNote:
        if not isinstance(table.kind, self.kind):
            return EndNote()
        known = (text for live, text in self._summaries.items() if live.table.id == table.id)
        summary = next(known, scene.words("attempt-summing-up"))
        return EndNote(text=summary, buttons=self._buttons(scene.words, table.kind.deal))

    async def forget(self, user_id: int) -> None:
        for live in self._tables_of(user_id):
            await self._store.deals.begin(live.table)
        await self._store.deals.bar(user_id, clock.now())

    def _tables_of(self, user_id: int) -> list[ShownTable]:
        own = private_tables_of(self._tables, user_id)
        return [live for live in own if isinstance(live.table.kind, self.kind)]

    async def _sum_up(self, display: LiveTable, number: int) -> None:
        player = display.table.seats[0]
        self._summaries[display] = await self._concluded(Words(player.locale), player, number)
        display.refresh()


def deal_of(table: Table) -> int | None:
    return table.kind.deal if isinstance(table.kind, SetDeal) else None
