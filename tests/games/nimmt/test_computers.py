import io
import json
import subprocess
from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.cli.advise import advise
from games import engine, records
from games.chance import RandomChance
from games.nimmt import computer
from games.nimmt.game import NIMMT
from games.nimmt.positions import Memory, read_position
from games.nimmt.review import mistakes
from games.nimmt.search.lanes import Lanes, shuffled
from games.nimmt.search.opponents import Opponents
from games.nimmt.search.playouts import round_costs
from games.nimmt.state import VARIANTS
from games.reading import BadInput
from tests.cogs.cli.test_replay import damaged
from tests.support.playing import random_game
from tests.support.processes import BOT

ROWS = [[20, 22, 30, 33, 44], [50], [70, 71], [90, 99]]
POSITION = {
    "seat": 1,
    "scores": [0, 0, 0],
    "hand": [45, 51],
    "rows": ROWS,
    "seen": [c for row in ROWS for c in row],
}
CHOOSING = POSITION | {"hand": [101, 102], "revealed": [80, 2, 100]}

SEARCHED = [name for name, variant in VARIANTS.items() if not (variant.is_fan_card or variant.has_buffalo)]


def picking_states(players, variant, seed):
    states = (step.state for step in random_game(NIMMT, players, {"variant": variant, "rounds": 1}, seed))
    return [state for state in states if not (state.pool or state.unplaced or state.over or any(state.picks))]


@given(st.integers(2, 10), st.sampled_from(SEARCHED), st.integers(0, 10**6), st.integers(0, 9))
def test_the_fast_lanes_agree_with_the_plain_engine(players, variant, seed, turn):
    state, lanes = picking_states(players, variant, seed)[turn], 5
    rng = np.random.default_rng(seed)
    plays = np.stack([shuffled(hand, len(hand), lanes, rng) for hand in state.hands], axis=1)
    fast = Lanes.of([state.rows], state.variant.both_ends).repeated(lanes)
    taken = fast.play_out(plays)
    for lane in range(lanes):
        step = engine.Step(engine.clone(state), RandomChance(Random(0)))
        for picks in plays[:, :, lane].tolist():
            for seat, card in enumerate(picks):
                engine.advance(NIMMT, step, seat, {"play": card})
            while step.state.unplaced:
                engine.advance(
                    NIMMT, step, step.state.unplaced[0][1], {"take": step.state.row_rule.cheapest_row()}
                )
        assert (taken[:, lane] + np.array(state.scores)).tolist() == step.state.scores
        assert repr(fast.only([lane])) == repr(Lanes.of([step.state.rows], state.variant.both_ends))


def test_play_outs_try_each_card_first_and_the_other_one_after_it():
    view = read_position(
        json.dumps(POSITION | {"scores": [0, 0], "seen": [*range(1, 45), *range(46, 51), *range(52, 103)]})
    )
    # The other holds 103 and 104. The 45 takes the full row whenever it is played, and the 51 takes nothing.
    assert round_costs(view, 20, np.random.default_rng(0)).tolist() == [[21, 21], [0, 0]]


@pytest.mark.parametrize("level", engine.LEVELS)
@pytest.mark.parametrize("effort", [0, 0.1])
@pytest.mark.parametrize(
    ("players", "variant"), [(2, "tactics"), (10, "classic"), (3, "logic+professional"), (2, "logic")]
)
def test_every_level_answers_every_ask_legally_at_any_effort(level, effort, players, variant):
    for step in random_game(NIMMT, players, {"variant": variant, "rounds": 1}, 3):
        for ask in [ask for ask in NIMMT.asks(step.state) if ask.awaited][:1]:
            assert NIMMT.choose(NIMMT.view(step.state, ask.seat), ask, level, Random(0), effort) in ask.moves


@pytest.mark.parametrize("level", engine.LEVELS)
def test_a_computer_decides_the_same_whatever_the_others_hold(level):
    for state in picking_states(4, "classic", 5)[:9:2]:
        other = engine.clone(state)
        other.hands[1:] = [
            Random(seat).sample(NIMMT.view(state, 0).unseen, len(state.hands[0])) for seat in range(3)
        ]
        other.picks[1] = other.hands[1][0]
        assert (
            len({str(computer.choose(NIMMT.view(each, 0), level, Random(1), 0.3)) for each in (state, other)})
            == 1
        )


