"""The picture of the four rows, and of the cards still to be drafted."""

import cmath
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from cogs.core.screens.pictures import Picture
from cogs.graphics import banner
from cogs.graphics.drawing import GOLD, INK, WHITE, Colour, Palette, Pen, Point, encode, mix
from cogs.graphics.lettering import plate
from cogs.nimmt import marker_art
from games.nimmt.cards import ROW_LIMIT, ROWS, bullheads, cost
from games.nimmt.fan_cards.flip import swapped
from games.nimmt.row_rule import RowRule
from games.nimmt.state import VARIANTS

_FELT: Colour = (22, 66, 58)
_SLOT: Colour = (16, 52, 46)
_CHALK: Colour = (176, 208, 198)
_DANGER: Colour = (255, 92, 80)
_GLOW: Colour = (72, 22, 24)
_EMBER: Colour = (112, 62, 54)
_SKY: Colour = (150, 208, 250)
# By bullheads: the card's face and its print.
_FACES: dict[int, tuple[Colour, Colour]] = {
    1: ((250, 245, 232), INK),
    2: ((150, 208, 250), INK),
    3: ((255, 184, 92), INK),
    5: ((200, 44, 52), WHITE),
    7: ((104, 48, 160), WHITE),
}
_PALETTE = Palette(
    [
        *((_FELT, colour) for colour in (_SLOT, _CHALK, GOLD, _DANGER, _EMBER, WHITE)),
        *((_SLOT, colour) for colour in (_CHALK, _DANGER, _EMBER, _SKY, WHITE)),
        (_DANGER, _GLOW),
        (WHITE, _GLOW),
        (_SLOT, GOLD),
        *banner.EDGES,
        *_FACES.values(),
        *((_FELT, face) for face, _ in _FACES.values()),
    ]
)

_WIDTH = 720
_MARGIN = 10
_LEFT = 48
_CELL = (95, 110)
_CARD_BOX = (6, 7, _CELL[0] - 7, _CELL[1] - 8)
_TOTAL = (92, _CELL[1])
_SMALL = (54, 62)
_SMALL_COLUMNS = 13
_ROWS_HEIGHT = 2 * _MARGIN + ROWS * _CELL[1]
# Each player has a place under the rows.
_SEAT = (140, 118)
_SEATS_A_LINE = 5
_SHORT_PLAY = 120
# A score sheet leaves the first card of each row in view.
_SHEET_LEFT = _LEFT + _CELL[0] + 8
# The right half of a bull's head.
_HORN = ((0.3, -0.5), (0.62, -0.52), (0.78, -0.68), (0.8, -1.0), (1.0, -0.68), (0.9, -0.36), (0.5, -0.18))
_EAR = ((0.45, -0.16), (0.88, -0.1), (0.72, 0.12), (0.42, 0.12))
_CHEEK = ((0, -0.56), (0.25, -0.56), (0.52, -0.42), (0.36, 0.55), (0, 0.55))
_EYE = ((0.1, 0.02), (0.37, -0.18), (0.32, 0.06))


class Played(NamedTuple):
    card: int
    # None while it waits for a row to be chosen, and negative where that row is gone.
    row: int | None = None
    bullheads_taken: int = 0


class PlayerShown(NamedTuple):
    tag: str
    score: int
    # The last turn's card, or on a score sheet those of the last two turns.
    played: tuple[Played, ...] = ()
    is_leading: bool = False
    # In the round that a score sheet is about.
    points: int = 0


