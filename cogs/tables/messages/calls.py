"""A table's pings: for those whom it waits for, and for those who do not know that it is on."""

from cogs.core.buttons import button_id
from cogs.core.calls import Call, Calls
from cogs.core.components import BLUE, Button, countdown
from cogs.tables.flow.clocks import SLOW_TIMER
from cogs.tables.messages.screens import TableScreens
from cogs.text.catalogue import Words
from data.models import Seat, SentCall


class TableCalls(Calls):
    def __init__(self, screens: TableScreens) -> None:
        super().__init__(screens.live.services, screens.live, screens.live.table.calls)
        self._screens = screens
        self._live = screens.live

    def wanted(self) -> list[Call]:
        table = self._live.table
        if table.phase == "lobby":
            return self._to_the_host()
        return [*self._to_the_unaware(), *self._to_the_awaited()]

    async def remember(self, sent: tuple[SentCall, ...]) -> None:
        async with self._live.change() as change:
            change.table.calls = sent

    def _to_the_host(self) -> list[Call]:
        table = self._live.table
        sizes, people = self._live.game.seats_for(table.options), sum(seat.is_person for seat in table.seats)
        if table.timer < SLOW_TIMER or people < 2 or len(table.seats) < sizes[0]:
            return []
        is_full = len(table.seats) == sizes[-1] and table.seats[-1].is_person
        host = table.seats[table.seat_of(table.host_id or 0) or 0]
        return self._nudge("lobby full" if is_full else "lobby enough", host, "nudge-host", full=int(is_full))

    def _to_the_awaited(self) -> list[Call]:
        table = self._live.table
        if not table.nudges_due or table.phase != "playing":
            return []
        return [
            call
            for ask in self._live.asks
            if ask.awaited and (seat := table.seats[ask.seat]).is_present and not seat.is_unaware
            for call in self._nudge(
                f"turn {ask.id} {table.nudges_due} {ask.seat}",
                seat,
                "nudge" if table.nudge_at else "nudge-last",
                due=countdown(table.deadline or 0),
            )
        ]

    def _to_the_unaware(self) -> list[Call]:
        """Nudges can be switched off, but this cannot."""
        table = self._live.table
        if not table.called_at or not table.unaware:
            return []
        user_ids = [table.seats[at].user_id or 0 for at in table.unaware]
        due = f"<t:{int(table.waits_until or 0)}:t>"
        call = self._call(f"on {table.called_at}", user_ids, self._screens.words, "call-game-is-on", due=due)
        return [call._replace(is_past=table.phase != "playing")]

    def _nudge(self, key: str, seat: Seat, message: str, **facts: str | int) -> list[Call]:
        preferences = self._services.store.settings.player(seat.user_id)
        if seat.user_id is None or not preferences.nudges:
            return []
        call = self._call(key, [seat.user_id], self._screens.words, message, **facts)
        if preferences.dm_hands and not seat.dm_closed:
            return [
                call._replace(direct=self._call(key, [seat.user_id], Words(seat.locale), message, **facts))
            ]
        return [call]

    def _call(self, key: str, user_ids: list[int], words: Words, message: str, **facts: str | int) -> Call:
        table = self._live.table
        players, game = " ".join(f"<@{each}>" for each in user_ids), words(f"{table.game}-name")
        text = words(message, players=players, game=game, link=table.link, **facts)
        buttons = [Button(words("button-hand"), button_id("hand", table.id), BLUE)] if table.in_game else []
        return Call(key, table.channel_id, user_ids, text, buttons)
