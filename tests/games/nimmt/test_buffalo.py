"""Beat the Buffalo, rule by rule."""

import json
from collections import Counter
from random import Random

import pytest

from games import engine, records
from games.chance import RandomChance
from games.engine import BadOptions, IllegalMove
from games.nimmt.buffalo.pieces import BUFFALO
from games.nimmt.game import NIMMT
from games.verdict import Sitting, verdict
from tests.support.playing import random_game, replayed, through_json

OPTIONS = {"variant": "buffalo"}
ROWS = [[10], [30], [50], [70]]
FULL = [[10, 11, 12, 13, 14], [30], [50], [70]]
PASS = {"passes": True}


def dealt(players, seed=0):
    return engine.start(NIMMT, players, OPTIONS, RandomChance(Random(seed)))


def table(cards, his, rows=ROWS, specials=(), spare=True):
    """Just after a reveal. Each seat also holds a high card, unless this is the last turn."""
    step = dealt(len(cards))
    state = step.state
    state.rows = [list(row) for row in rows]
    state.hands = [[card, 100 + seat][: 1 + spare] for seat, card in enumerate(cards)]
    state.buffalo |= {"pile": [his, 99], "specials": list(specials)}
    for seat, card in enumerate(cards):
        engine.advance(NIMMT, step, seat, {"play": card})
    return step


def use(step, seat=0, **move):
    engine.advance(NIMMT, step, seat, move)
    return step.state


def all_pass(step):
    for ask in NIMMT.asks(step.state):
        engine.advance(NIMMT, step, ask.seat, PASS)
    return step.state


def told(step, kind):
    events = [event for event in step.events if event["type"] == kind]
    return [{key: value for key, value in event.items() if key != "type"} for event in events]


def uses(step, special, seat=0):
    return [move for move in engine.ask_for(seat, NIMMT.asks(step.state)).moves if move.get("use") == special]


def test_the_deal_uses_all_104_cards_and_his_pile_is_in_no_order():
    piles = [dealt(6, seed).state.buffalo["pile"] for seed in range(100)]
    assert {card for pile in piles for card in pile} == set(range(1, 105))
    assert all(pile != sorted(pile) for pile in piles)


def test_the_game_is_one_round_of_ten_turns():
    events = [event for step in random_game(NIMMT, 2, OPTIONS, 0) for event in step.events]
    assert [event["round"] for event in events if event["type"] == "round_start"] == [1]
    assert [event["turn"] for event in events if event["type"] == "reveal"] == list(range(1, 11))


def test_each_card_is_reported_with_where_it_went_and_why_it_took_a_row():
    step = table([2, 15, 31], 1, FULL)
    assert told(step, "reveal") == [{"turn": 1, "cards": [2, 15, 31, 1]}]
    assert [(each["seat"], each["why"]) for each in told(step, "took")] == [(BUFFALO, "chosen"), (1, "sixth")]
    assert told(step, "placed") == [
        {"seat": 0, "card": 2, "row": 3, "left": False},
        {"seat": 2, "card": 31, "row": 1, "left": False},
    ]
    assert step.state.just_placed == [1, 2, 15, 31]
    step = table([2], 71)
    use(step, take=1)
    assert told(step, "took")[0]["why"] == "chosen"


def test_the_buffalo_plays_the_top_card_of_his_pile():
    state = table([31], 51).state
    assert (state.rows, state.buffalo["pile"]) == ([[10], [30, 31], [50, 51], [70]], [99])


@pytest.mark.parametrize(("rows", "taken"), [([[20], [31], [55], [70]], 31), ([[21], [81], [55], [41]], 81)])
def test_the_buffalo_takes_the_cheapest_row_and_on_a_tie_the_one_that_ends_highest(rows, taken):
    assert table([90], 1, rows).state.buffalo["taken"] == [taken]


@pytest.mark.parametrize(("cards", "score"), [([15], 22), ([15, 31], 22), ([15, 31, 32], 11)])
def test_the_teams_one_pile_counts_double_for_one_or_two(cards, score):
    assert table(cards, 71, FULL).state.scores == [score] * len(cards)


