"""Nobody gains by ending, kicking, leaving, going away or being forgotten, and nobody loses by another's."""

import json
import re
from random import Random

import pytest

from cogs.cli.replay import replay
from cogs.registry import GAMES
from cogs.tables.flow.live_table import Watcher
from tests.support.world import refused

DAY = 24 * 3600
LOW_ROWS = [[1], [2], [3], [4]]


def results(world):
    """By name: place, and rating with 1000 for unmoved."""
    return {
        name: (place, rating or 1000)
        for name, place, rating in world.sql("SELECT name, place, rating FROM results")
    }


async def mid_game(world, *players, scores, **options):
    """Turn 8 of the last round, with cards that take nothing."""
    await world.start(*players, **{"rounds": 1} | options)
    await world.play_until(lambda: world.live().state.turn > 1, *players)
    hands = [[10 + 20 * at, 11 + 20 * at, 12 + 20 * at] for at in range(len(scores))]
    rows = [[5], [25], [45], [65]]
    await world.arrange(*players, rows=rows, hands=hands, picks=[None] * len(scores), turn=8, scores=scores)


async def confirm(world, player, command, label="Confirm", /, **options):
    return await world.tap(player, await world.slash(player, command, **options), label)


async def downloaded(world, folder):
    page = await world.slash(world.mod, "history")
    await world.use(world.mod, page, page.options[0]["value"])
    [file] = (await world.tap(world.mod, page, "Download")).attachments
    (folder / "record").write_bytes(world.env.backend.cdn.get(file.url))
    return page, folder / "record"


async def test_a_host_who_kicks_the_others_counts_as_last_and_they_lose_nothing(world):
    await mid_game(world, world.ann, world.bob, world.cy, scores=[24, 7, 9])
    for victim in (world.bob, world.cy):
        question = await world.slash(world.ann, "table kick", player=victim)
        assert "You will count as last" in question.text
        await world.tap(world.ann, question, "Confirm")
    await world.slash(world.ann, "table end")
    after = results(world)
    assert after["Ann"][0] == 3 and after["Ann"][1] < 1000 <= min(after["Bob"][1], after["Cy"][1])


async def test_a_moderators_kick_costs_nobody_and_the_kicked_cannot_rejoin(world):
    lobby = await world.slash(world.ann, "nimmt")
    await world.tap(world.cy, lobby, "Join")
    await world.slash(world.ann, "table kick", player=world.cy)
    await refused(world, world.tap(world.cy, lobby, "Join"), "cannot rejoin")
    await world.slash(world.ann, "table end")
    await mid_game(world, world.ann, world.bob, scores=[0, 30])
    await confirm(world, world.mod, "table kick", player=world.bob)
    await world.finish(world.ann)
    assert (results(world)["Ann"][0], results(world)["Bob"]) == (1, (2, 1000))


async def test_kicking_somebody_who_is_away_is_free(world):
    await world.start(world.ann, world.bob, rounds=1)
    await world.move(world.bob)
    while not world.live().table.seats[1].away:
        if not await world.move(world.ann):
            await world.env.advance_time(60)
    assert "lost their seat" in (await world.slash(world.ann, "table kick", player=world.bob)).text
    await world.reopen_hands(world.ann)
    await world.finish(world.ann)
    assert results(world)["Ann"][1] > 1000 == results(world)["Bob"][1]


async def test_a_loss_cannot_be_dodged_by_ending_the_game(world):
    await mid_game(world, world.ann, world.bob, world.cy, scores=[0, 37, 60])
    await refused(world, world.slash(world.ann, "table end"), "cannot just be called off")
    await confirm(world, world.ann, "table end")
    after = results(world)
    assert [after[name][0] for name in ("Ann", "Bob", "Cy")] == [3, 1, 2]
    assert after["Ann"][1] < 1000 <= after["Cy"][1] < after["Bob"][1]
    assert "Ann ended the game" in world.table().text


async def test_a_moderator_calls_a_game_off_freely_unless_they_play_in_it(world):
    await mid_game(world, world.ann, world.mod, scores=[0, 30])
    await refused(world, world.slash(world.mod, "table end"), "cannot just be called off")
    await world.slash(world.mod, "table leave")
    await refused(world, world.slash(world.mod, "table end"), "cannot just be called off")
    await world.finish(world.ann)
    await mid_game(world, world.ann, world.bob, scores=[0, 30])
    await world.slash(world.mod, "table end")
    assert "ended early" in world.table().text
    assert results(world).keys() == {"Ann", "Mod"}


