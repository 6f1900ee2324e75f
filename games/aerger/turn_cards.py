"""The cards that are played from the hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations

from games.aerger.agenda import Play, done, then
from games.aerger.board import BASE, PIPS, SIX, Board, Pawn, Way
from games.aerger.card import Fact, FactKind, HandCard, MovingCard, Player, TurnCard, by_name
from games.aerger.endings import is_last
from games.aerger.events import LinedUp
from games.aerger.hands import secret_picks
from games.aerger.judgement import Judge
from games.aerger.moves import CardPlay, Target
from games.aerger.moving import choice, enter, move_pawn, roll_die, send_home, use_pips
from games.aerger.state import State, View

AS_SIX: CardPlay = {"card": "denkste", "as": "six"}


def player_in(game: State | View, seat: int) -> Player:
    return Player(seat, game.board, game.holders, [trance["seat"] for trance in game.trances], game.snails)


def _aimed(board: Board, pawns: Iterable[Pawn], lengths: Sequence[int]) -> list[Target]:
    return [
        {"pawn": list(pawn), "steps": steps} for pawn in pawns for steps in lengths if board.way(pawn, steps)
    ]


def _pairs(player: Player) -> list[tuple[Pawn, Pawn]]:
    board = player.board
    theirs = board.squares(*board.opponents(player.seat))
    return [(own, other) for own in board.squares(player.seat) for other in theirs]


def _ways_to(board: Board, squares: dict[Pawn, int]) -> list[Way]:
    return [Way(*pawn, board.place_at(pawn.owner, square)) for pawn, square in squares.items()]


def _lowest_roll(player: Player, kind: FactKind, reached: Callable[[int], list[Pawn]]) -> list[Fact]:
    """The lowest roll that reaches a rival's pawn, if any does."""
    rivals = player.board.opponents(player.seat)
    for pips in PIPS:
        if victims := tuple(pawn for pawn in reached(pips) if pawn.owner in rivals):
            return [Fact(kind, victims, pips)]
    return []


class Aetsch(HandCard):
    name = "aetsch"
    face = "😝"
    kind = "anytime"
    source = "printed"
    copies = 2
    worth = 10
    # It is good for nothing else, and cannot be answered by a Denkste.
    counter_price = 0.6


class Denkste(TurnCard):
    """Played as a 6. What it does as a counter is in counters.py."""

    name = "denkste"
    face = "🛑"
    kind = "anytime"
    source = "printed"
    copies = 4
    worth = 17

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"as": "six"}]

    def concerns(self, player: Player, play: Target) -> set[int]:
        board = player.board
        return {pawn.owner for way in board.die_ways(player.seat, SIX) for pawn in board.met(way)}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        use_pips(step, player.seat, SIX)

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        return judge.after_pips(player.board, player.seat, SIX) + 4 * judge.weights[player.seat]


class Bombe(TurnCard):
    name = "bombe"
    face = "💣"
    source = "printed"
    copies = 2
    worth = 12

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"square": square} for square in range(player.board.track)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {pawn.owner for pawn in player.board.near(play["square"], SIX)}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        send_home(step, player.seat, player.board.near(play["square"], roll_die(step, player.seat)))

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        board = player.board
        blasts = Counter(tuple(board.near(play["square"], pips)) for pips in PIPS)
        return sum(count * judge.value(board.after(sent_home=hit)) for hit, count in blasts.items()) / SIX

    def gambles(self, player: Player, play: Target) -> list[Fact]:
        return _lowest_roll(player, "blasts", lambda pips: player.board.near(play["square"], pips))


class Duell(TurnCard):
    name = "duell"
    face = "⚔️"
    source = "house"
    copies = 1
    worth = 5

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"pawn": list(own), "other": list(other)} for own, other in _pairs(player)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {play["other"][0]}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        own, other = Pawn(*play["pawn"]), Pawn(*play["other"])
        while not (lead := roll_die(step, own.owner) - roll_die(step, other.owner)):
            pass
        winner, loser = (own, other) if lead > 0 else (other, own)
        send_home(step, winner.owner, [loser])

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        return sum(judge.value(player.board.after(sent_home=[Pawn(*pawn)])) for pawn in named_pawns(play)) / 2

    def gambles(self, player: Player, play: Target) -> list[Fact]:
        return [Fact("duels", (Pawn(*play["other"]),), player.board.place(play["other"]))]


