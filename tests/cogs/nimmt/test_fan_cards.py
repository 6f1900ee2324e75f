import re

import pytest

from games.nimmt.game import NIMMT
from tests.support import tournaments
from tests.support.playing import replayed

ROWS = [[12, 14], [37, 39, 40, 41, 44], [55], [83, 90]]


async def set_position(world, variant, marks, hand):
    await world.start(world.ann, world.bob, variant=variant, rounds=1)
    await world.arrange(world.ann, world.bob, rows=ROWS, marks=marks, hands=[hand, [56, 57, 58]], turn=8)
    return world.hand(world.ann), world.hand(world.bob)


def warned(hand):
    return [label.split()[0] for label in hand.labels if "💥" in label or "would take" in label]


@pytest.mark.parametrize("variant", ["even-odd", "mountain", "cow", "flip"])
@pytest.mark.parametrize(("language", "end"), [("en-US", "Final standings"), ("de", "Endstand")])
async def test_a_fan_card_is_played_to_the_end_and_offers_no_review(world, variant, language, end):
    await world.services.store.settings.change_server(world.guild.id, language=language)
    await world.start(world.ann, computers=3, level="easy", variant=variant, rounds=1)
    final = await world.finish(world.ann)
    assert end in final.text
    assert final.ids("rematch") and not final.ids("review")
    assert replayed(NIMMT, 4, {"variant": variant, "rounds": 1}, world.log()).over


async def test_even_odd_warns_of_a_card_that_the_marker_turns_away_and_says_why(world):
    ann, bob = await set_position(world, "even-odd", [0], [15, 16, 91])
    assert warned(ann) == ["15"]
    assert "Row 1 takes only even cards" in ann.text
    assert "Row 1: 12, 14; bullheads: 2. It takes only even cards." in ann.alt
    await world.tap(world.ann, ann, 15)
    await world.tap(world.bob, bob, 56)
    assert "Your 15 fits no row" in ann.text
    await world.tap(world.ann, ann, "Row 1")
    assert (
        "fits no row, takes row 1: **+2** 🐮 (12, 14) · row 1 was for even cards only"
        in await world.story(world.bob)
    )
    assert "Row 1 takes only odd cards" in world.table().text


async def test_the_mountain_takes_a_low_card_and_its_rules_are_one_tap_away(world):
    await world.services.store.settings.change_player(world.ann.id, pictures=False)
    ann, bob = await set_position(world, "mountain", [0], [3, 45, 89])
    assert warned(ann) == ["45"]
    assert "`83` `90` · 4 🐮 · ⛰️ downwards" in ann.text
    await world.tap(world.ann, ann, 3)
    await world.tap(world.bob, bob, 56)
    assert "`3` Ann → row 4 · row 4 ran downwards" in bob.text
    assert "The row with the mountain runs downwards" in (await world.tap(world.bob, bob, "Rules")).text


async def test_a_card_that_would_send_the_cow_into_a_full_row_is_red(world):
    ann, bob = await set_position(world, "cow", [0], [20, 60, 91])
    assert warned(ann) == ["20"]
    await world.tap(world.ann, ann, 20)
    await world.tap(world.bob, bob, 56)
    assert "full row 2, so **Ann** takes all but its last card: **+6**" in bob.text
    assert "Ann has 6, and played 20 for 6." in bob.alt


async def test_the_button_of_the_cows_row_counts_what_her_jump_would_cost(world):
    ann, bob = await set_position(world, "cow", [0], [3, 60, 91])
    await world.tap(world.ann, ann, 3)
    await world.tap(world.bob, bob, 56)
    assert ann.choices == ["Row 1 · 8 🐮", "Row 2 · 11 🐮", "Row 3 · 7 🐮", "Row 4 · 4 🐮"]


async def test_a_flip_is_chosen_on_its_own_page_survives_a_restart_and_is_then_spent(world):
    ann, bob = await set_position(world, "flip", [], [9, 33, 64])
    assert warned(ann) == ["9"]
    await world.tap(world.ann, ann, 33)
    await world.tap(world.ann, ann, "🔄")
    assert ann.labels == ["9→90", "64→46 💥11", "Back"]
    await world.tap(world.ann, ann, "9→90")
    assert "You picked 9→90" in ann.text
    await world.restart()
    await world.tap(world.bob, bob, 56)
    await world.reopen_hands(world.ann)
    assert "`9→90` Ann → row 3 · flipped, lies as 9" in bob.text
    assert "Flip used this round: Ann" in world.table().text
    assert [len(world.hand(each).ids("step")) for each in (world.ann, world.bob)] == [0, 1]


async def test_a_private_game_gives_a_hint_without_a_classic_reason(world):
    hand = await world.slash(world.ann, "nimmt", private=True, variant="mountain", computers=2)
    await world.tap(world.ann, hand, "Hint")
    assert re.search(r"choice: \*\*\d+\*\*\.$", hand.text, re.MULTILINE)


async def test_the_host_chooses_a_fan_card_in_the_lobby(world):
    lobby = await world.slash(world.ann, "nimmt", computers=1)
    panel = await world.tap(world.ann, lobby, "Options")
    assert not any("Cow" in each["label"] for each in panel.options)
    await world.tap(world.ann, await world.tap(world.ann, panel, "More"), "Jumping Cow")
    await world.tap(world.ann, lobby, "Start")
    assert "The cow fills a place in row 1" in world.table().text


async def test_a_tournament_plays_with_a_fan_card(world):
    people = [world.ann, world.bob]
    message = await tournaments.sign_up(world, [], length=1)
    panel = await world.tap(world.mod, message, "Options")
    await world.tap(world.mod, await world.tap(world.mod, panel, "More"), "Mountain Climbing")
    for player in people:
        await world.tap(player, message, "Join")
    await world.tap(world.mod, message, "Start")
    await world.env.advance_time(3)
    [live] = tournaments.tables(world)
    await tournaments.play(world, live, people)
    assert (live.state.options["variant"], live.state.over) == ("mountain", True)
