"""The coach's reasons in words. Each sentence tells one fact of games/nimmt/reasons.py."""

from cogs.text.catalogue import Words
from cogs.text.lines import lines
from games.nimmt.reasons import Comparison, Fate, Outlook, at_once, if_kept
from games.nimmt.review import runner_up
from games.nimmt.state import View

# A kept card that takes a row less often than this is said to do so rarely.
_RARELY = 0.05


def compared(words: Words, view: View, comparison: Comparison) -> str:
    """A line for each of the two choices, and one for what matters most."""
    both = comparison.worse, comparison.better
    worse_kept, better_kept = (each.kept.share * each.kept.bullheads if each.kept else 0 for each in both)
    # Without a cause to outweigh them, figures that point the other way would argue against the verdict.
    tells_kept = comparison.cause is not None or worse_kept >= better_kept
    told = (
        f"- {_now(words, view, each)}" + (f" {_kept(words, each.kept)}" if each.kept and tells_kept else "")
        for each in both
    )
    return lines(*told, _cause(words, view, comparison))


def for_card(words: Words, view: View, card: int) -> str:
    """A card that runs a risk also needs the reason for not keeping it."""
    outlook = at_once(view, card)
    now = _now(words, view, outlook)
    if len(view.hand) == 1:
        return now
    rival = runner_up(view, card)
    if outlook.danger and (other := at_once(view, rival)).bullheads > outlook.bullheads:
        risks = {"risk": round(outlook.bullheads, 1), "other": round(other.bullheads, 1)}
        return f"{now} {words('nimmt-hint-safer', card=rival, **risks)}"
    fate = if_kept(view, card, rival)
    return f"{now} {words('nimmt-hint-kept', **_figures(fate))}" if fate.share >= _RARELY else now


def for_row(words: Words, view: View, row: int) -> str:
    costs = view.row_rule.row_costs(view.unplaced[0][0])
    bullheads, least = costs[row], min(costs)
    cheapest = costs.index(least)
    if bullheads == least:
        return words("nimmt-hint-cheapest", bullheads=bullheads)
    return words("nimmt-hint-dearer", bullheads=bullheads, more=bullheads - least, row=cheapest + 1)


def _now(words: Words, view: View, outlook: Outlook) -> str:
    choice, danger = outlook.choice, outlook.danger
    if view.unplaced:
        return words("nimmt-now-row", row=choice + 1, bullheads=round(outlook.bullheads))
    if danger is None:
        return words("nimmt-now-safe", card=choice)
    if danger.is_standing:
        condition = words("nimmt-if-unchanged")
    elif danger.taken_first is not None:
        condition = words("nimmt-if-taken", row=danger.taken_first + 1, cards=danger.landing)
    elif danger.landing:
        condition = words("nimmt-if-landing", cards=danger.landing)
    else:
        condition = words("nimmt-if-changed")
    # Play-outs cannot show that something is certain, but having no lower card out there does.
    is_certain = danger.is_standing and min(view.unseen) > choice
    facts: dict[str, str | int] = {
        "card": choice,
        "condition": words("nimmt-if-certain") if is_certain else condition,
        "chance": 100 if is_certain else _percent(danger.chance),
        "bullheads": round(danger.bullheads),
    }
    if danger.row is None:
        return words("nimmt-now-low", **facts)
    return words("nimmt-now-sixth", row=danger.row + 1, **facts)


def _kept(words: Words, fate: Fate) -> str:
    if fate.share < _RARELY:
        return words("nimmt-keeps-harmless", card=fate.card)
    return words("nimmt-keeps", card=fate.card, **_figures(fate))


def _cause(words: Words, view: View, comparison: Comparison) -> str:
    worse, better, cause, other = comparison
    if cause == "now" and view.unplaced:
        return words("nimmt-cause-row", row=worse.choice + 1, more=round(worse.bullheads - better.bullheads))
    if cause == "now":
        return words("nimmt-cause-now", card=worse.choice, more=round(worse.bullheads - better.bullheads, 1))
    if cause == "kept":
        return words("nimmt-cause-kept", card=better.choice, other=worse.choice)
    if other:
        after_worse, after_better = (round(fate.share * fate.bullheads, 1) for fate in other)
        return words(
            "nimmt-cause-other",
            card=other[0].card,
            choice=worse.choice + bool(view.unplaced),
            is_row=int(bool(view.unplaced)),
            worse=after_worse,
            better=after_better,
        )
    return words("nimmt-cause-none")


def _figures(fate: Fate) -> dict[str, int]:
    return {"share": _percent(fate.share), "bullheads": round(fate.bullheads)}


def _percent(chance: float) -> int:
    return min(99, max(1, round(100 * chance)))
