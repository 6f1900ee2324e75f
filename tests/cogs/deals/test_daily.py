import re

import pytest

from cogs.core.runtime import work
from cogs.deals import deal
from cogs.deals.daily import DailyDeal
from cogs.tables.flow import chance
from games.nimmt.game import NIMMT
from tests.support.world import play_privately, refused


def lowest(moves):
    return moves[0]


async def test_the_same_picks_get_the_same_answers_whatever_the_load_and_across_restarts(world, monkeypatch):
    ann = await play_privately(world, world.ann, await world.slash(world.ann, "daily"), lowest)
    world.be_busy(monkeypatch)
    bob = await world.slash(world.bob, "daily")
    assert "Hint" not in bob.labels
    await refused(
        world, world.forge(world.bob, bob, bob.ids("story")[0].replace("story", "hint")), "do not know"
    )
    await world.use(world.bob, bob, bob.ids("move")[0])
    await world.restart()
    world.be_busy(monkeypatch, False)
    await play_privately(world, world.bob, await world.slash(world.bob, "daily"), lowest)
    scores = world.sql("SELECT group_concat(score) FROM results GROUP BY table_id")
    assert scores[0] == scores[1]
    assert re.search(r"the expert: \d+ 🐮\nAccuracy \d+% · 🔥 streak 1", ann.text)


@pytest.mark.parametrize(("cards", "stakes"), [(2, []), (8, [("forfeit",)])])
async def test_an_abandoned_deal_is_lost_after_its_first_turns_and_is_on_no_board(world, cards, stakes):
    hand = await world.slash(world.ann, "daily")
    for _ in range(cards):
        await world.use(world.ann, hand, hand.ids("move")[-1])
    await world.env.advance_time(25 * 3600)
    assert world.sql("SELECT * FROM tables") == world.sql("SELECT * FROM dailies") == []
    assert world.sql("SELECT stake FROM results WHERE user_id = ?", world.ann.id) == stakes
    assert (await world.slash(world.ann, "daily")).ids("move")


async def test_whoever_plays_the_experts_moves_takes_what_it_is_said_to(world):
    hand = await world.slash(world.ann, "daily")
    [live] = world.tables.all()

    def as_the_expert(moves):
        ask = live.asks[0]
        [value] = NIMMT.choose(
            NIMMT.view(live.state, 0), ask, "expert", chance.for_answer(live.table, ask), 1
        ).values()
        return next(move for move in moves if move.endswith(f"={value}"))

    await play_privately(world, world.ann, hand, as_the_expert)
    assert world.sql("SELECT score = par FROM dailies") == [(1,)]


async def test_the_first_attempt_counts_and_a_share_puts_it_on_the_servers_board(world):
    first = world.answer(await world.ann.user.slash("daily"))
    cards = first.cards
    await play_privately(world, world.ann.user, first)
    await play_privately(world, world.bob, await world.slash(world.bob, "daily"))
    assert "Ann" not in (await world.tap(world.bob, world.hand(world.bob), "Today's board")).text
    again = await world.slash(world.ann, "daily")
    assert again.cards == []
    shared = await world.tap(world.ann, again, "Share")
    assert (shared.ephemeral, shared.picture, "Shared by Ann" in shared.text) == (False, None, True)
    assert {"Ann", "Bob"} <= set(
        re.findall(r"\w+", (await world.tap(world.ann, again, "Today's board")).text)
    )
    await world.env.advance_time(24 * 3600)
    tomorrow = await world.slash(world.ann, "daily")
    assert tomorrow.cards != cards
    assert "streak 2" in (await play_privately(world, world.ann, tomorrow)).text
    await world.stats(world.ann)
    await world.tap(world.ann, await world.slash(world.ann, "forget-me"), "Confirm")
    assert str(world.ann.id) not in world.dump()


async def test_it_is_dealt_and_summed_up_however_many_reviews_are_waiting(world, monkeypatch):
    monkeypatch.setattr(work.Work, "_is_crowded", True)
    hand = await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    assert "Accuracy" in hand.text
    await refused(world, world.tap(world.ann, hand, "Review"), "busy")


async def test_what_a_crash_after_the_end_kept_back_is_awarded_by_the_next_look(world):
    await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    world.sql("DELETE FROM achievements")
    world.sql("UPDATE attempts SET par = score + 1")
    assert "Achieved by Ann" in (await world.slash(world.ann, "daily")).text
    assert "Achieved by Ann" not in (await world.slash(world.ann, "daily")).text


async def test_a_deal_that_midnight_overtakes_goes_on(world):
    await world.env.advance_time((-180 - world.env.now().timestamp()) % 86_400)
    hand = await world.slash(world.ann, "daily")
    await world.use(world.ann, hand, hand.ids("move")[-1])
    cards = hand.cards
    await world.env.advance_time(360)
    assert (await world.slash(world.ann, "daily")).cards == cards
    assert (await world.slash(world.ann, "games")).text.count("The daily deal of") == 1


async def test_a_deal_opens_without_its_par_and_a_restart_awards_what_a_stop_has_cut_off(world, monkeypatch):
    with monkeypatch.context() as stopped:
        stopped.setattr(DailyDeal, "changed", lambda *_: None)
        final = await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    assert "Working out" in final.text and world.sql("SELECT par FROM attempts") == [(None,)]
    monkeypatch.setattr(deal, "par", len)
    await world.restart(down_for=86_400)
    assert world.sql("SELECT par FROM attempts") == [(64,)]
    assert any("par" in feats for (feats,) in world.sql("SELECT feats FROM deeds"))
