"""The computer players of Nichts als Ärger."""

from random import Random

from games.aerger.board import SIX, Pawn
from games.aerger.card import Player
from games.aerger.counters import is_counter
from games.aerger.hands import hand_limit
from games.aerger.judgement import Judge, Style
from games.aerger.moves import CardPlay, Move, is_card_play, is_pawn_move, picked
from games.aerger.moving import THROW, way_of
from games.aerger.state import View
from games.aerger.turn_cards import AS_SIX, HAND_CARDS, TURN_CARDS, is_possible, player_in
from games.engine import Ask, Level

_PLAIN = Style(out_of_base=6, in_goal=6, rivalry=1, card=2)
STYLES: dict[Level, Style] = {
    "easy": _PLAIN,
    "normal": _PLAIN,
    "expert": Style(
        out_of_base=10, in_goal=16, rivalry=1, caution=1, envy=2, card=5, counter_at=8, six_at=16
    ),
}
# How many squares `easy` misjudges a choice by.
_EASY_SLIP = 14


def choose(view: View, ask: Ask[Move], level: Level, rng: Random) -> Move | None:
    if ask.kind == "draw" or (ask.awaited and len(ask.moves) == 1):
        return ask.moves[0]
    if ask.kind in ("give", "discard"):
        return min(ask.moves, key=lambda move: HAND_CARDS[str(picked(move))].worth)
    if ask.kind in ("number", "sign"):
        # Anything but chance could be read and beaten.
        return rng.choice(ask.moves)
    judge = Judge(STYLES[level], ask.seat, view.board)
    values = _move_values(judge, view, ask) if ask.kind == "move" else _card_values(judge, view, ask)
    slip = _EASY_SLIP if level == "easy" else 0
    best, _ = max(values, key=lambda option: option[1] + slip * rng.random())
    return best


def _move_values(judge: Judge, view: View, ask: Ask) -> list[tuple[Move | None, float]]:
    board, task = view.board, view.task
    assert task["do"] == "move"

    def value(move: Move) -> float:
        if not is_pawn_move(move):
            # Three dice move a rival less far than 12, and a 6 among them is a gift.
            return judge.value(board) - (7 / (board.players - 1) if move == THROW else 0)
        way = way_of(task, move)
        return judge.value(board.after([way], board.met(way) if move.get("hit") else ()))

    return [(move, value(move)) for move in ask.moves]


def _card_values(judge: Judge, view: View, ask: Ask) -> list[tuple[Move | None, float]]:
    """Each option's gain over the plain one: rolling, passing or keeping quiet."""
    board, style = view.board, judge.style
    player = player_in(view, ask.seat)
    # A hit that waits will happen, unless a card stops it.
    struck = [Pawn(*pawn) for pawn in view.strike["pawns"]] if view.strike else []
    now = judge.value(board.after(sent_home=struck))
    # With a full hand, a card that stays there costs every draw.
    keeping = 0.3 if len(view.hand) >= hand_limit(view.on_diet[ask.seat]) else 1
    rolling = judge.after_roll(board) - now if ask.kind == "turn" and not view.under_gesetz else 0
    values: list[tuple[Move | None, float]] = [(ask.moves[0] if ask.awaited else None, 0)]
    for move in filter(is_card_play, ask.moves):
        if is_counter(move):
            price = style.counter_at * HAND_CARDS[move["card"]].counter_price
            values.append((move, -_at_stake(judge, view, now) - price * keeping))
        elif move == AS_SIX:
            if not view.windows and board.die_ways(ask.seat, SIX):
                values.append((move, _after(judge, player, move) - now - style.six_at * keeping))
        elif ask.kind == "strike":
            values.append((move, _after(judge, player, move) - now - style.counter_at * keeping))
        else:
            # A turn spent on a card also forgoes the draw.
            price = style.card * (2 if keeping == 1 else 0)
            values.append((move, _after(judge, player, move) - now - rolling - price))
    return values


def _after(judge: Judge, player: Player, play: CardPlay) -> float:
    return TURN_CARDS[play["card"]].value(judge, player, play)


def _at_stake(judge: Judge, view: View, now: float) -> float:
    """What the newest announced card is worth to the judge, if it stands."""
    sign = 1
    for window in reversed(view.windows):
        play = window["play"]
        if not is_counter(play):
            player = player_in(view, window["seat"])
            return sign * (_after(judge, player, play) - now) if is_possible(player, play) else 0
        sign = -sign
    return 0