async def test_finishing_here_needs_everyone_and_ends_6_nimmt_with_the_round(world, folder):
    players = world.ann, world.bob, world.cy
    table = await world.start(*players)
    await world.play_until(lambda: world.live().state.turn == 5, *players)
    await confirm(world, world.ann, "table end", "Finish here")
    await world.tap(world.bob, table, "Play on")
    assert "Bob wants to play on" in table.text and "Agree" not in table.labels
    await confirm(world, world.ann, "table end", "Finish here")
    await world.reopen_hands(world.ann)
    await world.tap(world.bob, world.hand(world.bob), "Agree")
    await world.restart()
    assert "Still to agree: Cy" in table.text
    await world.tap(world.cy, table, "Agree")
    await world.reopen_hands(*players)
    assert "by agreement" in (await world.finish(*players)).text
    assert world.sql("SELECT DISTINCT stake FROM results UNION ALL SELECT max(round) FROM rounds") == [
        ("full",),
        (1,),
    ]
    assert "by agreement" in replay((await downloaded(world, folder))[1], GAMES, as_json=False)


async def test_finishing_here_places_aerger_by_the_board(world):
    table = await world.start(world.ann, world.bob, game="aerger")
    await world.arrange(world.ann, world.bob, pawns=[[30, 9, -1, -1], [40, -1, -1, -1]], turns=20)
    await confirm(world, world.ann, "table end", "Finish here")
    await world.tap(world.bob, table, "Agree")
    assert results(world)["Bob"][1] > 1000 > results(world)["Ann"][1]


async def test_whoever_lets_the_computer_play_is_warned_and_then_counts_as_having_left(world):
    await world.start(world.ann, world.bob, level="expert", rounds=1)
    await world.arrange(world.ann, world.bob, scores=[500, 0])
    await world.move(world.ann)
    await world.env.advance_time(60)
    assert "More than a third by the end counts as leaving" in world.hand(world.bob).text
    while world.live():
        if not await world.move(world.ann):
            await world.env.advance_time(60)
    assert results(world)["Ann"][1] > 1000 > results(world)["Bob"][1]
    assert "Bob was away too long" in world.table().text


async def test_a_third_of_missed_turns_is_allowed_and_stats_agree_with_the_leaderboard(world):
    await world.start(world.ann, world.bob, rounds=1)
    hands = [[*range(10, 20)], [*range(60, 70)]]
    await world.arrange(world.ann, world.bob, rows=LOW_ROWS, hands=hands, scores=[0, 500])
    for turn in range(9):
        await world.move(world.bob)
        await (world.move(world.ann) if turn % 3 else world.env.advance_time(60))
        while world.live() and world.live().state.unplaced:
            await world.move((world.ann, world.bob)[world.live().asks[0].seat])
    assert results(world)["Ann"][0] == 1
    assert [entry.get("by") for entry in world.log() if entry.get("seat") == 0 and "play" in entry] == [
        "timeout",
        None,
        None,
    ] * 3 + ["table"]
    [(points,)] = world.sql("SELECT points FROM rounds WHERE seat = 0")
    ladder, stats = (await world.slash(world.ann, "leaderboard")).text, (await world.stats(world.ann)).text
    [average] = re.findall(r"[\d.]+ bullheads a round", stats)
    assert average in ladder.split("Bob")[0] and f"worst: {points}" in stats


async def test_a_pick_that_times_out_and_is_too_low_is_one_miss(world):
    await world.start(world.ann, world.bob)
    await world.arrange(
        world.ann, world.bob, rows=[[50], [51], [52], [53]], hands=[[*range(10, 20)], [*range(60, 70)]]
    )
    await world.move(world.bob)
    await world.env.advance_time(60)
    live = world.live()
    assert (live.state.turn, live.table.seats[0].misses, live.table.play.attendance[0].missed) == (2, 1, 1)


async def test_being_forgotten_in_mid_game_is_leaving(world):
    await mid_game(world, world.ann, world.bob, world.cy, scores=[50, 0, 0])
    for player in (world.bob, world.cy):
        await confirm(world, player, "forget-me")
    assert "(+" in (await world.finish(world.ann)).text
    assert results(world)["Ann"][1] > 1000


@pytest.mark.parametrize("way_out", ["table leave", "table end", None])
async def test_a_leaver_loses_even_if_the_other_does_not_play_on(world, way_out):
    await mid_game(world, world.ann, world.bob, scores=[30, 0], rounds=3)
    await world.slash(world.bob, "table leave")
    if way_out:
        await world.slash(world.ann, way_out)
    while world.live():
        await world.env.advance_time(DAY / 2)
    # Somebody who only idles has not played, and so gains nothing.
    assert (results(world)["Ann"][1] > 1000) == bool(way_out)
    assert results(world)["Ann"][1] >= 1000 > results(world)["Bob"][1]


