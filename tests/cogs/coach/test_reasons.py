import pytest

from cogs.nimmt.coach import NimmtReviewer
from cogs.nimmt.reasons import compared
from cogs.text.catalogue import Words
from games.aerger.board import Pawn
from games.aerger.card import Fact
from games.aerger.game import AERGER
from games.aerger.reasons import facts_about
from games.nimmt import mistake_documents
from games.nimmt.game import NIMMT
from games.nimmt.reasons import compare
from games.nimmt.review import accuracy, mistakes
from games.nimmt.search.this_turn import ThisTurn
from games.nimmt.state import View
from games.records import Record
from tests.support.aerger_scenes import HOME, B, Scripted


def position(hand, *rows):
    return View(0, {"variant": "classic"}, (0,) * 5, hand, rows, frozenset(sum(rows, ())))


def taking(row):
    """Seat 0's 1 fits nowhere. Row 1 costs seven bullheads, and the others cost one."""
    deal = {"rows": [55, 61, 71, 81], "hands": [[1, *range(91, 100)], [*range(20, 29), 82]]}
    log = [{"deal": deal}, {"seat": 0, "play": 1}, {"seat": 1, "play": 82}, {"seat": 0, "take": row}]
    return Record(NIMMT, NIMMT.options({}, 2), ["A", "B"], log)


def test_a_needlessly_dear_row_is_a_lesson_and_lowers_the_accuracy():
    assert accuracy(taking(0), 0) < accuracy(taking(1), 0) / 10
    [mistake] = [each for each in mistakes(taking(0), 0) if each.view.unplaced]
    stored = mistake_documents.write(mistake)
    assert mistake_documents.read(stored)[1:] == mistake[1:]
    text = "".join(NimmtReviewer().page(Words(), stored))
    assert all(part in text for part in ("You took **row 1**", "costs 7 bullheads now", "6 bullheads more"))
    assert "Hornochsen" in "".join(NimmtReviewer().page(Words("de"), stored))


def test_a_row_that_the_clock_took_is_not_judged():
    record = taking(0)
    record.log[-1]["by"] = "timeout"
    assert not any(each.view.unplaced for each in mistakes(record, 0))


def test_a_lesson_says_what_must_happen_first_and_what_stays_in_the_hand():
    view = position((1, 60, 91), (8,), (30, 33, 35), (70,), (90,))
    text = compared(Words(), view, compare(view, 60, 1, 1))
    assert "**60** is the sixth card in row 2 if 2 cards land there before it" in text
    assert "**1** fits no row, and no card can come before it: 100% risk of about 1 bullhead." in text
    assert "You keep the 1, which later takes about" in text


def test_a_card_that_fits_another_row_now_is_a_sixth_only_once_that_row_is_taken():
    view = position((52, 99), (40, 41, 42, 43, 44), (51,), (55, 66), (77, 88))
    [danger] = [each for each in ThisTurn(view).dangers(52) if each.row == 0]
    assert (danger.taken_first, danger.landing, danger.is_standing) == (1, 0, False)


def test_no_reason_is_given_for_a_gap_that_the_play_outs_do_not_show():
    view = position((45, 91), (8,), (40, 41, 42, 43, 44), (70,), (90,))
    assert compare(view, 91, 45, 50).cause is None


@pytest.mark.parametrize(
    ("own", "rival", "hit", "fact"),
    [
        (22, [5, B, B, B], {"hit": True}, Fact("hits", (Pawn(1, 0),))),
        (22, [5, B, B, B], {"hit": False}, Fact("advances", (Pawn(0, 0),), 3)),
        (38, HOME, {}, Fact("home", (Pawn(0, 0),))),
        (26, [2, B, B, B], {}, Fact("escapes", (Pawn(0, 0),))),
        (23, [2, B, B, B], {}, Fact("advances", (Pawn(0, 0),), 3)),
    ],
)
def test_a_pawns_move_is_told_by_what_it_does(own, rival, hit, fact):
    game = Scripted([own, 5, B, B], rival).roll(3)
    assert facts_about(AERGER.view(game.state, 0), 0, {"pawn": [0, 0], **hit})[0] == fact
