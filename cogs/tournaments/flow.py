"""The rules of a tournament: joining, leaving, starting games and counting their results.

Each action either raises a `Refusal` or changes the copy of the tournament that it is given.
"""

from collections.abc import Container, Sequence
from random import Random

from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.runtime.clock import is_due
from cogs.tables.flow import clocks
from cogs.tables.flow.options import checked_options
from cogs.tables.flow.seating import Person
from cogs.tables.game_ui import AnyGameUI
from cogs.tournaments import schedule, seating
from data.documents import new_id
from data.tournament import Asking, Entrant, NoStart, Outage, Pairing, Scheduled, Tournament, Unset
from data.tournament_points import Verdicts, standings
from games.engine import Options
from games.verdict import Placing

MOST_ENTRANTS = 200
MOST_GAMES = 10
BREAK_SECONDS = 20
# Short enough that waiting for it does not make a start so late that it must be announced anew.
_TIME_TO_REACT = clocks.PATIENCE - 60


def join(tournament: Tournament, person: Person, now: float, is_dropping_out: bool = False) -> None:
    """`is_dropping_out` says that the person has left their current table, or is absent from it."""
    require_open(tournament)
    number = tournament.number_of(person.id)
    entrant = Entrant(person.id, "", person.locale) if number is None else tournament.entrants[number]
    next_number = len(tournament.games) + 1
    if entrant.is_kicked or tournament.has_forgotten(person.id):
        raise Refusal("tournament-was-kicked" if entrant.is_kicked else "tournament-barred")
    if next_number > tournament.terms.games:
        raise Refusal("tournament-last-game")
    is_news = (
        (is_dropping_out and entrant.joined_for != next_number)
        or entrant.is_presumed
        or (tournament.is_checking_in and not entrant.has_checked_in)
        or number in schedule.unconfirmed(tournament)
    )
    if number is not None and entrant.is_in and not is_news:
        note = joined_note(tournament, person.id)
        raise Refusal("tournament-checked-in" if tournament.is_checking_in else note)
    if number is None and len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refusal("tournament-full", limit=MOST_ENTRANTS)
    entrant.is_in, entrant.joined_for, entrant.was_dropped = True, next_number, False
    entrant.name, entrant.is_neutral = person.seat().name, False
    if tournament.announced and tournament.announced.hurried_by == person.id:
        schedule.start_at(tournament, now + schedule.DAY, now)
    if number is None:
        tournament.entrants.append(entrant)
    schedule.note_seen(tournament, person.id, now)


def joined_note(tournament: Tournament, user_id: int) -> str:
    """The message that tells somebody who is in what comes next."""
    if tournament.entrants[tournament.number_of(user_id) or 0].counts_last:
        return "tournament-joined-last"
    if tournament.games:
        return "tournament-joined-late"
    must_check_in = tournament.terms.has_check_in and tournament.starts_at and not tournament.has_reminded
    return "tournament-joined-check-in" if must_check_in else "tournament-joined"


def confirm(tournament: Tournament, person: Person, now: float) -> None:
    """Somebody who is not in joins by it."""
    number = tournament.number_of(person.id)
    if number is None or not tournament.entrants[number].is_in or not tournament.is_open:
        join(tournament, person, now)
    if tournament.is_put_off:
        tournament.asking = tournament.asking or Asking(now, is_pinged=False)
    schedule.note_seen(tournament, person.id, now)


def leave(tournament: Tournament, user_id: int, is_regular: bool = False) -> None:
    require_open(tournament)
    number = tournament.number_of(user_id)
    if number is None or not tournament.entrants[number].is_in:
        raise Refusal("tournament-not-in")
    entrant = tournament.entrants[number]
    # A regular who is excused stays on the list, because another day might suit them.
    if tournament.phase == "signup" and not (entrant.counts_last or entrant.has_resigned or is_regular):
        del tournament.entrants[number]
    else:
        entrant.is_in = entrant.is_presumed = False


def is_active(tournament: Tournament, user_id: int, is_absent: bool) -> bool:
    """Whether a kick takes games from them that they could still play."""
    if (number := tournament.number_of(user_id)) is None:
        raise Refusal("tournament-kick-unknown")
    entrant = tournament.entrants[number]
    is_no_show = is_absent and entrant.joined_for <= len(tournament.games)
    return (entrant.is_in or not (entrant.is_kicked or tournament.has_seated(user_id))) and not is_no_show


