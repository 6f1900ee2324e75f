"""What a player would have shouted about: hits, counters and cards. The picture has the plain moves."""

from functools import partial
from typing import Literal, cast

from cogs.aerger import narration
from cogs.aerger.phrases import Phrases
from cogs.aerger.picture import Trail
from cogs.aerger.scene import AergerScene
from cogs.aerger.targets import ready_mark
from cogs.tables.scene import Line
from games.aerger.board import BASE, Board, Pawn
from games.aerger.counters import is_counter
from games.aerger.events import Announced, Event, Hit, Moved, OfCard
from games.aerger.moves import Target
from games.aerger.turn_cards import named_pawns

About = Literal["to me", "by me", "others"]
_WHOLE_WITHOUT_CAUSE = ("aerger-news-hit", "aerger-news-hit-me", "aerger-news-pushed")
_TOUCH_ALL = ("polonaise-printed", "geburtstag")


def news(scene: AergerScene) -> list[Line]:
    teller = _Teller(Phrases(scene))
    turns = [at for at, event in enumerate(scene.earlier) if event["type"] == "turn"]
    for event in scene.earlier[max(turns, default=0) :]:
        teller.hear(event)
    teller.forget_the_told()
    for event in scene.events:
        teller.hear(event)
    return teller.finished()


