"""Dice, moving, meeting and hitting."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.aerger import endings
from games.aerger.agenda import Play, Question, action_for, done, then
from games.aerger.board import BASE, PIPS, SIX, Board, Pawn, Way
from games.aerger.events import Moved
from games.aerger.moves import Move, PawnMove, is_pawn_move
from games.aerger.state import State
from games.aerger.tasks import AskMove, Bonus, ForSeat, RollDie
from games.chance import BadOutcome
from games.engine import Ask, Wait, is_whole

_TRIES = 3
_GROSSMUT_DICE = 3
_BONUS_PIPS = (5, 6)
PASS: Move = {"pass": True}
THROW: Move = {"dice": True}


def roll_die(step: Play, seat: int) -> int:
    state = step.state
    pips = step.by_chance("die", lambda rng: rng.choice(PIPS), _check_die)
    state.die = [seat, pips]
    step.report({"type": "rolled", "seat": seat, "pips": pips})
    if pips == 1 and state.on_diet[seat]:
        state.on_diet[seat] = False
        step.report({"type": "diet_over", "seat": seat})
    return pips


def _check_die(pips: Any) -> None:
    if not is_whole(pips, PIPS):
        raise BadOutcome("a die shows a whole number from 1 to 6")


@action_for("roll")
def roll(step: Play, seat: int, extra: bool = False, roller: int | None = None) -> None:
    """Rule 4: three tries without a pawn on the track. A hypnotised `roller` throws in the seat's place."""
    step.state.cause = None if roller is None else "hypnose"
    tries = 1 if extra or step.state.board.squares(seat) else _TRIES
    dice: list[int] = []
    while len(dice) < tries and SIX not in dice:
        dice.append(roll_die(step, seat if roller is None else roller))
    use_pips(step, seat, dice[-1], roller, unused=dice[:-1])


def use_pips(step: Play, seat: int, pips: int, roller: int | None = None, unused: Sequence[int] = ()) -> None:
    """Rules 1 to 3. A Schneckenbonus follows the move, and comes before the extra roll."""
    state = step.state
    if pips == SIX:
        again: RollDie = {"do": "roll", "seat": seat, "extra": True}
        if roller is not None:
            again["roller"] = roller
        then(step, again)
    if state.snails and seat == state.turn:
        snails = [other for other in state.board.opponents(seat) if other in state.snails]
        shared = [each for each in (*unused, pips) if each in _BONUS_PIPS]
        then(step, *(Bonus(do="bonus", seat=snail, steps=each) for each in shared for snail in snails))
    then(step, choice(seat, state.board.die_ways(seat, pips), steps=pips))


@action_for("advance")
def advance(step: Play, seat: int, steps: int, owners: list[int], otherwise: Move | None = None) -> None:
    """A card's move of any one pawn of these owners; it may start in the base (rule 11)."""
    board = step.state.board
    then(step, choice(seat, board.ways(board.pawns_of(*owners), steps), steps=steps, otherwise=otherwise))


@action_for("use_card_dice")
def use_card_dice(
    step: Play, seat: int, dice: list[int], owners: list[int], otherwise: Move | None = None
) -> None:
    """Rule 13: each 6 brings one of the roller's pawns out, and the other dice move as one sum."""
    sixes = min(dice.count(SIX), step.state.pawns[seat].count(BASE))
    if rest := sum(dice) - SIX * sixes:
        then(step, {"do": "advance", "seat": seat, "steps": rest, "owners": owners, "otherwise": otherwise})
    then(step, *(ForSeat(do="enter", seat=seat) for _ in range(sixes)))


@action_for("enter")
def enter(step: Play, seat: int) -> None:
    then(step, choice(seat, step.state.board.entering(seat)))


def choice(
    seat: int, ways: Iterable[Way], steps: int | None = None, otherwise: Move | None = None
) -> AskMove:
    return AskMove(do="move", seat=seat, ways=[list(way) for way in ways], steps=steps, otherwise=otherwise)


