"""A table's pings: for those whom it waits for, and for those who do not know that it is on."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

import discord

from cogs.core.messages.delivery import Call, Delivery, Owed
from cogs.core.messages.posted_message import PostedMessage
from cogs.core.screens.components import BLUE, Button
from cogs.core.screens.controls import button_id
from cogs.tables.flow.clocks import LOOKING_SECONDS, NUDGED_TIMER, SLOW_TIMER
from cogs.tables.flow.seating import free_seats, is_welcome
from cogs.tables.messages.lobby import join_id, terms
from cogs.tables.messages.screens import TableScreens
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import countdown
from data.models import Seat

# Somebody who is looking at the table has moved before only this share of the timer is left.
_SHARE_LEFT = 2 / 3


def peace_buttons(words: Words, by: tuple[int, str] | None) -> list[Button]:
    """What a call to a game offers somebody who does not want it. `by` is the inviter's id and name."""
    if by is None:
        return [Button(words("button-stop-telling"), button_id("wish", 0)), _quiet_button(words)]
    stop = Button(words("button-no-invitations"), button_id("no-invitations"))
    return [stop, _quiet_button(words), avoid_button(words, *by)]


def avoid_button(words: Words, user_id: int, name: str) -> Button:
    return Button(words("button-avoid", name=name), button_id("avoid", user_id))


def _quiet_button(words: Words) -> Button:
    return Button(words("button-quiet"), button_id("quiet"))


Reason = Callable[["TableCalls"], Iterable[Call]]
_REASONS: list[Reason] = []


def reason(calls_of: Reason) -> Reason:
    """Marks a method that says which calls a table owes for one reason."""
    _REASONS.append(calls_of)
    return calls_of


