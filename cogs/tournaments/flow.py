"""What people and results do to a tournament. Each function refuses, or changes the copy that it is given."""

from collections.abc import Sequence
from random import Random

from cogs.core.errors import Refusal
from cogs.tables.flow.live_tables import new_table_id
from cogs.tables.flow.options import checked_options
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tournaments import seating
from data.marks import mark_of
from data.tournament import Entrant, Pairing, Tournament
from data.tournament_points import Verdicts, standings
from games.engine import Options
from games.verdict import Placing

MOST_ENTRANTS = 200
MOST_GAMES = 10
SIGNUP_SECONDS = 7 * 24 * 3600
BREAK_SECONDS = 20


def join(tournament: Tournament, person: Person, is_dropping_out: bool = False) -> None:
    """`is_dropping_out` is for somebody who has left the table that they are at, or is absent from it."""
    require_open(tournament)
    number = tournament.number_of(person.id)
    entrant = (
        Entrant(person.id, person.seat().name, person.locale)
        if number is None
        else tournament.entrants[number]
    )
    next_number = len(tournament.rounds) + 1
    if entrant.is_kicked or tournament.is_barred(person.id):
        raise Refusal("tournament-was-kicked" if entrant.is_kicked else "tournament-barred")
    if next_number > tournament.games:
        raise Refusal("tournament-last-game")
    if number is not None and entrant.is_in and (entrant.joined_for == next_number or not is_dropping_out):
        raise Refusal("tournament-already-in")
    if number is None and len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal("tournament-full", limit=MOST_ENTRANTS)
    entrant.is_in, entrant.joined_for, entrant.is_owed_a_word = True, next_number, False
    if number is None:
        tournament.entrants.append(entrant)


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
    return tournament.has_as_rival(person.id)


def kick_costs(tournament: Tournament, person: Person, user_id: int, is_absent: bool) -> bool:
    """Removing a no-show is free. Removing a rival who plays costs an organiser who plays too."""
    has_stake, number = has_a_stake(tournament, person), tournament.number_of(user_id)
    if number is None:
        raise Refusal("tournament-kick-unknown")
    entrant = tournament.entrants[number]
    is_no_show = is_absent and entrant.joined_for <= len(tournament.rounds)
    return has_stake and entrant.is_in and not is_no_show and user_id != person.id


def kick(tournament: Tournament, person: Person, user_id: int, is_absent: bool) -> None:
    costs = kick_costs(tournament, person, user_id, is_absent)
    is_playing = tournament.has_as_rival(user_id) and not is_absent
    if is_playing and tournament.number_of(person.id) is None:
        tournament.barred.append(mark_of(person.id, tournament.id))
    for entrant in tournament.entrants:
        if entrant.user_id == user_id:
            entrant.is_in, entrant.is_kicked, entrant.is_owed_a_word = False, True, False
        elif entrant.user_id == person.id and costs:
            entrant.counts_last = True


def end(tournament: Tournament, person: Person, verdicts: Verdicts, now: float) -> None:
    if has_a_stake(tournament, person):
        tournament.entrants[tournament.number_of(person.id) or 0].counts_last = True
    cut_short(tournament, verdicts, now)


def cut_short(tournament: Tournament, verdicts: Verdicts, now: float) -> None:
    """A game counts only if all its tables are over."""
    if any(pairing.table_id not in verdicts for pairing in tournament.tables_at_play):
        tournament.rounds.pop()
    for pairing in tournament.tables_at_play:
        pairing.is_over = True
    _finish(tournament, verdicts, now)


def options_of(tournament: Tournament, ui: AnyGameUI, house: Options) -> Options:
    """The house rules are those of the start, and the length is always in rounds or turns."""
    length = ui.pace.of_length(tournament.length or ui.pace.usual_length)
    return checked_options(ui.game, tournament.options or ui.house_options(house), length)


def start(tournament: Tournament, ui: AnyGameUI, house: Options) -> None:
    if sum(entrant.is_in for entrant in tournament.entrants) < 2:
        raise Refusal("tournament-too-few")
    tournament.phase, tournament.options = "running", options_of(tournament, ui, house)
    next_game(tournament, ui, {})


