"""Beat the Buffalo at the table."""

import re

import pytest

from cogs.cli.demo import speak
from cogs.cli.replay import replay
from cogs.nimmt.ui import NimmtUI
from tests.support.world import refused


async def revealed(world, specials, *players):
    """Ann holds the sixth card of row 1, and the buffalo the card after it."""
    await world.start(*players, variant="buffalo")
    async with world.change() as change:
        state = change.state
        state.rows, state.hands = [[10, 11, 12, 13, 14], [30], [50], [70]], [[15, 101], [31, 102]]
        state.buffalo |= {"pile": [16, 99], "specials": specials}
        change.asks = change.game.asks(state)
    await world.reopen_hands(*players)
    for player, card in zip(players, (15, 31), strict=True):
        await world.tap(player, world.hand(player), card)
    return [world.hand(player) for player in players]


@pytest.mark.parametrize(("language", "word"), [("en", "buffalo"), ("de", "Büffel")])
@pytest.mark.parametrize("people", [1, 3])
async def test_a_team_plays_to_the_end_and_moves_no_rating(world, language, word, people):
    players = [world.ann, world.bob, world.cy][:people]
    speak(world.env, language, {each.id for each in players}, server_too=True)
    lobby = await world.slash(world.ann, "nimmt", variant="buffalo", computers=people - 1)
    for player in players[1:]:
        await world.use(player, lobby, lobby.ids("join")[0])
    await world.tap(world.ann, lobby, "Start")
    while live := world.live():
        player = next(each for each in players if live.table.seat_of(each.id) in awaited(live))
        hand = world.hand(player)
        await world.use(player, hand, world.rng.choice(hand.ids("move", "step")))
    final = world.table()
    assert word in final.text and "🥇" not in final.text and final.ids("review") == []
    assert world.sql("SELECT * FROM standings") == world.sql("SELECT * FROM deeds") == []
    assert word in (await world.slash(world.ann, "history")).text
    stats = (await world.stats(world.ann)).text
    wins = int("🎉" in final.text)
    assert f"{wins} of 1 won" in stats or f"{wins} von 1 gewonnen" in stats
    assert (str(2 * people - 1) in stats or people == 1) and "6 nimmt!" not in stats


def awaited(live):
    return [ask.seat for ask in live.asks if ask.awaited]


async def test_a_turn_without_a_special_card_costs_one_tap_each(world):
    hands = await revealed(world, ["last", "stop"], world.ann, world.bob)
    assert "the team takes **22** 🐮 and the buffalo **0**" in hands[0].text
    assert hands[0].choices == ["Pass", "Last", "Stop"]
    for player, hand in zip((world.ann, world.bob), hands, strict=True):
        await world.tap(player, hand, "Pass")
    assert "Team **22** (counted double)" in world.table().text


async def test_the_first_tap_counts_and_everybody_is_told(world):
    ann, bob = await revealed(world, ["take7", "stop"], world.ann, world.bob)
    await world.tap(world.ann, ann, "Take 7")
    late = ann.id_of("Row 2")
    for label in ("Take 7", "Row 1"):
        await world.tap(world.bob, bob, label)
    assert "Bob lays **Take 7** on row 1" in ann.text and "the buffalo **13**" in ann.text
    await world.forge(world.ann, ann, late)
    assert [world.live().state.row_rule.limit(row) for row in (0, 1)] == [6, 5]


async def test_silence_is_a_pass_and_a_restart_loses_nothing(world):
    await revealed(world, ["last", "stop"], world.ann, world.bob)
    await world.restart()
    await world.env.advance_time(world.live().table.timer + 1)
    live = world.live()
    assert live.state.scores == [22, 22] and [seat.misses for seat in live.table.seats] == [0, 0]


async def test_seven_cannot_play_him_and_a_tournament_does_not_offer_him(world):
    await refused(world, world.slash(world.ann, "nimmt", variant="buffalo", computers=6), "6")
    panel = await world.tap(world.mod, await world.slash(world.mod, "tournament open"), "Options")
    labels = [option["label"] for option in (await world.tap(world.mod, panel, "More")).options]
    assert any("Mountain" in each for each in labels) and not any("Buffalo" in each for each in labels)


async def test_a_private_game_against_him_is_played_alone_and_counted_apart(world):
    hand = await world.slash(world.ann, "nimmt", variant="buffalo", private=True)
    while moves := hand.ids("move"):
        assert "Hint" not in hand.labels
        await world.use(world.ann, hand, moves[0])
    stats = await world.tap(world.ann, await world.stats(world.ann), "Private")
    assert f"Alone: {int('🎉' in hand.text)} of 1 won" in stats.text