def kick(tournament: Tournament, user_id: int) -> None:
    entrant = tournament.entrants[tournament.number_of(user_id) or 0]
    entrant.is_in, entrant.is_kicked, entrant.was_dropped = False, True, False


def end(tournament: Tournament, person: Person, verdicts: Verdicts, now: float) -> None:
    """Ending a sign-up also ends its series."""
    if tournament.phase == "signup":
        tournament.ends_series = True
        schedule.note_revision(tournament, person.id, now)
    cut_short(tournament, verdicts, now)


def skip(tournament: Tournament, person: Person, now: float) -> None:
    """Calls off one evening of a series."""
    require_signup(tournament, person)
    if tournament.series_id is None:
        raise Refusal("button-unknown")
    schedule.note_revision(tournament, person.id, now)
    skip_start(tournament, "skipped", now)


def cut_short(tournament: Tournament, verdicts: Verdicts, now: float) -> None:
    """Ends the tournament now, keeping only the games in which every table is over."""
    tournament.games = [
        game for game in tournament.games if all(each.is_over or each.table_id in verdicts for each in game)
    ]
    for pairing in tournament.tables_at_play:
        pairing.is_over = True
    _finish(tournament, verdicts, now)


def options_of(tournament: Tournament, ui: AnyGameUI, house: Options) -> Options:
    """The options for its tables. House rules are fixed at the start, and the length is never a time."""
    terms = tournament.terms
    length = ui.pace.of_length(terms.length or ui.pace.usual_length)
    return checked_options(ui.game, terms.options or {**ui.house_options(house), **terms.chosen}, length)


def ask_to_start(tournament: Tournament, person: Person, now: float, has_a_stake: bool = False) -> None:
    """Start, or Start game now. Unless it follows the last game straight away, everybody has to confirm."""
    if tournament.phase != "signup" and not can_start_next(tournament):
        raise Refusal("tournament-cannot-go-on")
    if sum(entrant.is_in for entrant in tournament.entrants) < (2 if tournament.phase == "signup" else 1):
        raise Refusal("tournament-too-few")
    if tournament.announced and schedule.is_straight_after(tournament, now):
        tournament.announced.at, tournament.is_paused = now, False
        return
    schedule.ask(tournament, now)
    if tournament.phase == "signup" and not tournament.starts_at and _awaits_others(tournament, person):
        # Or one person who never answers would hold up the rest for good. A rival must give a day's notice.
        start = schedule.start_at(
            tournament, now + (schedule.DAY if has_a_stake else schedule.REMINDER_SECONDS), now
        )
        tournament.asking = Asking(now, is_pinged=not is_due(tournament.reminds_at, now))
        start.hurried_by = None if has_a_stake else person.id
    schedule.note_seen(tournament, person.id, now)


def _awaits_others(tournament: Tournament, person: Person) -> bool:
    return bool(set(schedule.unconfirmed(tournament)) - {tournament.number_of(person.id)})


def _start(tournament: Tournament, ui: AnyGameUI, house: Options, now: float) -> None:
    """Once check-in has begun, only those who have answered are seated. The others can come late."""
    ready, hurried_by = _ready(tournament), tournament.announced and tournament.announced.hurried_by
    if hurried_by and schedule.unconfirmed(tournament) and tournament.number_of(hurried_by) is None:
        tournament.entrants.append(Entrant(hurried_by, "", "", counts_last=True, is_neutral=True))
    for number, entrant in enumerate(tournament.entrants):
        entrant.is_in = number in ready
    tournament.revision = None
    tournament.phase, tournament.terms.options = "running", options_of(tournament, ui, house)
    next_game(tournament, ui, {}, now)


def can_start_next(tournament: Tournament) -> bool:
    has_more = tournament.phase == "running" and len(tournament.games) < tournament.terms.games
    return has_more and not tournament.tables_at_play


def set_pause(tournament: Tournament, is_paused: bool, now: float) -> None:
    """A pause delays the next game. Tables that are being played go on."""
    if is_paused and tournament.is_put_off:
        raise Refusal("tournament-moved-already")
    tournament.is_paused = is_paused
    if not is_paused and (start := tournament.announced):
        start.at = max(start.at, now + BREAK_SECONDS)
        if clocks.is_long(schedule.lateness(tournament, now), tournament.terms.timer):
            schedule.put_off(tournament, now, schedule.DAY)


