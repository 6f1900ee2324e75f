"""Results as CSV files that a spreadsheet in the reader's language opens as they are."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cogs.text import names
from cogs.text.catalogue import Words
from cogs.tournaments.screens import labels_of
from data.series_points import SeriesLine
from data.stores.tournaments import Scored

Cell = str | float | None


def of_tournament(scored: Scored, words: Words) -> bytes:
    tournament, labels = scored.tournament, labels_of(scored.tournament, words)
    games = [words("csv-game", number=number + 1) for number in range(len(tournament.games))]
    rows: list[Sequence[Cell]] = [[*_headings(words), words("csv-opponents"), *games, words("csv-note")]]
    for line in scored.standings:
        note = words("csv-counts-last") if tournament.entrants[line.entrant].counts_last else None
        rows.append(
            [line.place, labels[line.entrant], line.points, line.wins, line.opposition, *line.by_game, note]
        )
    return _file(rows, words)


def of_series(table: Sequence[SeriesLine], words: Words) -> bytes:
    labels = names.told_apart([(line.name, line.user_id) for line in table])
    evenings = [words("csv-evening", number=number + 1) for number in range(len(table[0].by_evening))]
    rows: list[Sequence[Cell]] = [[*_headings(words), *evenings]]
    rows += [
        [line.place, label, line.points, line.wins, *line.by_evening]
        for line, label in zip(table, labels, strict=True)
    ]
    return _file(rows, words)


def _headings(words: Words) -> list[str]:
    return [words(f"csv-{each}") for each in ("place", "name", "points", "wins")]


def _file(rows: Iterable[Sequence[Cell]], words: Words) -> bytes:
    file = io.StringIO()
    # Where a comma is the decimal sign, spreadsheets expect semicolons between the cells.
    writer = csv.writer(file, delimiter=";" if words.decimal_sign == "," else ",")
    for row in rows:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else _number(cell, words) for cell in row)
    # Excel takes a file without the byte-order mark for the system's old encoding.
    return file.getvalue().encode("utf-8-sig")


def _number(value: float | None, words: Words) -> str:
    return "" if value is None else f"{round(value, 2):.10g}".replace(".", words.decimal_sign)


def _as_text(name: str) -> str:
    """Escapes a name so that no spreadsheet reads a formula or a number, whichever sign it splits at."""
    name = re.sub(r"[;,](?!\s*[^\W\d_])", r"\g<0>'", name)
    return name if name[0].isalpha() else f"'{name}"
