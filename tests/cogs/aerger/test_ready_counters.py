import json

from tests.support.aerger_scenes import B, seated

RUNNER = [5, B, B, B]


async def draw_karate_and_be_hit(world, dice, *taps):
    """Ann draws it and taps, and Bob then hits her. Returns her hand."""
    ann, bob = await seated(world, [4, B, B, B], [22, B, B, B], deck=["karate", "trio"])
    dice(1, 3)
    await world.tap(world.ann, ann, "Roll")
    assert "It plays itself" in ann.text and "Karate" not in bob.text + world.table().text
    for label in taps:
        await world.tap(world.ann, ann, label)
    await world.restart()
    await world.tap(world.bob, bob, "Roll")
    await world.tap(world.bob, bob, "Pawn 1 → A · hits")
    return await world.slash(world.ann, "hand")


async def test_a_ready_karate_plays_itself_and_its_owner_sees_that(world, dice):
    ann = await draw_karate_and_be_hit(world, dice)
    assert [places[0] for places in world.live().state.pawns] == [5, B]
    assert "**Your Karate saved you** from Bob" in ann.text
    assert {"seat": 0, "card": "karate", "pawn": [1, 0], "by": "table"} in world.log()


async def test_its_page_keeps_it_back(world, dice):
    ann = await draw_karate_and_be_hit(world, dice, "Karate", "Keep Karate back")
    assert ([places[0] for places in world.live().state.pawns], ann.labels[1]) == ([B, 25], "Karate 🥋")


async def test_it_can_be_made_ready_again(world, dice):
    await draw_karate_and_be_hit(world, dice, "Karate", "Keep Karate back", "Make Karate ready")
    assert world.live().state.hands[0] == []


async def test_with_ask_me_nothing_plays_itself(world, dice):
    ann = await draw_karate_and_be_hit(world, dice, "⚙️", "Ask me")
    assert ann.choices[:2] == ["Karate 🥋 against 🔶\u20601 Bob", "Pass"] and "plays itself" not in ann.text


async def test_a_computer_decides_on_its_counters_itself(world):
    [ann] = await seated(world, RUNNER, RUNNER, hands=[["hypnose"], ["aetsch"]], computers=1)
    await world.tap(world.ann, ann, "Hypnosis")
    await world.use(world.ann, ann, ann.ids("move")[0])
    assert {"seat": 1, "card": "aetsch", "as": "counter", "by": "computer"} in world.log()


def store_as_open(world):
    [(document,)] = world.sql("SELECT document FROM tables")
    table = json.loads(document) | {"version": 3}
    table |= {
        "phase": table.pop("stage")["name"],
        "message_id": table.pop("ledger")[0][2],
        **table.pop("play"),
    }
    table |= {"reason": "", "paused_at": None, **table.pop("clock")}
    for options in (table["options"], (table["state"] or table)["options"]):
        options["counters"] = "open"
    table["seats"] = [
        {name: seat[name] for name in ("name", "user_id", "level", "gone")} | {"auto_pass": False}
        for seat in table["seats"]
    ]
    table["attendance"] = [[0, 0, 0, None]] * len(table["attendance"])
    world.sql("UPDATE tables SET document = ?", json.dumps(table))


async def test_a_game_stored_with_open_counters_asks_everybody_and_its_rematch_has_ready_ones(world):
    await world.start(world.ann, world.bob, game="aerger", ending="deck")
    store_as_open(world)
    await world.restart()
    await world.reopen_hands(world.ann, world.bob)
    assert [seat.is_asked for seat in world.live().table.seats] == [True, True]
    table = await world.finish(world.ann, world.bob)
    assert not [entry for entry in world.log() if "card" in entry and "by" in entry]
    assert "Step" in (await world.tap(world.ann, table, "Story")).text
    await world.tap(world.ann, table, "Rematch")
    assert world.live().table.options["counters"] == "ready"


async def test_a_lobby_stored_with_open_counters_starts_with_ready_ones(world):
    lobby = await world.slash(world.ann, "aerger", computers=1)
    store_as_open(world)
    await world.restart()
    await world.tap(world.ann, lobby, "Start")
    assert (world.live().table.options["counters"], world.live().table.seats[0].is_asked) == ("ready", False)


async def test_a_new_counter_is_ready_although_the_last_one_was_kept_back(world, dice):
    ann, _ = await seated(world, [4, 8, 41, 42], [B] * 4, hands=[["denkste"], []], deck=["denkste"] * 3)
    dice(1, 1)
    for label in ("No Way", "Keep No Way back", "Play No Way", "Pawn 2", "Pawn 1", "Roll", "Pawn 1"):
        await world.tap(world.ann, ann, label)
    assert "It plays itself" in ann.text