async def test_the_record_and_the_history_name_the_tables_winner_and_the_reason(world, folder):
    await world.start(world.ann, world.bob, rounds=1)
    await world.play_until(lambda: world.live().state.turn == 9, world.ann, world.bob)
    scores = world.live().state.scores
    leader, other = (world.ann, world.bob)[:: 1 if scores[0] < scores[1] else -1]
    await world.slash(leader, "table leave")
    await world.finish(other)
    page, record = await downloaded(world, folder)
    assert json.loads(replay(record, GAMES, as_json=True))["winners"] == [int(other is world.bob)]
    await world.tap(world.mod, page, "⏭")
    for text in (world.table().text, page.text, replay(record, GAMES, as_json=False)):
        assert (
            f"{other.name} wins" in text.replace("*", "")
            and f"{leader.name} left, and counts as last" in text
        )


async def test_the_lobby_says_whether_it_is_rated_and_a_friendly_game_is_on_no_ladder(world):
    lobby = await world.slash(world.ann, "nimmt", computers=1)
    assert "Rated with two people" in lobby.text
    assert "📈 Rated" in (await world.tap(world.bob, lobby, "Join")).text
    await world.slash(world.ann, "table end")
    final = await world.play_game(world.ann, world.bob, rounds=1, rated=False)
    assert "moved no rating" in final.text
    assert world.sql("SELECT * FROM standings") == []
    assert "Not rated: friendly" in (await world.tap(world.ann, final, "Rematch")).text


async def test_the_final_standings_show_each_ratings_change(world):
    await mid_game(world, world.ann, world.bob, scores=[0, 30])
    final = await world.finish(world.ann, world.bob)
    (_, won), (_, lost) = results(world).values()
    assert f"{won} (+{won - 1000})" in final.text and f"{lost} (−{1000 - lost})" in final.text


async def test_rematch_seats_nobody_in_a_strangers_lobby(world):
    final = await world.play_game(world.ann, world.bob)
    await world.slash(world.cy, "nimmt", variant="logic", target=200)
    await refused(world, world.tap(world.ann, final, "Rematch"), "has a table already")


async def test_a_rematch_keeps_the_pairs_and_a_leavers_partner_loses_nothing(world):
    players = [world.ann, world.bob, world.cy, world.mod]
    await world.start(*players, game="aerger", teams="four")
    await world.arrange(
        *players,
        pawns=[[0, -1, -1, -1], [41, 42, 43, 5], [0, -1, -1, -1], [39, 39, 39, 39]],
        turns=20,
        deck=[],
    )
    await world.slash(world.cy, "table leave")
    final = await world.finish(world.ann, world.bob, world.mod)
    assert "**Bob and Mod** win as a team" in final.text
    assert results(world)["Ann"][1] >= 1000 > results(world)["Cy"][1]
    for player in (world.bob, world.mod, world.cy, world.ann):
        answer = await world.tap(player, final, "Rematch")
        if "Join on these terms?" in answer.text:
            await world.tap(player, answer, "Join")
    await world.tap(world.bob, world.table(), "Start")
    assert [seat.name for seat in world.live().table.seats] == ["Cy", "Bob", "Ann", "Mod"]


async def test_a_paused_solo_game_is_kept_for_its_owner(world):
    old = await world.start(world.ann, computers=1, rounds=2)
    await world.env.advance_time(180)
    question = await world.slash(world.bob, "nimmt")
    assert "Join" in (await world.tap(world.bob, question, "Confirm")).labels
    assert "kept for its player" in old.text
    await world.restart(down_for=3 * DAY)
    hand = await world.slash(world.ann, "hand")
    await world.tap(world.ann, hand, "I'm back")
    await refused(world, world.forge(world.bob, old, hand.ids("move")[0]), "game is over")
    await world.env.advance_time(DAY)
    while hand.ids("move"):
        await world.use(world.ann, hand, hand.ids("move")[-1])
    assert "Final standings" in hand.text
    assert world.sql("SELECT name, exit FROM results WHERE user_id") == [("Ann", None)]


