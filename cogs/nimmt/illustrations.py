"""A position of 6 nimmt! as a picture, as alt text and as message text."""

from collections.abc import Sequence
from functools import lru_cache

from cogs.core.screens.pictures import Picture
from cogs.nimmt import fan_cards, marker_art
from cogs.nimmt.buffalo.telling import as_counted
from cogs.nimmt.picture import Played, PlayerShown, Pool, RowsShown, aspect_for, draw_pool, draw_rows
from cogs.nimmt.scene import NimmtScene
from cogs.tables.scene import Illustration
from cogs.text.catalogue import Words
from games.nimmt.buffalo.pieces import BUFFALO
from games.nimmt.cards import cost


def of_scene(scene: NimmtScene) -> Illustration:
    words, view, seats = scene.words, scene.view, _seats(scene)
    if view.pool:
        text = words("nimmt-pool", cards=numbers(view.pool))
        pool = Pool(view.pool, view.variant.highest_card(view.players), len(seats))
        return Illustration(Picture(draw_pool, pool), text, text, aspect_for(len(seats)))
    # Until the next round's first cards are revealed, the last round's end stays in view.
    is_fresh = view.turn <= 1 and not view.unplaced and not view.just_placed
    has_sheet = bool(scene.places or (view.rounds and is_fresh))
    played, taken_rows = _last_turns(scene, 2 if has_sheet else 0 if is_fresh else 1)
    scores = {seat: _score(scene, seat) for seat in seats}
    is_contest = len(set(scores.values())) > 1
    if has_sheet:
        seats.sort(key=lambda seat: scene.places[seat] if scene.places and not view.buffalo else scores[seat])
    players = []
    for seat in seats:
        tag, score = scene.tags[seat], scores[seat]
        is_leading = tag in scene.winners if scene.places else is_contest and score == min(scores.values())
        points = view.rounds[-1][seat] if view.rounds and not view.buffalo else score
        cards = tuple(played.get(seat, ()))
        players.append(PlayerShown(tag, score, cards, is_leading, points if has_sheet else 0))
    shown = RowsShown(
        view.rows,
        view.just_placed,
        tuple(players),
        view.variant.both_ends,
        () if has_sheet else taken_rows,
        view.options["variant"],
        view.marks,
        tuple(card for card, _ in view.flips),
        has_sheet,
        " & ".join(scene.winners) if scene.places else None,
    )
    return of_rows(words, shown)._replace(is_passing=awaits_a_row(scene))


def awaits_a_row(scene: NimmtScene) -> bool:
    """Until it is chosen, the rows are mostly as they were, and words tell the revealed cards."""
    return bool(scene.view.unplaced and scene.awaited and not scene.view.buffalo)


def _seats(scene: NimmtScene) -> list[int]:
    return [*range(scene.view.players), *[BUFFALO] * bool(scene.view.buffalo)]


def _score(scene: NimmtScene, seat: int) -> int:
    return scene.view.buffalo.bullheads if scene.view.buffalo and seat == BUFFALO else scene.view.scores[seat]


def of_cards_gone(scene: NimmtScene) -> Illustration:
    view = scene.view
    gone = Pool(tuple(sorted(view.seen)), view.variant.highest_card(view.players))
    return Illustration(Picture(draw_pool, gone), numbers(gone.cards), numbers(gone.cards))


def _last_turns(scene: NimmtScene, turns: int) -> tuple[dict[int, list[Played]], tuple[int, ...]]:
    """By seat, the cards of so many turns. And the rows that they took."""
    played: dict[int, list[Played]] = {}
    taken_rows: list[int] = []
    reveals = [at for at, event in enumerate(scene.events) if event["type"] == "reveal"][-turns:]
    for event in scene.events[reveals[0] :] if reveals and turns else ():
        if event["type"] == "placed":
            played.setdefault(event["seat"], []).append(Played(event["card"], event["row"]))
        elif event["type"] == "took":
            heads = as_counted(scene.view, event["seat"], event["bullheads"])
            played.setdefault(event["seat"], []).append(Played(event["card"], event["row"], heads))
            taken_rows.append(event["row"])
        elif event["type"] == "marker_moved" and event["cards"] and (own := played.get(event["seat"])):
            own[-1] = own[-1]._replace(bullheads_taken=own[-1].bullheads_taken + event["bullheads"])
            taken_rows.append(event["row"])
        elif event["type"] == "overfilled":
            taken_rows.append(event["row"])
    played |= {seat: [Played(card)] for card, seat in scene.view.unplaced}
    return played, tuple(taken_rows)


def of_rows(words: Words, table: RowsShown) -> Illustration:
    scores = frozenset((each.tag, each.score) for each in table.players)
    picture = Picture(draw_rows, table, gist=(table.rows, table.marks, scores))
    return Illustration(picture, *_in_words(words.language, table), aspect_for(len(table.players)))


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
    for player in table.players:
        names = (fan_cards.card_name(each.card, each.card in table.flipped) for each in player.played)
        cards, taken = ", ".join(names) or 0, sum(each.bullheads_taken for each in player.played)
        alt.append(
            words("nimmt-played-alt", name=player.tag, score=player.score, cards=cards, bullheads=taken)
        )
    return " ".join(alt), "\n".join(text)


def _in_a_row(card: int, table: RowsShown) -> str:
    shown = f"**__{card}__**" if card in table.just_placed else f"`{card}`"
    return f"{shown}🔄" if card in table.flipped else shown


def numbers(cards: Sequence[int]) -> str:
    return ", ".join(map(str, cards))
