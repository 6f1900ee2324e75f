"""The ending after a set number of turns, as players see it."""

import pytest

from cogs.aerger.ui import AergerUI
from cogs.tables.scene import Scene
from cogs.text.catalogue import Words
from games.aerger.game import AERGER, TURNS
from tests.support.aerger_scenes import HOME, B, Scripted, seated

RUNNER = [5, B, B, B]


async def test_the_table_and_the_hands_count_the_turns_and_tell_the_end(world, dice):
    ann, bob = await seated(world, RUNNER, RUNNER, ending="turns", cards="off")
    assert all(f"Turn 1/{TURNS}" in each.text for each in (world.table(), ann, bob))
    await world.arrange(world.ann, world.bob, turns=2 * TURNS - 1)
    ann, bob = world.hand(world.ann), world.hand(world.bob)
    dice(1, 3)
    await world.tap(world.ann, ann, "Roll")
    assert f"Turn {TURNS}/{TURNS}" in bob.text
    await world.tap(world.bob, bob, "Roll")
    assert "**Bob** wins" in world.table().text
    assert "By **2 squares**, level on pawns" in world.table().text and "· 7 squares" in world.table().text


async def test_the_lobby_changes_between_turns_and_the_other_endings(world):
    lobby = await world.slash(world.ann, "aerger", ending="timed")
    page = await world.tap(world.ann, lobby, "Options")
    for label, expected in (
        ("20 turns each", {"ending": "turns", "turns": 20}),
        ("Timed: 30 minutes", {"ending": "timed", "minutes": 30}),
        ("40 turns each", {"ending": "turns", "turns": 40}),
        ("Race: first home wins", {"ending": "race"}),
    ):
        await world.tap(world.ann, page, "More")
        await world.use(
            world.ann, page, next(each["value"] for each in page.options if each["label"] == label)
        )
        options = world.live().table.options
        assert {name: options[name] for name in ("ending", "minutes", "turns") if name in options} == expected
        assert ("turns each" in lobby.text) == ("turns" in expected)


async def test_a_slow_table_is_fitted_into_a_week_with_fewer_turns(world):
    lobby = await world.slash(world.ann, "aerger", ending="turns", timer=24 * 3600)
    await world.tap(world.ann, lobby, "Shorten it")
    assert "turns each" in lobby.text and "⚠️" not in lobby.text
    assert world.live().table.options["turns"] < 20


def test_the_expected_time_grows_with_the_turns_up_to_that_of_a_race():
    def minutes(**options):
        return AergerUI.pace.expected_seconds(AERGER.options(options, 4), 4, 6) / 60

    assert 15 < minutes(ending="turns") < 25
    assert minutes(turns=20) == pytest.approx(2 * minutes(turns=10))
    assert minutes(turns=500) == minutes()


def told(game, language):
    labels = list("ABCD")[: len(game.pawns)]
    view = AERGER.view(game.state, None)
    return AergerUI().narrate(Scene(Words(language), view, game.step.events, labels, labels))[-1]


@pytest.mark.parametrize(("language", "text"), [("en", "The last turn"), ("de", "Der letzte Zug")])
def test_the_end_gives_one_sum_of_squares_for_a_team(language, text):
    game = Scripted(RUNNER, HOME, RUNNER, RUNNER, turns=1, teams="four")
    game.state.turns = 4
    line = told(game.roll(1), language)
    assert line.startswith(text)
    assert [part.split()[-1] for part in line.split(" · ")] == ["13", "6"]


@pytest.mark.parametrize(("language", "text"), [("en", "third tie"), ("de", "dritte Unentschieden")])
def test_the_third_tie_is_told(language, text):
    game = Scripted(RUNNER, RUNNER, turns=5).draws("knobelrunde")
    for _ in range(3):
        game.do(0, {"sign": "rock"}).do(1, {"sign": "rock"})
    assert text in told(game, language)