async def test_sort_can_be_left_unspent_and_names_the_owners_and_a_seventh_card_is_called_so(world):
    ann, _ = await revealed(world, ["sort", "take7"], world.ann, world.bob)
    for label in ("Sort", "Back", "Take 7", "Row 1", "Sort", "Use it"):
        await world.tap(world.ann, ann, label)
    assert ann.choices == ["15 · Ann", "16 · Buffalo", "31 · Bob"]
    assert "So far 31" in (await world.tap(world.ann, ann, "31")).text
    await world.tap(world.ann, ann, "15")
    assert "Buffalo** takes row 1 as its seventh card" in ann.text


async def test_the_lobby_offers_no_choice_that_would_change_nothing(world):
    lobby = await world.slash(world.ann, "nimmt", variant="buffalo")
    offered = " ".join(each["value"] for each in (await world.tap(world.ann, lobby, "Options")).options)
    assert ":variant:" in offered and ":length:" not in offered and ":rated:" not in offered


async def test_the_lobby_refuses_him_to_seven_and_gets_its_length_back_without_him(world):
    lobby = await world.slash(world.ann, "nimmt", computers=6)
    panel = await world.tap(world.ann, lobby, "Options")
    await refused(world, world.tap(world.ann, panel, "Beat the Buffalo"), "6 players at most")
    await world.tap(world.ann, lobby, "Remove computer")
    for variant, options in (("Beat the Buffalo", {"rounds": 1}), ("Classic", {"target": 66})):
        await world.tap(world.ann, panel, variant)
        assert world.live().table.options.items() > options.items()


async def test_a_team_cannot_agree_to_stop_and_whoever_ends_its_game_has_lost(world):
    await world.start(world.ann, world.bob, variant="buffalo")
    await world.arrange(world.ann, world.bob, turn=8)
    question = await world.slash(world.ann, "table end")
    assert "Finish here" not in " ".join([question.text, *question.labels])
    await world.forge(world.ann, question, f"hn:finish:{world.live().table.id}")
    assert not world.live().table.play.finish_votes
    await world.tap(world.ann, question, "Confirm")
    final = world.table().text
    assert "stopped before its end" in final and "🦬 Buffalo **0**" in final
    assert "Ann has ended the game, which counts as a loss" in final
    stats = [(await world.stats(player)).text for player in (world.ann, world.bob)]
    assert ["0 of 1 won" in each for each in stats] == [True, False]


async def pause(world):
    while world.live().table.phase != "paused":
        await world.env.advance_time(world.live().table.timer + 1)


@pytest.mark.parametrize("has_left", [False, True])
async def test_whoever_stays_away_until_the_game_closes_has_lost(world, has_left):
    players = [world.ann, world.bob]
    await world.start(*players, variant="buffalo")
    await world.play_until(lambda: world.live().state.turn > 4, *players)
    if has_left:
        await world.slash(world.bob, "table leave")
    await pause(world)
    await world.env.advance_time(24 * 3600 + 60)
    for player in players:
        assert "0 of 1 won" in (await world.stats(player)).text


async def test_a_team_that_could_not_play_on_has_not_lost(world):
    await world.start(world.ann, world.bob, variant="buffalo")
    await world.play_until(lambda: world.live().state.turn > 4, world.ann, world.bob)
    while world.live().table.phase != "paused":
        if world.public():
            await world.mod.delete(world.public()[-1])
        await world.env.advance_time(6)
    assert world.live().table.reason == "deleted"
    await world.env.advance_time(24 * 3600 + 60)
    assert world.sql("SELECT * FROM tables") == world.sql("SELECT * FROM results") == []


async def test_the_history_counts_seats_and_not_everybody_who_sat_in_them(world):
    table = await world.start(world.ann, world.bob, variant="buffalo")
    await world.slash(world.bob, "table leave")
    await world.tap(world.cy, table, "Take a seat")
    await world.finish(world.ann, world.cy)
    assert "· 2 players" in (await world.slash(world.ann, "history")).text


async def test_a_latecomer_gets_no_win_for_one_card(world):
    table = await world.start(world.ann, variant="buffalo", computers=1)
    await world.tap(world.bob, table, "Take a seat")
    while live := world.live():
        player = (world.ann, world.bob)[awaited(live)[0]]
        await world.use(player, world.hand(player), world.hand(player).ids("move")[0])
    stats = [(await world.stats(player)).text for player in (world.ann, world.bob)]
    assert ["of 1 won" in each for each in stats] == [True, False]
    assert "Bob was late, so the game does not count" in world.table().text


