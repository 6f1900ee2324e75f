"""The table of a series, and its podium."""

from collections.abc import Container

from cogs.core.screens.components import Button, Screen, framed
from cogs.core.screens.controls import button_id, pager
from cogs.tables.messages.standings import MEDALS
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from cogs.tournaments.screens import celebration, name_of
from data.series import MOST_EMPTY_EVENINGS, Series
from data.stores.series import SeriesTable
from data.tournament import Tournament

_PAGE_SIZE = 15
_LEADERS = 8


def podium(series: Series, latest: Tournament, table: SeriesTable, words: Words) -> Screen:
    name = names.escaped(name_of(latest, words))
    has_died = series.empty_evenings >= MOST_EMPTY_EVENINGS
    why = words("series-died", evenings=series.empty_evenings) if has_died else None
    if not table.lines:
        return framed(lines(words("series-no-result", name=name), why))
    labelled = list(zip(table.lines, _labels(table), strict=True))
    medallists = [(line.place, line.points, label) for line, label in labelled if line.is_on_podium]
    winners = [label for place, _, label in medallists if place == 1]
    caption = words("series-final", name=name, evenings=table.held)
    return framed(
        *celebration(words, winners, medallists, caption, pictures=True, heading="series-winners"),
        lines(*_lines(table, range(_LEADERS), words), _counting(table, words), why),
        [Button(words("button-standings"), button_id("series", series.id, 0)), _download(series.id, words)],
    )


def page_of(series_id: int, table: SeriesTable, words: Words, page: int, user_id: int) -> Screen:
    page = min(page, last := (len(table.lines) - 1) // _PAGE_SIZE)
    shown = {at for at, line in enumerate(table.lines) if at // _PAGE_SIZE == page or line.user_id == user_id}
    name = names.escaped(name_of(table.latest, words) if table.latest else "")
    title = words(
        "series-title", name=name, evenings=table.held, of=(table.series and table.series.evenings) or 0
    )
    return framed(
        lines(title, *_lines(table, shown, words), _counting(table, words)),
        *pager(words, page, page < last, lambda to: button_id("series", series_id, to)),
        _download(series_id, words),
    )


def _lines(table: SeriesTable, shown: Container[int], words: Words) -> list[str]:
    return [
        words(
            "series-line",
            medal=MEDALS[line.place] if line.is_on_podium else "▫️",
            place=line.place,
            name=names.escaped(label),
            points=round(line.points, 1),
            evenings=line.evenings,
            wins=line.wins,
        )
        for at, (line, label) in enumerate(zip(table.lines, _labels(table), strict=True))
        if at in shown
    ]


def _counting(table: SeriesTable, words: Words) -> str:
    return words("series-ranking", best=(table.series and table.series.best) or 0)


def _labels(table: SeriesTable) -> list[str]:
    return names.told_apart([(line.name, line.user_id) for line in table.lines])


def _download(series_id: int, words: Words) -> Button:
    return Button(words("button-csv"), button_id("series-csv", series_id))
