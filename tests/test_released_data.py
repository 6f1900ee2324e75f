"""Databases and records that releases wrote. Every later release must open them and play on.

Never change or remove a folder under released/. For a release that stores anything new, add one:
./run test -m release
"""

import json
import shutil
from pathlib import Path

import pytest

import bot
from cogs.cli.replay import replay
from cogs.registry import GAMES
from data.backup import back_up
from games.aerger.deck import MOST_COPIES, PRESETS
from tests.support.tournaments import begin, play, tables
from tests.support.world import play_privately

RELEASED = Path(__file__).with_name("released")
RELEASES = sorted(RELEASED.glob("*.*"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
each_later_release = pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)


def asked(kind):
    return lambda live: any(ask.kind == kind for ask in live.asks)


def has_picked(live):
    return live.state.turn > 1 and any(live.state.picks)


# By channel: the game, its options, and the moment at which it is left. A lobby has none.
TABLES = {
    "lobby": ("nimmt", {"rounds": 1}, None),
    "secret-pick": ("nimmt", {"rounds": 2}, has_picked),
    "row-choice": ("nimmt", {"rounds": 2, "variant": "tactics"}, asked("take")),
    "draft": (
        "nimmt",
        {"rounds": 1, "variant": "logic+professional"},
        lambda live: live.state.hands[1],
    ),
    "knobelrunde": ("aerger", {"ending": "deck", "computers": 2}, asked("number")),
    "counter-window": (
        "aerger",
        {"ending": "deck", "teams": "three", "computers": 2, "counters": "secret"},
        asked("window"),
    ),
}


async def ids_and_channels(world):
    """SimCord deals ids in order, so the same steps give the same ids as when the data was written."""
    channels = {name: world.guild.create_text_channel(name) for name in TABLES}
    await world.env.settle()
    return [world.guild.id, world.ann.id, world.bob.id, *(each.id for each in channels.values())], channels


async def begin_what_is_not_a_channels_table(world, expected):
    """Daily deals and a challenge, finished and begun, private games, and a tournament between games."""
    await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    expected["daily"] = (await world.slash(world.ann, "daily")).text.split("\nAccuracy")[0]
    for player, command, options in ((world.bob, "daily", {}), (world.cy, "aerger", {"ending": "deck"})):
        hand = world.answer(await player.user.slash(command, **options))
        await world.use(player.user, hand, hand.ids("move")[0])
        expected["private"] = [*expected.get("private", []), hand.ids("move")]
    for variant in ("even-odd", "mountain", "cow", "flip", "buffalo"):
        await world.env.advance_time(60)
        hand = world.answer(await world.mod.user.slash("nimmt", variant=variant, computers=1))
        await world.use(world.mod.user, hand, hand.ids("move")[0])
        expected["variants"] = [*expected.get("variants", []), hand.ids("move")]
    board = await world.slash(world.ann, "challenge")
    expected["challenge"] = board.id_of("Play")
    await play_privately(world, world.ann, await world.tap(world.ann, board, "Play"))
    hand = await world.tap(world.mod, board, "Play")
    expected["attempt"] = (await world.use(world.mod, hand, hand.ids("move")[0])).ids("move")
    await world.tap(world.cy, await world.slash(world.cy, "games"), "Tell me about games")
    await begin(world, [world.ann, world.bob], games=2)
    await play(world, *tables(world), [world.ann, world.bob])
    expected["games"] = 3


@pytest.mark.release
async def test_write_this_releases_data(world):
    folder = RELEASED / bot.__version__
    folder.mkdir(exist_ok=True)
    assert not (folder / "expected.json").exists()
    ids, channels = await ids_and_channels(world)
    players, expected = (world.ann, world.bob), {"ids": ids, "records": {}, "tables": {}}
    for game, options in (("nimmt", {"target": 30}), ("aerger", {"ending": "deck"})):
        await world.env.advance_time(1)
        await world.play_game(*players, game=game, computers=1, **options)
        page = await world.slash(world.ann, "history")
        await world.use(world.ann, page, page.options[0]["value"])
        [file] = (await world.tap(world.ann, page, "Download")).attachments
        (folder / f"{game}.json").write_bytes(world.env.backend.cdn.get(file.url))
        expected["records"][f"{game}.json"] = json.loads(replay(folder / f"{game}.json", GAMES, as_json=True))
    await begin_what_is_not_a_channels_table(world, expected)
    # With this deck, no game ends before the moment at which it is to be left.
    deck = PRESETS["standard"] | {"knobelrunde": MOST_COPIES}
    await world.services.store.settings.change_server(world.guild.id, house={"aerger": {"deck": deck}})
    # The lobby comes last, because people give up their seats in it when they start another game.
    for name, (game, options, moment) in reversed(TABLES.items()):
        channel, options = channels[name], {"computers": 1, "timer": 600, **options}
        if moment:
            await world.start(*players, game=game, channel=channel, **options)
            live = world.live(channel)
            await world.play_until(lambda at=moment, now=live: at(now), *players, channel=channel)
            expected["tables"][name] = [world.hand(player, channel).ids("move") for player in players]
        else:
            await world.tap(world.bob, await world.slash(world.ann, game, channel, **options), "Join")
    await world.services.store.settings.change_player(world.bob.id, nudges=False)
    await world.services.store.settings.change_server(world.guild.id, timer=120)
    expected["ratings"] = world.sql("SELECT game, name, rating FROM standings WHERE period = 'all'")
    back_up(world.path, folder / "hornochse.sqlite3")
    assert all(moment(world.live(channels[name])) for name, (*_, moment) in TABLES.items() if moment)
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")


@each_release
def test_its_records_replay_to_the_same_end(release):
    for name, summary in json.loads((release / "expected.json").read_text())["records"].items():
        assert json.loads(replay(release / name, GAMES, as_json=True)).items() >= summary.items()


async def open_release(world, release):
    expected = json.loads((release / "expected.json").read_text())
    ids, channels = await ids_and_channels(world)
    assert ids == expected["ids"]
    await world.services.store.close()
    shutil.copy(release / "hornochse.sqlite3", world.path)
    await world.restart()
    return expected, channels


@each_release
async def test_its_results_and_settings_are_all_there(world, release):
    expected, _ = await open_release(world, release)
    for game, player, rating in expected["ratings"]:
        assert f"{player}** · {rating}" in (await world.slash(world.ann, "leaderboard", game=game)).text
    assert len((await world.slash(world.ann, "history")).options) == expected.get("games", 2)
    assert "Nudges: off" in (await world.slash(world.bob, "preferences")).labels
    assert "2 minutes a turn" in (await world.slash(world.ann, "nimmt")).text


@each_release
@pytest.mark.parametrize("name", TABLES)
async def test_each_of_its_tables_plays_on(world, release, name):
    expected, channels = await open_release(world, release)
    players, channel = (world.ann, world.bob), channels[name]
    if name in expected["tables"]:
        hands = [await world.slash(player, "hand", channel) for player in players]
        # A button of that release must still name a legal move.
        for hand, offered in zip(hands, expected["tables"][name], strict=True):
            assert set(hand.ids("move")) >= set(offered)
    else:
        await world.tap(world.ann, world.table(channel), "Start")
        await world.slash(world.bob, "hand", channel)
    assert "Final standings" in (await world.hurry(*players, channel=channel)).text


@each_later_release
async def test_its_private_games_and_daily_deals_go_on(world, release):
    expected, _ = await open_release(world, release)
    shown = (await world.slash(world.ann, "daily")).text
    assert set(expected["daily"].splitlines()) <= set(shown.splitlines())
    assert "Achievements" in (await world.stats(world.ann)).text
    for player, offered in zip((world.bob, world.cy), expected["private"], strict=True):
        hand = world.answer(await player.user.slash("hand"))
        assert set(hand.ids("move")) >= set(offered)
        await play_privately(world, player.user, hand)
    assert world.sql("SELECT count(*) FROM dailies") == [(2,)]


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda path: path.name)
async def test_its_games_with_fan_cards_and_against_the_buffalo_go_on(world, release):
    expected, _ = await open_release(world, release)
    player = world.mod.user
    for offered in expected["variants"]:
        resume = f"hn:hand:{offered[0].split(':')[2]}"
        hand = await world.use(player, world.answer(await player.slash("games")), resume)
        assert set(hand.ids("move")) >= set(offered)
        assert "Final standings" in (await play_privately(world, player, hand)).text


