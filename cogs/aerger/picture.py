"""The picture of the board."""

import cmath
import math
from collections import defaultdict
from functools import cache
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.aerger.colours import LOOKS, Look, look_of
from cogs.aerger.geometry import CENTRE, SIZE, plan_of
from cogs.core.screens.pictures import Picture
from cogs.graphics import banner
from cogs.graphics.drawing import INK, WHITE, Colour, Palette, Pen, Point, Sprite, encode, mix
from cogs.graphics.lettering import plate
from games.aerger.board import BASE, Board, Pawn, colour_of, layout_for

_PAPER: Colour = (244, 228, 190)
_LINE: Colour = (150, 132, 100)
_FIRE = LOOKS[4].fill
_SQUARE = 27
_PAWN = 64
_BANNER_WIDTH = 420
_PLATE = (118, 34)


def _tint(look: Look) -> Colour:
    return mix(look.fill, WHITE, 0.62)


_PALETTE = Palette(
    [
        *((_PAPER, colour) for colour in (_LINE, INK)),
        *((WHITE, colour) for colour in (_LINE, INK)),
        *banner.EDGES,
        *((look.fill, other) for look in LOOKS for other in (INK, WHITE, _PAPER, _tint(look))),
    ]
)
_PIP_SPOTS: dict[int, list[complex]] = {
    1: [0],
    2: [1 - 1j, -1 + 1j],
    3: [1 - 1j, 0, -1 + 1j],
    4: [1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j],
}
_PIP_SPOTS |= {5: [*_PIP_SPOTS[4], 0], 6: [*_PIP_SPOTS[4], 1, -1]}


class Mark(NamedTuple):
    letter: str
    # The place is counted for this seat.
    owner: int
    place: int
    # Somebody who stands there can be hit.
    is_hit: bool


class Trail(NamedTuple):
    pawn: Pawn
    # From where it stood to where it came.
    places: tuple[int, ...]


class BoardShown(NamedTuple):
    pawns: tuple[tuple[int, ...], ...]
    turn: int | None = None
    # [seat, pips].
    die: tuple[int, ...] | None = None
    trails: tuple[Trail, ...] = ()
    # The pawns that have just been sent to their bases.
    hit: tuple[Pawn, ...] = ()
    # The squares that a card or a hit is aimed at.
    targets: tuple[int, ...] = ()
    # By seat: the player's name and the size of their hand.
    players: tuple[tuple[str, int], ...] = ()
    leaders: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    winners: str = ""


