"""How a computer values a board, and what it expects a roll or a card to be worth. All in squares."""

from dataclasses import dataclass

from games.aerger.board import BASE, SIX, Board, Pawn, Way
from games.aerger.deck import HYPNOSE_TURNS
from games.aerger.moves import CardPlay
from games.aerger.turn_cards import TURN_CARDS, Player, ghost_drive, named_pawns

_PIPS = range(1, SIX + 1)
# How far a Marathon gets, coarsely: (squares, chance).
_MARATHON_RUNS = ((0, 0.17), (4, 0.23), (10, 0.22), (19, 0.19), (36, 0.19))
# What a turn of rolling brings, with its extra rolls.
_SQUARES_A_TURN = 5
_LEAST_BONUS, _MOST_BONUS = 10, 40


@dataclass(frozen=True)
class Style:
    """`caution` weighs the chance of being hit; `envy` how much more the leader matters than the rest."""

    out_of_base: float
    in_goal: float
    rivalry: float
    caution: float = 0
    envy: float = 0
    # What a card in hand is worth, and the gain for which an ANYTIME card is given up.
    card: float = 5
    counter_at: float = 6
    six_at: float = 9


class Judge:
    """Sees everything from one seat's side."""

    def __init__(self, style: Style, seat: int, board: Board) -> None:
        self.style = style
        self.seat = seat
        self._weights = [1.0] * board.players
        opponents = board.opponents(seat)
        standing = {
            other: 1 + style.envy * (sum(p + 1 for p in board.pawns[other]) / board.track) ** 2
            for other in opponents
        }
        own_side = board.players - len(opponents)
        for other in opponents:
            self._weights[other] = -style.rivalry * own_side * standing[other] / sum(standing.values())

    def value(self, board: Board) -> float:
        style, track, total = self.style, board.track, 0.0
        danger = _danger(board) if style.caution else None
        for owner, places in enumerate(board.pawns):
            worth = 0.0
            for place in places:
                if place >= track:
                    # Deep in the goal, a pawn leaves the near squares free for the others.
                    worth += style.out_of_base + style.in_goal + track + (place - track) / 2
                elif place != BASE:
                    risk = 0.0
                    if danger:
                        square = (board.entries[owner] + place) % track
                        risk = min(0.7, danger[-1][square] - danger[board.side(owner)][square])
                    worth += (style.out_of_base + place) * (1 - style.caution * risk)
            total += self._weights[owner] * worth
        return total

    def moved(self, board: Board, way: Way, mover: int) -> Board:
        """The board after the mover has hit or joined, whichever suits them."""
        joined = board.after([way])
        if not (met := board.met(way)):
            return joined
        best = max if self._weights[mover] > 0 else min
        return best(joined, board.after([way], met), key=self.value)

    def after_pips(self, board: Board, mover: int, pips: int) -> float:
        best = max if self._weights[mover] > 0 else min
        values = [self.value(self.moved(board, way, mover)) for way in board.die_ways(mover, pips)]
        return best(values) if values else self.value(board)

    def after_roll(self, board: Board) -> float:
        values = [self.after_pips(board, self.seat, pips) for pips in _PIPS]
        six = 1 / 6 if board.squares(self.seat) else 1 - (5 / 6) ** 3
        return (1 - six) * sum(values[:-1]) / 5 + six * (values[-1] + 4)

    def after_play(self, player: Player, play: CardPlay) -> float:
        """The value to expect once a card, anyone's, has been carried out."""
        board, name = player.board, play["card"]
        if name == "bombe":
            blasts = [tuple(board.near(play["square"], pips)) for pips in _PIPS]
            return (
                sum(
                    blasts.count(hit) * self.value(board.after(sent_home=hit))
                    for hit in dict.fromkeys(blasts)
                )
                / SIX
            )
        if name == "duell":
            return sum(self.value(board.after(sent_home=[Pawn(*pawn)])) for pawn in named_pawns(play)) / 2
        if name == "marathon":
            return sum(share * self._after_run(board, play["pawn"], run) for run, share in _MARATHON_RUNS)
        if name == "denkste":
            return self.after_pips(board, player.seat, SIX) + 4 * self._weights[player.seat]
        if name == "geburtstag":
            givers = TURN_CARDS[name].concerns(player, play)
            return self.value(board) + self.style.card * sum(
                self._weights[player.seat] - self._weights[giver] for giver in givers
            )
        if name == "hypnose":
            gain, loss = self._weights[player.seat], self._weights[play["opponent"]]
            turn = _SQUARES_A_TURN * gain - (_SQUARES_A_TURN + self.style.card) * loss
            return self.value(board) + HYPNOSE_TURNS * turn
        if name == "schneckenbonus":
            return self.value(board) + _bonus_squares(board, player.seat) * self._weights[player.seat]
        if name == "karate":
            return self.value(board.after(sent_home=[Pawn(*play["pawn"])]))
        if name == "geisterfahrer":
            return sum(self._after_drive(board, play["pawn"], pips) for pips in _PIPS) / SIX
        card = TURN_CARDS[name]
        for way in card.ways(player, play):
            board = self.moved(board, way, player.seat) if card.may_hit else board.after([way])
        return self.value(board)

    def _after_drive(self, board: Board, pawn: list[int], pips: int) -> float:
        way, swept = ghost_drive(board, pawn, pips)
        if way:
            return self.value(board.after([way], swept))
        return self.value(board.after(board.entering(pawn[0]) if pips == SIX else ()))

    def _after_run(self, board: Board, pawn: list[int], run: int) -> float:
        way = next(filter(None, (board.way(pawn, steps) for steps in range(run, 0, -1))), None)
        return self.value(board.after([way]) if way else board)


def _bonus_squares(board: Board, seat: int) -> int:
    """A Schneckenbonus lasts until the gap to the nearest opponent is closed."""
    gap = min(sum(board.pawns[other]) for other in board.opponents(seat)) - sum(board.pawns[seat])
    return min(_MOST_BONUS, _LEAST_BONUS + max(0, gap))


def _danger(board: Board) -> list[list[float]]:
    """By side, and last for all sides together: the chance that one roll lands a pawn on each square."""
    track = board.track
    danger = [[0.0] * track for _ in range(board.players + 1)]
    everyone = danger[-1]
    for owner, places in enumerate(board.pawns):
        own, entry = danger[board.side(owner)], board.entries[owner]
        waiting = BASE in places
        runners = {place for place in places if 0 <= place < track}
        if waiting:
            chance = 1 / 6 if runners else 0.42
            own[entry] += chance
            everyone[entry] += chance
        for place in {0} if waiting and 0 in runners else runners:
            for ahead in range(place + 1, min(track, place + (SIX if waiting else SIX + 1))):
                square = (entry + ahead) % track
                own[square] += 1 / 6
                everyone[square] += 1 / 6
    return danger
