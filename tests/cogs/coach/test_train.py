import re

from cogs.coach import train
from cogs.nimmt import coach
from games.nimmt import mistake_documents
from tests.cogs.coach.lessons import choices_in
from tests.support.standin.party import until
from tests.support.world import Seen, play_privately, refused

MESSAGE, THINKING = 4, 5


async def private_game(world):
    hand = await world.slash(world.ann, "nimmt", private=True, rounds=1, computers=2, level="easy")
    return await play_privately(world, world.ann, hand)


def answers(world, puzzle):
    """The ids of the puzzle's wrong answer and of its right one."""
    stem = puzzle.ids("trained")[0].rpartition(":")[0]
    [(document,)] = world.sql(
        "SELECT document FROM lessons WHERE table_id = ? AND page = ?", *stem.split(":")[2:]
    )
    return [f"{stem}:{each.choice}" for each in mistake_documents.read(document).comparison[:2]]


async def test_train_serves_each_mistake_until_it_is_solved(world, monkeypatch):
    monkeypatch.setattr(train, "_GAMES_AT_ONCE", 1)
    await world.play_game(world.ann, world.bob)
    await private_game(world)
    page = await world.tap(world.ann, await world.stats(world.ann), "Train")
    assert len(world.sql("SELECT * FROM reviews")) == 1 and "expert" not in page.text
    wrong, missed = answers(world, page)
    await world.use(world.ann, page, wrong)
    assert all(part in page.text for part in ("more than the best", "\n- ", "will come again"))
    await world.restart()
    served = []
    while (await world.tap(world.ann, page, "Next puzzle")).ids("trained"):
        served.append(answers(world, page)[1])
        assert "✅" in (await world.use(world.ann, page, served[-1])).text
    assert served.index(missed) > 0 and len({each.split(":")[2] for each in served}) == 2
    assert len(set(served)) == len(served) == len(world.sql("SELECT * FROM lessons"))
    assert "No mistake is left" in page.text and page.ids("practice")
    await world.tap(world.ann, await world.slash(world.ann, "forget-me"), "Confirm")
    assert world.sql("SELECT user_id FROM lessons UNION SELECT user_id FROM reviews") == []


async def test_train_is_ones_own_and_leaves_out_void_games_and_other_servers(world):
    await world.play_game(world.ann, world.bob)
    assert "Train" not in (await world.stats(world.bob, player=world.ann)).labels
    page = await world.stats(world.ann)
    assert "Train" not in (await world.tap(world.ann, page, "Share")).labels
    _, right = answers(world, await world.tap(world.ann, page, "Train"))
    await refused(world, world.forge(world.cy, world.table(), right), "no longer")
    for change in ("void = 1", "void = 0, guild_id = 5"):
        world.sql(f"UPDATE games SET {change}")
        await refused(world, world.forge(world.ann, page, right), "no longer")
        assert "No mistake is left" in (await world.forge(world.ann, page, "hn:train")).text


async def test_a_review_is_worked_out_once_also_across_a_restart(world, monkeypatch):
    hand = await private_game(world)
    page = await world.tap(world.ann, hand, "Review")
    text, (played, _) = page.text, choices_in(page)
    monkeypatch.delattr(coach, "mistakes")
    monkeypatch.delattr(coach, "accuracy")
    await world.restart()
    await world.tap(world.ann, page, "Try again")
    await world.tap(world.ann, page, played)
    assert set(re.findall(r"[\d.]*\d", page.text)) <= set(re.findall(r"[\d.]*\d", text))
    assert (await world.tap(world.ann, page, "Review")).text == text


async def test_a_leaver_and_the_latecomer_in_their_seat_each_get_their_own_review(world):
    table = await world.start(world.ann, world.bob, rounds=2)
    await world.play_until(lambda: world.live().state.rounds, world.ann, world.bob)
    await world.slash(world.bob, "table leave")
    await world.tap(world.cy, table, "Take a seat")
    final = await world.finish(world.ann, world.cy)
    for player, number in ((world.bob, 1), (world.cy, 2)):
        assert f"Round {number}," in (await world.tap(player, final, "Review")).text
        stored = world.sql("SELECT document FROM lessons WHERE user_id = ?", player.id)
        assert {len(mistake_documents.read(each).view.rounds) + 1 for (each,) in stored} == {number}


async def test_stats_after_only_private_games_says_so_and_offers_them(world):
    await private_game(world)
    page = await world.stats(world.ann)
    assert "You have finished private games" in page.text and "not finished" not in page.text
    assert "Games: 1" in (await world.tap(world.ann, page, "Private stats")).text


async def test_slow_work_follows_an_answer_that_comes_at_once(world):
    final = await world.play_game(world.ann, world.bob)
    asked = await world.ann.slash(world.channel, "stats")
    first, [later] = Seen(world.env, asked.response._message).text, asked.followups
    assert "Games: 1" in first and "in the next message" in first
    accuracy = Seen(world.env, later._message).text.strip()
    assert later.ephemeral and re.fullmatch(r".*6 nimmt!: \d+%", accuracy)
    assert accuracy in (await world.slash(world.ann, "stats")).text
    for first_answer in (THINKING, MESSAGE):
        count = len(world.env.http_requests)
        review = await world.tap(world.ann, final, "Review")
        assert world.env.http_requests[count].json["type"] == first_answer
        assert review.ephemeral and "Try again" in review.labels


async def test_a_user_has_one_accuracy_under_way_which_a_share_does_not_promise_and_forgetting_stops(world):
    await world.play_game(world.ann, world.bob)
    async with world.services.work._one_slow_job:
        asked = [world.send_command(world.ann, "stats") for _ in range(5)]
        await until(lambda: all(each.acknowledged for each in asked))
        assert len(world.env.bot.get_cog("Accuracy")._following) == 1
        page = Seen(world.env, asked[0].response._message)
        shared = world.send_tap(world.ann, page, page.id_of("Share"))
        await until(lambda: shared.acknowledged)
        assert "Games: 1" in world.public()[-1].text and "ccuracy" not in world.public()[-1].text
        forgotten = world.send_tap(world.ann, page, f"hn:forget:{world.ann.id}")
        await until(lambda: forgotten.acknowledged)
    await world.env.settle()
    assert not any(each.followups for each in asked)