@pytest.mark.parametrize(("his", "place"), [([55, 20, 1], 2), ([55, 20, 1, 2], 1)])
def test_the_team_wins_only_with_fewer_bullheads(his, place):
    step = table([15, 31, 32], 71, FULL, ["stop"], spare=False)
    step.state.buffalo["taken"] = his
    assert NIMMT.outcome(all_pass(step)).places == [place] * 3


def test_a_team_that_is_ahead_has_not_won_before_the_end():
    assert NIMMT.standing(table([31], 15, FULL).state).places == [2]


def test_a_win_is_not_theirs_who_left_and_puts_nothing_at_stake():
    step = table([31, 32], 15, FULL, spare=False)
    placings = verdict(NIMMT.outcome(step.state), [Sitting(0), Sitting(1, exit="left")], "played").placings
    assert [(each.has_won, each.has_lost) for each in placings] == [(True, False), (False, False)]


def test_one_to_six_people_get_their_number_of_special_cards_and_two_lie_face_up():
    views = [NIMMT.view(dealt(players).state, None).buffalo for players in range(1, 7)]
    assert [(len(view.face_up), view.face_down) for view in views] == [
        *((0, 0), (2, 0), (2, 2), (2, 4), (2, 9), (2, 14))
    ]
    assert set(Counter(dealt(6).state.buffalo["specials"]).values()) == {2}
    with pytest.raises(BadOptions, match="six"):
        dealt(7)


def test_a_used_card_is_replaced_and_everybody_is_asked_again():
    step = table([31, 32], 71, specials=["stop", "first", "last"])
    assert uses(step, "last") == []
    engine.advance(NIMMT, step, 1, PASS)
    use(step, use="stop", row=0)
    assert uses(step, "last") and [ask.awaited for ask in NIMMT.asks(step.state)] == [True, True]


def test_a_tap_on_an_earlier_question_can_be_told_from_one_on_the_present_one():
    step = table([1, 32], 71, specials=["stop", "take7"])
    asked = [NIMMT.asks(dealt(2).state)[0], NIMMT.asks(step.state)[0]]
    asked.append(NIMMT.asks(use(step, use="stop", row=0))[0])
    asked.append(NIMMT.asks(all_pass(step))[0])
    asked.append(NIMMT.asks(use(step, take=1))[0])
    assert [ask.kind for ask in asked] == ["play", "confer", "confer", "take", "play"]
    assert len({ask.id for ask in asked}) == 5
    assert [ask.continues for ask in asked] == [False, False, False, True, False]


def test_a_pass_is_shown_and_whoever_has_nothing_to_use_need_not_tap():
    step = table([31, 32], 71, specials=["insert", "replace"])
    state = use(step, use="insert", card=31, row=1)
    first, second = NIMMT.asks(state)
    assert first.is_idle and first.may_skip and not second.is_idle
    assert [ask.chosen for ask in NIMMT.asks(use(step, **PASS))] == [PASS, None]
    assert NIMMT.view(state, 0).buffalo.is_conferring


def test_no_use_is_offered_that_would_change_nothing():
    step = table([31, 33], 32, specials=["first", "last"])
    assert uses(step, "first") + uses(step, "last") == [
        {"use": "first", "card": 33},
        {"use": "last", "card": 31},
    ]
    step = table([31, 33], 32, FULL, ["take7", "take7", "push"])
    use(step, use="take7", row=2)
    assert [move["row"] for move in uses(step, "take7")] == [0, 1, 3]
    assert {move["row"] for move in uses(step, "push")} == {1, 2, 3}
    step = table([31, 33], 32, specials=["sort", "insert", "insert", "stop"])
    use(step, use="insert", card=31, row=0)
    assert uses(step, "sort")
    use(step, use="insert", card=33, row=0)
    assert uses(step, "sort") == []


def test_placing_begins_once_everybody_has_passed_and_at_once_if_no_card_can_be_used():
    step = table([31, 32], 71, specials=["stop"])
    engine.advance(NIMMT, step, 0, PASS)
    assert step.state.rows == ROWS
    engine.advance(NIMMT, step, 1, PASS)
    assert step.state.rows[1] == [30, 31, 32]
    assert table([31, 32], 71, specials=["push"]).state.rows[1] == [30, 31, 32]


