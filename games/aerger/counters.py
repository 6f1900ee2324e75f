"""Announcing a card, the counter window, the answer to a hit, and the ANYTIME cards (rules 15 and 16)."""

from collections.abc import Sequence

from games.aerger.agenda import Play, Question, done, then
from games.aerger.board import Pawn
from games.aerger.hands import discard, kinds
from games.aerger.moves import CardPlay, Move, is_card_play
from games.aerger.moving import PASS, send_home
from games.aerger.state import State
from games.aerger.tasks import AskCounters, AskDefence
from games.aerger.turn_cards import AS_SIX, TURN_CARDS, is_possible, player_in
from games.engine import Ask, Wait

COUNTERS = ("aetsch", "denkste")


def is_counter(play: Move) -> bool:
    return is_card_play(play) and play.get("as") == "counter"


def why_no_counter(window: AskCounters, seat: int, card: str) -> str | None:
    if seat == window["seat"]:
        return "own-card"
    if card == "denkste" and window["play"]["card"] == "aetsch":
        return "against-aetsch"
    if card == "aetsch" and set(window["concerns"]) - {seat, window["seat"]}:
        return "third-player"
    return None


def sixes(hand: Sequence[str], under_gesetz: bool) -> list[Move]:
    return [AS_SIX] if "denkste" in hand and not under_gesetz else []


def announce(step: Play, seat: int, play: CardPlay) -> None:
    state = step.state
    discard(state, seat, play["card"])
    if is_counter(play):
        concerns = {_open_window(state)["seat"]}
    else:
        concerns = TURN_CARDS[play["card"]].concerns(player_in(state, seat), play)
    step.report({"type": "announced", "seat": seat, "play": play})
    then(
        step,
        {"do": "window", "seat": seat, "play": play, "concerns": sorted(concerns | {seat}), "passed": []},
    )


def _open_window(state: State) -> AskCounters:
    """The card that a counter answers."""
    window = state.agenda[-1]
    assert window["do"] == "window"
    return window


def _may_answer(state: State, seat: int, kind: str, moves: Sequence[Move]) -> Ask[Move]:
    """Those without an answer have an ask too, so that records read alike. An open table skips them."""
    is_open = state.options.get("counters") == "open"
    return Ask(state.ask_id, seat, kind, [PASS, *moves], wait=Wait.WINDOW, lapse=PASS, may_skip=is_open)


class Defence(Question[AskDefence], name="strike"):
    def asks(self, state: State, task: AskDefence) -> list[Ask[Move]]:
        owners = {owner for owner, _ in task["pawns"]} - {task["seat"], task["attacker"][0], *task["passed"]}
        karate: Move = {"card": "karate", "pawn": list(task["attacker"])}
        return [
            _may_answer(state, seat, "strike", [karate] if "karate" in state.hands[seat] else [])
            for seat in state.free_holders
            if seat in owners
        ]

    def answer(self, step: Play, task: AskDefence, seat: int, move: Move) -> None:
        if is_card_play(move):
            announce(step, seat, move)
        else:
            task["passed"].append(seat)

    def unanswered(self, step: Play, task: AskDefence) -> None:
        send_home(step, task["seat"], [Pawn(*pawn) for pawn in task["pawns"]])


class Window(Question[AskCounters], name="window"):
    def asks(self, state: State, task: AskCounters) -> list[Ask[Move]]:
        opponents = state.board.opponents(task["seat"])
        asks: list[Ask[Move]] = []
        for seat in state.free_holders:
            hand = state.hands[seat]
            usable = [
                card for card in kinds(hand) if card in COUNTERS and not why_no_counter(task, seat, card)
            ]
            moves: list[Move] = [{"card": card, "as": "counter"} for card in usable]
            # No pawn moves while a hit is half done.
            moves += [] if state.strike else sixes(hand, state.under_gesetz)
            if seat in task["passed"]:
                continue
            if seat in opponents:
                asks.append(_may_answer(state, seat, "window", moves))
            elif moves:
                asks.append(Ask(state.ask_id, seat, "anytime", moves, awaited=False))
        return asks

    def answer(self, step: Play, task: AskCounters, seat: int, move: Move) -> None:
        if is_card_play(move):
            announce(step, seat, move)
        else:
            task["passed"].append(seat)

    def unanswered(self, step: Play, task: AskCounters) -> None:
        state, seat, play = step.state, task["seat"], task["play"]
        player = player_in(state, seat)
        if is_counter(play):
            voided = _open_window(state)
            done(step)
            step.report({"type": "voided", "seat": voided["seat"], "card": voided["play"]["card"]})
        elif is_possible(player, play):
            state.cause = play["card"]
            TURN_CARDS[play["card"]].carry_out(step, player, play)
        else:
            # A Denkste's 6 in the window has taken the target away.
            step.report({"type": "lapsed", "seat": seat, "card": play["card"]})
