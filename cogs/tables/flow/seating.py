"""Who sits at a table, and who may change that. Each function refuses, or adds to a change."""

from dataclasses import dataclass

from cogs.core.errors import Refusal
from cogs.tables.flow.change import Change
from cogs.text import names
from data.models import Seat, Table
from games.engine import BadOptions


@dataclass(frozen=True)
class Person:
    id: int
    display_name: str
    locale: str
    is_moderator: bool

    def seat(self) -> Seat:
        return Seat(names.plain(self.display_name), self.id, locale=self.locale)


def seat_of(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("not-in-lobby" if table.phase == "lobby" else "not-seated")
    return seat


def join(change: Change, person: Person) -> None:
    _require_lobby(change)
    if change.table.seat_of(person.id) is not None:
        raise Refusal("already-seated")
    _add(change, person.seat())


def add_computer(change: Change, person: Person) -> None:
    _require_host(change, person)
    number = 1 + sum(seat.level is not None for seat in change.table.seats)
    _add(change, Seat(str(number), level=change.table.level))


def remove_computer(change: Change, person: Person) -> None:
    _require_host(change, person)
    computers = [at for at, seat in enumerate(change.table.seats) if seat.level]
    if not computers:
        raise Refusal("no-computer")
    _vacate(change, computers[-1])


def start(change: Change, person: Person) -> None:
    _require_host(change, person)
    if len(change.table.seats) not in change.game.seats:
        raise Refusal("too-few", seats=change.game.seats[0])
    try:
        change.begin()
    except BadOptions as error:
        raise Refusal(error.problem) from None


def leave(change: Change, person: Person) -> None:
    require_open(change.table)
    _vacate(change, seat_of(change.table, person.id))


def kick(change: Change, person: Person, user_id: int) -> None:
    _require_authority(change, person)
    seat = change.table.seat_of(user_id)
    if seat is None:
        raise Refusal("kick-not-seated")
    _vacate(change, seat)


def end(change: Change, person: Person) -> None:
    _require_authority(change, person)
    change.close("ended")


def come_back(change: Change, person: Person) -> None:
    """Any move is a sign of life too."""
    require_open(change.table)
    seat = seat_of(change.table, person.id)
    change.table.change_seat(seat, away=False, misses=0, locale=person.locale)
    if change.table.phase == "paused":
        change.resume()


def forget(change: Change, user_id: int) -> None:
    table = change.table
    if table.is_open and (own := table.seat_of(user_id)) is not None:
        _vacate(change, own)
    for at, seat in enumerate(table.seats):
        if seat.user_id == user_id:
            table.change_seat(at, user_id=None, name="", locale="", dm_channel_id=None, dm_message_id=None)


def require_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal("table-over")


def _add(change: Change, seat: Seat) -> None:
    if len(change.table.seats) >= change.game.seats[-1]:
        raise Refusal("lobby-full", seats=change.game.seats[-1])
    change.table.seats += (seat,)
    change.keep_lobby_open()


def _vacate(change: Change, seat: int) -> None:
    table = change.table
    if table.phase == "lobby":
        table.seats = table.seats[:seat] + table.seats[seat + 1 :]
        change.keep_lobby_open()
    else:
        table.change_seat(seat, gone=True)
        change.tell("table-gone", seat)


def _require_lobby(change: Change) -> None:
    require_open(change.table)
    if change.table.phase != "lobby":
        raise Refusal("already-started")


def _require_host(change: Change, person: Person) -> None:
    _require_lobby(change)
    if person.id != change.table.host_id:
        raise Refusal("host-only")


def _require_authority(change: Change, person: Person) -> None:
    require_open(change.table)
    if person.id != change.table.host_id and not person.is_moderator:
        raise Refusal("host-or-moderator-only")