def answers_to(question: AskMove, board: Board) -> list[Move]:
    """Rule 6: where another colour stands, the player chooses to hit or to join."""
    moves: list[Move] = []
    for way in question["ways"]:
        if board.met(Way(*way)):
            moves += [PawnMove(pawn=way[:2], hit=hit) for hit in (True, False)]
        else:
            moves.append(PawnMove(pawn=way[:2]))
    if board.must_hit:
        moves = _hits_on_opponents(question, board) or moves
    return [*moves, question["otherwise"]] if question["otherwise"] else moves


def _hits_on_opponents(question: AskMove, board: Board) -> list[Move]:
    opponents = board.opponents(question["seat"])
    return [
        PawnMove(pawn=way[:2], hit=True)
        for way in question["ways"]
        if any(pawn.owner in opponents for pawn in board.met(Way(*way)))
    ]


def way_of(question: AskMove, move: PawnMove) -> Way:
    return next(Way(*way) for way in question["ways"] if way[:2] == move["pawn"])


class MovePawn(Question[AskMove], name="move"):
    def asks(self, state: State, task: AskMove) -> list[Ask[Move]]:
        seat, moves = task["seat"], answers_to(task, state.board)
        if not moves:
            return []
        ask = Ask(state.ask_id, seat, "move", moves, forced=len(moves) == 1, continues=seat == state.turn)
        # A bonus in somebody else's turn may be ignored, which must not count as a missed turn.
        is_bonus = state.cause == "schneckenbonus" and seat != state.turn and task["otherwise"] == PASS
        return [ask._replace(wait=Wait.WINDOW, lapse=PASS) if is_bonus else ask]

    def answer(self, step: Play, task: AskMove, seat: int, move: Move) -> None:
        done(step)
        if is_pawn_move(move):
            move_pawn(step, seat, way_of(task, move), task["steps"], move.get("hit", False))
        elif move == THROW:
            dice = [roll_die(step, seat) for _ in range(_GROSSMUT_DICE)]
            use_card_dice(step, seat, dice, step.state.board.in_turn(seat)[1:])
        else:
            step.report({"type": "stayed", "seat": seat})

    def unanswered(self, step: Play, task: AskMove) -> None:
        step.report({"type": "stuck", "seat": task["seat"]})


def move_pawn(
    step: Play, seat: int, way: Way, steps: int | None, hit: bool = False, sweeps: Sequence[Pawn] = ()
) -> None:
    """`hit` clears the square where it lands; `sweeps` names the pawns that it hits along its way instead."""
    state = step.state
    board = state.board
    origin, met, hit = board.place(way), sweeps or board.met(way), hit or bool(sweeps)
    state.last_move = [way.owner, way.number, *board.path(origin, way.to, steps)]
    state.pawns[way.owner][way.number] = way.to
    joined = [] if hit else sorted({each.owner for each in met} - {way.owner})
    pawn = Pawn(way.owner, way.number)
    step.report(Moved(type="moved", seat=seat, pawn=list(pawn), origin=origin, to=way.to, joined=joined))
    if hit:
        strike(step, seat, pawn, met)
    if origin < board.track <= way.to:
        endings.pawn_came_in(step, way.owner)


def strike(step: Play, seat: int, attacker: Pawn, pawns: Sequence[Pawn]) -> None:
    """A hit by a pawn. It waits for an answer only in a game whose deck has one."""
    state = step.state
    if any("karate" in pile for pile in (state.deck, state.discards, *state.hands)):
        victims = [list(pawn) for pawn in pawns]
        then(step, {"do": "strike", "seat": seat, "attacker": list(attacker), "pawns": victims, "passed": []})
    else:
        send_home(step, seat, pawns)


def send_home(step: Play, seat: int, pawns: Sequence[Pawn]) -> None:
    state = step.state
    for owner, number in pawns:
        state.pawns[owner][number] = BASE
        state.losses[owner] += 1
        state.hits[seat] += owner != seat
    step.report({"type": "hit", "seat": seat, "pawns": [list(pawn) for pawn in pawns]})
