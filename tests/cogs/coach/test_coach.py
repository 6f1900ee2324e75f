import re
import threading

import pytest

from cogs.nimmt import reasons
from games.achievements import earned_by
from games.nimmt import computer
from games.nimmt.game import NIMMT
from games.nimmt.search.this_turn import ThisTurn
from games.nimmt.state import View
from tests.cogs.coach.lessons import choices_in
from tests.support.world import play_privately, refused


def test_a_certain_sixth_card_and_a_certain_low_one_are_named_as_such():
    rows = ((12, 14), (37, 39, 40, 41, 44), (55,), (83, 90))
    view = View(0, {"variant": "classic"}, (0, 0), (1, 45), rows, frozenset({*sum(rows, ()), *range(2, 45)}))
    worst = [ThisTurn(view).dangers(card)[0] for card in (45, 1)]
    assert [(each.row, each.chance, each.bullheads) for each in worst] == [(1, 1, 11), (None, 1, 2)]


async def test_a_review_gives_an_accuracy_a_reason_and_a_second_try(world):
    hand = await play_privately(
        world, world.ann, await world.slash(world.ann, "nimmt", private=True, rounds=2)
    )
    review = await world.tap(world.ann, hand, "Review")
    [accuracy] = re.findall(r"Accuracy: \*\*(\d+)%", review.text)
    played, better = choices_in(review)
    await world.tap(world.ann, review, "Try again")
    assert "more than the best" in (await world.tap(world.ann, review, played)).text
    assert "✅" in (await world.tap(world.ann, review, better)).text
    assert f"6 nimmt!: {accuracy}" in (await world.stats(world.ann)).text


@pytest.mark.parametrize("game", ["6 nimmt!", "Nichts als Ärger"])
async def test_a_practice_game_teaches_and_hints_at_every_question(world, game):
    hand = await world.tap(
        world.ann,
        await world.tap(world.ann, await world.slash(world.ann, "help"), "Alone"),
        f"Practise: {game}",
    )
    taught = []
    while moves := hand.ids("move"):
        taught += [line for line in hand.text.splitlines() if "🎓" in line]
        hinted = await world.tap(world.ann, hand, "Hint")
        assert re.search(r"The expert's choice: \*\*.+\*\*\. \S.+\.", hinted.text)
        await world.use(world.ann, hand, world.rng.choice(moves))
    assert "Final standings" in hand.text
    assert len(set(taught)) == len(taught) > 1
    assert world.sql("SELECT * FROM achievements WHERE games OR earned != ''") == []


async def test_a_hint_is_the_experts_and_its_reason_is_worked_out_off_the_event_loop(world, monkeypatch):
    hand = await world.slash(world.ann, "nimmt", private=True, computers=1, level="easy")
    threads, for_card = [], reasons.for_card
    monkeypatch.setattr(
        computer, "choose", lambda view, level, *_: {"play": view.hand[3 if level == "expert" else 0]}
    )
    monkeypatch.setattr(
        reasons, "for_card", lambda *given: threads.append(threading.current_thread()) or for_card(*given)
    )
    card = hand.cards[3]
    assert f"choice: **{card}**. The **{card}** " in (await world.tap(world.ann, hand, "Hint")).text
    assert len(threads) == 1 and threading.current_thread() not in threads


async def test_a_public_table_gives_no_hint(world):
    await world.start(world.ann, computers=1)
    await refused(
        world,
        world.forge(world.ann, world.hand(world.ann), f"hn:hint:{world.live().table.id}"),
        "do not know",
    )


async def test_an_achievement_is_announced_once_and_only_for_ones_own_moves(world):
    texts = []
    for _ in range(2):
        await world.start(world.ann, world.bob, rounds=1)
        await world.arrange(world.ann, world.bob, rows=[[1], [2], [3], [4]], hands=[[5, 6], [7, 8]], turn=9)
        await world.move(world.ann)
        await world.env.advance_time(60)
        texts.append(world.table().text)
    assert ["🏅 Achieved by Ann: **First win**, **Clean round**\n" in f"{text}\n" for text in texts] == [
        True,
        False,
    ]
    assert "2 of 21" in (await world.stats(world.ann)).text
    assert world.sql("SELECT user_id FROM achievements WHERE games") == [(world.ann.id,)]


def test_every_fact_that_an_achievement_names_must_hold():
    assert earned_by({"won": 0, "worst_round": 29}, NIMMT.achievements) == []
    assert earned_by({"won": 1, "worst_round": 30}, NIMMT.achievements) == ["stampede", "comeback"]
    assert earned_by({"tournament_place": 1, "entrants": 5}, {}) == ["champion"]