def next_duty(tournament: Tournament) -> float | None:
    times = (
        _next_start(tournament),
        tournament.reminds_at,
        tournament.closes_at,
        schedule.asking_ends(tournament),
    )
    return min(filter(None, times), default=None) if tournament.is_open else None


def do_duty(tournament: Tournament, ui: AnyGameUI, house: Options, verdicts: Verdicts, now: float) -> None:
    """Does the first thing that is due."""
    if is_due(schedule.asking_ends(tournament), now):
        tournament.asking = None
    elif schedule.is_missed(tournament, now):
        skip_start(tournament, "missed", now)
    elif tournament.announced and is_due(tournament.reminds_at, now):
        schedule.remind(tournament, tournament.announced, now)
    elif is_due(tournament.closes_at, now) and not is_due(_next_start(tournament), now):
        cut_short(tournament, verdicts, now)
    else:
        go_on(tournament, ui, house, verdicts, now)


def _next_start(tournament: Tournament) -> float | None:
    """A pause that is forgotten ends after a week."""
    if tournament.asking and _is_confirmed(tournament):
        return tournament.asking.since
    return tournament.starts_at and tournament.starts_at + schedule.SIGNUP_SECONDS * tournament.is_paused


def _is_confirmed(tournament: Tournament) -> bool:
    return schedule.is_confirmed(tournament) and (tournament.phase == "signup" or can_start_next(tournament))


def next_game(tournament: Tournament, ui: AnyGameUI, verdicts: Verdicts, now: float) -> None:
    points = {line.entrant: (line.points, line.wins) for line in standings(tournament, verdicts)}
    ranked = [number for number, entrant in enumerate(tournament.entrants) if entrant.is_in]
    Random(tournament.id + len(tournament.games)).shuffle(ranked)
    ranked.sort(key=lambda number: points.get(number, (-1, 0)), reverse=True)
    sizes = seating.table_sizes(len(ranked), tournament.terms.seats or ui.usual_seats, ui.game.seats)
    tables = seating.seat(ranked, sizes, [pairing.entrants for pairing in tournament.pairings])
    tournament.games.append([Pairing(new_id(clock.now()), table, dealt_at=now) for table in tables])
    # What was said of one game's start does not hold for the next.
    tournament.start, tournament.asking, tournament.outage = Unset(), None, Outage()
    for entrant in tournament.entrants:
        entrant.seen_at = 0


def count(
    tournament: Tournament, pairing: Pairing, verdicts: Verdicts, now: float, left: Container[int] = ()
) -> None:
    """Handles the end of a table. One that was called off is dealt again once, for those who stayed.

    `left` has the seats of those who walked out, which a verdict does not tell from staying away.
    """
    placings = verdicts.get(pairing.table_id)
    game = tournament.games[tournament.game_of(pairing.table_id) - 1]
    again = [] if pairing.is_second_deal else _to_deal_again(tournament, pairing, placings)
    pairing.is_over, pairing.is_left_out = True, placings is None and pairing.is_second_deal
    if again:
        game.insert(game.index(pairing) + 1, Pairing(new_id(clock.now()), again, is_second_deal=True))
        if placings is None:
            game.remove(pairing)
    is_last_game = len(tournament.games) == tournament.terms.games
    waited = now - max(tournament.outage.ended_at, pairing.dealt_at or now)
    if waited > 2 * schedule.grace(tournament) and any(each.exit == "prevented" for each in placings or ()):
        # The table has waited for them so long that the evening is over for everybody.
        tournament.outage = tournament.outage._replace(has_ended_the_evening=True)
    for number, placing in zip(pairing.entrants, placings or (), strict=False):
        if number not in again and not is_last_game:
            _keep_or_drop(tournament, pairing, tournament.entrants[number], placing, placing.seat in left)
    if tournament.tables_at_play:
        return
    if is_last_game:
        _finish(tournament, verdicts, now)
    elif not tournament.starts_at:
        time = now + _break_after(tournament)
        tournament.start = Scheduled(time, time, time)
        if tournament.outage.has_ended_the_evening and any(entrant.is_in for entrant in tournament.entrants):
            schedule.put_off(tournament, now)


def _to_deal_again(tournament: Tournament, pairing: Pairing, placings: Sequence[Placing] | None) -> list[int]:
    """A table that was called off has a verdict only if somebody had left it."""
    stayed = pairing.entrants
    if placings is not None:
        exits = ["left" if each.exit == "unplayed" else each.exit for each in placings]
        if set(exits) - {"kicked"} != {"left", "prevented"}:
            return []
        stayed = [number for number, exit in zip(stayed, exits, strict=False) if exit != "left"]
    return [number for number in stayed if tournament.entrants[number].is_in]


