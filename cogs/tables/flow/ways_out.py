"""Leaving, kicking, ending and being forgotten: who may do which. The verdict decides what each costs."""

from dataclasses import replace

from cogs.core.errors import Refusal
from cogs.tables.flow import clocks, seating
from cogs.tables.flow.change import Change
from cogs.tables.flow.seating import Person
from data.kinds import WayOut
from data.marks import kick_mark, mark_of
from data.models import Invitation, Seat, Table
from games.results import Exit

_TURNS_A_VOTE = 3


def require(table: Table, way_out: WayOut) -> None:
    seating.require_open(table)
    if way_out not in table.kind.ways_out:
        raise Refusal("no-way-out")


def leave(change: Change, user_id: int) -> None:
    require(change.table, "leave")
    _walk_out(change, seating.seat_of(change.table, user_id))


def leaving_is_free(change: Change, seat: int) -> bool:
    """Whether leaving costs nothing.

    That holds for the last to leave, because the game is then called off.
    """
    is_last = sum(each.is_person for each in change.table.seats) == 1
    return change.table.in_game and is_last and _can_stop_freely(change, seat)


def is_kick_of_a_player(table: Table, person: Person, user_id: int) -> bool:
    """Whether it takes the game from somebody who is playing. Raises if this person may not kick that one."""
    require_authority(table, person, "kick")
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("kick-not-seated")
    # In a tournament, even somebody who has not moved yet has points to lose.
    has_begun = table.seats[seat].has_moved or table.kind.must_finish
    return table.in_game and has_begun and not table.is_absent(seat) and user_id != person.id


def kick(change: Change, person: Person, user_id: int) -> None:
    table = change.table
    is_playing = is_kick_of_a_player(table, person, user_id)
    if user_id == person.id:
        leave(change, user_id)
        return
    table.kicked_marks += (kick_mark(user_id, table.guild_id),)
    _remove(change, seating.seat_of(table, user_id), "kicked")
    if is_playing and (own := table.seat_of(person.id)) is not None:
        change.put_out(own, "kicker")


def can_call_off(change: Change, person: Person) -> bool:
    """Whether this person can end the game at no cost. Raises if they may not end it at all."""
    table = change.table
    require_authority(table, person, "end")
    is_bystander = not table.has_seated(person.id) and not table.has_forgotten(person.id)
    return is_bystander or _can_stop_freely(change, table.seat_of(person.id))


def end(change: Change, person: Person) -> None:
    """Ends the game. Where that is not free, the person who ends it takes last place."""
    if can_call_off(change, person):
        change.call_off("ended")
    else:
        _resign(change, person.id)


def _resign(change: Change, user_id: int) -> None:
    for at, seat in enumerate(change.table.seats):
        if seat.user_id == user_id:
            change.put_out(at, "ended")
    change.stop("cut")


def can_finish_early(change: Change, user_id: int) -> bool:
    """Finishing early takes rivals, because one person or one team could stop whenever it suits them."""
    table = change.table
    is_possible = "finish" in table.kind.ways_out and table.in_game and table.play.ending != "agreed"
    is_one_side = table.is_against_computers or change.game.is_cooperative(table.options)
    return is_possible and len(table.voters) > 1 and not is_one_side and table.seat_of(user_id) is not None


def propose_finish(change: Change, person: Person) -> None:
    table = change.table
    require_authority(table, person, "finish")
    if table.play.ending == "agreed":
        raise Refusal("finish-agreed-already")
    if not table.in_game:
        raise Refusal("not-started")
    seating.come_back(change, person)
    if change.is_opening or not can_finish_early(change, person.id):
        raise Refusal("no-way-out")
    table.play.finish_votes = tuple({*table.play.finish_votes, seating.seat_of(table, person.id)})
    # Votes lapse once the game has moved on, because they were cast for an earlier position.
    table.play.votes_until = change.game.turn_number(change.state) + max(_TURNS_A_VOTE, len(table.seats))


