"""What the fan cards add to the screens, in words."""

from cogs.nimmt.marker_art import marker, side_up
from cogs.text.catalogue import Words
from games.nimmt.events import MarkerMoved, Placed, Took
from games.nimmt.fan_cards.flip import is_flipped, swapped
from games.nimmt.fan_cards.markers import Mountain
from games.nimmt.state import View


def reminder(words: Words, view: View) -> str | None:
    """One small line on what the marker means now."""
    row_rule = view.row_rule
    if row_rule.marked_row is None or not view.variant.is_fan_card:
        return None
    onward = {"next": row_rule.next_row + 1} if isinstance(row_rule, Mountain) else {}
    kind = marker(view.options["variant"], row_rule)
    return words(f"nimmt-reminder-{kind}", row=row_rule.marked_row + 1, **onward)


def card_name(card: int, was_flipped: bool) -> str:
    return f"{card}→{swapped(card)}" if was_flipped else str(card)


def waiting_name(view: View, card: int) -> str:
    return card_name(card, is_flipped(card, view.flips))


def why_no_row(view: View) -> str:
    """The end of the message's name for a card whose owner must choose a row."""
    return "no-end" if view.variant.both_ends else "no-row" if view.marks else "too-low"


def with_reason(words: Words, line: str, event: Placed | Took) -> str:
    if "flipped_to" in event:
        return f"{line} · {words('nimmt-because-flipped', card=event['card'])}"
    if "because" in event:
        reason = words(f"nimmt-because-{event['because']}", row=event["marked"] + 1)
        return f"{line} · {reason}"
    return line


def marker_moved(words: Words, view: View, name: str, event: MarkerMoved) -> str:
    row = event["row"] + 1
    if event["cards"]:
        return words("nimmt-cow-overfills", row=row, name=name, bullheads=event["bullheads"])
    return words(f"nimmt-moved-{side_up(view.options['variant'], event['last'])}", row=row)
