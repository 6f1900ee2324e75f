"""What people and results do to a tournament. Each function refuses, or changes the copy that it is given."""

from collections.abc import Sequence
from random import Random

from cogs.core.errors import Refusal
from cogs.tables.flow.live_tables import new_table_id
from cogs.tables.flow.options import checked_options
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tournaments import scoring, seating
from data.models import Seat
from data.stores.history import PastGame
from data.tournament import Entrant, Pairing, Tournament
from games.engine import Options

MOST_ENTRANTS = 200
MOST_GAMES = 10
SIGNUP_SECONDS = 7 * 24 * 3600
_BREAK_SECONDS = 20
# A game's last tables get so many turn timers once half of them are over.
_TIMERS_FOR_THE_LAST = 15


def join(tournament: Tournament, person: Person) -> None:
    require_open(tournament)
    number = tournament.number_of(person.id)
    if number is not None and tournament.entrants[number].is_kicked:
        raise Refusal("tournament-was-kicked")
    if number is not None and tournament.entrants[number].is_in:
        raise Refusal("tournament-already-in")
    if len(tournament.rounds) == tournament.games:
        raise Refusal("tournament-last-game")
    if number is not None:
        tournament.entrants[number].is_in = True
    elif len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal("tournament-full", limit=MOST_ENTRANTS)
    else:
        tournament.entrants.append(Entrant(person.id, person.seat().name, person.locale))


def leave(tournament: Tournament, user_id: int) -> None:
    require_open(tournament)
    number = tournament.number_of(user_id)
    if number is None or not tournament.entrants[number].is_in:
        raise Refusal("tournament-not-in")
    if tournament.phase == "signup":
        del tournament.entrants[number]
    else:
        tournament.entrants[number].is_in = False


def has_a_stake(tournament: Tournament, person: Person) -> bool:
    """Whether ending the tournament, or kicking a rival, could serve this person's own place."""
    require_authority(tournament, person)
    number = tournament.number_of(person.id)
    return any(number in pairing.entrants for game in tournament.rounds for pairing in game)


def kick_costs(tournament: Tournament, person: Person, user_id: int) -> bool:
    has_stake, number = has_a_stake(tournament, person), tournament.number_of(user_id)
    if number is None:
        raise Refusal("tournament-kick-unknown")
    return has_stake and tournament.entrants[number].is_in and user_id != person.id


def kick(tournament: Tournament, person: Person, user_id: int) -> None:
    costs = kick_costs(tournament, person, user_id)
    for entrant in tournament.entrants:
        if entrant.user_id == user_id:
            entrant.is_in, entrant.is_kicked = False, True
        elif entrant.user_id == person.id and costs:
            entrant.counts_last = True


def end(tournament: Tournament, person: Person, now: float) -> None:
    """Tables at play go on as games of their own."""
    if has_a_stake(tournament, person):
        tournament.entrants[tournament.number_of(person.id) or 0].counts_last = True
    if tournament.tables_at_play:
        tournament.rounds.pop()
    _finish(tournament, now)


def start(tournament: Tournament, ui: AnyGameUI, house: Options) -> None:
    if sum(entrant.is_in for entrant in tournament.entrants) < 2:
        raise Refusal("tournament-too-few")
    tournament.phase = "running"
    tournament.options = checked_options(
        ui.game, ui.house_options(house), ui.tournament_options(tournament.timer)
    )
    next_game(tournament, ui)


def next_game(tournament: Tournament, ui: AnyGameUI) -> None:
    places = {line.entrant: line.place for line in scoring.standings(tournament)}
    ranked = [number for number, entrant in enumerate(tournament.entrants) if entrant.is_in]
    Random(tournament.id + len(tournament.rounds)).shuffle(ranked)
    ranked.sort(key=lambda number: places.get(number, MOST_ENTRANTS))
    sizes = seating.table_sizes(len(ranked), tournament.seats or ui.usual_seats, ui.game.seats)
    earlier = [pairing.entrants for game in tournament.rounds for pairing in game]
    tournament.rounds.append(
        [Pairing(new_table_id(), table) for table in seating.seat(ranked, sizes, earlier)]
    )
    tournament.starts_at = tournament.deadline = None


def count(
    tournament: Tournament, pairing: Pairing, past: PastGame | None, seats: Sequence[Seat], now: float
) -> None:
    """`past` is None for a table that closed without a result; `seats` may be empty if nothing is known."""
    people = range(len(pairing.entrants))
    absent = [
        seat for seat in people if seats and (not seats[seat].is_present or seats[seat].exit == "absent")
    ]
    if past:
        exits = [seat.exit for seat in past.seats]
        pairing.points = scoring.points(past.places, exits, past.ending)[: len(people)]
        pairing.winners = [seat for seat in people if past.places[seat] == 1 and not exits[seat]]
        absent += [seat for seat in people if exits[seat] in ("left", "absent")]
    else:
        pairing.points = [
            0 if seat in absent and seats[seat].exit != "kicked" else scoring.AVERAGE for seat in people
        ]
    for seat in absent:
        tournament.entrants[pairing.entrants[seat]].is_in = False
    at_play = len(tournament.tables_at_play)
    if at_play == 0 and len(tournament.rounds) == tournament.games:
        _finish(tournament, now)
    elif at_play == 0:
        tournament.starts_at, tournament.deadline = now + _BREAK_SECONDS, None
    elif 2 * at_play <= len(tournament.rounds[-1]) and tournament.deadline is None:
        set_deadline(tournament, now)


def set_deadline(tournament: Tournament, now: float) -> None:
    tournament.deadline = now + _TIMERS_FOR_THE_LAST * tournament.timer


def go_on(tournament: Tournament, ui: AnyGameUI, house: Options, now: float) -> None:
    """The time for the next game has come."""
    present = sum(entrant.is_in for entrant in tournament.entrants)
    if tournament.phase == "signup" and present < 2:
        tournament.starts_at = None
    elif tournament.phase == "signup":
        start(tournament, ui, house)
    elif present:
        next_game(tournament, ui)
    else:
        _finish(tournament, now)


def require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Refusal("tournament-over")


def require_authority(tournament: Tournament, person: Person) -> None:
    require_open(tournament)
    if person.id != tournament.organiser_id and not person.is_moderator:
        raise Refusal("tournament-organiser-only")


def _finish(tournament: Tournament, now: float) -> None:
    tournament.phase = "finished" if tournament.rounds else "closed"
    tournament.starts_at, tournament.deadline, tournament.ended_at = None, None, now
