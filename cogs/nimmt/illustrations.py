"""A position of 6 nimmt! as a picture, as alt text and as message text."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from cogs.graphics.chart import Chart, draw_chart
from cogs.graphics.pictures import Picture
from cogs.nimmt.picture import Pool, RowsShown, draw_pool, draw_rows
from cogs.nimmt.scene import NimmtScene
from cogs.tables.game_ui import Illustration
from cogs.text.catalogue import Words
from games.nimmt.cards import ROW_LIMIT, cost
from games.nimmt.state import View


def of_view(words: Words, view: View) -> Illustration:
    if view.pool:
        text = words("nimmt-pool", cards=numbers(view.pool))
        return Illustration(
            Picture(draw_pool, Pool(view.pool, view.variant.highest_card(view.players))), text, text
        )
    unplaced = tuple(card for card, _ in view.unplaced)
    return of_rows(words, RowsShown(view.rows, view.just_placed, unplaced, view.variant.both_ends))


def of_rows(words: Words, table: RowsShown) -> Illustration:
    return Illustration(Picture(draw_rows, table), *_in_words(words.language, table))


@lru_cache(maxsize=256)
def _in_words(language: str, table: RowsShown) -> tuple[str, str]:
    words, alt, text = Words(language), [], []
    for number, row in enumerate(table.rows, start=1):
        heads, full = cost(row), int(len(row) == ROW_LIMIT)
        marked = " ".join(f"**__{card}__**" if card in table.just_placed else f"`{card}`" for card in row)
        alt.append(words("nimmt-row-alt", row=str(number), cards=numbers(row), bullheads=heads, full=full))
        text.append(words("nimmt-row-text", row=str(number), cards=marked, bullheads=heads, full=full))
    return " ".join(alt), "\n".join(text)


def scores_by_round(scene: NimmtScene) -> Illustration:
    view = scene.view
    order = sorted(range(view.players), key=scene.places.__getitem__)
    totals = {seat: tuple(accumulate((points[seat] for points in view.rounds), initial=0)) for seat in order}
    chart = Chart(
        tuple((str(scene.places[seat]), totals[seat]) for seat in order), limit=view.options.get("target")
    )

    def told(names: Sequence[str], separator: str) -> str:
        rows = (f"{names[seat]}: {numbers(totals[seat][1:][-12:])}" for seat in order)
        return separator.join((scene.words("nimmt-chart"), *rows))

    return Illustration(Picture(draw_chart, chart), told(scene.labels, " · "), told(scene.names, "\n"))


def numbers(cards: Sequence[int]) -> str:
    return ", ".join(map(str, cards))