class Marathon(TurnCard):
    name = "marathon"
    face = "🏃"
    source = "house"
    copies = 6
    worth = 11
    # How far it gets, coarsely: (squares, chance).
    _RUNS = ((0, 0.17), (4, 0.23), (10, 0.22), (19, 0.19), (36, 0.19))

    def targets(self, player: Player) -> Iterable[Target]:
        board = player.board
        movable = (pawn for pawn in player.own() if any(board.way(pawn, pips) for pips in range(1, SIX)))
        return [{"pawn": list(pawn)} for pawn in movable]

    def concerns(self, player: Player, play: Target) -> set[int]:
        board, start = player.board, player.board.place(play["pawn"])
        squares = board.squares().items()
        return {pawn.owner for pawn, square in squares if board.place_at(player.seat, square) > start}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        run = 0
        while (pips := roll_die(step, player.seat)) != SIX and player.board.way(play["pawn"], run + pips):
            run += pips
        ways = player.board.ways([Pawn(*play["pawn"])], run) if run else []
        then(step, choice(player.seat, ways, steps=run))

    def threatens(self, player: Player, play: Target) -> set[int]:
        return set()

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        board = player.board

        def after(run: int) -> Board:
            way = next(filter(None, (board.way(play["pawn"], steps) for steps in range(run, 0, -1))), None)
            return board.after([way]) if way else board

        return sum(share * judge.value(after(run)) for run, share in self._RUNS)

    def gambles(self, player: Player, play: Target) -> list[Fact]:
        return [Fact("runs", (Pawn(*play["pawn"]),))]


class Trio(MovingCard):
    name = "trio"
    face = "☘️"
    source = "house"
    copies = 2
    most_players = 4
    worth = 6
    _PAWNS = 3
    _STEPS = 3

    def targets(self, player: Player) -> Iterable[Target]:
        threes = combinations((pawn.number for pawn in player.own()), self._PAWNS)
        plays: list[Target] = [{"pawns": list(three)} for three in threes]
        return [play for play in plays if len(self.ways(player, play)) == self._PAWNS]

    def ways(self, player: Player, play: Target) -> list[Way]:
        board, ways = player.board, []
        # The foremost goes first, and so makes room in the goal for the next.
        for number in sorted(play["pawns"], key=lambda number: -board.pawns[player.seat][number]):
            if way := board.way((player.seat, number), self._STEPS):
                ways.append(way)
                board = board.after([way])
        return ways


class Siebenmeilenstiefel(MovingCard):
    name = "siebenmeilenstiefel"
    face = "👢"
    source = "house"
    copies = 6
    worth = 13

    def targets(self, player: Player) -> Iterable[Target]:
        return _aimed(player.board, player.own(), lengths=[7, 14])


class Geburtstag(TurnCard):
    name = "geburtstag"
    face = "🎂"
    source = "house"
    copies = 1
    worth = 7

    def targets(self, player: Player) -> Iterable[Target]:
        return [{}] if self.concerns(player, {}) else []

    def concerns(self, player: Player, play: Target) -> set[int]:
        return set(player.holders) - {player.seat}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        givers = sorted(self.concerns(player, play))
        then(step, secret_picks(step.state, "give", givers, to=[player.seat] * player.board.players))

    def threatens(self, player: Player, play: Target) -> set[int]:
        return set()

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        gains = (judge.weights[player.seat] - judge.weights[giver] for giver in self.concerns(player, play))
        return judge.value(player.board) + judge.style.card * sum(gains)


class Polonaise(MovingCard):
    name = "polonaise"
    face = "💃"
    source = "house"
    copies = 0
    worth = 2
    may_hit = False

    def targets(self, player: Player) -> Iterable[Target]:
        return [{}] if any(way.owner == player.seat for way in self.ways(player, {})) else []

    def ways(self, player: Player, play: Target) -> list[Way]:
        board, order = player.board, player.board.in_turn(player.seat)
        foremost = (max(board.squares(seat), key=board.place, default=None) for seat in order)
        return board.ways(filter(None, foremost), steps=5)


class Rueckwaertsgang(MovingCard):
    name = "rueckwaertsgang"
    face = "⏪"
    source = "house"
    copies = 1
    worth = 4

    def targets(self, player: Player) -> Iterable[Target]:
        return _aimed(player.board, player.board.squares(), lengths=[-4])