@pytest.mark.parametrize("special", ["insert", "first", "last"])
def test_no_special_card_names_the_buffalos(special):
    step = table([31, 33], 32, specials=[special])
    assert {move["card"] for move in uses(step, special)} <= {31, 33} and uses(step, special)


def test_take_7_lets_a_row_hold_six_until_it_is_taken():
    step = table([15, 31], 16, FULL, ["take7"])
    state = use(step, use="take7", row=0)
    assert state.buffalo["taken"] == [10, 11, 12, 13, 14, 15] and state.row_rule.limit(0) == 5


@pytest.mark.parametrize("row", range(4))
def test_take_7_changes_only_its_own_row(row):
    row_rule = use(table([31, 32], 71, specials=["take7", "stop"]), use="take7", row=row).row_rule
    assert [at for at in range(4) if row_rule.limit(at) == 6] == [row] and len(row_rule.open_rows) == 4
    row_rule.restart(99, row)
    assert row_rule.limit(row) == 5


def test_stop_closes_a_row_until_it_is_lifted_after_a_later_reveal():
    step = table([31, 1], 71, specials=["stop"])
    use(step, use="stop", row=1)
    assert NIMMT.asks(step.state)[0].moves == [{"take": 0}, {"take": 2}, {"take": 3}]
    assert use(step, 1, take=0).rows == [[1, 31], [30], [50], [70, 71]]
    for seat in (0, 1):
        use(step, seat, play=100 + seat)
    assert use(step, use="lift", row=1).row_rule.open_rows == [0, 1, 2, 3]


def test_stop_keeps_insert_push_and_the_buffalo_away():
    step = table([32, 33], 1, [[10], [31, 34], [50, 51], [70]], ["stop", "insert", "push"])
    use(step, use="stop", row=1)
    assert all(move["row"] != 1 for move in uses(step, "insert") + uses(step, "push"))
    assert {move["card"] for move in uses(step, "push")} == {50, 51}
    assert all_pass(step).buffalo["taken"] == [70]


def test_replace_keeps_the_first_cards_place_in_the_order():
    step = table([31, 80], 81, specials=["replace", "stop"])
    state = use(step, use="replace", card=100)
    assert (state.unplaced, state.hands[0]) == ([[100, 0], [80, 1], [81, BUFFALO]], [31])


def test_replace_takes_back_ones_own_card():
    step = table([31, 80], 1, specials=["replace", "stop"])
    state = use(step, 1, use="replace", card=101)
    assert (state.unplaced, state.hands) == ([[1, BUFFALO], [31, 0], [101, 1]], [[100], [80]])
    assert told(step, "special") == [{"seat": 1, "move": {"use": "replace", "card": 101}}]


def test_a_fifth_card_does_not_overfill_a_row():
    step = table([5, 31], 71, [FULL[0][:4], *FULL[1:]], ["insert", "stop"])
    state = use(step, use="insert", card=5, row=0)
    assert (state.rows[0], state.scores, state.just_placed) == ([5, 10, 11, 12, 13], [0, 0], [5])


def test_insert_puts_a_card_where_its_number_belongs():
    state = use(table([5, 31], 71, specials=["insert"]), use="insert", card=5, row=2)
    assert (state.rows[2], state.scores) == ([5, 50], [0, 0])


def test_push_moves_a_card_between_rows_but_not_a_rows_only_one():
    step = table([51, 52], 71, [[10, 35], [30, 40], [50], [70]], ["push"])
    with pytest.raises(IllegalMove):
        use(step, use="push", card=50, row=0)
    assert use(step, use="push", card=35, row=1).rows[:2] == [[10], [30, 35, 40]]


@pytest.mark.parametrize(("special", "card"), [("insert", 5), ("push", 8)])
def test_an_overfilled_row_costs_the_team_all_but_its_last_card(special, card):
    step = table([5, 31], 71, [*FULL[:3], [8, 70]], [special, "stop"])
    state = use(step, use=special, card=card, row=0)
    assert (state.rows[0], state.taken[0]) == ([14], [card, 10, 11, 12, 13])
    assert [(each["row"], each["cards"]) for each in told(step, "overfilled")] == [(0, state.taken[0])]


