"""A challenge's board, and two attempts side by side."""

from collections.abc import Sequence

from cogs.core.screens.components import BLUE, Button, Component, Screen, framed
from cogs.core.screens.controls import button_id
from cogs.deals.boards import board_lines
from cogs.deals.deal import OwnTurn
from cogs.nimmt import illustrations
from cogs.nimmt.picture import RowsShown
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import at_most, countdown, lines
from data.challenge import Challenge
from data.stores.deals import Attempt

BOARD_SIZE = 15


def board_screen(words: Words, challenge: Challenge, attempts: Sequence[Attempt]) -> Screen:
    buttons = [Button(words("button-play"), button_id("challenge", challenge.id), BLUE)] * challenge.is_open
    if any(each.score is not None for each in attempts):
        buttons.append(compare_button(words, challenge.id))
    is_open = int(challenge.is_open)
    name = challenge.by_name if challenge.returns else None
    sender = name and words("challenge-from", name=names.escaped(name))
    return framed(
        lines(words("challenge-title", open=is_open), sender, words("challenge-pitch") if is_open else None),
        board_text(words, attempts, challenge.is_open),
        buttons,
        words("challenge-ends", open=is_open, due=countdown(challenge.closes_at)),
    )


def compare_button(words: Words, challenge_id: int) -> Button:
    return Button(words("button-compare"), button_id("compare", challenge_id, 0))


def board_text(words: Words, attempts: Sequence[Attempt], is_open: bool, user_id: int | None = None) -> str:
    """Those who have begun are named too, so that nobody hides a bad attempt by leaving it."""
    finished = [(each.user_id, each.name, each.score) for each in attempts if each.score is not None]
    begun = [names.escaped(each.name) for each in attempts if each.score is None]
    shown = at_most(BOARD_SIZE, begun)
    return lines(
        *board_lines(finished, BOARD_SIZE, user_id),
        words("games-more", count=len(finished) - BOARD_SIZE) if len(finished) > BOARD_SIZE else None,
        words("challenge-unfinished", open=int(is_open), names=words.listed(shown)) if begun else None,
    )


def side_by_side(
    words: Words, own: Sequence[OwnTurn], theirs: Sequence[OwnTurn], name: str, pictures: bool
) -> list[Component]:
    """Both had the same rows and the same rivals until their choices first differed."""
    pairs = list(enumerate(zip(own, theirs, strict=True), start=1))
    parted = next((number for number, (mine, other) in pairs if mine != other), None)
    if parted is None:
        return [words("compare-same", name=name)]
    told = [
        f"`{number:2}` {_choice(words, mine)}" + f" ↔ {_choice(words, other)}" * (number >= parted)
        for number, (mine, other) in pairs
    ]
    told[parted - 1] = f"**{told[parted - 1]}**"
    rows_then = illustrations.of_rows(words, RowsShown(own[parted - 1].rows_before))
    return [
        words("compare-parted", name=name, turn=parted),
        rows_then.shown(pictures),
        lines(words("compare-legend"), *told),
    ]


def _choice(words: Words, turn: OwnTurn) -> str:
    row = "" if turn.chosen_row is None else f" {words('compare-row', row=turn.chosen_row + 1)}"
    text = f"{turn.card}{row} +{turn.bullheads}🐮" if turn.bullheads else str(turn.card)
    return text.replace(" ", "\xa0")