class Startschuss(MovingCard):
    name = "startschuss"
    face = "📣"
    source = "house"
    copies = 1
    worth = 1

    def targets(self, player: Player) -> Iterable[Target]:
        board = player.board
        on_entries = (pawn for pawn, square in board.squares().items() if square % board.layout.spacing == 0)
        return _aimed(board, on_entries, lengths=[5, -5])


class Tausch(MovingCard):
    name = "tausch"
    face = "🔄"
    source = "house"
    copies = 2
    worth = 15
    may_hit = False

    def targets(self, player: Player) -> Iterable[Target]:
        squares = player.board.squares()
        apart = [(own, other) for own, other in _pairs(player) if squares[own] != squares[other]]
        return [{"pawn": list(own), "other": list(other)} for own, other in apart]

    def ways(self, player: Player, play: Target) -> list[Way]:
        board, squares = player.board, player.board.squares()
        own, other = Pawn(*play["pawn"]), Pawn(*play["other"])
        return _ways_to(board, {own: squares[other], other: squares[own]})

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        ways = self.ways(player, play)
        step.state.last_move = [*play["pawn"], player.board.place(play["pawn"]), ways[0].to]
        for owner, number, to in ways:
            step.state.pawns[owner][number] = to
        step.report({"type": "swapped", "seat": player.seat, "pawn": play["pawn"], "other": play["other"]})


class Hypnose(TurnCard):
    name = "hypnose"
    face = "🌀"
    source = "described"
    copies = 3
    worth = 9
    _TURNS = 2
    # What a turn of rolling brings, with its extra rolls.
    _SQUARES_A_TURN = 5

    def targets(self, player: Player) -> Iterable[Target]:
        opponents = player.board.opponents(player.seat)
        return [{"opponent": seat} for seat in opponents if seat not in player.hypnotised]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {play["opponent"]}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        step.state.trances.append({"seat": play["opponent"], "master": player.seat, "turns": self._TURNS})

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        gain, loss = judge.weights[player.seat], judge.weights[play["opponent"]]
        turn = self._SQUARES_A_TURN * gain - (self._SQUARES_A_TURN + judge.style.card) * loss
        return judge.value(player.board) + self._TURNS * turn


class PrintedPolonaise(MovingCard):
    name = "polonaise-printed"
    face = "🕺"
    source = "described"
    copies = 2
    worth = 14
    may_hit = False

    def targets(self, player: Player) -> Iterable[Target]:
        plays: list[Target] = [{"pawn": list(pawn)} for pawn in player.board.squares(player.seat)]
        return [play for play in plays if self.ways(player, play)]

    def line(self, player: Player, play: Target) -> dict[Pawn, int]:
        """The other track pawns in order, each with its square in the line."""
        board = player.board
        # Those that share a square keep this order, which is rule 12's.
        squares = board.squares(*board.in_turn(player.seat))
        start = squares.pop(Pawn(*play["pawn"]))
        order = sorted(squares, key=lambda pawn: (squares[pawn] - start) % board.track)
        return {pawn: (start + at) % board.track for at, pawn in enumerate(order, start=1)}

    def ways(self, player: Player, play: Target) -> list[Way]:
        board = player.board
        return [way for way in _ways_to(board, self.line(player, play)) if way.to != board.place(way)]

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        line = self.line(player, play)
        for owner, number, to in self.ways(player, play):
            step.state.pawns[owner][number] = to
        step.state.last_move = None
        pawns, square = [list(pawn) for pawn in line], next(iter(line.values()))
        step.report(LinedUp(type="lined_up", seat=player.seat, pawn=play["pawn"], pawns=pawns, square=square))


class Schneckenbonus(TurnCard):
    name = "schneckenbonus"
    face = "🐌"
    source = "described"
    copies = 4
    worth = 3
    _LEAST_SQUARES, _MOST_SQUARES = 10, 40

    def targets(self, player: Player) -> Iterable[Target]:
        return [{}] if player.seat not in player.snails and is_last(player.board, player.seat) else []

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        step.state.snails.append(player.seat)

    def concerns(self, player: Player, play: Target) -> set[int]:
        return set()

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        # It lasts until the gap to the nearest opponent is closed.
        board, seat = player.board, player.seat
        gap = min(sum(board.pawns[other]) for other in board.opponents(seat)) - sum(board.pawns[seat])
        squares = min(self._MOST_SQUARES, self._LEAST_SQUARES + max(0, gap))
        return judge.value(board) + squares * judge.weights[seat]


