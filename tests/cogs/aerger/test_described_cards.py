import pytest

from cogs.aerger.picture import BoardShown, Trail, draw_board
from cogs.cli.demo import speak
from cogs.core.screens.components import MAX_OPTIONS
from cogs.text.catalogue import LANGUAGES
from cogs.text.lines import MAX_TEXT, length
from games.aerger.board import Pawn
from games.aerger.deck import CARDS, PRESETS
from games.aerger.game import AERGER
from tests.support.aerger_scenes import B, seated
from tests.support.playing import replayed

RUNNER = [5, B, B, B]
DESCRIBED = [name for name, card in CARDS.items() if card.source == "described"]


async def set_deck(world, deck):
    await world.services.store.settings.change_server(world.guild.id, house={"aerger": {"deck": deck}})


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_game_with_the_described_cards_is_played_to_its_end(world, language):
    await set_deck(world, dict.fromkeys(DESCRIBED, 5) | {"polonaise-printed": 12})
    await world.start(world.ann, game="aerger", computers=3, ending="deck")
    options = world.live().table.options
    speak(world.env, language, {world.ann.id}, server_too=True)

    def over():
        assert all(length(message.text) <= MAX_TEXT for message in world.messages())
        return world.live() is None

    await world.reopen_hands(world.ann)
    assert "⚙️" in world.hand(world.ann).labels
    await world.play_until(over, world.ann)
    assert replayed(AERGER, 4, options, world.log()).winners
    assert {entry["card"] for entry in world.log() if "card" in entry} == set(DESCRIBED)


async def test_hypnose_is_aimed_told_and_shown_while_it_lasts(world, dice):
    ann, bob = await seated(world, [5, 9, B, B], RUNNER, hands=[["hypnose"], ["bombe"]])
    dice(2)
    await world.tap(world.ann, ann, "Hypnosis")
    assert "Play it?" in ann.text
    await world.tap(world.ann, ann, "🔶 Bob")
    assert "**Ann hypnotised you.**" in bob.text and "You had to roll for Ann" in bob.text
    await world.tap(world.ann, ann, "Pawn 2")
    assert "Bob is hypnotised by Ann for one more turn" in world.table().text
    await world.tap(world.bob, bob, "Bomb")
    assert "you are hypnotised" in bob.text


async def test_the_hypnotised_read_every_turn_since_their_last_move(world, dice):
    ann, bob = await seated(world, RUNNER, RUNNER, hands=[["trio"] * 5, ["hypnose"]])
    dice(4, 1, 2, 3, 1)
    await world.tap(world.ann, ann, "Roll")
    for label in ("Hypnosis", "🟦 Ann", "Roll", "Roll"):
        await world.tap(world.bob, bob, label)
    assert "You had to roll for Bob. ×2" in ann.text and "You are awake again" in ann.text
    told = [line for line in (await world.story(world.ann)).splitlines() if " rolls " in line]
    assert [line.partition(" rolls ")[2][0] for line in told] == list("41231")


async def test_whoever_cannot_counter_is_asked_about_their_six_instead(world):
    ann, bob, cy = await seated(
        world, *[RUNNER] * 3, hands=[["hypnose"], ["aetsch"], ["denkste"]], counters="secret"
    )
    for label in ("Hypnosis", "💚 Bob"):
        await world.tap(world.ann, ann, label)
    assert "Any counter?" in cy.text
    await world.tap(world.bob, bob, "Counter with Gotcha")
    assert "You cannot counter this" in cy.text and "Any counter?" not in cy.text


def test_a_trail_and_a_hit_each_leave_their_mark_on_the_board():
    board = BoardShown(((5, B, B, B), (B,) * 4))
    marked = board._replace(trails=(Trail(Pawn(0, 0), (3, 4, 5)),)), board._replace(hit=(Pawn(1, 0),))
    assert len({draw_board(each) for each in (board, *marked)}) == 3


async def test_a_polonaise_tells_everybody_where_their_pawns_went(world):
    ann, bob = await seated(world, RUNNER, [1, 9, B, B], hands=[["polonaise-printed", "polonaise"], []])
    assert {"Conga 🕺", "Parade 💃"} <= set(ann.labels)
    await world.tap(world.ann, ann, "Conga 🕺")
    await world.tap(world.ann, ann, "Pawn 1")
    assert "Ann's Conga 🕺 moved you: 🔶" in bob.text


async def test_the_schneckenbonus_is_shown_taken_and_lost(world, dice):
    ann, bob = await seated(world, RUNNER, [6, B, B, B], hands=[["schneckenbonus"], []])
    await world.tap(world.ann, ann, "Snail Bonus")
    await world.tap(world.ann, ann, "Play")
    assert "Ann played Snail Bonus 🐌: " in bob.text and "Ann also moves" in world.table().text
    dice(5, 2)
    await world.tap(world.bob, bob, "Roll")
    assert "You also get a rival's 5" in ann.text
    await world.tap(world.ann, ann, "Roll")
    assert "your bonus ends" in ann.text and "also moves" not in world.table().text


@pytest.mark.parametrize(("answers", "pawns"), [(True, [B, 5]), (False, [25, B])])
async def test_karate_is_one_tap_and_silence_lets_the_hit_happen(world, dice, answers, pawns):
    ann, bob = await seated(world, [22, B, B, B], RUNNER, hands=[[], ["karate"]], counters="secret")
    dice(3)
    await world.tap(world.ann, ann, "Roll")
    await world.tap(world.ann, ann, "Pawn 1 → A · hits")
    assert "is about to hit" in bob.text and bob.choices[:2] == ["Karate 🥋 against 🟦\u20601 Ann", "Pass"]
    await world.restart()
    await (world.tap(world.bob, world.hand(world.bob), "Karate") if answers else world.env.advance_time(30))
    assert [places[0] for places in world.live().state.pawns] == pawns
    assert not world.live().table.seats[1].misses


async def test_a_geisterfahrer_is_told_with_its_victims(world, dice):
    ann, bob = await seated(world, [27, B, B, B], RUNNER, hands=[["geisterfahrer"], []])
    dice(4)
    await world.tap(world.ann, ann, "Ghost Driver")
    await world.tap(world.ann, ann, "Pawn 1")
    assert "**Ann hit you:** 🔶\u20601 back to base (Ghost Driver 👻)" in bob.text


async def test_a_server_keeps_the_deck_that_it_stored_and_can_change_every_card(world):
    old = {name: copies for name, copies in PRESETS["classic"].items() if copies}
    await set_deck(world, old)
    assert "Old deck of 55" in (await world.slash(world.ann, "aerger")).text
    assert world.live().table.options["deck"] == old
    page = await world.slash(world.mod, "settings")
    await world.tap(world.mod, page, "House rules")
    assert len(page.options) == len(CARDS) <= MAX_OPTIONS
    await world.tap(world.mod, page, "Karate")
    assert "**57** cards" in (await world.tap(world.mod, page, "×2")).text
    assert "**55** cards" in (await world.tap(world.mod, page, "Old deck")).text


async def test_rules_counts_the_printed_described_and_house_cards_of_the_deck_in_use(world):
    async def described_page():
        page = await world.slash(world.ann, "rules", game="aerger")
        return (await world.use(world.ann, page, "hn:rules:aerger:described")).text

    assert "**52** cards: **16** with their printed effect, **16** as reviews" in await described_page()
    await set_deck(world, PRESETS["classic"])
    assert "**55** cards: **18** with their printed effect, **0** as reviews" in await described_page()
