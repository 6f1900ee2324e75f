import re
from itertools import islice

import pytest

from cogs.aerger import house
from cogs.aerger.ui import AergerUI
from cogs.core.screens.components import Menu, framed
from cogs.core.screens.layout import layout_of
from cogs.tables.scene import Scene
from cogs.text import names
from cogs.text.catalogue import LANGUAGES, Words
from cogs.text.lines import length
from games import engine
from games.aerger.deck import CARDS, PRESETS
from games.aerger.game import AERGER
from tests.support.aerger_scenes import HOME, B, seated
from tests.support.playing import random_game, replayed
from tests.support.world import BUTTON, GALLERY, walk

RUNNER = [5, B, B, B]
LAST = [5, 41, 42, 43]


# Six people who only roll fill their hands and never empty the deck, so their game is bounded by turns.
@pytest.mark.parametrize(("count", "options"), [(2, {}), (6, {"ending": "turns", "teams": "three"})])
async def test_people_play_a_whole_game(world, count, options):
    players = world.people(*(f"{'*_' * 15}{number:02}" for number in range(count)))
    await world.start(*players, game="aerger", **options)
    options = options | {"deck": PRESETS["standard"]}

    def over():
        assert all(length(message.text) <= 4000 for message in world.messages())
        return world.live() is None

    await world.play_until(over, *players)
    assert "Final standings" in world.table().text
    places = AERGER.outcome(replayed(AERGER, count, options, world.log())).places
    assert world.sql("SELECT place FROM results ORDER BY seat") == [(place,) for place in places]
    assert "hits a game" in (await world.slash(players[0], "leaderboard", game="aerger")).text


async def test_one_person_plays_against_computers(world):
    await world.start(world.ann, game="aerger", computers=3, level="expert", ending="deck")
    assert "Final standings" in (await world.finish(world.ann)).text


async def test_three_tries_a_forced_move_the_extra_roll_and_the_draw_are_one_tap(world, dice):
    ann, bob = await seated(world, HOME, RUNNER)
    dice(2, 3, 6, 4)
    await world.tap(world.ann, ann, "Roll")
    assert "Bob to play" in world.table().text
    assert "Your turn" in bob.text
    assert "You rolled 2, 3, 6" in ann.text and "You drew **Trio ☘️**" in ann.text
    assert "Trio" not in bob.text + world.table().text
    assert "Ann. 1: 36 to go, 2: base" in bob.alt


async def test_each_choice_says_what_it_does_and_can_be_made_on_the_table(world, dice):
    await seated(world, [20, 38, B, B], [3, B, B, B])
    dice(3)
    table = world.table()
    assert "not yours" in (await world.tap(world.bob, table, "Roll")).text
    await world.tap(world.ann, table, "Roll")
    assert table.labels[:3] == ["Pawn 1 → A · hits Bob", "Pawn 1 → A · joins Bob", "Pawn 2 → B · goal 2"]
    await world.tap(world.ann, table, "Pawn 1 → A · hits")
    assert "Ann hit Bob" in table.text


async def test_story_tells_the_computers_turns_since_ones_last(world, dice):
    [ann] = await seated(world, RUNNER, RUNNER, RUNNER, computers=2)
    dice(1, 2, 3)
    await world.tap(world.ann, ann, "Roll")
    assert re.findall(r"\*\*(.+?)\*\* rolls (\d)", await world.story(world.ann))[-3:] == [
        ("Ann", "1"),
        ("Angus", "2"),
        ("Dexter", "3"),
    ]


async def test_a_card_shows_its_effect_and_why_it_cannot_be_played(world):
    ann, bob = await seated(world, RUNNER, HOME, hands=[["duell"], ["bombe"]])
    await world.tap(world.ann, ann, "Duel")
    assert all(part in ann.text for part in ("Both roll", "each need a pawn on the track"))
    await world.tap(world.bob, bob, "Bomb")
    assert "on your own turn" in bob.text
    assert ann.choices == bob.choices == ["Back"]


