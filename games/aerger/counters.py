"""Announcing a card, the counter window, and the ANYTIME cards (rules 15 and 16)."""

from collections.abc import Sequence

from games.aerger.agenda import Play, Question, done, then
from games.aerger.hands import discard, kinds
from games.aerger.moves import CardPlay, Move, is_card_play
from games.aerger.moving import PASS
from games.aerger.state import State
from games.aerger.tasks import AskCounters
from games.aerger.turn_cards import AS_SIX, TURN_CARDS, Player, is_possible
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
        concerns = TURN_CARDS[play["card"]].concerns(Player(seat, state.board, state.holders), play)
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


class Window(Question[AskCounters], name="window"):
    def asks(self, state: State, task: AskCounters) -> list[Ask[Move]]:
        opponents = state.board.opponents(task["seat"])
        asks: list[Ask[Move]] = []
        for seat in state.holders:
            hand = state.hands[seat]
            usable = [
                card for card in kinds(hand) if card in COUNTERS and not why_no_counter(task, seat, card)
            ]
            moves: list[Move] = [{"card": card, "as": "counter"} for card in usable]
            moves += sixes(hand, state.under_gesetz)
            if seat in task["passed"]:
                continue
            if seat in opponents:
                # Everyone has an ask, so that records read alike. An open table skips the idle ones.
                ask = Ask(state.ask_id, seat, "window", [PASS, *moves], wait=Wait.WINDOW, lapse=PASS)
                asks.append(ask._replace(may_skip=state.options.get("counters") == "open"))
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
        player = Player(seat, state.board, state.holders)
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