@pytest.mark.parametrize("release", RELEASES[3:], ids=lambda path: path.name)
async def test_its_challenge_goes_on_and_its_wish_holds(world, release):
    expected, channels = await open_release(world, release)
    hand = await world.forge(world.mod, await world.slash(world.mod, "help"), expected["challenge"])
    assert hand.ids("move") == expected["attempt"]
    assert "Ann" in (await world.tap(world.mod, await play_privately(world, world.mod, hand), "Compare")).text
    # No wish is called in the server's night.
    await world.env.advance_time((12 * 3600 - world.env.now().timestamp()) % 86_400)
    await world.slash(world.bob, "nimmt", channel := world.guild.create_text_channel("new"), rounds=1)
    await world.env.advance_time(60)
    assert any(world.pings(world.cy, each) for each in (channel, *channels.values()))


@each_later_release
async def test_its_tournament_plays_on_to_the_podium(world, release):
    await open_release(world, release)
    await world.env.advance_time(60)
    await play(world, *tables(world), [world.ann, world.bob])
    assert "**Tournaments:** 1" in (await world.stats(world.ann)).text


async def test_the_migration_rebuilds_the_ladders_so_that_ties_are_fair(world):
    release = RELEASED / "0.1.0"
    await world.services.store.close()
    shutil.copy(release / "hornochse.sqlite3", world.path)
    world.sql("UPDATE results SET place = 1 WHERE user_id")
    await world.restart()
    assert len(world.sql("SELECT DISTINCT rating FROM standings")) == 1
    assert world.sql("SELECT * FROM stale_seasons") == []