class Evening:
    """Random ways out at random moments, and who did what as the players saw it."""

    def __init__(self, world, rng):
        self.world, self.rng = world, rng
        self.players = [world.ann, world.bob, world.cy, *world.people("Di")]
        self.quit, self.wronged, self.idle = set(), set(), set()

    async def play(self, options):
        world = self.world
        await world.start(*self.players, **options)
        await world.arrange(*self.players)
        while live := world.live():
            seated = [each for each in self.players if live.table.seat_of(each.id) is not None]
            if self.rng.random() < (0.12 if options["game"] == "nimmt" else 0.06):
                await self.way_out(live, self.rng.choice(seated), seated)
            elif not [await world.move(each) for each in seated if each.name not in self.idle].count(True):
                await world.env.advance_time(DAY if live.table.phase == "paused" else 60)

    async def way_out(self, live, player, seated):
        world, table = self.world, live.table
        host = next(each for each in seated if each.id == table.host_id)
        match self.rng.choice(
            ["leave", "forget", "kick", "kick", "moderator", "end", "idle", "idle", "all idle"]
        ):
            case "leave" | "forget" as how:
                await (
                    world.slash(player, "table leave")
                    if how == "leave"
                    else confirm(world, player, "forget-me")
                )
                self.quit |= {player.name} if len(seated) > 1 else set()
            case "kick" | "moderator" as how if player is not host:
                kicker = host if how == "kick" else world.mod
                question = await world.slash(kicker, "table kick", player=player)
                self.wronged.add(player.name)
                if question.ids("kick"):
                    await world.tap(kicker, question, "Confirm")
                    self.quit.add(kicker.name)
            case "end":
                question = await world.slash(host, "table end")
                if question.labels:
                    await world.tap(host, question, "Confirm")
                    self.quit.add(host.name)
                self.wronged |= {each.name for each in self.players}
            case "idle":
                self.idle.add(player.name)
            case "all idle":
                self.idle |= {each.name for each in seated}
        await world.reopen_hands(*seated)


@pytest.mark.parametrize("seed", range(12))
async def test_no_sequence_of_ways_out_breaks_the_rule(world, seed, folder):
    options = [
        {"game": "nimmt", "rounds": 2},
        {"game": "aerger", "ending": "deck"},
        {"game": "aerger", "ending": "deck", "teams": "four"},
    ][seed % 3]
    evening = Evening(world, Random(seed))
    turns_at = []
    world.tables.features.append(TurnCounter(turns_at))
    await evening.play(options)
    rows = world.sql("SELECT name, place, coalesce(rating, 1000), team, exit FROM results ORDER BY seat")
    quitters = evening.quit - {"Mod"}
    if not rows:
        assert not quitters or turns_at[-1] <= 3, "somebody dodged a loss"
        return
    by_name = dict(zip((each.name for each in evening.players), rows, strict=True))
    absent = {name for name in evening.idle if by_name[name][4] == "absent"}
    last = quitters | absent
    for name, (stored_name, place, rating, team, _) in by_name.items():
        partners = {other for other, row in by_name.items() if row[3] == team and other != name}
        if name in last:
            assert place > 1 and (rating < 1000 or not stored_name), name
            assert all(place > row[1] for other, row in by_name.items() if other not in last)
        elif name in evening.wronged or partners & (last | evening.wronged):
            assert rating >= 1000, name
    winners = json.loads(replay((await downloaded(world, folder))[1], GAMES, as_json=True))["winners"]
    assert winners == [seat for seat, row in enumerate(rows) if row[1] == 1]
    counted = world.sql("SELECT * FROM standings")
    world.sql("INSERT INTO stale_seasons (guild_id, game, season) SELECT guild_id, game, season FROM games")
    await world.restart()
    assert world.sql("SELECT * FROM standings") == counted


class TurnCounter(Watcher):
    def __init__(self, turns):
        self.turns = turns

    def changed(self, live, changed):
        self.turns.append(live.game.turn_number(live.state) if live.state else 0)


async def test_the_win_of_somebody_who_came_late_is_not_counted_in_their_stats(world):
    people = world.ann, world.bob, world.cy
    table = await world.start(*people, rounds=1)
    while world.live().state.turn <= 2:
        await world.move(world.ann) or await world.move(world.cy) or await world.env.advance_time(60)
    await world.tap(world.bob, table, "I'm back")
    await world.play_until(lambda: world.live().state.turn > 8, *people)
    async with world.change() as change:
        change.state.scores = [100, 0, 150]
    await world.finish(*people)
    assert world.sql("SELECT place FROM results WHERE user_id = ?", world.bob.id) == [(1,)]
    assert "1 of 1 won" not in (await world.stats(world.bob)).text