class TableCalls(Delivery):
    def __init__(
        self, screens: TableScreens, message: PostedMessage, is_following: Callable[[int | None], bool]
    ) -> None:
        super().__init__(screens.live, lambda: (call for calls_of in _REASONS for call in calls_of(self)))
        self._message = message
        self._screens = screens
        self._live = screens.live
        self._is_following = is_following
        # Those who have tapped since the start. A hand that was dealt unasked may lie unseen.
        self.have_looked: set[int | None] = set()

    def note_look(self, user_id: int) -> None:
        if user_id not in self.have_looked:
            self.have_looked.add(user_id)
            self.refresh()

    async def was_tried(self, item: Owed, refusal: discord.HTTPException | None) -> None:
        table = self._live.table
        if isinstance(refusal, discord.Forbidden) and table.in_game and table.kind.has_message:
            self._message.note_refusal()

    def untold(self) -> list[int]:
        """Among guests: the awaited seats that no hand shows it to, and that no call could reach."""
        table, gate = self._live.table, self._services.gate
        if self.is_sent(f"turn {table.clock.ask_id}"):
            return []
        looking_away = {at: each for at, each in self._awaited().items() if not self._is_following(each)}
        return [at for at, user_id in looking_away.items() if not gate.objection("nudge", user_id)]

    def _awaited(self) -> dict[int, int]:
        seats = self._live.table.seats
        awaited = {ask.seat: seats[ask.seat] for ask in self._live.asks if ask.awaited and not ask.lapse}
        return {
            at: seat.user_id or 0 for at, seat in awaited.items() if seat.is_present and not seat.is_unaware
        }

    @reason
    def _to_the_next_guests(self) -> Iterator[Call]:
        """A ping needs a recent tap, so it comes early, and one serves all who are awaited."""
        table = self._live.table
        if table.phase == "playing" and table.kind.has_only_tokens:
            is_slow = table.timer >= SLOW_TIMER
            user_ids = [each for each in self._awaited().values() if is_slow or not self._is_following(each)]
            due_at = (table.clock.deadline or 0) - table.timer + min(LOOKING_SECONDS, table.timer / 2)
            call = self._call(f"turn {table.clock.ask_id}", user_ids, self._screens.words, "call-guest-turn")
            yield call._replace(due_at=due_at, purpose="nudge")

    @reason
    def _to_the_invited(self) -> Iterator[Call]:
        table, words = self._live.table, self._screens.words
        for number, (why, by_id, user_ids, _) in enumerate(table.lobby.invitations):
            if missing := [each for each in user_ids if is_welcome(table, each)]:
                by = table.seats[table.seat_of(by_id or table.host_id or 0) or 0]
                about = terms(table, self._screens.ui, words, with_length=False)
                name = names.escaped(by.name)
                call = self._call(f"invite {number}", missing, words, f"call-{why}", name=name, terms=about)
                join = Button(words("button-join"), join_id(table), BLUE)
                decline = Button(words("button-not-this-time"), button_id("leave", table.id))
                is_wish = why == "wish"
                peace = peace_buttons(words, None if is_wish else (by.user_id or 0, by.name))
                yield call._replace(
                    buttons=[join, *[decline] * (not is_wish), *peace],
                    due_at=0 if free_seats(self._live.game, table) else inf,
                    purpose="wish" if is_wish else "invitation",
                )

    @reason
    def _to_the_host(self) -> list[Call]:
        """Each comes once for a lobby, however often people join and leave."""
        table = self._live.table
        if table.phase != "lobby" or not table.seats:
            return []
        sizes, people = self._live.game.seats_for(table.options), sum(seat.is_person for seat in table.seats)
        is_full = len(table.seats) == sizes[-1] and table.seats[-1].is_person
        is_enough = people > 1 and len(table.seats) >= sizes[0]
        host = table.seats[table.seat_of(table.host_id or 0) or 0]
        newest = max((seat.seen_at for seat in table.seats if seat.is_person and seat is not host), default=0)
        is_needed = is_enough and host.seen_at <= newest and people >= (table.lobby.starts_with or 0)
        # At a quick table, somebody who is looking has started the game by then.
        due_at = newest + LOOKING_SECONDS * (table.timer < SLOW_TIMER)
        start = Button(self._screens.words("button-start"), button_id("start", table.id), BLUE)
        return [
            call._replace(due_at=due_at if is_needed and is_full == full else inf, buttons=[start])
            for full, key in enumerate(("lobby enough", "lobby full"))
            for call in self._nudge(key, host, "nudge-host", full=full)
        ]

    @reason
    def _to_the_missing(self) -> Iterator[Call]:
        """A quick table calls once for somebody who has not begun to play, or has stopped."""
        table = self._live.table
        awaited = {ask.seat for ask in self._live.asks if ask.awaited}
        for at, seat in enumerate(table.seats):
            if self._is_missing(at):
                due_at = (table.clock.deadline or 0) - table.timer / 2 if at in awaited else inf
                due_at = inf if table.phase != "playing" else 0 if seat.away else due_at
                back = Button(self._screens.words("button-hand"), button_id("back", table.id), BLUE)
                for call in self._nudge(f"missing {at}", seat, "call-missing"):
                    yield call._replace(due_at=due_at, buttons=[back])

    def _is_missing(self, at: int) -> bool:
        table, seat = self._live.table, self._live.table.seats[at]
        is_quick = table.kind.is_open_to_all and table.guild_id and table.timer < NUDGED_TIMER
        if not (is_quick and table.in_game and seat.is_person):
            return False
        has_looked = seat.user_id in self.have_looked or self._is_following(seat.user_id)
        return not seat.is_unaware and (seat.away or not (seat.has_moved or has_looked))

    @reason
    def _to_the_awaited(self) -> list[Call]:
        """A slow table nudges everybody. A quick one calls only those whose hand cannot show their turn."""
        table, calls = self._live.table, []
        is_slow = bool(table.clock.nudges_due or table.clock.nudge_at)
        is_timed = table.phase == "playing" and table.kind.has_clock and table.guild_id
        if not is_timed or (is_slow and not table.clock.nudges_due):
            return []
        for ask in self._live.asks:
            seat = table.seats[ask.seat]
            if not ask.awaited or not seat.is_present or seat.is_unaware or self._is_missing(ask.seat):
                continue
            needs_none = self._is_following(seat.user_id) or ask.lapse or self._is_just_called(ask.seat)
            if needs_none and not is_slow:
                continue
            key, deadline = f"turn {ask.id} {table.clock.nudges_due} {ask.seat}", table.clock.deadline or 0
            message = "nudge-last" if is_slow and not table.clock.nudge_at else "nudge"
            due_at = 0 if is_slow else deadline - table.timer * _SHARE_LEFT
            quiet = [_quiet_button(self._screens.words)] if is_slow else []
            for call in self._nudge(key, seat, message, due=countdown(deadline)):
                calls.append(call._replace(due_at=due_at, buttons=[*call.buttons, *quiet]))
        return calls

    def _is_just_called(self, seat: int) -> bool:
        """A tournament has called its players, and calls nobody again who has not come at all."""
        counts = self._live.table.play.attendance[seat]
        return self._live.table.kind.must_finish and counts.turns == counts.missed

    @reason
    def _to_the_unaware(self) -> list[Call]:
        table = self._live.table
        if not (table.clock.called_at and table.unaware and table.in_game):
            return []
        user_ids = [table.seats[at].user_id or 0 for at in table.unaware]
        call = self._call(f"on {table.clock.called_at}", user_ids, self._screens.words, "call-game-is-on")
        return [call._replace(due_at=0 if table.phase == "playing" else inf)]

    def _nudge(self, key: str, seat: Seat, message: str, **facts: str | int) -> list[Call]:
        if seat.user_id is None:
            return []
        call = self._call(key, [seat.user_id], self._screens.words, message, **facts)
        wants_dms = self._services.store.settings.player(seat.user_id).dm_hands
        if wants_dms and self._live.guild_id and not seat.dm_closed:
            call = call._replace(direct=self._call(key, [seat.user_id], Words(seat.locale), message, **facts))
        return [call._replace(purpose="nudge")]

    def _call(self, key: str, user_ids: list[int], words: Words, message: str, **facts: str | int) -> Call:
        table = self._live.table
        text = words(message, game=words(f"{table.game}-name"), link=table.link, **facts)
        buttons = [Button(words("button-hand"), button_id("hand", table.id), BLUE)] if table.in_game else []
        return Call(key, table.channel_id, user_ids, text, buttons)