class RowsShown(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    just_placed: tuple[int, ...] = ()
    players: tuple[PlayerShown, ...] = ()
    both_ends: bool = False
    taken_rows: tuple[int, ...] = ()
    # With the marks, it says which marker lies where, and which rows are full.
    variant: str = "classic"
    marks: tuple[int, ...] = ()
    flipped: tuple[int, ...] = ()
    # A round has just ended, and the players are in the order of their scores.
    has_sheet: bool = False
    # Set once the game is over.
    winners: str | None = None

    @property
    def row_rule(self) -> RowRule:
        return VARIANTS[self.variant].row_rule(list(map(list, self.rows)), list(self.marks), self.both_ends)


class Pool(NamedTuple):
    cards: tuple[int, ...]
    highest: int
    players: int = 0


def height_for(players: int) -> int:
    """The same for a whole game, or the chat would jump."""
    return _ROWS_HEIGHT + -(-players // _SEATS_A_LINE) * _SEAT[1]


def aspect_for(players: int) -> float:
    return height_for(players) / _WIDTH


def draw_rows(table: RowsShown) -> bytes:
    canvas, row_rule = _empty_rows(height_for(len(table.players)), table.both_ends).copy(), table.row_rule
    for index, row in enumerate(table.rows):
        is_full = row_rule.is_full(index)
        for column, card in enumerate(row):
            tile = _card(card, card in table.just_placed, card in table.flipped)
            canvas.paste(tile, _corner(index, column))
        if is_full and len(row) <= ROW_LIMIT:
            canvas.paste(_sixth_slot(True), _corner(index, ROW_LIMIT))
        if (mark := marker_art.mark_on(row_rule, index)) and len(row) <= ROW_LIMIT:
            canvas.paste(_marker(mark, False), _corner(index, len(row) if mark == "stop" else ROW_LIMIT))
        if index == row_rule.marked_row and (marker := marker_art.marker(table.variant, row_rule)):
            # It stands where the row's next card would go, but the cow keeps to the place that she fills.
            column = ROW_LIMIT - 1 if marker == "cow" else len(row)
            canvas.paste(_marker(marker, column == ROW_LIMIT), _corner(index, column))
        canvas.paste(_total(cost(row), is_full), _corner(index, ROW_LIMIT + 1))
        if index in table.taken_rows:
            canvas.paste(_row_number(index + 1, table.both_ends, was_taken=True), (0, _corner(index, 0)[1]))
    if table.winners is not None:
        top = banner.HEIGHT * bool(table.winners)
        canvas.paste(banner.banner(_PALETTE, _WIDTH, table.winners), (0, 0))
        _draw_sheet(canvas, table, 0, top)
    elif table.has_sheet:
        _draw_sheet(canvas, table, _SHEET_LEFT, 0)
    else:
        for at, player in enumerate(table.players):
            line, column = divmod(at, _SEATS_A_LINE)
            _draw_seat(canvas, table, player, _MARGIN + column * _SEAT[0], _ROWS_HEIGHT + line * _SEAT[1])
    return encode(canvas)


def _draw_seat(canvas: Image.Image, table: RowsShown, player: PlayerShown, x: int, y: int) -> None:
    for play in player.played:
        canvas.paste(_play(play, play.card in table.flipped), (x + 2, y))
    canvas.paste(plate(_PALETTE, player.tag, (_SEAT[0] - 4, 32), WHITE, _SLOT), (x + 2, y + 43))
    canvas.paste(_score(player.score, player.is_leading), (x + 2, y + 74))


def _draw_sheet(canvas: Image.Image, table: RowsShown, left: int, top: int) -> None:
    """A line for each player: their last two cards, what the round cost them, and their total."""
    canvas.paste(_PALETTE.canvas((_WIDTH - left, canvas.height - top), _SLOT), (left, top))
    if left:
        canvas.paste(_PALETTE.canvas((4, canvas.height), GOLD), (left, 0))
    apart = min(96, (canvas.height - top - _MARGIN) // len(table.players))
    first = (top + canvas.height - apart * len(table.players) + apart - 42) // 2
    total = _WIDTH - _SEAT[0] + 14
    for at, player in enumerate(table.players):
        y, cards = first + at * apart, total - 2 * _SHORT_PLAY - 66
        ink = GOLD if player.is_leading else WHITE
        canvas.paste(plate(_PALETTE, player.tag, (cards - left - 8, 40), ink, _SLOT), (left + 6, y))
        for number, play in enumerate(player.played):
            tile = _play(play._replace(row=-1), play.card in table.flipped)
            canvas.paste(tile.crop((0, 0, _SHORT_PLAY - 2, 42)), (cards + number * _SHORT_PLAY, y))
        canvas.paste(plate(_PALETTE, f"+{player.points}", (66, 40), _CHALK, _SLOT), (total - 66, y))
        canvas.paste(_score(player.score, player.is_leading).crop((8, 0, _SEAT[0] - 10, 42)), (total, y))


def _play(play: Played, was_flipped: bool) -> Image.Image:
    """A card, and beside it its row or what it took."""
    ground = _GLOW if play.bullheads_taken else _SLOT
    tile = _PALETTE.canvas((_SEAT[0] - 4, 42), ground)
    tile.paste(_played_card(play.card, was_flipped, ground), (0, 0))
    tile.paste(_fate(play.row, play.bullheads_taken), (64, 0))
    return tile


@lru_cache(maxsize=256)
def _score(score: int, is_leading: bool) -> Image.Image:
    pen, ink = Pen((_SEAT[0] - 4, 42), _SLOT), GOLD if is_leading else _CHALK
    if is_leading:
        pen.crown((27, 22), 17)
    pen.text((69, 21), str(score), 36 if score < 100 else 29, ink)
    _bull(pen, (109, 22), 14, ink, _SLOT)
    return _PALETTE.tile(pen)


def draw_emoji(heads: int) -> bytes:
    """A card in the colour of so many bullheads."""
    (face, ink), pen = _FACES[heads], Pen((128, 128))
    pen.box((2, 2, 125, 125), 20, face, INK, 3)
    lines = {3: (1, 2), 5: (2, 1, 2), 7: (2, 3, 2)}.get(heads, (heads,))
    size, apart = {1: 44, 2: 28, 3: 26, 5: 20, 7: 18}[heads], 3.4 if heads == 5 else 2.1
    for line, count in enumerate(lines):
        for at in range(count):
            across, down = at - (count - 1) / 2, line - (len(lines) - 1) / 2
            _bull(pen, (64 + across * size * apart, 66 + down * size * 1.9), size, ink, face)
    return pen.png()


def draw_icon() -> bytes:
    """For the application. Discord cuts it to a circle."""
    pen = Pen((512, 512), _FELT)
    _bull(pen, (256, 270), 180, GOLD, _FELT)
    return pen.png()


EMOJI = {f"bullheads{heads}": Picture(draw_emoji, heads) for heads in _FACES}


def draw_pool(pool: Pool) -> bytes:
    lines = -(-pool.highest // _SMALL_COLUMNS)
    height = height_for(pool.players) if pool.players else 2 * _MARGIN + lines * _SMALL[1]
    canvas = _PALETTE.canvas((_WIDTH, height), _FELT)
    for card in range(1, pool.highest + 1):
        line, column = divmod(card - 1, _SMALL_COLUMNS)
        tile = _small_card(card) if card in pool.cards else _small_slot(card)
        canvas.paste(tile, (9 + column * _SMALL[0], _MARGIN + line * _SMALL[1]))
    return encode(canvas)


def _corner(row: int, column: int) -> tuple[int, int]:
    return _LEFT + column * _CELL[0], _MARGIN + row * _CELL[1]


@cache
def _empty_rows(height: int, both_ends: bool) -> Image.Image:
    canvas = _PALETTE.canvas((_WIDTH, height), _FELT)
    if height > _ROWS_HEIGHT:
        canvas.paste(_PALETTE.canvas((_WIDTH, height), _SLOT), (0, _ROWS_HEIGHT - 6))
    for index in range(ROWS):
        canvas.paste(_row_number(index + 1, both_ends), (0, _corner(index, 0)[1]))
        for column, tile in enumerate([_empty_slot()] * ROW_LIMIT + [_sixth_slot(False)]):
            canvas.paste(tile, _corner(index, column))
    return canvas


@cache
def _card(card: int, is_new: bool, was_flipped: bool) -> Image.Image:
    width, height = _CELL
    heads = bullheads(card)
    face, ink = _FACES[heads]
    pen = Pen(_CELL, _FELT)
    if is_new:
        pen.box((0, 1, width - 1, height - 2), 15, None, GOLD, 4)
    pen.box(_CARD_BOX, 10, face)
    pen.text((width / 2, 39), str(card), 52 if card < 100 else 42, ink)
    lines = {5: (3, 2), 7: (4, 3)}.get(heads, (heads,))
    size = {1: 17, 2: 16, 3: 12, 5: 10, 7: 9}[heads]
    for line, count in enumerate(lines):
        y = 82 if len(lines) == 1 else 72 + 19 * line
        for at in range(count):
            # On whole pixels they are all alike, which compresses better.
            _bull(pen, (width // 2 + (2 * at - count + 1) * (size + 1), y), size, ink, face)
    if is_new:
        pen.polygon([(width / 2 - 14, 2), (width / 2 + 14, 2), (width / 2, 18)], _FELT)
        pen.polygon([(width / 2 - 11, 2), (width / 2 + 11, 2), (width / 2, 14)], GOLD)
    if was_flipped:
        marker_art.swap(pen, (width - 17, height - 17), _SKY, _SLOT)
    return _PALETTE.tile(pen)


@cache
def _marker(kind: str, is_sixth: bool) -> Image.Image:
    pen = Pen(_CELL, _FELT)
    ground, ink = (_GLOW, _DANGER) if is_sixth else (_SLOT, _SKY)
    pen.box(_CARD_BOX, 10, ground, ink, 3)
    if kind == "cow":
        marker_art.cow(pen)
    elif kind == "stop":
        marker_art.stop(pen, _DANGER)
    elif kind == "take7":
        pen.text((47, 55), "+1", 46, ink)
    elif kind == "mountain":
        marker_art.mountain(pen, ink, ground)
    else:
        marker_art.digits(pen, kind == "odd", ink)
    return _PALETTE.tile(pen)


@cache
def _empty_slot() -> Image.Image:
    pen = Pen(_CELL, _FELT)
    pen.box(_CARD_BOX, 10, _SLOT)
    return _PALETTE.tile(pen)


@cache
def _sixth_slot(is_next: bool) -> Image.Image:
    width, height = _CELL
    pen = Pen(_CELL, _FELT)
    ground, ink = (_GLOW, _DANGER) if is_next else (_SLOT, mix(_SLOT, _DANGER, 0.5))
    pen.box(_CARD_BOX, 10, ground, _DANGER if is_next else _EMBER, 3)
    if is_next:
        _bull(pen, (width / 2, 42), 27, ink, ground)
    pen.text((width / 2, 84 if is_next else height / 2), "6!" if is_next else "6", 32, ink)
    return _PALETTE.tile(pen)


@cache
def _total(heads: int, is_full: bool) -> Image.Image:
    pen = Pen(_TOTAL, _FELT)
    pen.text((_TOTAL[0] / 2, 40), str(heads), 48, _DANGER if is_full else WHITE)
    _bull(pen, (_TOTAL[0] / 2, 83), 17, _DANGER if is_full else _CHALK, _FELT)
    return _PALETTE.tile(pen)


@cache
def _row_number(number: int, both_ends: bool, was_taken: bool = False) -> Image.Image:
    pen = Pen((_LEFT, _CELL[1]), _FELT)
    if was_taken:
        spikes = (cmath.rect(24 if at % 2 else 16, cmath.tau * at / 20) for at in range(20))
        pen.polygon([(24 + spike.real, 55 + spike.imag) for spike in spikes], _DANGER)
    else:
        pen.disc((24, 55), 19, _SLOT)
    pen.text((24, 55), str(number), 28, _SLOT if was_taken else _CHALK)
    if both_ends:
        pen.polygon([(8, 96), (22, 87), (22, 105)], _CHALK)
        pen.polygon([(44, 96), (30, 87), (30, 105)], _CHALK)
    return _PALETTE.tile(pen)


@cache
def _small_card(card: int) -> Image.Image:
    width, height = _SMALL
    heads = bullheads(card)
    face, ink = _FACES[heads]
    pen = Pen(_SMALL, _FELT)
    pen.box((2, 2, width - 3, height - 3), 6, face)
    pen.text((width / 2, 26), str(card), 31 if card < 100 else 25, ink)
    for at in range(heads):
        pen.disc((width / 2 + (at - (heads - 1) / 2) * 6.5, 49), 2.5, ink)
    return _PALETTE.tile(pen)


@cache
def _played_card(card: int, was_flipped: bool, ground: Colour) -> Image.Image:
    face, ink = _FACES[bullheads(card)]
    pen = Pen((64, 42), ground)
    if was_flipped:
        pen.box((1, 1, 62, 40), 7, None, _SKY, 3)
        pen.text((32, 21), str(swapped(card)), 32, _SKY)
    else:
        pen.box((1, 1, 62, 40), 7, face)
        pen.text((32, 21), str(card), 32, ink)
    return _PALETTE.tile(pen)


@cache
def _fate(row: int | None, heads: int) -> Image.Image:
    pen = Pen((64, 42), _GLOW if heads else _SLOT)
    if heads:
        pen.text((27, 21), f"+{heads}", 33 if heads < 10 else 27, _DANGER)
    elif row is None:
        pen.text((31, 21), "?", 33, _CHALK)
    elif row >= 0:
        pen.polygon([(9, 12), (23, 21), (9, 30)], _CHALK)
        pen.text((40, 21), str(row + 1), 30, _CHALK)
    return _PALETTE.tile(pen)


@cache
def _small_slot(card: int) -> Image.Image:
    pen = Pen(_SMALL, _FELT)
    pen.box((2, 2, _SMALL[0] - 3, _SMALL[1] - 3), 6, _SLOT)
    pen.text((_SMALL[0] / 2, _SMALL[1] / 2), str(card), 25, mix(_SLOT, _CHALK, 0.6))
    return _PALETTE.tile(pen)


def _bull(pen: Pen, centre: Point, size: float, ink: Colour, ground: Colour) -> None:
    """A bull's head, `size` from its middle to the tip of a horn."""

    def at(x: float, y: float) -> Point:
        return centre[0] + x * size, centre[1] + y * size

    pen.oval((*at(-0.44, 0.3), *at(0.44, 0.9)), ink)
    for side in (-1, 1):
        for outline in (_HORN, _EAR, _CHEEK):
            pen.polygon([at(side * x, y) for x, y in outline], ink)
        pen.polygon([at(side * x, y) for x, y in _EYE], ground)
        pen.disc(at(side * 0.18, 0.62), size * 0.075, ground)