@pytest.mark.parametrize("level", engine.LEVELS)
def test_no_level_walks_into_a_full_row_or_takes_a_dear_one(level):
    for seed in range(5):
        assert computer.choose(read_position(json.dumps(POSITION)), level, Random(seed), 1) == {"play": 51}
        assert computer.choose(read_position(json.dumps(CHOOSING)), level, Random(seed), 1)["take"] in (1, 2)


@pytest.mark.parametrize("variant", ["classic", "professional"])
def test_the_shipped_networks_outplay_the_rule_of_thumb(variant):
    totals = np.zeros(3)
    for seed in range(40):
        step, rng = (
            engine.start(NIMMT, 3, {"variant": variant, "rounds": 1}, RandomChance(Random(seed))),
            Random(seed),
        )
        while asks := NIMMT.asks(step.state):
            for ask in asks:
                level = "normal" if ask.seat else "expert"
                engine.advance(
                    NIMMT, step, ask.seat, computer.choose(NIMMT.view(step.state, ask.seat), level, rng, 0)
                )
        totals += step.state.scores
    assert totals[0] < 0.9 * totals[1:].mean()


def test_advise_answers_each_line_as_it_comes_and_goes_on_after_a_bad_one():
    with subprocess.Popen(
        [*BOT, "advise"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        answers = []
        for line in (json.dumps(POSITION), "nonsense", "x" * 200_000, json.dumps(CHOOSING)):
            print(line, file=process.stdin, flush=True)
            answers.append(json.loads(process.stdout.readline()))
    assert [list(answer) for answer in answers] == [["play"], ["error"], ["error"], ["take"]]
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"seat": 3}, "from 0 to 2"),
        ({"scores": [0]}, "2 to 10"),
        ({"hand": []}, "1 to 10 cards"),
        ({"hand": [45, 45]}, "stands twice"),
        ({"hand": [50]}, "shown already"),
        ({"hand": [True]}, "not true"),
        ({"rows": [[2, 1], [3], [4], [5]]}, "must ascend"),
        ({"rows": [[1], [1], [4], [5]]}, "stands twice"),
        ({"seen": [*range(1, 45), *range(52, 105)], "scores": [0] * 5}, "too few cards"),
        ({"revealed": [2, 3, 100]}, "no row to choose"),
        ({"reveald": []}, "unknown key"),
    ],
)
def test_a_bad_position_says_what_is_wrong(changes, reason):
    answers = io.StringIO()
    advise(io.BytesIO(json.dumps(POSITION | changes).encode()), answers, "easy")
    assert reason in json.loads(answers.getvalue())["error"]


@settings(max_examples=300)
@given(st.sampled_from([POSITION, CHOOSING]), st.sampled_from(engine.LEVELS), st.data())
def test_a_damaged_position_is_refused_or_answered_legally(position, level, data):
    with suppress(BadInput):
        view = read_position(json.dumps(damaged(position, data)))
        move = computer.choose(view, level, Random(0), 0.05)
        assert move["take"] in range(4) if view.unplaced else move["play"] in view.hand


def blunder(other_hand):
    """Seat 0 plays 44 and then walks into the row that it has just filled."""
    deal = {"rows": [20, 50, 70, 90], "hands": [[22, 33, 44, 45, 51, 52, 71, 72, 91, 92], other_hand]}
    picks = [(22, 30), (44, 34), (45, other_hand[-1])]
    moves = [{"seat": seat, "play": card} for turn in picks for seat, card in enumerate(turn)]
    return records.Record(NIMMT, NIMMT.options({}, 2), ["A", "B"], [{"deal": deal}, *moves])


def test_a_review_finds_the_blunder_on_what_the_player_could_know():
    lessons = mistakes(blunder([30, 34, *range(1, 8), 100]), 0)
    assert (lessons[0].view.turn, lessons[0].comparison[0].choice) == (3, 45)
    assert lessons[0].gap(45) > 5
    assert mistakes(blunder([30, 34, *range(73, 80), 60]), 0) == lessons


