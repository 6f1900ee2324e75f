"""What a tournament shows: sign-up, live standings, podium, and the table of results."""

import csv
import io
from collections.abc import Sequence

from cogs.core.buttons import button_id
from cogs.core.components import BLUE, GREEN, GREY, Button, Screen, countdown, framed, lines, pager, rows
from cogs.graphics.lettering import drawable
from cogs.graphics.pictures import Picture
from cogs.scores.achievements import announcement
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI, Illustration
from cogs.tables.messages.standings import MEDALS
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.tournaments.podium import draw_podium
from cogs.tournaments.scoring import Placing, standings
from data.tournament import Tournament

_NAMES_LISTED = 30
_LEADERS = 8
_PAGE_SIZE = 15


def public(tournament: Tournament, ui: AnyGameUI, words: Words, pictures: bool) -> Screen:
    match tournament.phase:
        case "signup":
            return _signup(tournament, ui, words)
        case "running":
            return _running(tournament, words)
        case "finished":
            return podium(tournament, words, pictures)
    return framed(_title(tournament, words), words("tournament-closed"))


def terms(tournament: Tournament, ui: AnyGameUI, words: Words) -> str:
    options = checked_options(ui.game, ui.tournament_options(tournament.timer))
    return lines(
        words("tournament-terms", games=tournament.games, seats=tournament.seats or ui.usual_seats),
        f"-# {ui.describe(words, options)} · {words('lobby-timer', time=words.duration(tournament.timer))}",
    )


def podium(tournament: Tournament, words: Words, pictures: bool) -> Screen:
    ranked, labels = standings(tournament), _labels(tournament, words)
    winners = [names.escaped(labels[line.entrant]) for line in ranked if line.place == 1]
    headline = words("final-winners", names=words.listed(winners[:_LEADERS]), count=len(winners))
    best = tuple(
        (line.place, drawable(labels[line.entrant]), round(line.points))
        for line in ranked[:3]
        if line.place in MEDALS
    )
    alt = " ".join(f"{line.place}. {labels[line.entrant]}." for line in ranked[:3])
    earned = [
        (names.escaped(labels[line.entrant]), tournament.entrants[line.entrant].earned) for line in ranked
    ]
    caption = words("tournament-final", game=words(f"{tournament.game}-name"), people=len(ranked))
    return framed(
        lines(f"## {headline}", caption),
        Illustration(Picture(draw_podium, best), alt, caption).shown(True) if pictures else None,
        lines(*_lines(tournament, ranked[:_LEADERS], words), announcement(words, earned)),
        *rows([_button(tournament, words, "standings", 0), _button(tournament, words, "csv")]),
    )


def standings_page(tournament: Tournament, words: Words, page: int, user_id: int) -> Screen:
    ranked, own = standings(tournament), tournament.number_of(user_id)
    page = min(page, max(0, len(ranked) - 1) // _PAGE_SIZE)
    shown = ranked[page * _PAGE_SIZE :][:_PAGE_SIZE]
    has_more = (page + 1) * _PAGE_SIZE < len(ranked)
    shown += [line for line in ranked if line.entrant == own and line not in shown]
    return framed(
        lines(_title(tournament, words), *_lines(tournament, shown, words), words("tournament-ranking")),
        *pager(words, page, has_more, lambda to: button_id("tournament-standings", tournament.id, to)),
        *rows([_button(tournament, words, "csv")]),
    )


def as_csv(tournament: Tournament, words: Words) -> bytes:
    file, labels = io.StringIO(), _labels(tournament, words)
    writer = csv.writer(file)
    games = [f"game {number + 1}" for number in range(len(tournament.rounds))]
    writer.writerow(["place", "name", "points", "wins", "opponents", *games])
    for line in standings(tournament):
        by_game = ["" if points is None else round(points, 2) for points in line.by_game]
        name = _as_text(labels[line.entrant])
        writer.writerow(
            [line.place, name, round(line.points, 2), line.wins, round(line.opposition, 2), *by_game]
        )
    # Excel takes a file without the byte-order mark for the system's old encoding.
    return file.getvalue().encode("utf-8-sig")


def winners_of(tournament: Tournament, words: Words) -> str:
    labels = _labels(tournament, words)
    return ", ".join([labels[line.entrant] for line in standings(tournament) if line.place == 1][:3])


def _as_text(name: str) -> str:
    """No spreadsheet reads a formula or a number into it, even one that splits cells at semicolons."""
    name = name.replace(";", ";'")
    return name if name[0].isalpha() else f"'{name}"


def _signup(tournament: Tournament, ui: AnyGameUI, words: Words) -> Screen:
    labels = _labels(tournament, words)
    signed_up = [names.escaped(labels[at]) for at, entrant in enumerate(tournament.entrants) if entrant.is_in]
    newest = ["…"] * (len(signed_up) > _NAMES_LISTED) + signed_up[-_NAMES_LISTED:]
    if tournament.starts_at:
        when = words("tournament-starts", due=countdown(tournament.starts_at))
    else:
        when = words("tournament-organiser-starts", due=countdown(tournament.deadline or 0))
    return framed(
        lines(_title(tournament, words), terms(tournament, ui, words)),
        lines(words("tournament-signed-up", count=len(signed_up)), ", ".join(newest)),
        *rows([_button(tournament, words, "join"), _button(tournament, words, "leave")]),
        *rows([_button(tournament, words, "options"), _button(tournament, words, "start")]),
        when,
    )


def _running(tournament: Tournament, words: Words) -> Screen:
    at_play, number = tournament.tables_at_play, len(tournament.rounds)
    threads = " ".join(f"<#{pairing.thread_id}>" for pairing in at_play if pairing.is_opened)
    ranked = [line for line in standings(tournament) if any(each is not None for each in line.by_game)]
    buttons = [_button(tournament, words, "table"), _button(tournament, words, "standings", 0)]
    coming = [_button(tournament, words, "join"), _button(tournament, words, "leave")]
    return framed(
        lines(
            _title(tournament, words),
            words("tournament-stage", number=number, games=tournament.games, tables=len(at_play)),
        ),
        lines(*_lines(tournament, ranked[:_LEADERS], words)),
        lines(
            threads,
            words("tournament-next", due=countdown(tournament.starts_at)) if tournament.starts_at else None,
            words("tournament-cutoff", due=countdown(tournament.deadline)) if tournament.deadline else None,
        ),
        *rows(buttons),
        *rows(coming if number < tournament.games else []),
    )


def _title(tournament: Tournament, words: Words) -> str:
    return words("tournament-title", game=words(f"{tournament.game}-name"))


def _button(tournament: Tournament, words: Words, action: str, *arguments: int) -> Button:
    style = {"join": BLUE, "table": BLUE, "start": GREEN}.get(action, GREY)
    return Button(
        words(f"button-{action}"), button_id(f"tournament-{action}", tournament.id, *arguments), style
    )


def _labels(tournament: Tournament, words: Words) -> list[str]:
    forgotten = words("name-forgotten")
    return names.told_apart(
        [(each.name or forgotten, each.user_id or at) for at, each in enumerate(tournament.entrants)]
    )


def _lines(tournament: Tournament, ranked: Sequence[Placing], words: Words) -> list[str]:
    labels = _labels(tournament, words)
    return [
        words(
            "tournament-line",
            medal=MEDALS.get(line.place, "▫️"),
            place=line.place,
            name=names.escaped(labels[line.entrant]),
            points=round(line.points),
            last=int(tournament.entrants[line.entrant].counts_last),
        )
        for line in ranked
    ]