@pytest.mark.parametrize(
    ("special", "card", "order"), [("first", 33, [33, 31, 32]), ("last", 31, [32, 33, 31])]
)
def test_first_and_last_change_the_order(special, card, order):
    state = use(table([31, 33], 32, specials=[special, "stop"]), use=special, card=card)
    assert [each for each, _ in state.unplaced] == order


def test_sort_orders_all_the_cards_the_buffalos_too():
    step = table([15, 31], 16, FULL, ["sort"])
    [ask] = NIMMT.asks(use(step, 1, use="sort"))
    assert ask.seat == 1 and ask.continues
    use(step, 1, next=16)
    state = use(step, 1, next=31)
    assert told(step, "sorted") == [{"seat": 1, "cards": [16, 31, 15]}]
    assert state.buffalo["taken"] == FULL[0] and state.unplaced == [[15, 0]]


def test_nobody_sees_his_pile_or_the_cards_face_down():
    one, other = dealt(6).state, dealt(6).state
    other.buffalo["pile"].reverse()
    other.buffalo["specials"][2:] = other.buffalo["specials"][:1:-1]
    assert NIMMT.view(one, 0) == NIMMT.view(other, 0)


@pytest.mark.parametrize("level", engine.LEVELS)
def test_a_computer_partner_leaves_the_special_cards_alone_and_avoids_a_full_row(level):
    step = table([15, 31], 71, FULL, ["insert"])
    assert NIMMT.choose(NIMMT.view(step.state, 0), NIMMT.asks(step.state)[0], level, Random(0), 1) == PASS
    state = dealt(1).state
    state.rows, state.hands = [[1, 2, 3, 4, 55], [57], [80], [90]], [[56, 58]]
    assert NIMMT.choose(NIMMT.view(state, 0), NIMMT.asks(state)[0], level, Random(0), 1) == {"play": 58}


@pytest.mark.parametrize("players", range(1, 7))
def test_random_games_keep_every_card_through_json_and_replay(players):
    for seed in range(6):
        log, at_first = [], None
        for step in random_game(NIMMT, players, OPTIONS, seed):
            state, his = step.state, step.state.buffalo
            piles = [*state.hands, *state.rows, *state.taken, his["pile"], his["taken"]]
            cards = sorted(
                [*(card for pile in piles for card in pile), *(card for card, _ in state.unplaced)]
            )
            at_first = at_first or cards
            assert cards == at_first and len(set(cards)) == 14 + 10 * players
            assert all(0 < len(row) <= state.row_rule.limit(at) for at, row in enumerate(state.rows))
            assert all(row == sorted(row) for row in state.rows) and through_json(NIMMT, state) == state
            log += step.entries
        assert state.over and replayed(NIMMT, players, OPTIONS, log) == state


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"specials": ["stop"]}, "gets 2 special cards"),
        ({"specials": ["stop", ["x"]]}, "two each"),
        ({"buffalo": [1]}, "10 cards"),
        ({"hands": 3}, "one hand for each of the 2"),
        ({"hands": []}, "one hand for each of the 2"),
        ({"specials": 2}, "gets 2 special cards"),
        ({"cow": 1}, "a deal against the buffalo has"),
    ],
)
def test_a_records_bad_deal_is_named(change, why):
    deal = dealt(2).entries[0]["deal"] | change
    text = {"format": 1, "game": "nimmt", "options": OPTIONS, "players": ["A", "B"], "log": [{"deal": deal}]}
    with pytest.raises(records.BadInput, match=why):
        list(records.replay(records.read(json.dumps(text), {"nimmt": NIMMT})))


def test_a_records_deal_has_no_special_card_three_times():
    deal = dealt(3).entries[0]["deal"] | {"specials": ["stop", "stop", "stop", "sort"]}
    with pytest.raises(records.BadInput, match="two each"):
        replayed(NIMMT, 3, OPTIONS, [{"deal": deal}])


def test_a_records_deal_is_an_object():
    with pytest.raises(records.BadInput, match="a deal against the buffalo has"):
        replayed(NIMMT, 3, OPTIONS, [{"deal": [1]}])
