"""What a tournament shows: sign-up, live standings, podium, and the table of results."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from cogs.core.screens.components import BLUE, GREEN, GREY, Button, Component, Gallery, Part, Screen, framed
from cogs.core.screens.controls import button_id, pager
from cogs.core.screens.pictures import Picture
from cogs.graphics.lettering import drawable
from cogs.scores.achievements import announcement
from cogs.tables import pace
from cogs.tables.hooks import EndNote
from cogs.tables.messages.standings import MEDALS
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import at_most, countdown, full_date, lines
from cogs.tournaments import schedule
from cogs.tournaments.flow import can_start_next
from cogs.tournaments.live_tournament import LiveTournament
from cogs.tournaments.podium import Tier, draw_podium
from data.series import Series
from data.stores.tournaments import Scored
from data.tournament import Tournament
from data.tournament_points import Standing, Verdicts, standings
from games.verdict import Verdict

_NAMES_LISTED = 30
_LEADERS = 8
_THREADS_LISTED = 100
# An estimate for the break and for finding one's table.
_SECONDS_BETWEEN_GAMES = 60
_PAGE_SIZE = 15


def public(running: LiveTournament) -> Screen:
    tournament, words = running.tournament, running.words
    match tournament.phase:
        case "signup":
            return _signup(running)
        case "running":
            return _running(running)
        case "finished":
            return podium(running.scored, words, pictures=True)
    if tournament.no_start:
        return framed(_title(tournament, words), _why_no_start(tournament, words))
    why = "tournament-unplayed" if tournament.games else "tournament-closed"
    why = "tournament-evening-closed" if tournament.series_id else why
    return framed(_title(tournament, words), lines(words(why), *_resigned(tournament, words)))


def _why_no_start(tournament: Tournament, words: Words) -> str | None:
    why, when = tournament.no_start, full_date(tournament.start.announced_at)
    return why and words(f"tournament-{why}-start", when=when)


def _resigned(tournament: Tournament, words: Words) -> list[str]:
    those = (each for each in tournament.entrants if each.has_resigned and not each.is_neutral)
    return [words("tournament-resigned", name=names.escaped(each.name)) for each in those]


def name_of(tournament: Tournament, words: Words) -> str:
    usual = "series-name" if tournament.series_id else "tournament-name"
    return tournament.name or words(usual, game=words(f"{tournament.terms.game}-name"))


def expected_seconds(running: LiveTournament) -> float | None:
    terms, ui = running.tournament.terms, running.ui
    wait = pace.seconds_a_wait(terms.timer, ui)
    game = ui.pace.expected_seconds(running.options, terms.seats or ui.usual_seats, wait)
    return game and (game + _SECONDS_BETWEEN_GAMES) * terms.games


def terms(running: LiveTournament, words: Words) -> str:
    tournament, ui, series, seconds = (
        running.tournament,
        running.ui,
        running.series,
        expected_seconds(running),
    )
    terms, starts_at = tournament.terms, tournament.starts_at if tournament.local_start else None
    is_moved = series and series.latest_id == tournament.id and series.slot != tournament.local_start
    described = [words(f"{terms.game}-name")] if tournament.name or series else []
    described += [ui.describe(words, running.options), words("lobby-timer", time=words.duration(terms.timer))]
    return lines(
        words("tournament-when", when=full_date(starts_at)) if starts_at else None,
        words("series-moved") if is_moved else None,
        _plan_of(series, tournament, words) if series else None,
        words("tournament-terms", games=terms.games, seats=terms.seats or ui.usual_seats),
        f"-# {' · '.join(described)}",
        pace.in_words(words, seconds, terms.timer) if seconds else None,
        None if terms.rated else words("tournament-unrated"),
    )


def _plan_of(series: Series, evening: Tournament, words: Words) -> str:
    if series.evenings is None:
        return words("series-runs-on")
    number = series.number_of(evening.id)
    return words("series-evening-of", number=number, evenings=series.evenings, best=series.best or 0)


def podium(scored: Scored, words: Words, pictures: bool) -> Screen:
    tournament, _, ranked, earned = scored
    labels = labels_of(tournament, words)
    if not any(line.place for line in ranked):
        return framed(_title(tournament, words), words("tournament-all-void"))
    winners = [labels[line.entrant] for line in ranked if line.place == 1]
    medallists = [
        (line.place or 0, line.points, labels[line.entrant]) for line in ranked if line.is_on_podium
    ]
    news = [
        (names.escaped(labels[line.entrant]), earned.get(tournament.entrants[line.entrant].user_id or 0, []))
        for line in ranked
    ]
    caption = words("tournament-final", name=names.escaped(name_of(tournament, words)), people=len(ranked))
    buttons = [button(tournament, words, "standings", 0), button(tournament, words, "csv")]
    return framed(
        *celebration(words, winners, medallists, caption, pictures),
        lines(
            *_lines(tournament, ranked[:_LEADERS], words),
            _tie_break(ranked[:_LEADERS], words),
            *_resigned(tournament, words),
            announcement(words, news),
        ),
        [*buttons, _series_button(tournament, words)],
    )


def celebration(
    words: Words,
    winners: Sequence[str],
    medallists: Sequence[tuple[int, float, str]],
    caption: str,
    pictures: bool,
    heading: str = "final-winners",
) -> list[Component]:
    """The head of a podium. Each medallist is a place, its points and a plain name."""
    listed = at_most(_NAMES_LISTED, [*map(names.escaped, winners)])
    head = lines(f"## {words(heading, names=words.listed(listed), count=len(winners))}", caption)
    steps = tuple(
        Tier(place, round(tied[0][1]), tuple(drawable(name) or "?" for *_, name in tied))
        for place in MEDALS
        if (tied := [each for each in medallists if each[0] == place])
    )
    alt = " ".join(f"{place}. {name}." for place, _, name in medallists)
    return [head, Gallery(Picture(draw_podium, steps), alt, caption)] if pictures and steps else [head]


def standings_page(scored: Scored, words: Words, page: int, user_id: int) -> Screen:
    tournament, ranked, own = scored.tournament, scored.standings, scored.tournament.number_of(user_id)
    page = min(page, max(0, len(ranked) - 1) // _PAGE_SIZE)
    shown = ranked[page * _PAGE_SIZE :][:_PAGE_SIZE]
    has_more = (page + 1) * _PAGE_SIZE < len(ranked)
    shown += [line for line in ranked if line.entrant == own and line not in shown]
    told = _lines(tournament, shown, words) or [words("tournament-no-result-yet")]
    return framed(
        lines(_title(tournament, words), *told, words("tournament-ranking")),
        *pager(words, page, has_more, lambda to: button_id("tournament-standings", tournament.id, to)),
        [button(tournament, words, "csv")] if ranked else [],
    )


def end_note(
    tournament: Tournament, verdicts: Verdicts, table_id: int, verdict: Verdict, words: Words
) -> EndNote:
    """Adds each player's points from this table, and their total, to the table's final standings."""
    pairing = next((each for each in tournament.pairings if each.table_id == table_id), None)
    if pairing is None:
        return EndNote(text=words("tournament-table-left-out"))
    game = tournament.game_of(table_id) - 1
    told = {
        pairing.entrants.index(line.entrant): words(
            "tournament-earned", points=_rounded(earned), total=_rounded(line.points)
        )
        for line in standings(tournament, {**verdicts, table_id: verdict.placings})
        if line.entrant in pairing.entrants and (earned := line.by_game[game]) is not None
    }
    has_more = pairing not in tournament.games[-1] or len(tournament.games) < tournament.terms.games
    buttons = [Button(words("button-standings"), button_id("open-standings", tournament.id))]
    if has_more:
        buttons.append(button(tournament, words, "table")._replace(label=words("button-next-table")))
    return EndNote(told, buttons=buttons)


def table_number(tournament: Tournament, table_id: int) -> int:
    """The table's number within its game, counted from 1."""
    numbers = {pairing.table_id: at for game in tournament.games for at, pairing in enumerate(game, start=1)}
    return numbers.get(table_id, 0)


