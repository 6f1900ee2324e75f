"""What a card leaves behind for later turns: the trance of a Hypnose, and the Schneckenbonus."""

from games.aerger.agenda import Play, action_for, then, watcher
from games.aerger.endings import is_last
from games.aerger.moving import PASS, answers_to, choice
from games.aerger.state import State


def master_of(state: State, seat: int) -> int | None:
    """Whom a hypnotised player rolls for."""
    return next((trance["master"] for trance in state.trances if trance["seat"] == seat), None)


@action_for("wear_off")
def wear_off(step: Play, seat: int) -> None:
    [trance] = [each for each in step.state.trances if each["seat"] == seat]
    trance["turns"] -= 1
    if not trance["turns"]:
        step.state.trances.remove(trance)
        step.report({"type": "woke", "seat": seat})


@action_for("bonus")
def bonus(step: Play, seat: int, steps: int) -> None:
    state = step.state
    ways = state.board.die_ways(seat, steps)
    if seat not in state.snails or not ways:
        return
    state.cause = "schneckenbonus"
    step.report({"type": "bonus", "seat": seat, "pips": steps})
    question = choice(seat, ways, steps)
    # A lone move is made at once, or every 5 and 6 would hold up the table.
    if len(answers_to(question, state.board)) > 1:
        question["otherwise"] = PASS
    then(step, question)


@watcher
def end_bonuses(step: Play) -> None:
    state = step.state
    # Places mean nothing while a hit is half done.
    for seat in [seat for seat in state.snails if not state.strike and not is_last(state.board, seat)]:
        state.snails.remove(seat)
        step.report({"type": "bonus_over", "seat": seat})