async def test_review_is_private_for_players_and_only_after_the_game(world):
    table = await world.start(world.ann, world.bob, rounds=3)
    review = f"hn:review:{world.live().table.id}"
    assert "Review" not in table.labels + world.hand(world.ann).labels
    assert "those who played" in (await world.forge(world.ann, table, review)).text
    final = await world.finish(world.ann, world.bob)
    await world.restart()
    assert "those who played" in (await world.tap(world.cy, final, "Review")).text
    page = await world.tap(world.ann, final, "Review")
    assert page.ephemeral and page.picture
    assert all(part in page.text for part in ("1 of 3", "Your hand", "The expert", "saves"))
    assert "2 of 3" in (await world.tap(world.ann, page, "Next")).text


def positions_of(level, seed):
    """Seat 0's views through a round in which everybody plays at this level, or at random."""
    step, rng = engine.start(NIMMT, 5, {"rounds": 1}, RandomChance(Random(seed))), Random(seed)
    while asks := NIMMT.asks(step.state):
        for ask in asks:
            view = NIMMT.view(step.state, ask.seat)
            if (ask.seat, ask.kind) == (0, "play"):
                yield view
            move = rng.choice(ask.moves) if level == "random" else computer.choose(view, level, rng, 0)
            engine.advance(NIMMT, step, ask.seat, move)


def test_the_expert_tells_a_careless_table_from_a_careful_one_by_its_picks():
    def belief(level):
        return np.mean([Opponents([*positions_of(level, seed)][-1]).careless for seed in range(6)])

    assert belief("expert") < 0.3
    assert belief("random") > 0.7


def late_in_a_round(level, seed, variant="classic"):
    """The state with two cards left in each hand."""
    step = engine.start(NIMMT, 5, {"rounds": 1, "variant": variant}, RandomChance(Random(seed)))
    while step.state.pool or step.state.unplaced or len(step.state.hands[0]) > 2:
        for ask in NIMMT.asks(step.state):
            move = computer.choose(NIMMT.view(step.state, ask.seat), level, Random(seed), 0)
            engine.advance(NIMMT, step, ask.seat, move)
    return step.state


def test_the_expert_reads_what_careful_players_hold_off_their_picks():
    ratios = []
    for seed in range(10):
        state = late_in_a_round("expert", seed)
        view = NIMMT.view(state, 0)
        for held, hand in zip(Opponents(view).held, state.hands[1:], strict=True):
            ratios += (held[hand] * len(view.unseen) / len(hand)).tolist()
    assert np.exp(np.log(ratios).mean()) > 1.2


@pytest.mark.parametrize("variant", SEARCHED)
def test_imagined_picks_are_distinct_cards_that_the_others_may_hold(variant):
    state = late_in_a_round("normal", 1, variant)
    view = NIMMT.view(state, 2)
    opponents = Opponents(view)
    picks = opponents.picks(300, np.random.default_rng(0))
    assert all(len(set(turn)) == 4 and set(turn) <= set(view.unseen) for turn in picks.T.tolist())
    if view.open_hands:
        assert [set(cards) for cards in picks.tolist()] == [set(state.hands[seat]) for seat in (0, 1, 3, 4)]


def test_advise_reads_past_picks_off_consecutive_positions_and_forgets_them_for_a_new_game():
    memory = Memory()
    for view in positions_of("random", 1):
        recalled = memory.recall(view._replace(past_turns=()))
        assert [(t.rows, t.picks[0], set(t.picks)) for t in recalled.past] == [
            (t.rows, t.picks[0], set(t.picks)) for t in view.past
        ]
    assert len(recalled.past) == 9
    assert memory.recall(next(positions_of("random", 2))).past == ()


def test_a_review_leaves_out_the_picks_that_somebody_else_made():
    record = blunder([30, 34, *range(1, 8), 100])
    record.log[5]["by"] = "timeout"
    assert 45 not in [lesson.comparison[0].choice for lesson in mistakes(record, 0)]