async def test_a_square_of_48_is_picked_by_who_stands_near_it_in_steps_that_can_be_undone(world, dice):
    players = world.people(*"ABCDEF")
    hand, *_ = await seated(world, *[[1, 3, 5]] * 6, hands=[["bombe"]] + [[]] * 5, players=players)
    before = world.dump()
    await world.tap(players[0], hand, "Bomb")
    assert len(hand.options) == 18
    await world.use(players[0], hand, hand.options[0]["value"])
    await world.tap(players[0], hand, "Back")
    assert hand.options[1]["label"] == "💚\u20602 B · square 12"
    await world.use(players[0], hand, hand.options[1]["value"])
    assert (len(hand.options), world.dump()) == (13, before)
    assert hand.options[6]["description"].startswith("🎲1+ 💚\u20602")
    dice(1)
    await world.use(players[0], hand, hand.options[6]["value"])
    assert world.live().state.pawns[1] == [1, B, 5]


async def announce_boots(world, *other_hands, **options):
    hands = await seated(
        world,
        *[LAST] * (1 + len(other_hands)),
        hands=[["siebenmeilenstiefel"], *other_hands],
        counters="secret",
        **options,
    )
    await world.tap(world.ann, hands[0], "Big Boots")
    await world.tap(world.ann, hands[0], "Pawn 1 → A")
    return hands


async def test_a_restart_inside_a_counter_window(world):
    _, bob, cy = await announce_boots(world, ["denkste"], ["duell"])
    await world.tap(world.cy, cy, "Pass")
    await world.restart()
    await world.tap(world.bob, bob, "Counter with No Way")
    await world.tap(world.cy, world.table(), "Pass")
    assert "Bob's No Way 🛑 stopped Ann's Big Boots 👢" in world.table().text
    assert world.live().state.pawns[0] == LAST


async def test_a_counter_window_looks_the_same_whoever_holds_a_counter(world):
    await announce_boots(world, ["denkste"], ["duell"])
    seen = []
    for hands in ([[], ["denkste"], ["duell"]], [[], ["bombe"], ["aetsch"]]):
        await world.arrange(world.ann, hands=hands)
        await world.env.advance_time(1)
        seen.append(
            [
                (re.sub(r"<t:\d+", "", m.text), m.labels, m.picture)
                for m in (world.table(), world.hand(world.ann))
            ]
        )
    assert seen[0] == seen[1]


async def test_switching_ask_me_off_answers_the_open_question(world):
    _, bob, cy = await announce_boots(world, ["denkste"], ["duell"])
    assert ["You have none" in hand.text for hand in (bob, cy)] == [False, True]
    await world.tap(world.cy, cy, "⚙️")
    await world.tap(world.cy, cy, "Ask me: on")
    await world.lull()
    assert "Waiting for **Bob** ·" in world.table().text
    await world.tap(world.bob, bob, "Counter with No Way")
    assert "Bob's No Way 🛑 stopped Ann's Big Boots 👢" in world.table().text


async def test_of_two_counters_at_once_the_later_is_kept_and_its_owner_told(world):
    _, bob, cy = await announce_boots(world, ["denkste"], ["aetsch"])
    world.send_tap(world.bob, bob, bob.id_of("Counter"))
    world.send_tap(world.cy, cy, cy.id_of("Counter"))
    await world.env.settle()
    assert world.live().state.hands == [[], [], ["aetsch"]]
    assert "came first, so your card was not played. You keep it." in cy.text


@pytest.mark.parametrize(("timer", "window"), [(30, 15), (600, 60)])
async def test_a_window_lasts_a_tenth_of_the_timer_and_its_lapse_is_no_miss(world, timer, window):
    await announce_boots(world, ["aetsch"], timer=timer)
    assert world.live().table.clock.deadline - world.env.now().timestamp() == pytest.approx(window, abs=0.5)
    await world.env.advance_time(window)
    assert world.live().state.pawns[0][0] == 12
    assert world.live().table.seats[1].misses == 0


async def test_a_restart_inside_a_knobelrunde_keeps_the_secret_numbers(world, dice):
    ann, bob, cy = await seated(world, LAST, LAST, LAST, deck=["knobelrunde", "trio"])
    dice(5)
    await world.tap(world.ann, ann, "Roll")
    before = world.table().text.split("⏳")[0], cy.text
    await world.tap(world.ann, ann, 4)
    assert (world.table().text.split("⏳")[0], cy.text) == before
    await world.restart()
    await world.tap(world.bob, bob, 1)
    await world.tap(world.cy, cy, 1)
    assert [places[0] for places in world.live().state.pawns] == [19, 5, 5]


