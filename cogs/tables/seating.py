"""Who sits at a table, and who may change that. Each function refuses or changes a draft."""

from dataclasses import dataclass
from typing import Self

from cogs import names
from cogs.replies import Refusal, Reply
from cogs.tables.draft import GONE, Draft
from data.models import Seat, Table
from games.engine import BadOptions


@dataclass(frozen=True)
class Person:
    id: int
    display_name: str
    locale: str
    is_moderator: bool

    @classmethod
    def behind(cls, reply: Reply) -> Self:
        interaction = reply.interaction
        is_moderator = interaction.guild_id is not None and interaction.permissions.manage_messages
        return cls(reply.user_id, interaction.user.display_name, reply.locale, is_moderator)

    def seat(self) -> Seat:
        return Seat(names.plain(self.display_name), self.id, locale=self.locale)


def seat_of(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("not-in-lobby" if table.phase == "lobby" else "not-seated")
    return seat


def join(draft: Draft, person: Person) -> None:
    _require_lobby(draft)
    if draft.table.seat_of(person.id) is not None:
        raise Refusal("already-seated")
    _add(draft, person.seat())


def add_computer(draft: Draft, person: Person) -> None:
    _require_host(draft, person)
    number = 1 + sum(seat.level is not None for seat in draft.table.seats)
    _add(draft, Seat(str(number), level=draft.table.level))


def remove_computer(draft: Draft, person: Person) -> None:
    _require_host(draft, person)
    computers = [at for at, seat in enumerate(draft.table.seats) if seat.level]
    if not computers:
        raise Refusal("no-computer")
    _vacate(draft, computers[-1])


def start(draft: Draft, person: Person) -> None:
    _require_host(draft, person)
    if len(draft.table.seats) not in draft.game.seats:
        raise Refusal("too-few", seats=draft.game.seats[0])
    try:
        draft.begin()
    except BadOptions as error:
        raise Refusal(error.problem) from None


def leave(draft: Draft, person: Person) -> None:
    require_open(draft.table)
    _vacate(draft, seat_of(draft.table, person.id))


def kick(draft: Draft, person: Person, user_id: int) -> None:
    _require_authority(draft, person)
    seat = draft.table.seat_of(user_id)
    if seat is None:
        raise Refusal("kick-not-seated")
    _vacate(draft, seat)


def end(draft: Draft, person: Person) -> None:
    _require_authority(draft, person)
    draft.close("ended")


def come_back(draft: Draft, person: Person) -> None:
    """Any move is a sign of life too."""
    require_open(draft.table)
    seat = seat_of(draft.table, person.id)
    draft.table.change_seat(seat, away=False, misses=0, locale=person.locale)
    if draft.table.phase == "paused":
        draft.resume()


def forget(draft: Draft, user_id: int) -> None:
    table = draft.table
    if table.is_open and (own := table.seat_of(user_id)) is not None:
        _vacate(draft, own)
    for at, seat in enumerate(table.seats):
        if seat.user_id == user_id:
            table.change_seat(at, user_id=None, name="", locale="", dm_channel_id=None, dm_message_id=None)


def require_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal("table-over")


def _add(draft: Draft, seat: Seat) -> None:
    if len(draft.table.seats) >= draft.game.seats[-1]:
        raise Refusal("lobby-full", seats=draft.game.seats[-1])
    draft.table.seats += (seat,)
    draft.keep_lobby_open()


def _vacate(draft: Draft, seat: int) -> None:
    table = draft.table
    if table.phase == "lobby":
        table.seats = table.seats[:seat] + table.seats[seat + 1 :]
        draft.keep_lobby_open()
    else:
        table.change_seat(seat, gone=True)
        draft.tell(GONE, seat)


def _require_lobby(draft: Draft) -> None:
    require_open(draft.table)
    if draft.table.phase != "lobby":
        raise Refusal("already-started")


def _require_host(draft: Draft, person: Person) -> None:
    _require_lobby(draft)
    if person.id != draft.table.host_id:
        raise Refusal("host-only")


def _require_authority(draft: Draft, person: Person) -> None:
    require_open(draft.table)
    if person.id != draft.table.host_id and not person.is_moderator:
        raise Refusal("host-or-moderator-only")