def winners_of(scored: Scored, words: Words) -> str:
    labels = labels_of(scored.tournament, words)
    winners = [labels[line.entrant] for line in scored.standings if line.place == 1]
    return ", ".join(at_most(3, winners)) or "–"


def _tie_break(ranked: Sequence[Standing], words: Words) -> str | None:
    is_broken = any(
        upper.points == lower.points and lower.place and upper.place != lower.place
        for upper, lower in pairwise(ranked)
    )
    return words("tournament-tie-break") if is_broken else None


def _rounded(earned: float) -> float:
    """Rounds to one decimal, which is enough to show who is ahead."""
    return round(earned, 1)


def _signup(running: LiveTournament) -> Screen:
    tournament, words, series = running.tournament, running.words, running.series
    labels, is_checking_in = labels_of(tournament, words), tournament.is_checking_in
    signed_up = [
        names.escaped(labels[at]) + " ✅" * (is_checking_in and entrant.has_checked_in)
        for at, entrant in enumerate(tournament.entrants)
        if entrant.is_in
    ]
    newest = ["…"] * (len(signed_up) > _NAMES_LISTED) + signed_up[-_NAMES_LISTED:]
    if tournament.starts_at:
        how = "will-check-in" if tournament.terms.has_check_in else "starts"
        when = words(
            f"tournament-{'checking-in' if is_checking_in else how}", due=countdown(tournament.starts_at)
        )
    else:
        when = words("tournament-organiser-starts", due=countdown(tournament.closes_at or 0))
    own = partial(button, tournament, words)
    coming = [own("check-in" if is_checking_in else "join")]
    if series and series.wants_more:
        coming.append(Button(words("button-every-week"), button_id("regular", series.id, 1)))
    return framed(
        lines(_title(tournament, words), terms(running, words)),
        lines(words("tournament-signed-up", count=len(signed_up)), ", ".join(newest)),
        lines(_why_no_start(tournament, words), when, *_resigned(tournament, words)),
        *_confirming(tournament, words),
        [*coming, excuse_button(tournament, words) if series else own("leave")],
        [_series_button(tournament, words) if series and series.held else None, own("options"), own("start")],
    )