async def test_a_latecomer_who_leaves_has_the_loss_that_they_were_told_of(world):
    table = await world.start(world.ann, variant="buffalo", computers=1)
    await world.tap(world.bob, table, "Take a seat")
    await world.play_until(lambda: world.live().state.turn > 2, world.ann, world.bob)
    assert "a loss for you" in (await world.slash(world.bob, "table leave")).text
    final = await world.finish(world.ann)
    assert "Bob has left, which counts as a loss" in final.text and "was late" not in final.text
    assert "0 of 1 won" in (await world.stats(world.bob)).text


async def narrated(world, final, folder):
    last_step = await world.tap(world.ann, final, "Story")
    [record] = (await world.tap(world.ann, last_step, "Download")).attachments
    (folder / "game.json").write_bytes(world.env.backend.cdn.get(record.url))
    return replay(folder / "game.json", [NimmtUI()], as_json=False)


async def leave(world):
    return [(await world.slash(world.ann, "table leave")).text]


async def kick(world):
    question = await world.slash(world.ann, "table kick", player=world.cy)
    asked = question.text
    await world.use(world.ann, question, question.ids("kick")[0])
    return [asked, (await world.slash(world.ann, "hand")).text]


async def end(world):
    question = await world.slash(world.ann, "table end")
    asked = " ".join([question.text, *question.labels])
    await world.use(world.ann, question, question.ids("end")[0])
    return [asked]


async def replace(world):
    await pause(world)
    question = await world.slash(world.ann, "aerger")
    return [question.text]


@pytest.mark.parametrize(("language", "loss"), [("en", "a loss for you"), ("de", "als Niederlage")])
@pytest.mark.parametrize(
    ("way_out", "people"), [(leave, 1), (leave, 3), (kick, 3), (end, 1), (end, 3), (replace, 3)]
)
async def test_a_way_out_is_called_a_loss_since_there_are_no_places(world, way_out, people, language, loss):
    players = [world.ann, world.bob, world.cy][:people]
    await world.start(*players, variant="buffalo")
    await world.play_until(lambda: world.live().state.turn > 4, *players)
    speak(world.env, language, {world.ann.id}, server_too=False)
    for text in await way_out(world):
        assert loss in text
        assert not re.search("(as|am|in) last|rating|normal|letzte. Platz|Wertung", text)


async def test_whoever_kicks_a_partner_loses_and_the_game_does_not_count_for_the_partner(world, folder):
    await world.start(world.ann, world.bob, world.cy, variant="buffalo")
    await world.play_until(lambda: world.live().state.turn > 4, world.ann, world.bob, world.cy)
    await kick(world)
    final = await world.finish(world.ann, world.bob)
    for text in (final.text, await narrated(world, final, folder)):
        assert "Ann has kicked a player, which counts as a loss" in text
        assert "Cy was kicked, so the game does not count" in text
        assert "as last" not in text and "their rating" not in text
    assert "0 of 1 won" in (await world.stats(world.ann)).text
    assert "of 1 won" not in (await world.stats(world.cy)).text


async def test_a_shared_game_and_a_replayed_record_give_the_buffalos_score(world, folder):
    final = await world.play_game(world.ann, variant="buffalo")
    score = re.search(r"🦬 Buffalo \*\*(\d+)\*\*", final.text)
    assert f"🦬 Buffalo {score[1]}\n" in await narrated(world, final, folder)
    last_step = await world.tap(world.ann, final, "Story")
    assert score[0] in (await world.tap(world.ann, last_step, "Share")).text
    assert "· 1 player\n" in (await world.slash(world.ann, "history")).text + "\n"


async def test_the_question_and_the_announcement_of_a_void_give_the_buffalos_score(world):
    final = await world.play_game(world.ann, variant="buffalo")
    score = re.search(r"🦬 Buffalo \*\*\d+\*\*", final.text)[0]
    page = await world.tap(world.mod, final, "Story")
    assert score in (await world.tap(world.mod, page, "Void")).text
    await world.tap(world.mod, page, "Confirm")
    assert score in world.public()[-1].text


async def test_the_last_to_leave_loses_too_since_the_buffalo_is_still_there(world):
    players = [world.ann, world.bob]
    await world.start(*players, variant="buffalo")
    await world.play_until(lambda: world.live().state.turn > 4, *players)
    for player in players:
        assert "a loss for you" in (await world.slash(player, "table leave")).text
    for player in players:
        assert "0 of 1 won" in (await world.stats(player)).text


@pytest.mark.parametrize("taken", [0, 100])
async def test_the_headline_is_true_whoever_is_ahead_when_nobody_is_left_to_win(world, taken):
    await world.start(world.ann, world.cy, variant="buffalo")
    await world.play_until(lambda: world.live().state.turn > 4, world.ann, world.cy)
    await kick(world)
    async with world.change() as change:
        change.state.buffalo["taken"] += [55] * taken
    final = await world.finish(world.ann)
    assert "no win for the team" in final.text and "wins" not in final.text
