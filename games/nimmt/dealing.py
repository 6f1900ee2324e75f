"""Dealing a round, and checking the deal that a record gives."""

from random import Random
from typing import Any

from games.chance import BadOutcome
from games.engine import is_whole
from games.nimmt.cards import HAND_SIZE, ROWS


def deal(rng: Random, deck: range, players: int) -> dict[str, Any]:
    cards = rng.sample(deck, ROWS + HAND_SIZE * players)
    hands = [sorted(cards[at : at + HAND_SIZE]) for at in range(ROWS, len(cards), HAND_SIZE)]
    return {"rows": sorted(cards[:ROWS]), "hands": hands}


def check(deal: Any, deck: range, players: int) -> None:
    if not isinstance(deal, dict) or deal.keys() != {"rows", "hands"}:
        raise BadOutcome('a deal has "rows" and "hands"')
    rows, hands = deal["rows"], deal["hands"]
    if not isinstance(rows, list) or len(rows) != ROWS:
        raise BadOutcome(f"a deal starts {ROWS} rows with one card each")
    if not isinstance(hands, list) or len(hands) != players:
        raise BadOutcome(f"a deal has one hand for each of the {players} players")
    if not all(isinstance(hand, list) and len(hand) == HAND_SIZE for hand in hands):
        raise BadOutcome(f"each hand has {HAND_SIZE} cards")
    cards = [card for pile in (rows, *hands) for card in pile]
    for card in cards:
        if not is_whole(card, deck):
            raise BadOutcome(f"{str(card)[:20]!r} is no card; cards are whole numbers from 1 to {deck[-1]}")
        if cards.count(card) > 1:
            raise BadOutcome(f"card {card} is dealt twice")