def go_on(tournament: Tournament, ui: AnyGameUI, house: Options, verdicts: Verdicts, now: float) -> None:
    """Starts the next game if it is due or everybody has confirmed, provided that enough people are there."""
    is_signup, late = tournament.phase == "signup", schedule.lateness(tournament, now)
    is_confirmed, still_in = _is_confirmed(tournament), sum(entrant.is_in for entrant in tournament.entrants)
    if not is_due(_next_start(tournament), now):
        return
    is_late = not is_confirmed and clocks.is_long(late, tournament.terms.timer)
    if tournament.announced and is_late and (is_signup or late <= schedule.grace(tournament)):
        schedule.announce_anew(tournament, tournament.announced, now)
    elif is_signup and len(_ready(tournament)) < 2:
        skip_start(tournament, "too-few", now)
    elif is_signup:
        _start(tournament, ui, house, now)
    elif not still_in:
        tournament.start, tournament.asking = Unset(), None
        if not tournament.tables_at_play:
            _finish(tournament, verdicts, now)
    elif late > schedule.grace(tournament) and not is_confirmed:
        tournament.is_paused = False
        schedule.put_off(tournament, now)
    else:
        tournament.is_paused = False
        next_game(tournament, ui, verdicts, now)


def skip_start(tournament: Tournament, why: NoStart, now: float) -> None:
    """A weekly event skips this evening. Any other tournament waits for its organiser to start it."""
    tournament.revision = tournament.revision if why == "skipped" else None
    tournament.start = Unset(now + schedule.SIGNUP_SECONDS, tournament.start.announced_at, why)
    tournament.asking = None
    if tournament.series_id:
        if why == "too-few":
            schedule.note_revision(tournament, None, now)
        _finish(tournament, {}, now)


def give_back(tournament: Tournament, seconds: float, now: float) -> None:
    """Delays the next start after an outage of `seconds`.

    A break between games gets the lost time back. A dated start or a check-in only waits long enough for
    people to react.
    """
    if not (start := tournament.announced):
        return
    if tournament.phase == "running" and not start.is_put_off:
        start.at = min(start.at + seconds, now + _break_after(tournament))
    elif tournament.is_checking_in:
        start.at = max(start.at, now + min(seconds, _TIME_TO_REACT))
    if seconds > 0:
        start.at = max(start.at, now + min(seconds, BREAK_SECONDS))


def require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise Refusal("tournament-over")


def require_authority(tournament: Tournament, person: Person) -> None:
    require_open(tournament)
    if person.id != tournament.organiser_id and not person.is_moderator:
        raise Refusal("tournament-organiser-only")


def require_signup(tournament: Tournament, person: Person) -> None:
    require_authority(tournament, person)
    if tournament.phase != "signup":
        raise Refusal("tournament-started")


def _ready(tournament: Tournament) -> list[int]:
    still_in = {number: each for number, each in enumerate(tournament.entrants) if each.is_in}
    return [
        number for number, each in still_in.items() if each.has_checked_in or not tournament.is_checking_in
    ]


def _keep_or_drop(
    tournament: Tournament, pairing: Pairing, entrant: Entrant, placing: Placing, has_left: bool
) -> None:
    """Whoever could have played and did not sits out."""
    has_joined = entrant.joined_for > tournament.game_of(pairing.table_id)
    if entrant.is_in and not (placing.has_played or placing.exit in ("unopposed", "prevented") or has_joined):
        entrant.is_in, entrant.was_dropped = False, not (has_left or placing.exit == "left")
        pairing.has_dropped |= entrant.was_dropped


def _break_after(tournament: Tournament) -> int:
    """The break's seconds. If somebody was dropped for absence, they get one turn timer to rejoin."""
    has_dropped = any(pairing.has_dropped for pairing in tournament.games[-1])
    return max(BREAK_SECONDS, tournament.terms.timer * has_dropped)


def _finish(tournament: Tournament, verdicts: Verdicts, now: float) -> None:
    was_played = any(line.place for line in standings(tournament, verdicts))
    tournament.phase = "finished" if was_played else "closed"
    tournament.start = Unset(None, tournament.start.announced_at, tournament.no_start)
    tournament.ended_at, tournament.forgotten_marks, tournament.asking = now, [], None