def vote_on_finish(change: Change, person: Person, agrees: bool) -> None:
    table = change.table
    if not table.play.finish_votes:
        raise Refusal("finish-not-proposed")
    seating.come_back(change, person)
    seat = seating.seat_of(table, person.id)
    table.play.finish_votes = tuple({*table.play.finish_votes, seat}) if agrees else ()
    if not agrees:
        change.tell("table-plays-on", seat)


def can_make_room(table: Table, now: float) -> bool:
    return (table.phase == "paused" or clocks.is_idle_lobby(table, now)) and "give-way" in table.kind.ways_out


def make_room(change: Change, user_id: int) -> None:
    """Frees the channel. A paused game that only ever had one person is kept for them, in private."""
    table = change.table
    if table.phase == "lobby":
        change.call_off("superseded")
    elif table.is_solo:
        table.kind = table.kind.without_message()
        clocks.keep_private(table, change.now)
    elif change.game.is_cooperative(table.options):
        # Whoever frees the channel, the team gets what waiting would have brought.
        change.abandon("replaced")
    elif making_room_costs(change, user_id):
        _resign(change, user_id)
    else:
        change.call_off("replaced")


def making_room_costs(change: Change, user_id: int) -> bool:
    """Whether replacing this game costs the user a result. For one of its players, it counts as ending it."""
    table = change.table
    seat = table.seat_of(user_id)
    if seat is None or table.is_solo or table.is_blocked:
        return False
    if table.seats[seat].is_unaware or not table.seats[seat].has_moved:
        return False
    return not _can_stop_freely(change, seat)


def forget(change: Change, user_id: int) -> None:
    table = change.table
    if table.in_game and table.has_seated(user_id):
        table.forgotten_marks += (mark_of(user_id, table.id),)
    if table.is_open and (seat := table.seat_of(user_id)) is not None:
        _walk_out(change, seat)

    def without_them(seat: Seat) -> Seat:
        return replace(seat, user_id=None, name="", locale="") if seat.user_id == user_id else seat

    table.seats = tuple(map(without_them, table.seats))
    table.play.former = tuple(former._replace(seat=without_them(former.seat)) for former in table.play.former)
    table.host_id = None if table.host_id == user_id else table.host_id
    seating.stop_expecting(table, user_id)
    table.lobby.invitations = tuple(
        Invitation(each.why, None, ()) if each.by_id == user_id else each for each in table.lobby.invitations
    )
    table.lobby.old_teams = tuple(pair for pair in table.lobby.old_teams if pair[0] != user_id)


def _can_stop_freely(change: Change, own: int | None) -> bool:
    """Stopping is free in the first turns, and when all rivals have gone or are absent.

    Otherwise it is resigning. What a team plays against never leaves.
    """
    table = change.table
    if "call-off" not in table.kind.ways_out:
        return False
    if change.is_opening or not any(seat.has_moved for seat in table.sitters):
        return True
    if change.game.is_cooperative(table.options):
        return False
    has_attended = own is None or not table.play.attendance[own].is_too_low
    return has_attended and not table.is_against_computers and set(table.voters) <= {own}


def _walk_out(change: Change, at: int) -> None:
    seat = change.table.seats[at]
    if leaving_is_free(change, at):
        change.call_off("empty")
    else:
        _remove(change, at, "prevented" if seat.is_unaware else "left" if seat.has_moved else "unplayed")


def _remove(change: Change, seat: int, why: Exit) -> None:
    if change.table.phase == "lobby":
        seating.unseat(change, seat)
    else:
        change.table.change_seat(seat, gone=True)
        play = change.table.play
        play.finish_votes = tuple(each for each in play.finish_votes if each != seat)
        change.put_out(seat, why)
        change.judge([seat])
        change.tell("table-kicked" if why == "kicked" else "table-gone", seat)


def require_authority(table: Table, person: Person, way_out: WayOut) -> None:
    require(table, way_out)
    if person.id != table.host_id and not person.is_moderator:
        raise Refusal("host-or-moderator-only" if table.kind.has_host else "moderator-only")
