"""Players, pawns, places, moves and cards in words."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from cogs.aerger.colours import Look, look_of
from cogs.aerger.marks import marks_of, spot_of, ways_of
from cogs.aerger.picture import Mark
from cogs.aerger.scene import AergerScene
from cogs.core.screens.components import Button
from cogs.text import names
from cogs.text.catalogue import Words
from games.aerger.board import BASE, SIX, Way
from games.aerger.deck import CARDS
from games.aerger.moves import CardPlay, Move, is_pawn_move
from games.aerger.moving import PASS, way_of
from games.aerger.tasks import AskMove
from games.aerger.turn_cards import named_pawns

_PRINTED_IN = "de"
_LONGEST_ON_A_BUTTON = 12


def card_name(words: Words, card: str) -> str:
    name = words(f"aerger-card-{card}")
    return f"{name} {CARDS[card].face}"


def card_text(words: Words, card: str, aside: str = "") -> str:
    return f"**{card_name(words, card)}**{aside}: {words(f'aerger-effect-{card}')}"


def card_gist(words: Words, card: str) -> str:
    """What it does, in one small line."""
    return f"-# **{card_name(words, card)}:** {words(f'aerger-gist-{card}')}"


def printed_as(words: Words, card: str) -> str:
    """For the rules: its German name, and whether its effect is our own."""
    printed = Words(_PRINTED_IN)(f"aerger-card-{card}")
    notes = [] if printed == words(f"aerger-card-{card}") else [printed]
    if CARDS[card].source == "house":
        notes.append(words("aerger-house-made"))
    return f" ({', '.join(notes)})" if notes else ""


class Phrases:
    def __init__(self, scene: AergerScene) -> None:
        self.scene = scene
        self.words = scene.words
        self.view = scene.view
        self.board = self.view.board
        self.names = scene.names

    @cached_property
    def marks(self) -> list[Mark]:
        return marks_of(self.scene) if self.scene.has_picture else []

    def letter(self, owner: int, place: int) -> str | None:
        """The mark that the picture has there."""
        spot = spot_of(self.board, owner, place)
        there = (each for each in self.marks if spot_of(self.board, each.owner, each.place) == spot)
        return next((each.letter for each in there), None)

    @property
    def open_cause(self) -> str | None:
        """The card that has led to the question now open, if one has."""
        kind = self.view.task["do"]
        if kind == "discard":
            return "diaet"
        return self.view.cause if kind in ("move", "strike", "give", "number", "sign") else None

    def look(self, seat: int) -> Look:
        return look_of(seat, self.board.players)

    def whose(self, owner: int, mover: int) -> str:
        """A rival's name, or on the mover's own side a warning."""
        if self.board.side(owner) != self.board.side(mover):
            return self.short_name(owner)
        if owner == mover:
            return self.words("aerger-colour-own")
        return self.words("aerger-colour-partner", name=self.short_name(owner))

    def short_name(self, seat: int) -> str:
        """For a button."""
        return names.plain(self.scene.labels[seat], _LONGEST_ON_A_BUTTON)

    def player(self, seat: int) -> str:
        name = f"**{self.names[seat]}**"
        return name if self.scene.is_spoken else f"{self.look(seat).emoji} {name}"

    def players(self, seats: Iterable[int]) -> str:
        return self.words.listed(map(self.player, seats))

    def card(self, card: str) -> str:
        return card_name(self.words, card)

    def back(self, *path: str) -> Button:
        return Button(self.words("aerger-button-back"), self.scene.step_id(*path))

    def tokens(self, pawns: Iterable[Sequence[int]]) -> str:
        """Pawns as they look in the picture, for running text."""
        if self.scene.is_spoken:
            return self.words.listed(self._spoken(pawn, self.names[pawn[0]]) for pawn in pawns)
        return " ".join(self.emoji(pawn) or self._plain(pawn) for pawn in pawns)

    def emoji(self, pawn: Sequence[int]) -> str:
        return self.scene.emoji.get(f"{self.look(pawn[0]).name}{pawn[1] + 1}", "")

    def _plain(self, pawn: Sequence[int]) -> str:
        return f"{self.look(pawn[0]).emoji}\u2060{pawn[1] + 1}"

    def _spoken(self, pawn: Sequence[int], name: str) -> str:
        is_own = pawn[0] == self.scene.seat
        return self.words("aerger-pawn-spoken", own=int(is_own), name=name, number=pawn[1] + 1)

    def pawn(self, pawn: Sequence[int], mover: int | None) -> str:
        if pawn[0] == mover:
            return self.words("aerger-own-pawn", number=pawn[1] + 1)
        if self.scene.is_spoken:
            return self._spoken(pawn, self.short_name(pawn[0]))
        # A button's label cannot hold the application's emoji.
        return f"{self._plain(pawn)} {self.short_name(pawn[0])}"

    def place(self, owner: int, place: int) -> str:
        words, square, to_goal = self.words, self.board.square(owner, place), self.board.track - place
        if square is None:
            return words("aerger-place-base" if place == BASE else "aerger-place-goal", depth=1 - to_goal)
        if self.scene.is_spoken:
            return words("aerger-place-distance", squares=to_goal)
        return words("aerger-place-entry" if place == 0 else "aerger-place-square", square=square + 1)

    def standing(self, pawn: Sequence[int], mover: int | None) -> str:
        place = self.board.place(pawn)
        return f"{self.pawn(pawn, mover)} · {self.letter(pawn[0], place) or self.place(pawn[0], place)}"

    def way(self, way: Way, mover: int, meeting: str | None) -> str:
        """`meeting` is "hits", "joins" or "meets"; None leaves out who stands there."""
        owners = dict.fromkeys(pawn.owner for pawn in self.board.met(way))
        letter = self.letter(way.owner, way.to)
        if meeting and owners:
            named = [owner for owner in owners if meeting == "hits" or owner != way.owner] or [way.owner]
            colours = self.words.listed(self.whose(each, mover) for each in named)
            end = self.words(f"aerger-way-{meeting}", colours=colours)
            end = f"{letter} · {end}" if letter else end
        elif letter and 0 < way.to < self.board.track:
            end = letter
        else:
            end = " · ".join(filter(None, [letter, self.place(way.owner, way.to)]))
        start = self.pawn(way, mover)
        # With a name on it too, the button would take two lines of a phone.
        if self.board.place(way) == BASE and way.to > 0 and not (letter and meeting and owners):
            start = self.words("aerger-from-base", pawn=start)
        return f"{start} → {end}"

    def answer(self, task: AskMove, move: Move) -> str:
        """A choice in the question of which pawn moves."""
        if not is_pawn_move(move):
            return self.words("aerger-button-stay" if move == PASS else "aerger-button-three-dice")
        return self.way(way_of(task, move), task["seat"], "hits" if move.get("hit") else "joins")

    def play(self, seat: int, play: CardPlay) -> str:
        """What a card would do, for the button that plays it."""
        words, card = self.words, play["card"]
        if "other" in play:
            sign = "⇄" if card == "tausch" else "⚔"
            return f"{self.pawn(play['pawn'], seat)} {sign} {self.standing(play['other'], seat)}"
        if "square" in play:
            letter = self.letter(seat, self.board.place_at(seat, play["square"]))
            return words("aerger-bomb-square", square=letter or play["square"] + 1)
        if "pawns" in play:
            numbers = words.listed(str(number + 1) for number in play["pawns"])
            pawns, ways = words("aerger-own-pawns", numbers=numbers), sorted(ways_of(self.scene, play))
            letters = ", ".join(filter(None, (self.letter(way.owner, way.to) for way in ways)))
            return f"{pawns} → {letters}" if letters else pawns
        if "steps" in play:
            [way] = ways_of(self.scene, play)
            is_shortcut = play["steps"] < 0 and way.to > self.board.place(way)
            steps = words("aerger-steps-shortcut") if is_shortcut else self.steps(play["steps"])
            return f"{self.way(way, seat, 'meets')} ({steps})"
        if "opponent" in play:
            label = self.scene.labels[play["opponent"]]
            return label if self.scene.is_spoken else f"{self.look(play['opponent']).emoji} {label}"
        if "pawn" in play and CARDS[card].kind == "anytime":
            attacker = self.pawn(play["pawn"], seat)
            return words("aerger-button-against", card=card_name(words, card), pawn=attacker)
        if "pawn" in play:
            return self.standing(play["pawn"], seat)
        message = f"aerger-button-as-{play['as']}" if "as" in play else "aerger-button-play"
        return words(message, card=self.card(card))

    def blast(self, square: int) -> str:
        """Whom a Bombe there would reach, and from which roll up."""
        plain = Phrases(self.scene._replace(emoji={}))
        needed = {pawn: pips for pips in range(SIX, 0, -1) for pawn in self.board.near(square, pips)}
        return " · ".join(
            f"🎲{pips}+ {plain.tokens(pawn for pawn in needed if needed[pawn] == pips)}"
            for pips in sorted(set(needed.values()))
        )

    def announcement(self, seat: int, play: CardPlay) -> str:
        """Who plays which card, at what."""
        words, pawns = self.words, [*named_pawns(play), *((seat, number) for number in play.get("pawns", ()))]
        plays = partial(words, player=self.player(seat), card=self.card(play["card"]))
        if "square" in play and not self.scene.is_spoken:
            return plays("aerger-plays-aimed", target=words("aerger-place-square", square=play["square"] + 1))
        if "other" in play:
            own, other = self.tokens([play["pawn"]]), self.tokens([play["other"]])
            return plays(f"aerger-plays-{play['card']}", own=own, other=other)
        if "opponent" in play:
            return plays("aerger-plays-aimed", target=self.player(play["opponent"]))
        if "steps" in play:
            return plays("aerger-plays-steps", target=self.tokens(pawns), way=self.steps(play["steps"]))
        kind = play.get("as") or ("aimed" if pawns else "plain")
        return plays(f"aerger-plays-{kind}", target=self.tokens(pawns))

    def steps(self, steps: int) -> str:
        return self.words("aerger-steps", steps=abs(steps), back=int(steps < 0))
