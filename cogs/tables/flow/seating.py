"""Who sits down at a table, and who may decide that. Each function refuses, or adds to a change."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cogs.core.errors import Refusal
from cogs.tables.flow import attendance, clocks
from cogs.tables.flow.change import Change
from cogs.tables.flow.options import checked_options
from cogs.text import names
from cogs.text.lines import countdown
from data.models import Attendance, Former, Playing, Seat, Table
from games.engine import AnyGame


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


def require_seat(change: Change, user_id: int) -> None:
    table = change.table
    require_lobby(change)
    if table.seat_of(user_id) is not None:
        raise Refusal("already-seated")
    if not is_welcome(table, user_id):
        raise Refusal("was-kicked")
    if not free_seats(change.game, table):
        raise Refusal("lobby-full", seats=len(table.seats))
    if not has_seat_for(change.game, table, user_id, change.now):
        raise Refusal("seats-kept", due=countdown(min(kept_seats(table, change.now).values())))


def join(change: Change, person: Person) -> None:
    table = change.table
    require_seat(change, person.id)
    _add(change, replace(person.seat(), team=dict(table.lobby.old_teams).get(person.id)))
    table.stop_calling(person.id)
    if person.id not in table.lobby.expected:
        table.lobby.rematch_terms = None


def sit_down(change: Change, person: Person) -> None:
    join(change, person)
    start_if_complete(change)


def stop_expecting(table: Table, user_id: int) -> None:
    """Their seat is no longer kept, and without them it is no rematch."""
    if user_id in table.lobby.expected:
        table.lobby.expected = tuple(each for each in table.lobby.expected if each != user_id)
        table.lobby.rematch_terms = None
    table.stop_calling(user_id)


def note_new_terms(table: Table) -> None:
    """The others' hands show them, before the game counts for them."""
    for at, seat in enumerate(table.seats):
        table.change_seat(at, has_new_terms=seat.is_person and seat.user_id != table.host_id)


def start_if_complete(change: Change) -> None:
    """Starts a lobby that has the people whom it was waiting for."""
    table = change.table
    people = {seat.user_id for seat in table.seats if seat.is_person}
    wanted = table.lobby.starts_with
    has_enough = wanted and (len(people) >= wanted or not free_seats(change.game, table))
    if has_enough or (table.is_rematch and people == set(table.lobby.expected)):
        # With teams that are not full, the lobby waits on.
        with suppress(Refusal):
            _begin(change)


def free_seats(game: AnyGame, table: Table) -> int:
    return game.seats_for(table.options)[-1] - len(table.seats) if table.phase == "lobby" else 0


def kept_seats(table: Table, now: float) -> dict[int, float]:
    """By user: until when a seat is kept for them. A rematch keeps its seats before it has called anybody."""
    expected = table.lobby.expected if table.lobby.invites_at else ()
    uncalled = [each for each in expected if table.seat_of(each) is None and not table.has_called(each)]
    kept = dict.fromkeys(uncalled, now + clocks.time_to_come(table))
    kept |= {user_id: each.fresh_until for each in table.lobby.invitations for user_id in each.user_ids}
    return {user_id: until for user_id, until in kept.items() if until > now}


def has_seat_for(game: AnyGame, table: Table, user_id: int | None, now: float) -> bool:
    """Whether a seat is free and not kept for a friend. None stands for any stranger."""
    free, kept = free_seats(game, table), kept_seats(table, now)
    missing = (table.lobby.starts_with or 0) - sum(seat.is_person for seat in table.seats)
    return free > 0 and (user_id in kept or (min(free, missing) if missing > 0 else free) > len(kept))


def is_welcome(table: Table, user_id: int) -> bool:
    """Whether they could join, given a free seat."""
    return table.seat_of(user_id) is None and not (table.has_kicked(user_id) or table.has_forgotten(user_id))


def note_tap(change: Change, user_id: int) -> None:
    """Whoever taps in a lobby is looking at it."""
    change.table.change_seat(seat_of(change.table, user_id), seen_at=change.now)
    clocks.keep_lobby_open(change.table, change.now)


def add_computer(change: Change, person: Person) -> None:
    _require_lead(change, person)
    number = 1 + sum(seat.level is not None for seat in change.table.seats)
    _add(change, Seat(str(number), level=change.table.level))
    change.table.lobby.rematch_terms = None


def remove_computer(change: Change, person: Person) -> None:
    require_host(change, person)
    computers = [at for at, seat in enumerate(change.table.seats) if seat.level]
    if not computers:
        raise Refusal("no-computer")
    unseat(change, computers[-1])


def start(change: Change, person: Person) -> None:
    _require_lead(change, person)
    _begin(change)


def _begin(change: Change) -> None:
    table = change.table
    if len(table.seats) < (fewest := change.game.seats_for(table.options)[0]):
        raise Refusal("too-few", seats=fewest)
    checked_options(change.game, table.options, seats=len(table.seats))
    if teams := change.game.teams(table.options, len(table.seats)):
        table.seats = tuple(filter(None, in_teams(table.seats, teams)))
    change.begin()