def draw_board(table: BoardShown) -> bytes:
    board = Board(table.pawns)
    canvas = _empty_board(board.players).copy()
    if table.turn is not None:
        _mark_turn(canvas, board, table.turn)
    for trail in () if table.marks else table.trails:
        _draw_trail(canvas, board, trail)
    for pawn in (each for each in table.hit if board.place(each) == BASE):
        _burst(_FIRE).put(canvas, _spot(board, pawn, BASE))
    for seat, (tag, cards) in enumerate(table.players):
        _name(canvas, board, seat, tag, cards)
    for mark in (each for each in table.marks if each.is_hit):
        _burst(INK).put(canvas, _spot(board, Pawn(mark.owner, 0), mark.place))
    stacks: dict[Point, list[Pawn]] = defaultdict(list)
    for pawn in board.pawns_of(*range(board.players)):
        stacks[_spot(board, pawn, board.place(pawn))].append(pawn)
    for (x, y), stack in stacks.items():
        size, spread = {1: (_PAWN, 0), 2: (48, 19), 3: (42, 21), 4: (40, 23)}.get(len(stack), (34, 27))
        for at, pawn in enumerate(stack):
            offset = cmath.rect(spread, cmath.tau * (at / len(stack) + 5 / 8))
            sprite = _pawn(look_of(pawn.owner, board.players), pawn.number + 1, size)
            sprite.put(canvas, (x + offset.real, y + offset.imag))
    for mark in table.marks:
        x, y = _spot(board, Pawn(mark.owner, 0), mark.place)
        if (x, y) in stacks:
            # Beside those who stand there, on the side that has room.
            beside = (x + math.copysign(30, CENTRE[0] - x), y + math.copysign(30, CENTRE[1] - y))
            _letter(mark.letter, 44).put(canvas, beside)
        else:
            _letter(mark.letter, 60).put(canvas, (x, y))
    for square in table.targets:
        _crosshair().put(canvas, plan_of(board.layout).track[square])
    for seat in table.leaders:
        base = plan_of(board.layout).bases[colour_of(seat, board.players)]
        _crown().put(canvas, (fmean(x for x, _ in base), fmean(y for _, y in base)))
    if table.winners:
        corner = ((SIZE - _BANNER_WIDTH) // 2, (SIZE - banner.HEIGHT) // 2)
        canvas.paste(banner.banner(_PALETTE, _BANNER_WIDTH, table.winners), corner)
    elif table.die:
        _die(look_of(table.die[0], board.players), table.die[1]).put(canvas, CENTRE)
    return encode(canvas)


def _spot(board: Board, pawn: Pawn, place: int) -> Point:
    plan, colour = plan_of(board.layout), colour_of(pawn.owner, board.players)
    if place == BASE:
        return plan.bases[colour][pawn.number]
    square = board.square(pawn.owner, place)
    return plan.goals[colour][place - board.track] if square is None else plan.track[square]


def _name(canvas: Image.Image, board: Board, seat: int, tag: str, cards: int) -> None:
    look, (x, y) = look_of(seat, board.players), plan_of(board.layout).names[colour_of(seat, board.players)]
    left, top = round(x - _PLATE[0] / 2), round(y - _PLATE[1] / 2)
    canvas.paste(plate(_PALETTE, tag, _PLATE, look.ink, look.fill), (left, top))
    _badge(look).put(canvas, (left - 11, y))
    if cards:
        _card_back(cards).put(canvas, (left + _PLATE[0] + 11, y))


@cache
def _card_back(cards: int) -> Sprite:
    pen = Pen((28, 38))
    pen.box((0, 0, 27, 37), 5, WHITE, INK, 2)
    pen.text((14, 19), str(cards), 26 if cards < 10 else 19, INK)
    return _PALETTE.sprite(pen)


def _mark_turn(canvas: Image.Image, board: Board, seat: int) -> None:
    draw, spots = ImageDraw.Draw(canvas), plan_of(board.layout).bases[colour_of(seat, board.players)]
    for radius, colour in ((40, INK), (35, WHITE)):
        for x, y in spots:
            draw.ellipse((x - radius, y - radius, x + radius, y + radius), _PALETTE.index(colour))
    for spot in spots:
        _home(look_of(seat, board.players)).put(canvas, spot)


def _draw_trail(canvas: Image.Image, board: Board, trail: Trail) -> None:
    """Each colour has a lane of its own, and its shape where the pawn stood."""
    draw, look = ImageDraw.Draw(canvas), look_of(trail.pawn.owner, board.players)
    lane = cmath.rect(13, cmath.tau * (trail.pawn.owner / board.players + 1 / 8))
    spots = [_spot(board, trail.pawn, place) for place in trail.places]
    path = [(x + lane.real, y + lane.imag) for x, y in spots]
    draw.line(path, _PALETTE.index(INK), 15, "curve")
    draw.line(path, _PALETTE.index(look.fill), 9, "curve")
    if len(path) > 1:
        _badge(look).put(canvas, path[0])
    if board.place(trail.pawn) == trail.places[-1]:
        x, y = spots[-1]
        draw.ellipse((x - 38, y - 38, x + 38, y + 38), _PALETTE.index(WHITE), _PALETTE.index(INK), 5)


@cache
def _badge(look: Look) -> Sprite:
    """Its shape, which tells a colour to those who do not see it."""
    pen = Pen((36, 36))
    pen.outlined(_outline(look.shape, (18, 18), 15), look.fill, 2.5)
    return _PALETTE.sprite(pen)


@cache
def _crown() -> Sprite:
    pen = Pen((64, 56))
    pen.crown((32, 30), 25)
    return _PALETTE.sprite(pen)


@cache
def _empty_board(players: int) -> Image.Image:
    layout = layout_for(players)
    plan = plan_of(layout)
    seated = {colour_of(seat, players) for seat in range(players)}
    pen = Pen((SIZE, SIZE), _PAPER)
    pen.line([*plan.track, plan.track[0]], _LINE, 6)
    for colour in seated:
        pen.line([plan.track[colour * layout.spacing - 1], *plan.goals[colour]], LOOKS[colour].fill, 6)
    for square, spot in enumerate(plan.track):
        colour, past_entry = divmod(square, layout.spacing)
        if past_entry or colour not in seated:
            pen.disc(spot, _SQUARE, WHITE, _LINE, 2 if past_entry else 5)
            pen.text(spot, str(square + 1), 22, _LINE)
        else:
            pen.disc(spot, _SQUARE + 1, _tint(LOOKS[colour]), LOOKS[colour].fill, 5)
            ahead = complex(*plan.track[square + 1]) - complex(*spot)
            tips = [complex(*spot) + corner * ahead / abs(ahead) for corner in (16, -10 + 13j, -4, -10 - 13j)]
            pen.polygon([(tip.real, tip.imag) for tip in tips], LOOKS[colour].fill)
    canvas = _PALETTE.tile(pen)
    for colour in seated:
        for spot in (*plan.goals[colour], *plan.bases[colour]):
            _home(LOOKS[colour]).put(canvas, spot)
    return canvas


@cache
def _home(look: Look) -> Sprite:
    pen = Pen((2 * _SQUARE + 2, 2 * _SQUARE + 2))
    middle = (_SQUARE + 1, _SQUARE + 1)
    pen.disc(middle, _SQUARE, _tint(look), look.fill, 3)
    pen.polygon(_outline(look.shape, middle, 11), mix(look.fill, _tint(look), 0.5))
    return _PALETTE.sprite(pen)


@cache
def _pawn(look: Look, number: int, size: int) -> Sprite:
    return _PALETTE.sprite(_pawn_pen(look, number, size))


def _pawn_pen(look: Look, number: int, size: int) -> Pen:
    pen = Pen((size + 8, size + 8))
    middle = (size / 2 + 4, size / 2 + 4)
    pen.outlined(_outline(look.shape, middle, size / 2 - 1), look.fill, 3)
    lower = {"triangle": 0.1, "heart": -0.03, "star": 0.03}.get(look.shape, 0)
    pen.text((middle[0], middle[1] + size * lower), str(number), size * 0.56, look.ink)
    return pen


def _outline(shape: str, middle: Point, radius: float) -> list[Point]:
    def ring(*radii: float, corners: int, start: float = -0.25) -> list[complex]:
        angles = (cmath.tau * (start + at / corners) for at in range(corners))
        return list(map(cmath.rect, cycle(radii), angles))

    angles = [math.tau * at / 48 for at in range(48)]
    shapes: dict[str, list[complex]] = {
        "circle": ring(0.9, corners=48),
        "square": ring(1.12, corners=4, start=0.125),
        "diamond": ring(1.06, corners=4),
        "triangle": [-1.02j, 1.04 + 0.82j, -1.04 + 0.82j],
        "star": [corner + 0.05j for corner in ring(1.1, 0.66, corners=10)],
        "heart": [
            complex(
                0.7 * math.sin(t) ** 3 + 0.28 * math.sin(t),
                -(13 * math.cos(t) - 4 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)) / 15 - 0.08,
            )
            for t in angles
        ],
    }
    return [(middle[0] + radius * corner.real, middle[1] + radius * corner.imag) for corner in shapes[shape]]