def next_game(tournament: Tournament, ui: AnyGameUI, verdicts: Verdicts) -> None:
    points = {line.entrant: (line.points, line.wins) for line in standings(tournament, verdicts)}
    ranked = [number for number, entrant in enumerate(tournament.entrants) if entrant.is_in]
    Random(tournament.id + len(tournament.rounds)).shuffle(ranked)
    ranked.sort(key=lambda number: points.get(number, (-1, 0)), reverse=True)
    sizes = seating.table_sizes(len(ranked), tournament.seats or ui.usual_seats, ui.game.seats)
    earlier = [pairing.entrants for pairing in tournament.pairings]
    tournament.rounds.append(
        [Pairing(new_table_id(), table) for table in seating.seat(ranked, sizes, earlier)]
    )
    tournament.starts_at = tournament.deadline = None


def count(tournament: Tournament, pairing: Pairing, verdicts: Verdicts, now: float) -> None:
    """The table is over. One that has no result is dealt again, and left out if that happens twice."""
    still_in = [number for number in pairing.entrants if tournament.entrants[number].is_in]
    if pairing.table_id not in verdicts and still_in and not pairing.is_second_deal:
        game = tournament.rounds[-1]
        game[game.index(pairing)] = Pairing(new_table_id(), still_in, is_second_deal=True)
        return
    pairing.is_over = True
    is_last_game = len(tournament.rounds) == tournament.games
    if not is_last_game:
        _drop_who_walked_out(tournament, pairing, verdicts.get(pairing.table_id, ()))
    if tournament.tables_at_play:
        return
    if is_last_game:
        _finish(tournament, verdicts, now)
    else:
        tournament.starts_at = now + _break_after(tournament)


def go_on(tournament: Tournament, ui: AnyGameUI, house: Options, verdicts: Verdicts, now: float) -> None:
    """The time for the next game has come."""
    present = sum(entrant.is_in for entrant in tournament.entrants)
    if tournament.phase == "signup" and present < 2:
        tournament.starts_at = None
    elif tournament.phase == "signup":
        start(tournament, ui, house)
    elif present:
        next_game(tournament, ui, verdicts)
    else:
        _finish(tournament, verdicts, now)


def give_back(tournament: Tournament, seconds: float, now: float) -> None:
    """A break gets back the time in which nobody could tap. An announced start only waits until they can."""
    if tournament.starts_at and tournament.phase == "running":
        tournament.starts_at = min(tournament.starts_at + seconds, now + _break_after(tournament))
    if tournament.starts_at and seconds > 0:
        tournament.starts_at = max(tournament.starts_at, now + min(seconds, BREAK_SECONDS))


def require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Refusal("tournament-over")


def require_authority(tournament: Tournament, person: Person) -> None:
    require_open(tournament)
    if person.id != tournament.organiser_id and not person.is_moderator:
        raise Refusal("tournament-organiser-only")


def _drop_who_walked_out(tournament: Tournament, pairing: Pairing, placings: Sequence[Placing]) -> None:
    for number, placing in zip(pairing.entrants, placings, strict=False):
        entrant = tournament.entrants[number]
        if entrant.is_in and not placing.has_played and entrant.joined_for <= len(tournament.rounds):
            entrant.is_in, entrant.is_owed_a_word = False, placing.exit != "left"
            pairing.has_dropped |= entrant.is_owed_a_word


def _break_after(tournament: Tournament) -> int:
    """Whoever was dropped gets a turn's time to come back."""
    has_dropped = any(pairing.has_dropped for pairing in tournament.rounds[-1])
    return max(BREAK_SECONDS, tournament.timer * has_dropped)


def _finish(tournament: Tournament, verdicts: Verdicts, now: float) -> None:
    was_played = any(line.place for line in standings(tournament, verdicts))
    tournament.phase = "finished" if was_played else "closed"
    tournament.starts_at, tournament.deadline, tournament.ended_at = None, None, now
    tournament.barred = []