def _running(running: LiveTournament) -> Screen:
    tournament, words, series = running.tournament, running.words, running.series
    at_play, number, own = (
        tournament.tables_at_play,
        len(tournament.games),
        partial(button, tournament, words),
    )
    playing, has_more = {pairing.table_id for pairing in at_play}, number < tournament.terms.games
    threads = [f"<#{each.id}>" for each in tournament.threads if each.table_id in playing][-_THREADS_LISTED:]
    steering = []
    if has_more and (tournament.is_paused or not tournament.is_put_off):
        pause = own("pause", int(not tournament.is_paused))
        steering.append(pause._replace(label=words("button-go-on")) if tournament.is_paused else pause)
    if can_start_next(tournament):
        label = words("button-start-game", game=number + 1)
        steering.append(Button(label, button_id("tournament-next", tournament.id, number + 1)))
    how = "tournament-put-off" if tournament.is_put_off else "tournament-next"
    when = words(how, due=countdown(tournament.starts_at)) if tournament.starts_at else None
    ends = [live.table.clock.deadline or 0 for live in running.live_tables if live.table.phase == "paused"]
    paused = words("tournament-tables-paused", count=len(ends), due=countdown(max(ends))) if ends else None
    return framed(
        lines(
            _title(tournament, words),
            _plan_of(series, tournament, words) if series and series.evenings else None,
            words("tournament-stage", number=number, games=tournament.terms.games, tables=len(at_play)),
        ),
        lines(*_lines(tournament, running.scored.standings[:_LEADERS], words)),
        lines(" ".join(threads), paused, words("tournament-paused") if tournament.is_paused else when),
        *_confirming(tournament, words),
        [*steering, _series_button(tournament, words) if series and series.held else None],
        [own("join")._replace(style=GREY) if has_more else None, own("leave")],
        [*([own("table"), own("watch", 0)] if at_play else []), own("standings", 0)],
    )


def _confirming(tournament: Tournament, words: Words) -> list[Part]:
    if not (tournament.asking and (missing := schedule.unconfirmed(tournament))):
        return []
    labels = labels_of(tournament, words)
    who = ", ".join(at_most(_LEADERS, [names.escaped(labels[at]) for at in missing]))
    ready = None if tournament.is_checking_in else button(tournament, words, "ready")
    return [words("tournament-awaits-ready", names=who), ready]


def _title(tournament: Tournament, words: Words) -> str:
    name = name_of(tournament, words)
    return f"## 🏆 {names.escaped(name) if tournament.name else name}"


def _series_button(tournament: Tournament, words: Words) -> Button | None:
    series_id = tournament.series_id
    return Button(words("button-series"), button_id("series", series_id, 0)) if series_id else None


def excuse_button(tournament: Tournament, words: Words) -> Button:
    return button(tournament, words, "leave")._replace(label=words("button-not-this-time"))


def stop_coming_button(tournament: Tournament, words: Words) -> Button:
    return Button(words("button-not-every-week"), button_id("regular", tournament.series_id or 0, 0))


def button(tournament: Tournament, words: Words, action: str, *arguments: int) -> Button:
    style = {"join": BLUE, "check-in": BLUE, "ready": BLUE, "table": BLUE, "start": GREEN}.get(action, GREY)
    tapped = button_id(f"tournament-{action}", tournament.id, *arguments)
    return Button(words(f"button-{action}"), tapped, style)


def labels_of(tournament: Tournament, words: Words) -> list[str]:
    forgotten, entrants = words("name-forgotten"), enumerate(tournament.entrants)
    return names.told_apart([(each.name or forgotten, each.user_id or at) for at, each in entrants])


def _lines(tournament: Tournament, ranked: Sequence[Standing], words: Words) -> list[str]:
    labels, told = labels_of(tournament, words), []
    for line in ranked:
        name, counts_last = names.escaped(labels[line.entrant]), tournament.entrants[line.entrant].counts_last
        if line.place is None:
            told.append(words("tournament-line-unplaced", name=name))
        else:
            medal = MEDALS[line.place] if line.is_on_podium else "▫️"
            figures = {"place": line.place, "points": _rounded(line.points), "last": int(counts_last)}
            told.append(words("tournament-line", medal=medal, name=name, **figures))
    return told