class _Teller:
    def __init__(self, say: Phrases) -> None:
        self._say, self._words, self._me = say, say.words, say.scene.seat
        self._told: list[Line] = []
        # The cards that were announced in this turn and not voided, the newest last.
        self._cards: list[Announced] = []
        # Those that no line has named yet.
        self._untold: list[Announced] = []
        self._instant: OfCard | None = None
        self._rolls: list[int] = []

    def finished(self) -> list[Line]:
        scene = self._say.scene
        # The cards that wait for counters are told where those are asked for.
        self._end_turn(tells_cards=not (scene.awaited and scene.view.task["do"] == "window"))
        return self._told

    def forget_the_told(self) -> None:
        """Only the cards that are at work still matter."""
        self._told, self._untold, self._rolls = [], [], []

    def hear(self, event: Event) -> None:
        say, is_own = self._say, event.get("seat") == self._me is not None
        mine: About = "by me" if is_own else "to me"
        match event["type"]:
            case "turn":
                self._end_turn()
            case "rolled" if is_own and not self._cause(self._me):
                self._rolls.append(event["pips"])
            case "stuck" | "sat_out" | "woke" | "diet_over" | "bonus_over" if is_own:
                self._tell_rolls(is_stuck=event["type"] == "stuck")
                if event["type"] != "stuck":
                    self._tell("by me", f"aerger-news-{event['type'].replace('_', '-')}")
            case "announced":
                self._cards.append(event)
                self._untold.append(event)
                self._instant = None
            case "voided":
                self._voided(event)
            case "moved":
                self._moved(event)
            case "hit":
                self._hit(event)
            case "swapped" if self._me in (event["pawn"][0], event["other"][0]):
                pawns = sorted((event["pawn"], event["other"]), key=lambda pawn: pawn[0] != self._me)
                own, other = (say.tokens([pawn]) for pawn in pawns)
                self._tell(mine, "aerger-news-swapped", event["seat"], own_pawn=own, other=other)
            case "lined_up" if own_pawns := [pawn for pawn in event["pawns"] if pawn[0] == self._me]:
                self._tell(mine, "aerger-news-pushed", event["seat"], pawn=say.tokens(own_pawns), way=0)
            case "rolls_for" if self._me in (event["seat"], event["master"]):
                self._tell("to me", "aerger-news-rolls-for", event["seat"], master=say.names[event["master"]])
            case "bonus" if is_own:
                self._tell("by me", "aerger-news-bonus", pips=event["pips"])
            case "sofort":
                self._end_turn()
                self._instant = event
                self._tell_instant(event)
            case "drew_card" | "got":
                self._tell_rolls()
                card, gist = event["card"], self._words(f"aerger-gist-{event['card']}")
                giver = say.names[event["giver"]] if event["type"] == "got" else 0
                drew = partial(self._words, "aerger-news-drew", card=say.card(card), giver=giver)
                is_ready = int(bool(ready_mark(say, card)))
                self._told.append(Line(drew(gist=gist, ready=is_ready), "by me", drew(gist=0, ready=0)))

            case "gave":
                self._told.append(Line(narration.sentence(say, event), "by me"))
            case "time_up" | "numbers" | "signs" | "signs_tied":
                self._tell_everybody(event)
            case "lapsed" | "deck_out":
                self._told.append(Line(f"-# {narration.sentence(say, event)}"))

    def _cause(self, seat: int | None) -> tuple[int, str] | None:
        """Who played the card that is at work when this seat acts, and which. A 6 is over at once."""
        if self._instant:
            return self._instant["seat"], self._instant["card"]
        played = [each for each in self._cards if not is_counter(each["play"])]
        own = [each for each in played if each["seat"] == seat]
        lasting = [each for each in played if "as" not in each["play"] and each["play"]["card"] != "karate"]
        found = own or lasting
        return (found[-1]["seat"], found[-1]["play"]["card"]) if found else None

    def _tell(self, about: About, message: str, seat: int | None = None, **facts: str | int) -> None:
        """A message gets who did it as `$name` and `$own`, and the card at work as `$card`."""
        if seat is not None:
            facts |= {"name": self._say.names[seat], "own": int(seat == self._me)}
        if (cause := self._cause(seat)) and "card" not in facts:
            facts["card"] = self._say.card(cause[1])
            if seat is not None:
                self._untold = [
                    each for each in self._untold if (each["seat"], each["play"]["card"]) != cause
                ]
        text = self._words(message, **{"card": 0, **facts})
        brief = self._words(message, **{**facts, "card": 0}) if message in _WHOLE_WITHOUT_CAUSE else text
        is_small = about == "others" and self._me is not None and self._say.scene.has_picture
        self._told.append(Line(f"-# {text}", about, f"-# {brief}") if is_small else Line(text, about, brief))

    def _tell_everybody(self, event: Event) -> None:
        text = narration.sentence(self._say, event)
        self._told.append(Line(text, "others" if self._me is None else "to me"))

    def _done_by(self, seat: int) -> About:
        return "by me" if seat == self._me else "others"

    def _tell_instant(self, event: OfCard) -> None:
        say, card = self._say, event["card"]
        is_for_all = self._me is not None and card not in ("diaet", "grossmut")
        concerns_me = is_for_all or event["seat"] == self._me
        self._tell("to me" if concerns_me else "others", "aerger-news-instant", event["seat"])
        # A question that the card causes explains it.
        if concerns_me and not (say.scene.awaited and card == say.open_cause):
            self._explain(card)

    def _explain(self, card: str) -> None:
        """Adds to the last line what the card does."""
        text, about, _ = self._told.pop()
        gist = self._words(f"aerger-gist-{card}")
        self._told.append(Line(f"{text.removesuffix('.')}: {gist}", about, text))

    def _tell_rolls(self, is_stuck: bool = False) -> None:
        if self._rolls:
            dice = (f"{self._say.scene.emoji.get(f'die{pips}', '')} {pips}".strip() for pips in self._rolls)
            text = self._words("aerger-news-rolled", dice=", ".join(dice), stuck=int(is_stuck))
            # A roll that moved a pawn is a trail in the picture, and makes way for other news.
            is_plain = self._say.scene.has_picture and not is_stuck
            self._told.append(Line(f"-# {text}", "by me", "") if is_plain else Line(text, "by me"))
            self._rolls = []

    def _end_turn(self, tells_cards: bool = True) -> None:
        self._tell_rolls()
        for event in self._untold if tells_cards else ():
            play, seat = event["play"], event["seat"]
            is_at_me = play.get("opponent") == self._me is not None
            touches_me = is_at_me or (self._me is not None and play["card"] in _TOUCH_ALL)
            about = "to me" if touches_me and seat != self._me else self._done_by(seat)
            target = self._say.names[play["opponent"]] if "opponent" in play else 0
            message = "aerger-news-hypnotised" if is_at_me else "aerger-news-played"
            self._tell(about, message, seat, card=self._say.card(play["card"]), target=target)
            if seat != self._me is not None and not is_at_me:
                self._explain(play["card"])
        self._cards, self._untold, self._instant = [], [], None

    def _voided(self, event: OfCard) -> None:
        latest, seat, card = self._cards[::-1], event["seat"], event["card"]
        voided = next((each for each in latest if (each["seat"], each["play"]["card"]) == (seat, card)), None)
        counter = next((each for each in latest if is_counter(each["play"]) and each is not voided), None)
        self._cards = [each for each in self._cards if each is not voided and each is not counter]
        self._untold = [each for each in self._untold if each is not voided and each is not counter]
        if counter is None:
            self._tell_everybody(event)
            return
        aim: Target = voided["play"] if voided else {}
        concerned = (seat, counter["seat"], aim.get("opponent"), *(owner for owner, _ in named_pawns(aim)))
        self._tell(
            "to me" if self._me is not None and self._me in concerned else "others",
            "aerger-news-countered",
            counter["seat"],
            card=self._say.card(counter["play"]["card"]),
            stopped=self._say.card(card),
            victim=0 if seat == self._me else self._say.names[seat],
        )

    def _moved(self, event: Moved) -> None:
        say, (owner, _), cause = self._say, event["pawn"], self._cause(event["seat"])
        pawn, steps = say.tokens([event["pawn"]]), steps_of(say.board, event, cause and cause[1])
        if say.scene.is_spoken and owner == event["seat"] != self._me:
            pawn = self._words("aerger-pawn-plain", number=event["pawn"][1] + 1)
        facts: dict[str, str | int] = {"pawn": pawn, "place": say.place(owner, event["to"])}
        if event["origin"] < say.board.track <= event["to"]:
            self._tell_rolls()
            self._tell(self._done_by(owner), "aerger-news-home", owner, **facts)
        elif owner == self._me and (event["seat"] != self._me or (cause and cause[0] != self._me)):
            by = cause[0] if cause else event["seat"]
            self._tell("to me", "aerger-news-pushed", by, way=say.steps(steps) if steps else 0, **facts)
        elif not say.scene.has_picture:
            self._tell_rolls()
            self._tell(self._done_by(event["seat"]), "aerger-news-moved", event["seat"], **facts)

    def _hit(self, event: Hit) -> None:
        say, seat, cause = self._say, event["seat"], self._cause(event["seat"])
        self._tell_rolls()
        own = [pawn for pawn in event["pawns"] if pawn[0] == self._me]
        others = [pawn for pawn in event["pawns"] if pawn[0] != self._me]
        if cause and cause[1] == "karate":
            attacker = event["pawns"][0][0]
            about: About = "to me" if self._me in (seat, attacker) else "others"
            who = 0 if attacker == self._me else say.names[attacker]
            self._tell(about, "aerger-news-karate", seat, attacker=who, pawn=say.tokens(event["pawns"]))
            self._cards = [each for each in self._cards if each["play"]["card"] != "karate"]
            return
        if own:
            self._tell("to me", "aerger-news-hit-me", seat, pawns=say.tokens(own), count=len(own))
        if others or not own:
            victims = self._words.listed(dict.fromkeys(say.names[owner] for owner, _ in others))
            whom = say.tokens(others) if say.scene.is_spoken else f"{victims} {say.tokens(others)}"
            self._tell(self._done_by(seat), "aerger-news-hit", seat, whom=whom if others else 0)


