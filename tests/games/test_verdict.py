"""The verdict on a game: who is placed where, and what each has at stake."""

import json

import pytest

from games.engine import Outcome
from games.results import EXITS, is_cut_short, is_forfeit
from games.verdict import Placing, Sitting, Turns, verdict

ALL_PLAYED, NONE_PLAYED = Turns(9, 0), Turns(9, 9)
FORFEITS = ["left", "absent", "ended", "kicker"]


def person(seat, turns=ALL_PLAYED, **how):
    return Sitting(seat, turns=turns, **how)


def as_stored(word):
    """Equal to the word in the source, but another object."""
    return json.loads(json.dumps(word))


def judged(*sittings, ending="played", places=None, teams=None):
    """(place, exit, stake) of each. Unless `places` says otherwise, a lower seat leads on the board."""
    places = places or [1, 2, 3, 4, 5]
    loaded = [each._replace(exit=as_stored(each.exit)) for each in sittings]
    placings = verdict(Outcome(places, [0] * len(places), [], teams), loaded, as_stored(ending)).placings
    return [(each.place, each.exit, each.stake) for each in placings]


def test_a_game_that_all_played_is_placed_by_the_board():
    board = Outcome([3, 1, 1], [30, 7, 7], [])
    assert verdict(board, [person(0), person(1), Sitting(2)], "played") == (
        "played",
        [
            Placing(seat=0, since=0, exit=None, stake="full", team=0, place=3, score=30),
            Placing(seat=1, since=0, exit=None, stake="full", team=1, place=1, score=7),
            Placing(seat=2, since=0, exit=None, stake="full", team=2, place=1, score=7),
        ],
    )


@pytest.mark.parametrize(("had", "allowed"), [(0, 0), (2, 0), (3, 1), (8, 2), (9, 3), (10, 3), (300, 100)])
def test_a_third_of_the_turns_may_be_missed_and_no_more(had, allowed):
    assert not Turns(had, allowed).are_too_few
    assert Turns(had, allowed + 1).are_too_few


def test_leaving_absence_ending_and_kicking_are_the_forfeits():
    assert [exit for exit in (None, *EXITS) if is_forfeit(exit)] == FORFEITS


def test_only_a_cut_or_abandoned_game_is_cut_short():
    assert list(map(is_cut_short, ["played", "agreed", "cut", "abandoned"])) == [False, False, True, True]


@pytest.mark.parametrize("exit", FORFEITS)
@pytest.mark.parametrize("turns", [ALL_PLAYED, NONE_PLAYED, Turns(0, 0)])
@pytest.mark.parametrize(("ending", "others"), [("played", "full"), ("cut", "spared")])
def test_a_leader_who_forfeits_is_last_however_the_game_ends(exit, turns, ending, others):
    assert judged(person(0, turns, exit=exit), person(1), person(2), ending=ending) == [
        (3, exit, "forfeit"),
        (1, None, others),
        (2, None, others),
    ]


def test_those_who_stayed_come_first_then_the_kicked_the_excused_and_all_forfeits_together():
    assert judged(
        person(0, exit="left"),
        person(1, exit="kicker"),
        person(2, NONE_PLAYED, exit="kicked"),
        person(3, exit="kicked"),
        person(4),
    ) == [
        (4, "left", "forfeit"),
        (4, "kicker", "forfeit"),
        (3, "excused", "none"),
        (2, "kicked", "spared"),
        (1, None, "full"),
    ]


def test_the_kicked_share_a_place_whatever_a_computer_made_of_their_seats():
    assert judged(person(0, exit="kicked"), person(1, exit="kicked"), person(2, exit="kicker")) == [
        (1, "kicked", "spared"),
        (1, "kicked", "spared"),
        (3, "kicker", "forfeit"),
    ]


def test_where_everybody_forfeits_everybody_is_last():
    placed = judged(person(0, exit="left"), person(1, exit="ended"), person(2, NONE_PLAYED))
    assert placed == [(3, "left", "forfeit"), (3, "ended", "forfeit"), (3, "absent", "forfeit")]


@pytest.mark.parametrize(
    ("ending", "other"), [("played", "full"), ("agreed", "full"), ("abandoned", "spared")]
)
def test_missing_over_a_third_is_a_forfeit_beside_somebody_who_attended(ending, other):
    assert judged(person(0, Turns(9, 4)), person(1, Turns(9, 3)), ending=ending) == [
        (2, "absent", "forfeit"),
        (1, None, other),
    ]


@pytest.mark.parametrize("ending", ["played", "agreed"])
def test_a_game_that_ran_its_course_with_everybody_absent_has_no_winner(ending):
    absent = person(0, NONE_PLAYED), person(1, NONE_PLAYED)
    assert judged(*absent, ending=ending) == [(2, "absent", "forfeit")] * 2


def test_somebody_absent_neither_wins_nor_loses_when_another_ends_the_game():
    assert judged(person(0, NONE_PLAYED), person(1, exit="ended"), person(2), ending="cut") == [
        (2, "excused", "none"),
        (3, "ended", "forfeit"),
        (1, None, "spared"),
    ]