@cache
def _die(look: Look, pips: int) -> Sprite:
    pen = _die_pen(pips, 58, (100, 100))
    pen.outlined(_outline(look.shape, (82, 18), 15), look.fill, 2.5)
    return _PALETTE.sprite(pen)


def _die_pen(pips: int, size: int, room: tuple[int, int]) -> Pen:
    pen, middle = Pen(room), room[0] / 2
    low, high = middle - size / 2, middle + size / 2
    pen.box((low, low, high, high), size / 5, WHITE, INK, size / 16)
    for spot in _PIP_SPOTS[pips]:
        pen.disc((middle + size / 4 * spot.real, middle + size / 4 * spot.imag), size / 10, INK)
    return pen


def draw_pawn_emoji(pawn: tuple[Look, int]) -> bytes:
    return _pawn_pen(*pawn, 120).png()


def draw_die_emoji(pips: int) -> bytes:
    return _die_pen(pips, 120, (128, 128)).png()


EMOJI = {f"{look.name}{n}": Picture(draw_pawn_emoji, (look, n)) for look in LOOKS for n in range(1, 5)}
EMOJI |= {f"die{pips}": Picture(draw_die_emoji, pips) for pips in _PIP_SPOTS}


@cache
def _letter(letter: str, size: int) -> Sprite:
    pen, middle = Pen((size, size)), (size / 2, size / 2)
    pen.disc(middle, size / 2 - 1, INK, WHITE, 3)
    pen.text(middle, letter, size * 0.7, WHITE)
    return _PALETTE.sprite(pen)


@cache
def _burst(colour: Colour) -> Sprite:
    pen = Pen((108, 108))
    spikes = (cmath.rect(54 if at % 2 else 38, cmath.tau * at / 24) for at in range(24))
    pen.polygon([(54 + spike.real, 54 + spike.imag) for spike in spikes], colour)
    pen.disc((54, 54), 35, WHITE)
    return _PALETTE.sprite(pen)


@cache
def _crosshair() -> Sprite:
    pen = Pen((100, 100))
    pen.disc((50, 50), 39, None, INK, 6)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        pen.line([(50 + 24 * x, 50 + 24 * y), (50 + 50 * x, 50 + 50 * y)], INK, 6)
    return _PALETTE.sprite(pen)
