"""A position of 6 nimmt! as a picture, as alt text and as message text."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from cogs.core.screens.pictures import Picture
from cogs.graphics.chart import Chart, draw_chart
from cogs.nimmt import fan_cards, marker_art
from cogs.nimmt.buffalo.telling import as_counted
from cogs.nimmt.picture import Played, Pool, RowsShown, draw_pool, draw_rows
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Illustration
from cogs.text.catalogue import Words
from games.nimmt.cards import cost


def of_scene(scene: NimmtScene) -> Illustration:
    words, view = scene.words, scene.view
    if view.pool:
        text = words("nimmt-pool", cards=numbers(view.pool))
        pool = Pool(view.pool, view.variant.highest_card(view.players))
        return Illustration(Picture(draw_pool, pool), text, text)
    played, taken_rows = _last_turn(scene)
    shown = RowsShown(view.rows, view.just_placed, played, view.variant.both_ends, taken_rows)
    flipped = tuple(card for card, _ in view.flips)
    return of_rows(words, shown._replace(variant=view.options["variant"], marks=view.marks, flipped=flipped))


def of_cards_gone(scene: NimmtScene) -> Illustration:
    view = scene.view
    gone = Pool(tuple(sorted(view.seen)), view.variant.highest_card(view.players))
    return Illustration(Picture(draw_pool, gone), numbers(gone.cards), numbers(gone.cards))


def _last_turn(scene: NimmtScene) -> tuple[tuple[Played, ...], tuple[int, ...]]:
    """The cards played, and the rows on the table that were taken by them."""
    tags = scene.tags
    played: list[Played] = []
    taken_rows: list[int] = []
    starts = (at for at, event in enumerate(scene.events) if event["type"] in ("reveal", "round_start"))
    for event in scene.events[max(starts, default=0) :]:
        if event["type"] == "placed":
            played.append(Played(event["card"], tags[event["seat"]], event["row"]))
        elif event["type"] == "took":
            heads = as_counted(scene.view, event["seat"], event["bullheads"])
            played.append(
                Played(event["card"], tags[event["seat"]], event["row"], heads, tuple(event["cards"]))
            )
            taken_rows.append(event["row"])
        elif event["type"] == "marker_moved" and event["cards"] and played:
            last = played[-1]
            played[-1] = last._replace(
                bullheads_taken=last.bullheads_taken + event["bullheads"],
                taken=(*last.taken, *event["cards"]),
            )
            taken_rows.append(event["row"])
        elif event["type"] == "overfilled":
            taken_rows.append(event["row"])
    played += [Played(card, tags[seat]) for card, seat in scene.view.unplaced]
    return tuple(played), tuple(taken_rows)


def of_rows(words: Words, table: RowsShown) -> Illustration:
    return Illustration(Picture(draw_rows, table), *_in_words(words.language, table))


@lru_cache(maxsize=256)
def _in_words(language: str, table: RowsShown) -> tuple[str, str]:
    words, alt, text = Words(language), [], []
    row_rule = table.row_rule
    for number, row in enumerate(table.rows, start=1):
        heads, full = cost(row), int(row_rule.is_full(number - 1))
        marked = " ".join(_in_a_row(card, table) for card in row)
        alt.append(words("nimmt-row-alt", row=str(number), cards=numbers(row), bullheads=heads, full=full))
        text.append(words("nimmt-row-text", row=str(number), cards=marked, bullheads=heads, full=full))
        if number - 1 == row_rule.marked_row and (marker := marker_art.marker(table.variant, row_rule)):
            alt.append(words(f"nimmt-marker-{marker}-alt"))
            text[-1] += f" · {words(f'nimmt-marker-{marker}')}"
        if mark := marker_art.mark_on(row_rule, number - 1):
            alt.append(f"{words(f'buffalo-special-{mark}')}.")
    alt += [
        words(
            "nimmt-played-alt",
            name=play.tag,
            card=fan_cards.card_name(play.card, play.card in table.flipped),
            bullheads=play.bullheads_taken,
            taken=numbers(play.taken),
        )
        for play in table.played
    ]
    return " ".join(alt), "\n".join(text)


def _in_a_row(card: int, table: RowsShown) -> str:
    shown = f"**__{card}__**" if card in table.just_placed else f"`{card}`"
    return f"{shown}🔄" if card in table.flipped else shown


def scores_by_round(scene: NimmtScene) -> Illustration:
    view = scene.view
    order = sorted(range(view.players), key=scene.places.__getitem__)
    totals = {seat: tuple(accumulate((points[seat] for points in view.rounds), initial=0)) for seat in order}
    chart = Chart(tuple((scene.tags[seat], totals[seat]) for seat in order), limit=view.options.get("target"))

    def told(names: Sequence[str], separator: str) -> str:
        rows = (f"{names[seat]}: {numbers(totals[seat][1:][-12:])}" for seat in order)
        return separator.join((scene.words("nimmt-chart"), *rows))

    return Illustration(Picture(draw_chart, chart), told(scene.labels, " · "), told(scene.names, "\n"))


def numbers(cards: Sequence[int]) -> str:
    return ", ".join(map(str, cards))
