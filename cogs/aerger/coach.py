"""What the coach says in Nichts als Ärger: a hint, and the rules as they come up."""

from collections.abc import Iterator
from typing import ClassVar

from cogs.aerger.phrases import Phrases, card_name
from cogs.aerger.scene import AergerScene
from cogs.tables.extras import Tutor
from games import engine
from games.aerger.counters import is_counter
from games.aerger.deck import CARDS
from games.aerger.events import Event
from games.aerger.moves import Move, is_card_play, picked
from games.aerger.reasons import facts_about
from games.aerger.state import View


class AergerTutor(Tutor[View, Move, Event]):
    practice_options: ClassVar[engine.Options] = {"ending": "deck"}

    def hint(self, scene: AergerScene, move: Move) -> str:
        say, words = Phrases(scene), scene.words
        if is_card_play(move):
            name, play = card_name(words, move["card"]), say.play(scene.seat or 0, move)
            return play if name in play else f"{name} · {play}"
        if say.view.task["do"] == "move":
            return say.answer(say.view.task, move)
        [kind] = move
        if kind in ("roll", "draw", "pass"):
            return words(f"aerger-button-{kind}")
        choice = str(picked(move))
        if kind == "sign":
            return words(f"aerger-sign-{choice}")
        return card_name(words, choice) if choice in CARDS else choice

    def reason(self, scene: AergerScene, move: Move) -> str:
        say, words = Phrases(scene), scene.words
        if facts := facts_about(scene.view, scene.seat or 0, move):
            return " ".join(
                words(f"aerger-hint-{fact.kind}", pawns=say.tokens(fact.pawns), number=fact.number)
                for fact in facts[:2]
            )
        if scene.ask and len(scene.ask.moves) == 1:
            return words("aerger-hint-only")
        if is_counter(move):
            return words("aerger-hint-counter", card=say.card(scene.view.windows[-1]["play"]["card"]))
        if is_card_play(move):
            return f"{words('aerger-hint-card')} {words('aerger-effect-' + move['card'])}"
        if "give" in move or "discard" in move:
            return words("aerger-hint-spare")
        if "number" in move or "sign" in move:
            return words("aerger-hint-random")
        could_play = scene.ask and any(map(is_card_play, scene.ask.moves))
        return words("aerger-hint-keep" if could_play else "aerger-hint-board")

    def teach(self, scene: AergerScene) -> Iterator[str]:
        ask = scene.ask
        if ask is None or scene.path:
            return
        if ask.kind == "window":
            yield scene.words("aerger-teach-counter")
        elif ask.kind == "strike":
            yield scene.words("aerger-teach-karate")
        elif ask.kind == "turn":
            yield scene.words("aerger-teach-start")
            if any(event["type"] == "sofort" for event in scene.events[len(scene.events) - scene.unseen :]):
                yield scene.words("aerger-teach-sofort")
            if scene.view.options["ending"] != "race":
                yield scene.words("aerger-teach-end", ending=scene.view.options["ending"])
            if scene.view.options["cards"] == "on":
                yield scene.words("aerger-teach-draw", drawing=scene.view.options["drawing"])
            if any(map(is_card_play, ask.moves)):
                yield scene.words("aerger-teach-card")
        elif any(move.get("hit") is False for move in ask.moves):
            yield scene.words("aerger-teach-hit")
