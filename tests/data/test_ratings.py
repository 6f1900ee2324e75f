from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from data.ratings import Contender, Skill, rate


def patterns(players):
    """Every way to tie: each place is shared with the one before it, or not."""
    for ties in product((False, True), repeat=players - 1):
        places = [1]
        for at, is_tied in enumerate(ties, start=2):
            places.append(places[-1] if is_tied else at)
        yield places


@pytest.mark.parametrize("skill", [Skill(), Skill(31, 2)], ids=["new", "settled"])
@pytest.mark.parametrize("players", range(2, 11))
def test_among_equals_a_better_place_never_gains_less_and_ties_gain_the_same(players, skill):
    for places in patterns(players):
        rated = rate([Contender(skill, seat, place) for seat, place in enumerate(places)])
        for (better, one), (worse, other) in pairwise(zip(places, rated, strict=True)):
            assert one == other if better == worse else one.is_at_least(other) and one.mu > other.mu, places


def test_two_who_share_the_win_gain_more_than_the_third():
    rated = rate([Contender(Skill(), seat, place) for seat, place in enumerate([1, 1, 3, 4, 5])])
    assert [skill.rating for skill in rated] == [1049, 1049, 1024, 994, 928]


skills = st.builds(Skill, st.floats(5, 45), st.floats(1, 8.4))


@given(st.lists(st.tuples(skills, st.sampled_from(["full", "forfeit", "spared"])), min_size=2, max_size=8))
def test_whatever_the_skills_a_forfeit_gains_nothing_and_the_spared_lose_nothing(people):
    contenders = [
        Contender(skill, at, 9 if stake == "forfeit" else at + 1, stake)
        for at, (skill, stake) in enumerate(people)
    ]
    for (old, stake), new in zip(people, rate(contenders), strict=True):
        if stake == "forfeit":
            assert new.mu < old.mu and new.rating <= old.rating
        elif stake == "spared":
            assert new is None or new.is_at_least(old)


def test_leaving_together_costs_as_much_as_coming_last_alone():
    *_, last = rate([Contender(Skill(), seat, seat + 1) for seat in range(5)])
    _, *leavers = rate(
        [Contender(Skill(), 0, 1), *(Contender(Skill(), seat, 2, "forfeit") for seat in range(1, 5))]
    )
    assert leavers == [last] * 4


def test_somebody_whose_partner_is_a_computer_is_no_underdog():
    pairs = rate([Contender(Skill(), team, team + 1) for team in (0, 1, 0, 1)])
    assert rate([Contender(Skill(), team, team + 1) for team in (0, 1, 0)]) == pairs[:3]


def test_a_game_without_ties_is_rated_exactly_as_openskill_does():
    model, skills, places = PlackettLuce(), [Skill(31, 2), Skill(), Skill(19, 5), Skill(26, 7)], [3, 1, 4, 2]
    expected = model.rate([[model.rating(*skill)] for skill in skills], ranks=places)
    rated = rate([Contender(skills[team], team, place) for team, place in enumerate(places)])
    assert rated == [(player.mu, player.sigma) for [player] in expected]
