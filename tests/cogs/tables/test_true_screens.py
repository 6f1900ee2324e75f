"""Screens say what is true at the moment, and offer the next step."""

from games.aerger.deck import PRESETS
from tests.support.aerger_scenes import B, seated
from tests.support.world import play_privately, refused

DAY = 24 * 3600


async def set_house(world, **house):
    await world.services.store.settings.change_server(world.guild.id, house={"aerger": house})


async def test_a_rematch_has_the_house_rules_that_are_saved_now(world):
    await set_house(world, hitting="compulsory")
    await world.start(world.ann, world.bob, game="aerger", minutes=1, timer=600)
    await world.env.advance_time(60)
    final = await world.finish(world.ann, world.bob)
    await set_house(world, deck=PRESETS["published"], shortcut="off")
    await world.tap(world.ann, final, "Rematch")
    options = world.live().table.options
    assert (options["deck"], options["shortcut"], "hitting" in options) == (
        PRESETS["published"],
        "off",
        False,
    )


async def test_rules_at_a_table_count_that_tables_deck(world):
    await set_house(world, deck=PRESETS["standard"] | {"bombe": 7, "aetsch": 0})
    await world.start(world.ann, world.bob, game="aerger")
    await set_house(world)
    rules = await world.tap(world.ann, world.hand(world.ann), "Rules")
    await world.tap(world.ann, rules, "Playing and countering cards")
    assert "yours too. ×7" in rules.text and "- **Gotcha" not in rules.text


async def test_a_counter_of_a_counter_shows_the_chain_and_the_card_at_stake(world):
    hands = [["tausch", "denkste"], ["denkste", "aetsch"]]
    ann, bob = await seated(world, [5, B, B, B], [7, B, B, B], hands=hands, counters="secret")
    await world.tap(world.ann, ann, "Swap")
    await world.use(world.ann, ann, ann.ids("move")[0])
    await world.tap(world.bob, bob, "Counter with No Way")
    await world.tap(world.ann, ann, "Counter with No Way")
    card = "**Swap 🔄:** Two pawns trade"
    told = ["**Ann** plays **Swap", "**Bob** counters", "**Ann** counters", card]
    assert sorted(told, key=bob.text.index) == told and bob.text.count("plays **Swap") == 1


async def test_a_hit_on_ones_partner_is_marked(world):
    pawns = [15, B, B, B], [0, B, B, B], [2, B, B, B], [0, B, B, B]
    [ann] = await seated(
        world, *pawns, hands=[["siebenmeilenstiefel"], [], [], []], computers=3, teams="four"
    )
    await world.tap(world.ann, ann, "Big Boots")
    assert any("can hit partner " in label for label in [*ann.labels, *(o["label"] for o in ann.options)])


async def test_a_switch_shows_its_new_state(world):
    _, bob = await seated(world, [0, B, B, B], [0, B, B, B])
    await world.tap(world.bob, bob, "⚙️")
    assert "Auto-roll: on" in (await world.tap(world.bob, bob, "Auto-roll: off")).labels


async def test_the_last_screen_says_how_the_game_ended_and_names_every_winner(world):
    players = [world.ann, *world.people(*"BCDEF")]
    ann, *_ = await seated(
        world, *[[0, B, B]] * 6, deck=["trio"], players=players, ending="deck", hands=[[]] * 6
    )
    await world.finish(*players)
    assert "The most pawns in goal win, and a tie is shared" in ann.text
    assert ann.text.count("🥇") == 6


async def test_the_last_screen_leads_to_the_whole_story_and_stays(world):
    hand = await play_privately(
        world, world.ann, await world.slash(world.ann, "nimmt", private=True, target=5)
    )
    assert "reached 5 🐮, which ends the game" in hand.text
    assert "Round 1 is over" in (await world.tap(world.ann, hand, "Story")).text and "Rematch" in hand.labels


async def test_the_price_of_a_hint_is_named_once(world):
    hand = await world.slash(world.ann, "nimmt", computers=2, private=True)
    assert "with a hint earns no achievement" in hand.text
    await world.use(world.ann, hand, hand.ids("move")[0])
    assert "Hint" in hand.labels and "achievement" not in hand.text


async def test_aerger_practice_teaches_its_end_drawing_and_sofort(world):
    hand, taught = (
        await world.tap(
            world.ann,
            await world.tap(world.ann, await world.slash(world.ann, "help"), "Alone"),
            "Practise: Nichts",
        ),
        "",
    )
    assert "achievement" not in hand.text
    while moves := hand.ids("move"):
        taught += "".join(line for line in hand.text.splitlines() if "🎓" in line)
        await world.use(world.ann, hand, moves[0])
    assert all(part in taught for part in ("deck's last card", "you draw a card", "instant card"))


async def test_games_tells_private_games_apart_and_an_old_daily_lapses(world):
    assert "this one attempt counts" in (await world.slash(world.ann, "daily")).text
    await world.slash(world.ann, "aerger", private=True)
    hand = await world.slash(world.ann, "nimmt", private=True, variant="tactics", computers=1)
    await world.use(world.ann, hand, hand.ids("move")[-1])
    listed = await world.slash(world.ann, "games")
    assert all(
        part in listed.text for part in ("daily deal", "0 in goal · 4 seats", "Tactics · Round 1, turn 2")
    )
    await world.env.advance_time(DAY + 1)
    assert "daily deal" not in (await world.slash(world.ann, "games")).text


async def test_hand_is_the_game_last_looked_at_or_a_choice(world):
    await world.slash(world.ann, "aerger", private=True)
    await world.env.advance_time(60)
    await world.slash(world.ann, "nimmt", private=True)
    await world.slash(world.ann, "nimmt")
    assert (await world.slash(world.ann, "hand")).cards
    await world.restart()
    await world.tap(world.ann, await world.slash(world.ann, "hand"), "Resume 2")
    assert "Roll 🎲" in (await world.slash(world.ann, "hand")).labels


async def test_leaving_a_private_game_leads_to_discarding_it(world):
    hand = await world.slash(world.ann, "nimmt", private=True)
    listed = await world.tap(world.ann, await world.slash(world.ann, "table leave"), "My games")
    await world.use(world.ann, listed, listed.options[0]["value"])
    await world.tap(world.ann, listed, "Confirm")
    assert "was discarded" in hand.text and "without a result" in listed.text


async def test_the_same_is_shared_only_once(world):
    hand = await play_privately(world, world.ann, await world.slash(world.ann, "daily"))
    await world.tap(world.ann, hand, "Share")
    await refused(world, world.tap(world.ann, hand, "Share"), "shared that here already")