async def test_a_restart_inside_a_gib_keeps_the_chosen_cards_and_tells_only_the_two(world, dice):
    ann, bob, cy = await seated(
        world, *[RUNNER] * 3, hands=[["bombe", "duell"], ["trio", "tausch"], []], deck=["gib"]
    )
    dice(1)
    await world.tap(world.ann, ann, "Roll")
    await world.tap(world.ann, ann, "Duel")
    await world.restart()
    await world.tap(world.bob, bob, "Swap")
    assert world.live().state.hands == [["bombe", "tausch"], ["trio"], ["duell"]]
    assert "From Ann you got **Duel ⚔️**" in (await world.slash(world.cy, "hand")).text
    assert "Duel" not in bob.text + world.table().text + cy.text


async def test_a_time_out_plays_the_whole_turn_keeps_the_cards_and_counts_once(world, dice):
    await seated(world, [5, 12, B, B], RUNNER, hands=[["siebenmeilenstiefel"], []])
    dice(2)
    await world.env.advance_time(60)
    live = world.live()
    assert (live.state.turn, live.table.seats[0].misses) == (1, 1)
    assert live.state.hands[0] == ["siebenmeilenstiefel", "trio"]


async def test_with_automatic_drawing_off_a_player_decides_each_time(world, dice):
    ann, _ = await seated(world, RUNNER, RUNNER)
    await world.tap(world.ann, ann, "⚙️")
    await world.tap(world.ann, ann, "Auto-draw")
    await world.tap(world.ann, ann, "Back")
    dice(1)
    await world.tap(world.ann, ann, "Roll")
    await world.tap(world.ann, ann, "No card")
    assert (world.live().state.hands[0], world.live().state.turn) == ([], 1)


async def test_under_strict_drawing_a_slow_player_loses_the_card_but_not_the_seat(world, dice):
    await world.services.store.settings.change_server(world.guild.id, house={"aerger": {"drawing": "strict"}})
    ann, _ = await seated(world, RUNNER, RUNNER)
    dice(1)
    await world.tap(world.ann, ann, "Roll")
    assert "Draw" in ann.labels
    await world.env.advance_time(6)
    live = world.live()
    assert (live.state.hands[0], live.state.turn, live.table.seats[0].misses) == ([], 1, 0)


async def test_a_timed_game_ends_at_the_agreed_time_and_its_record_says_so(world):
    await seated(world, RUNNER, LAST, minutes=2, timer=600)
    await world.env.advance_time(120)
    assert "**Bob** wins" in world.table().text
    assert world.log()[-1] == {"time": "up"}


async def test_teams_start_only_with_four_or_six(world):
    lobby = await world.slash(world.ann, "aerger", teams="four", computers=2)
    assert "4 or 6 seats" in (await world.tap(world.ann, lobby, "Start")).text
    assert world.live().table.phase == "lobby"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 6])
def test_every_screen_and_private_step_of_a_random_game_fits_discords_limits(language, players):
    ui, labels = AergerUI(), ["*" * 32] * players
    holdable = [name for name, card in CARDS.items() if card.kind != "sofort"]

    def visit(state, events, seat, path):
        ask = engine.ask_for(seat, AERGER.asks(state))
        escaped = [names.escaped(label) for label in labels]
        scene = Scene(
            Words(language),
            AERGER.view(state, seat),
            events,
            escaped,
            labels,
            [""] * players,
            seat=seat,
            ask=ask,
            path=path,
        )
        page = ui.hand(scene)
        parts = list(walk(layout_of(framed(*page.controls)).to_components()[0]["components"]))
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        options = [option["value"] for part in parts for option in part.get("options", [])]
        assert len(parts) <= 40 - 8
        assert len(set(ids + options)) == len(ids + options)
        assert all(len(part.get("options", [])) <= 25 for part in parts)
        assert length(page.scores + page.prompt + ui.position(scene).text) < 3500
        assert all(ui.narrate(scene))
        deeper = (tuple(each.split(":")[-1].split("/")) for each in ids + options if ":step:" in each)
        for step in islice(
            (each for each in deeper if len(each) > len(path) and each[0]), 1 if path else None
        ):
            visit(state, [], seat, step)

    for number, step in enumerate(
        random_game(AERGER, players, {"ending": "deck", "deck": PRESETS["standard"]}, 2)
    ):
        for ask in AERGER.asks(step.state)[:1]:
            state = engine.clone(step.state)
            if number % 8 == 0:
                state.hands[ask.seat] = holdable
            visit(state, engine.visible(step.events, ask.seat), ask.seat, ())


