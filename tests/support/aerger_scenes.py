"""A game of Nichts als Ärger in a chosen position, with scripted dice."""

from games import engine
from games.aerger.game import AERGER
from games.aerger.moving import PASS
from games.aerger.turns import DRAW, ROLL
from games.chance import LoggedChance

B = -1
HOME = [B, B, B, B]


class Scripted:
    """Seat 0 is to play. Two players enter at squares 0 and 20; more at every 10, or every 8."""

    def __init__(self, *pawns, hands=None, deck=(), **options):
        plain = {"cards": "off", "ending": "turns" if "turns" in options else "race"}
        self.step = engine.start(AERGER, len(pawns), options | plain, LoggedChance([{"first": 0}]))
        self.state = self.step.state
        self.state.options = AERGER.options(options, len(pawns))
        self.state.pawns = [list(places) for places in pawns]
        self.state.hands = [list(hand) for hand in hands or [[]] * len(pawns)]
        self.state.deck = list(deck)

    @property
    def pawns(self):
        return self.state.pawns

    @property
    def hands(self):
        return self.state.hands

    @property
    def awaited(self):
        return [(ask.seat, ask.kind) for ask in AERGER.asks(self.state) if ask.awaited]

    @property
    def places(self):
        return AERGER.outcome(self.state).places

    def moves(self, seat=0, card=None):
        ask = engine.ask_for(seat, AERGER.asks(self.state))
        return [move for move in (ask.moves if ask else []) if card in (None, move.get("card"))]

    def do(self, seat, move, *chance):
        """A number is a die. The move must use exactly the outcomes that are scripted."""
        self.step.chance = LoggedChance({"die": each} if isinstance(each, int) else each for each in chance)
        engine.advance(AERGER, self.step, seat, move)
        assert self.step.chance.exhausted
        return self

    def roll(self, *dice):
        return self.do(self.state.turn, ROLL, *dice)

    def move(self, number, *dice, seat=0, owner=None, **hit):
        return self.do(seat, {"pawn": [seat if owner is None else owner, number], **hit}, *dice)

    def play(self, card, *dice, seat=0, **target):
        return self.do(seat, {"card": card, **target}, *dice)

    def counter(self, seat, card, *dice):
        return self.do(seat, {"card": card, "as": "counter"}, *dice)

    def six(self, seat, *dice):
        return self.do(seat, {"card": "denkste", "as": "six"}, *dice)

    def passes(self, seat, *dice):
        return self.do(seat, PASS, *dice)

    def draws(self, card, *chance):
        """Seat 0 ends a rolling turn, wherever its pawns stand, and draws this card."""
        self.state.deck.insert(0, card)
        self.state.agenda[-1] = {"do": "draw", "seat": 0}
        return self.do(0, DRAW, *chance)

    def time_up(self):
        engine.call_time(AERGER, self.step)
        return self


async def seated(world, *pawns, hands=None, deck=("trio",) * 9, players=None, **options):
    """Ann is to play, in this position. Returns the players' hands."""
    players = players or [world.ann, world.bob, world.cy][: len(pawns) - options.get("computers", 0)]
    await world.start(*players, game="aerger", **options)
    await world.arrange(
        *players,
        pawns=pawns,
        hands=hands or [[]] * len(pawns),
        deck=list(deck),
        discards=[],
        turn=0,
        ask_id=1000,
        under_gesetz=False,
        bound=[False] * len(pawns),
        agenda=[{"do": "begin_turn", "seat": 1}, {"do": "turn"}],
    )
    return [world.hand(player) for player in players]
