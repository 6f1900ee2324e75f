"""How a computer values a board, and what it expects a roll to be worth. All in squares."""

from dataclasses import dataclass

from games.aerger.board import BASE, PIPS, SIX, Board, Way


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
        # By seat: what a square of theirs is worth to this one.
        self.weights = [1.0] * board.players
        opponents = board.opponents(seat)
        standing = {
            other: 1 + style.envy * (sum(p + 1 for p in board.pawns[other]) / board.track) ** 2
            for other in opponents
        }
        own_side = board.players - len(opponents)
        for other in opponents:
            self.weights[other] = -style.rivalry * own_side * standing[other] / sum(standing.values())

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
            total += self.weights[owner] * worth
        return total

    def moved(self, board: Board, way: Way, mover: int) -> Board:
        """The board after the mover has hit or joined, whichever suits them."""
        joined = board.after([way])
        if not (met := board.met(way)):
            return joined
        best = max if self.weights[mover] > 0 else min
        return best(joined, board.after([way], met), key=self.value)

    def after_pips(self, board: Board, mover: int, pips: int) -> float:
        best = max if self.weights[mover] > 0 else min
        values = [self.value(self.moved(board, way, mover)) for way in board.die_ways(mover, pips)]
        return best(values) if values else self.value(board)

    def after_roll(self, board: Board) -> float:
        values = [self.after_pips(board, self.seat, pips) for pips in PIPS]
        six = 1 / 6 if board.squares(self.seat) else 1 - (5 / 6) ** 3
        return (1 - six) * sum(values[:-1]) / 5 + six * (values[-1] + 4)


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
