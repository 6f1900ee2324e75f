"""Announcing a card, the counter window, the answer to a hit, and the ANYTIME cards (rules 15 and 16)."""

from collections.abc import Mapping, Sequence

from games.aerger.agenda import Play, Question, done, then
from games.aerger.board import Pawn
from games.aerger.hands import discard
from games.aerger.moves import CardPlay, Move, is_card_play
from games.aerger.moving import PASS, send_home
from games.aerger.state import State
from games.aerger.tasks import AskCounters, AskDefence
from games.aerger.turn_cards import AS_SIX, TURN_CARDS, is_possible, player_in
from games.engine import Ask, Wait

# In the order in which ready ones play. Denkste is kept longest, as it is also good for a 6.
COUNTERS = ("aetsch", "denkste")
# The cards that play themselves while they are ready.
READY = (*COUNTERS, "karate")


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
    then(step, AskCounters(do="window", seat=seat, play=play, concerns=sorted(concerns | {seat}), passed=[]))


def _open_window(state: State) -> AskCounters:
    """The card that a counter answers."""
    window = state.agenda[-1]
    assert window["do"] == "window"
    return window


def _may_answer(
    state: State, seat: int, kind: str, moves: Sequence[Move], reflexes: Mapping[str, Move]
) -> Ask[Move]:
    """Those without an answer are asked too, so that nobody can tell who has one."""
    return Ask(state.ask_id, seat, kind, [PASS, *moves], wait=Wait.WINDOW, lapse=PASS, reflexes=reflexes)


def _harms(state: State, seat: int) -> bool:
    """Whether the newest card threatens the seat, or is a counter that stops its card or frees a threat."""
    harms = helps = False
    for window in (task for task in state.agenda if task["do"] == "window"):
        play = window["play"]
        if is_counter(play):
            harms, helps = helps, harms or window["seat"] == seat
        else:
            player = player_in(state, window["seat"])
            harms = is_possible(player, play) and seat in TURN_CARDS[play["card"]].threatens(player, play)
            helps = window["seat"] == seat
            harms = harms and not helps
    return harms


def _in_turn_after(state: State, first: int) -> list[int]:
    """Those who may play a card. Of two ready counters, the one that comes first here plays."""
    return sorted(state.free_holders, key=lambda seat: (seat - first) % len(state.hands))


class Defence(Question[AskDefence], name="strike"):
    def asks(self, state: State, task: AskDefence) -> list[Ask[Move]]:
        attacker = task["attacker"][0]
        owners = {owner for owner, _ in task["pawns"]} - {task["seat"], attacker, *task["passed"]}
        asks = []
        for seat in (seat for seat in _in_turn_after(state, task["seat"]) if seat in owners):
            karate: Move = {"card": "karate", "pawn": list(task["attacker"])}
            moves = [karate] if "karate" in state.hands[seat] else []
            is_ready = moves and attacker in state.board.opponents(seat)
            asks.append(_may_answer(state, seat, "strike", moves, {"karate": karate} if is_ready else {}))
        return asks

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
        for seat in _in_turn_after(state, task["seat"]):
            hand = state.hands[seat]
            held = [card for card in COUNTERS if card in hand and not why_no_counter(task, seat, card)]
            usable: dict[str, Move] = {card: {"card": card, "as": "counter"} for card in held}
            moves = list(usable.values())
            # No pawn moves while a hit is half done.
            moves += [] if state.strike else sixes(hand, state.under_gesetz)
            if seat in task["passed"]:
                continue
            if seat in opponents:
                reflexes = usable if usable and _harms(state, seat) else {}
                asks.append(_may_answer(state, seat, "window", moves, reflexes))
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