class Karate(TurnCard):
    """Aimed at the attacker. Only a hit that waits offers it."""

    name = "karate"
    face = "🥋"
    kind = "anytime"
    source = "described"
    copies = 2
    worth = 16

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"pawn": list(pawn)} for pawn in player.board.squares() if pawn.owner != player.seat]

    def concerns(self, player: Player, play: Target) -> set[int]:
        return {play["pawn"][0]}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        # The hit that it answers is next on the agenda, and never happens.
        done(step)
        step.state.last_move = None
        send_home(step, player.seat, [Pawn(*play["pawn"])])

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        return judge.value(player.board.after(sent_home=[Pawn(*play["pawn"])]))


class Geisterfahrer(TurnCard):
    name = "geisterfahrer"
    face = "👻"
    source = "described"
    copies = 5
    worth = 8

    def targets(self, player: Player) -> Iterable[Target]:
        return [{"pawn": list(pawn)} for pawn in player.own() if player.board.way(pawn, -1)]

    def concerns(self, player: Player, play: Target) -> set[int]:
        board = player.board
        swept = [pawn for pips in PIPS for pawn in _ghost_drive(board, play["pawn"], pips)[1]]
        met = [pawn for way in board.entering(player.seat) for pawn in board.met(way)]
        return {pawn.owner for pawn in (*swept, *met)}

    def carry_out(self, step: Play, player: Player, play: Target) -> None:
        pips = roll_die(step, player.seat)
        way, swept = _ghost_drive(player.board, play["pawn"], pips)
        if way:
            move_pawn(step, player.seat, way, -pips, sweeps=swept)
        elif _brings_out(player.board, player.seat, pips):
            enter(step, player.seat)
        else:
            step.report({"type": "stuck", "seat": player.seat})

    def value(self, judge: Judge, player: Player, play: Target) -> float:
        board = player.board

        def after(pips: int) -> Board:
            way, swept = _ghost_drive(board, play["pawn"], pips)
            if way:
                return board.after([way], swept)
            return board.after(board.entering(player.seat) if pips == SIX else ())

        return sum(judge.value(after(pips)) for pips in PIPS) / SIX

    def gambles(self, player: Player, play: Target) -> list[Fact]:
        return _lowest_roll(player, "sweeps", lambda pips: _ghost_drive(player.board, play["pawn"], pips)[1])


def _brings_out(board: Board, seat: int, pips: int) -> bool:
    """Rule 13."""
    return pips == SIX and BASE in board.pawns[seat]


def _ghost_drive(board: Board, pawn: Sequence[int], pips: int) -> tuple[Way | None, list[Pawn]]:
    """Where a roll takes a Geisterfahrer, if anywhere, and the pawns in its way, nearest first."""
    way = None if _brings_out(board, pawn[0], pips) else board.way(pawn, -pips)
    if way is None:
        return None, []
    passed = [board.square(way.owner, place) for place in board.path(board.place(way), way.to, -pips)[1:]]
    squares = board.squares()
    return way, [other for square in passed for other, at in squares.items() if at == square]


TURN_CARDS: dict[str, TurnCard] = by_name(
    Denkste(),
    Bombe(),
    Duell(),
    Marathon(),
    Trio(),
    Siebenmeilenstiefel(),
    Geburtstag(),
    Polonaise(),
    Rueckwaertsgang(),
    Startschuss(),
    Tausch(),
    Hypnose(),
    PrintedPolonaise(),
    Schneckenbonus(),
    Karate(),
    Geisterfahrer(),
)
HAND_CARDS: dict[str, HandCard] = by_name(Aetsch(), *TURN_CARDS.values())


def named_pawns(target: Target) -> list[list[int]]:
    return [pawn for pawn in (target.get("pawn"), target.get("other")) if pawn]


def plays(player: Player, card: str) -> list[CardPlay]:
    """The card's legal plays. Naming one or the other of two stacked pawns is the same play."""
    board = player.board
    first: dict[object, CardPlay] = {}
    for target in TURN_CARDS[card].targets(player):
        named = tuple((pawn[0], board.place(pawn)) for pawn in named_pawns(target))
        three = tuple(sorted(board.pawns[player.seat][number] for number in target.get("pawns", ())))
        key = (named, three, target.get("steps"), target.get("square"), target.get("opponent"))
        first.setdefault(key, {"card": card, **target})
    return list(first.values())


def is_possible(player: Player, play: CardPlay) -> bool:
    card = play["card"]
    return any({"card": card, **target} == play for target in TURN_CARDS[card].targets(player))