def test_the_excused_do_not_win_even_with_nobody_ahead_of_them():
    assert judged(person(0, NONE_PLAYED), person(1, exit="ended"), ending="cut") == [
        (2, "excused", "none"),
        (2, "ended", "forfeit"),
    ]


def test_an_abandoned_game_excuses_the_absent_if_only_leavers_and_computers_attended():
    assert judged(person(0, NONE_PLAYED), person(1, exit="left"), Sitting(2), ending="abandoned") == [
        (2, "excused", "none"),
        (3, "left", "forfeit"),
        (1, None, "spared"),
    ]


def test_finishing_early_costs_only_those_who_agreed():
    assert judged(
        person(0, NONE_PLAYED, is_overruled=True),
        person(1),
        person(2, is_overruled=True),
        ending="agreed",
    ) == [(3, "excused", "none"), (1, None, "full"), (2, None, "spared")]


def test_somebody_seated_at_the_last_moment_has_not_played():
    late = person(0, Turns(0, 0), since=40, has_moved=False)
    assert judged(late, person(1), person(2)) == [
        (3, "prevented", "none"),
        (1, None, "full"),
        (2, None, "full"),
    ]


@pytest.mark.parametrize(
    ("turns", "how", "exit"),
    [
        (Turns(0, 0), {"exit": "kicked", "has_moved": False}, "prevented"),
        (Turns(0, 0), {"has_moved": False}, "prevented"),
        (Turns(9, 1, 1), {"is_unaware": True}, "prevented"),
        (Turns(9, 0, 0), {"is_unaware": True}, None),
        (Turns(9, 4, 4), {}, "prevented"),
        (Turns(9, 3, 3), {}, None),
        (Turns(9, 6, 3), {}, "absent"),
    ],
)
def test_whoever_had_no_chance_to_play_neither_wins_nor_loses_and_is_nobodys_opponent(turns, how, exit):
    exits = [each for _, each, _ in judged(person(0, turns, **how), person(1))]
    assert exits == [exit, "unopposed" if exit == "prevented" else None]


@pytest.mark.parametrize("exit", [None, "kicked", "left", "ended", "kicker"])
def test_whoever_never_moved_has_no_stake_and_the_others_are_placed_without_them(exit):
    no_show = person(0, NONE_PLAYED, exit=exit, has_moved=False)
    assert judged(no_show, person(1), person(2)) == [
        (3, "unplayed", "none"),
        (1, None, "full"),
        (2, None, "full"),
    ]


def test_a_latecomer_and_the_leaver_whose_seat_they_took_are_each_placed():
    sittings = [person(0), person(1, since=40), person(1, exit="left")]
    assert verdict(Outcome([2, 1], [20, 5], []), sittings, "played").placings == [
        Placing(seat=0, since=0, exit=None, stake="full", team=0, place=1, score=20),
        Placing(seat=1, since=40, exit=None, stake="spared", team=1, place=2, score=5),
        Placing(seat=1, since=0, exit="left", stake="forfeit", team=1, place=3, score=5),
    ]


def test_a_latecomer_is_spared_only_if_they_play_on():
    assert judged(person(0, since=40, exit="left"), person(1, since=40), person(2)) == [
        (3, "left", "forfeit"),
        (1, None, "spared"),
        (2, None, "full"),
    ]


def test_a_leavers_partner_is_spared_and_the_other_team_is_not():
    seated = person(0, exit="left"), person(1), person(2), person(3)
    assert judged(*seated, places=[3, 1, 3, 1], teams=[0, 1, 0, 1]) == [
        (4, "left", "forfeit"),
        (1, None, "full"),
        (3, None, "spared"),
        (1, None, "full"),
    ]


@pytest.mark.parametrize(("exit", "stake"), [("kicked", "spared"), ("excused", "none")])
def test_a_record_without_counts_of_turns_keeps_the_exits_of_its_log(exit, stake):
    assert judged(Sitting(0, exit=exit), Sitting(1)) == [(2, exit, stake), (1, None, "full")]


def test_in_a_record_too_the_excused_do_not_win():
    assert judged(Sitting(0, exit="excused"), Sitting(1, exit="ended"), ending="cut") == [
        (2, "excused", "none"),
        (2, "ended", "forfeit"),
    ]


@pytest.mark.parametrize(
    ("place", "stake", "won_lost_played"),
    [
        (1, "full", (True, False, True)),
        (2, "full", (False, True, True)),
        (1, "spared", (True, False, True)),
        (2, "spared", (False, False, True)),
        (2, "forfeit", (False, True, False)),
        (2, "none", (False, False, False)),
    ],
)
def test_only_first_place_wins_only_ones_own_doing_loses_and_only_play_earns(place, stake, won_lost_played):
    placing = Placing(0, 0, None, stake, 0, place, 0)
    assert (placing.has_won, placing.has_lost, placing.has_played) == won_lost_played