def switch_team(change: Change, person: Person) -> None:
    """Moves a player to the next team.

    They take a free or a computer's place, or else trade with somebody.
    """
    require_lobby(change)
    table = change.table
    own = table.seats[seat_of(table, person.id)]
    teams = change.game.teams(table.options, len(table.seats))
    if not teams:
        raise Refusal("no-teams")
    placed = in_teams(table.seats, teams)
    here = placed.index(own)
    next_team = [at for at, team in enumerate(teams) if team == (teams[here] + 1) % len(set(teams))]
    there = min(reversed(next_team), key=lambda at: 0 if (seat := placed[at]) is None else 1 + seat.is_person)
    placed[here], placed[there] = placed[there], placed[here]
    table.seats = tuple(replace(seat, team=teams[placed.index(seat)]) for seat in table.seats)
    note_tap(change, person.id)


def open_seats(table: Table) -> list[int]:
    """The seats that a latecomer may take. Those that somebody has left come first."""
    if table.phase != "playing" or not table.kind.is_open_to_all:
        return []
    free = [at for at, seat in enumerate(table.seats) if not seat.is_person]
    return sorted(free, key=lambda at: not table.seats[at].gone)


def take_a_seat(change: Change, person: Person) -> None:
    table = change.table
    require_open(table)
    if table.has_kicked(person.id):
        raise Refusal("was-kicked")
    if table.seat_of(person.id) is not None:
        raise Refusal("already-playing")
    # Somebody who has sat here before has seen another hand.
    if table.has_seated(person.id) or table.has_forgotten(person.id):
        raise Refusal("left-for-good")
    if not (free := open_seats(table)):
        raise Refusal("no-open-seat")
    at = free[0]
    if table.seats[at].gone:
        table.play.former += (Former(at, table.seats[at], table.play.attendance[at]),)
    change.log({"in": at})
    is_asked = change.game.asks_everybody(table.options)
    seat = replace(person.seat(), since=table.play.log_length, is_asked=is_asked)
    table.seats = (*table.seats[:at], seat, *table.seats[at + 1 :])
    table.set_attendance(at, Attendance(missed_ask=table.clock.ask_id))
    table.note_action(at)
    change.tell("table-sat-down", at)


def come_back(change: Change, person: Person) -> None:
    """Marks a player who was away as present again. Any move of theirs does this too."""
    require_open(change.table)
    seat = seat_of(change.table, person.id)
    if change.table.seats[seat].away:
        change.tell("table-back", seat)
    change.table.change_seat(seat, away=False, is_unaware=False, misses=0, locale=person.locale)
    if change.table.phase == "paused":
        change.resume(by=seat)
    elif change.table.phase == "playing":
        change.table.stage = Playing()


def come_back_content(change: Change, person: Person) -> None:
    """I'm back. A pick that was made for them, and that they can still change, is theirs from now on."""
    come_back(change, person)
    seat = seat_of(change.table, person.id)
    if (ask := change.ask_of(seat)) and ask.chosen:
        change.note_own_move(seat)
        change.table.set_attendance(seat, attendance.made_own(change.table.play.attendance[seat], ask))


def require_open(table: Table) -> None:
    if not table.is_open:
        raise Refusal("table-over")


def _add(change: Change, seat: Seat) -> None:
    if len(change.table.seats) >= (most := change.game.seats_for(change.table.options)[-1]):
        raise Refusal("lobby-full", seats=most)
    change.table.seats += (replace(seat, seen_at=change.now),)
    clocks.keep_lobby_open(change.table, change.now)


def unseat(change: Change, seat: int) -> None:
    """Takes somebody out of the lobby."""
    table = change.table
    user_id = table.seats[seat].user_id or 0
    stop_expecting(table, user_id)
    table.lobby.invitations = tuple(
        each._replace(user_ids=()) if each.by_id == user_id else each for each in table.lobby.invitations
    )
    table.lobby.rematch_terms = None
    table.seats = table.seats[:seat] + table.seats[seat + 1 :]
    clocks.keep_lobby_open(table, change.now)


def in_teams(seats: Sequence[Seat], teams: Sequence[int]) -> list[Seat | None]:
    """Decides who takes each seat, by the teams that people wish for and then by order of arrival."""
    placed: list[Seat | None] = [None] * len(teams)
    waiting = []
    for seat in seats:
        free = [at for at, team in enumerate(teams) if team == seat.team and placed[at] is None]
        if free:
            placed[free[0]] = seat
        else:
            waiting.append(seat)
    return [seat or (waiting.pop(0) if waiting else None) for seat in placed]


def require_lobby(change: Change) -> None:
    require_open(change.table)
    if change.table.phase != "lobby":
        raise Refusal("already-started")


def require_host(change: Change, person: Person) -> None:
    require_lobby(change)
    if person.id != change.table.host_id:
        raise Refusal("host-only")
    note_tap(change, person.id)


def _require_lead(change: Change, person: Person) -> None:
    """The host, or anybody who is seated once the host has not been seen for a while."""
    require_lobby(change)
    table = change.table
    seat_of(table, person.id)
    host_is_gone_at = table.seats[seat_of(table, table.host_id or 0)].seen_at + clocks.PATIENCE
    if person.id != table.host_id and change.now < host_is_gone_at:
        raise Refusal("host-first", due=countdown(host_is_gone_at))
    note_tap(change, person.id)
