"""Leaving, kicking, ending and being forgotten, under the rules of fair results."""

from dataclasses import replace
from typing import Any

from cogs.core.errors import Refusal
from cogs.tables.flow import clocks, seating
from cogs.tables.flow.change import Change
from cogs.tables.flow.seating import Person
from data.models import Table
from games.results import Exit

_NOBODY: dict[str, Any] = {
    "user_id": None,
    "name": "",
    "locale": "",
    "dm_channel_id": None,
    "dm_message_id": None,
}


def leave(change: Change, user_id: int) -> None:
    table = change.table
    seating.require_open(table)
    seat = seating.seat_of(table, user_id)
    if table.in_game and is_solo(table):
        # The last to leave deserts nobody.
        change.abandon("empty")
    else:
        _remove(change, seat, "left")


def kick_needs_confirming(table: Table, person: Person, user_id: int) -> bool:
    """Raises unless this person may kick that one."""
    _require_authority(table, person)
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("kick-not-seated")
    return table.in_game and table.seats[seat].is_present and user_id != person.id


def kick(change: Change, person: Person, user_id: int) -> None:
    table = change.table
    is_playing = kick_needs_confirming(table, person, user_id)
    if user_id == person.id:
        leave(change, user_id)
        return
    table.banned += (user_id,)
    _remove(change, seating.seat_of(table, user_id), "kicked" if is_playing else "absent")
    if is_playing and (own := table.seat_of(person.id)) is not None:
        change.put_out(own, "kicker")


def can_call_off(change: Change, person: Person) -> bool:
    """Raises unless this person may end the game at all."""
    table = change.table
    _require_authority(table, person)
    others_present = any(seat.is_present and seat.user_id != person.id for seat in table.seats)
    is_bystander = all(
        seat.user_id != person.id for seat in (*table.seats, *(seat for _, seat in table.former))
    )
    return change.is_opening or not others_present or is_bystander


def end(change: Change, person: Person) -> None:
    """Freely where that is allowed, and else at the cost of last place."""
    if can_call_off(change, person):
        change.call_off("ended")
        return
    for at, seat in enumerate(change.table.seats):
        if seat.user_id == person.id:
            change.put_out(at, "ended")
    change.stop("cut")


def propose_finish(change: Change, person: Person) -> None:
    table = change.table
    _require_authority(table, person)
    if table.ending == "agreed":
        raise Refusal("finish-agreed-already")
    if not table.in_game:
        raise Refusal("not-started")
    seating.come_back(change, person)
    table.finish_votes = tuple({*table.finish_votes, seating.seat_of(table, person.id)})


def vote_on_finish(change: Change, person: Person, agrees: bool) -> None:
    table = change.table
    if not table.finish_votes:
        raise Refusal("finish-not-proposed")
    seating.come_back(change, person)
    seat = seating.seat_of(table, person.id)
    table.finish_votes = tuple({*table.finish_votes, seat}) if agrees else ()
    if not agrees:
        change.tell("table-plays-on", seat)


def give_way(change: Change) -> None:
    """A paused game frees its channel. One person's game is kept for them, as a private table."""
    table = change.table
    if is_solo(table):
        table.private = True
        clocks.keep_private(table, change.now)
    else:
        change.abandon("replaced")


def is_solo(table: Table) -> bool:
    return sum(seat.is_person for seat in table.seats) == 1


def forget(change: Change, user_id: int) -> None:
    table = change.table
    if table.is_open and table.seat_of(user_id) is not None:
        leave(change, user_id)
    table.seats = tuple(replace(seat, **_NOBODY) if seat.user_id == user_id else seat for seat in table.seats)
    table.former = tuple(
        (at, replace(seat, **_NOBODY) if seat.user_id == user_id else seat) for at, seat in table.former
    )
    table.banned = tuple(each for each in table.banned if each != user_id)
    table.old_teams = tuple(pair for pair in table.old_teams if pair[0] != user_id)


def _remove(change: Change, seat: int, why: Exit) -> None:
    if change.table.phase == "lobby":
        seating.unseat(change, seat)
    else:
        change.table.change_seat(seat, gone=True)
        change.put_out(seat, why)
        change.tell("table-kicked" if why == "kicked" else "table-gone", seat)


def _require_authority(table: Table, person: Person) -> None:
    seating.require_open(table)
    if person.id != table.host_id and not person.is_moderator:
        raise Refusal("host-or-moderator-only")