def steps_of(board: Board, event: Moved, card: str | None) -> int | None:
    """Negative for a move backwards, and None for a jump."""
    ahead = event["to"] - event["origin"]
    if card == "chance" or event["origin"] == BASE:
        return None
    return ahead - board.track if card in narration.BACKWARDS and ahead > board.track / 2 else ahead


def trails(scene: AergerScene) -> tuple[tuple[Trail, ...], tuple[Pawn, ...]]:
    """The ways that pawns have gone since the viewer's last move, and the pawns that were hit."""
    board, found, hit, card = scene.view.board, [], [], None
    for event in scene.events[len(scene.events) - scene.unseen :]:
        if event["type"] == "turn" or event["type"] == "announced" or event["type"] == "sofort":
            card = event["play"]["card"] if event["type"] == "announced" else event.get("card")
        elif event["type"] == "moved":
            steps = steps_of(board, event, cast(str | None, card))
            found.append(Trail(Pawn(*event["pawn"]), tuple(board.path(event["origin"], event["to"], steps))))
        elif event["type"] == "swapped" or event["type"] == "lined_up":
            moved = [event["pawn"], event["other"]] if event["type"] == "swapped" else event["pawns"]
            found += [Trail(Pawn(*pawn), (board.place(pawn),)) for pawn in moved]
        elif event["type"] == "hit":
            hit += [Pawn(*pawn) for pawn in event["pawns"]]
    return tuple(found), tuple(hit)