async def test_at_a_secret_table_everybody_with_a_card_is_asked(world):
    ann, bob, cy = await announce_boots(world, ["denkste"], ["duell"])
    assert ("Pass" in bob.labels, "Pass" in cy.labels) == (True, True)
    assert "Waiting for 💚 **Bob**" in ann.text
    assert bob.text.count("plays **Big Boots") == 1
    kinds = [part["type"] for part in walk(bob._message.components)]
    assert kinds.index(GALLERY) < kinds.index(BUTTON)


async def test_a_card_that_outlives_its_counter_is_named_with_its_result(world):
    ann, bob = await seated(
        world, LAST, LAST, hands=[["siebenmeilenstiefel", "aetsch"], ["denkste"]], counters="secret"
    )
    await world.tap(world.ann, ann, "Big Boots")
    await world.tap(world.ann, ann, "Pawn 1 → A")
    await world.tap(world.bob, bob, "Counter")
    await world.tap(world.ann, ann, "Counter")
    assert "So **Big Boots 👢** goes ahead. 🟦 **Ann** moves" in await world.story(world.bob)


async def test_a_hit_under_the_gesetz_is_told_to_whoever_sat_out(world, dice):
    ann, bob = await seated(world, RUNNER, RUNNER, hands=[[], ["bombe"]], deck=["gesetz", "trio"])
    dice(1, 6)
    await world.tap(world.ann, ann, "Roll")
    table = world.live().table
    await world.forge(world.bob, bob, f"hn:move:{table.id}:{table.clock.ask_id}:card=bombe,square=6")
    dice(1)
    await world.tap(world.bob, bob, "Roll")
    assert "**Bob hit you:** 🟦\u20601 back to base" in ann.text
    story = await world.story(world.ann)
    assert all(part in story for part in ("Law", "Bomb", "sits out"))


async def test_a_card_that_is_being_read_stays_open_while_others_roll(world, dice):
    ann, _, cy = await seated(world, RUNNER, RUNNER, RUNNER, hands=[[], [], ["bombe"]])
    await world.tap(world.cy, cy, "Bomb")
    dice(1)
    await world.tap(world.ann, ann, "Roll")
    assert cy.choices == ["Back"]


async def test_auto_draw_switched_on_while_the_draw_waits_draws(world, dice):
    await world.services.store.settings.change_player(world.ann.id, automatic=False)
    ann, _ = await seated(world, RUNNER, RUNNER)
    dice(1)
    await world.tap(world.ann, ann, "Roll")
    await world.tap(world.ann, await world.tap(world.ann, ann, "⚙️"), "Auto-draw")
    assert world.live().state.hands[0] == ["trio"]


async def test_auto_roll_stops_at_any_card_even_one_that_cannot_be_played(world, dice):
    ann, bob = await seated(world, RUNNER, RUNNER, deck=["aetsch"] * 3)
    dice(1, 1)
    for label in ("⚙️", "Auto-roll", "Back"):
        await world.tap(world.ann, ann, label)
    await world.tap(world.bob, bob, "Roll")
    assert (world.live().state.pawns[0][0], world.live().state.turn, ann.labels[0]) == (6, 0, "Roll 🎲")


async def test_a_backward_move_over_the_entry_is_explained(world):
    ann, _ = await seated(world, [1, B, B, B], HOME, hands=[["rueckwaertsgang"], []])
    await world.tap(world.ann, ann, "Reverse")
    assert "shortcut" in ann.choices[0]
    await world.tap(world.ann, ann, "Pawn 1")
    assert "a shortcut to the goal" in await world.story(world.ann)


def test_a_deck_of_more_cards_than_a_menu_holds_gets_a_second_menu(monkeypatch):
    monkeypatch.setattr(house, "CARDS", [*house.CARDS, *house.CARDS][:26])
    menus = [part for part in house.page(Words(), {}, "") if isinstance(part, Menu)]
    assert [len(menu.options) for menu in menus] == [25, 1] and menus[0].number != menus[1].number
