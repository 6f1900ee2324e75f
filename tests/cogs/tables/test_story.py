"""A hand tells or shows all that happened: checked in seeded games, against the events themselves."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from cogs.aerger.phrases import Phrases, card_name
from cogs.core.runtime.tasks import Tasks
from cogs.core.screens.components import ButtonRow, Gallery, Menu
from cogs.registry import GAMES
from cogs.tables.flow.change import Change
from cogs.tables.messages.game_screen import scene_of
from cogs.tables.messages.screens import TableScreens
from cogs.text.catalogue import LANGUAGES, Words
from cogs.text.lines import MAX_TEXT, length, pages_from_the_end
from data.models import Seat, Table
from data.stores.settings import Preferences
from games import records
from games.aerger.deck import PRESETS

NIMMT_UI, AERGER_UI = GAMES


class Game:
    """A table without Discord, whose people answer at random."""

    def __init__(self, ui, players, options, language, pictures=True):
        self.ui, self.words, self.rng = ui, Words(language), Random(f"{players} {language}")
        seats = tuple(Seat(f"Player{chr(65 + at)}", at + 1) for at in range(players))
        options = ui.game.options(options, players)
        table = Table(1, 1, 1, ui.game.name, options, 60, "easy", "", 1, seats, seed=f"{players} {language}")
        store = SimpleNamespace(
            settings=SimpleNamespace(player=lambda user_id: Preferences(pictures=pictures))
        )
        services = SimpleNamespace(store=store, tasks=Tasks(), emoji={})
        self.live = SimpleNamespace(
            table=table, game=ui.game, state=None, asks=[], services=services, is_cooperative=False
        )
        self.events, self.acted = [], [0] * players
        self.do(Change.begin)

    def do(self, step):
        live = self.live
        change = Change(live.game, live.table, live.state, live.asks, 1)
        step(change)
        change.play_on(lambda seat: True)
        live.table, live.state, live.asks = change.table, change.state, change.asks
        self.events += change.events

    def hands(self):
        """Before each move: the mover's seat, their hand, and the events since they last acted."""
        while self.live.table.is_open:
            ask = self.rng.choice([each for each in self.live.asks if each.awaited])
            yield ask.seat, self.hand(ask.seat), self.events[self.acted[ask.seat] :]
            self.acted[ask.seat] = len(self.events)
            self.do(lambda change, ask=ask: change.play(ask.seat, self.rng.choice(ask.moves)))

    def hand(self, seat, *path):
        parts = TableScreens(self.live, self.ui, []).hand(seat + 1, self.words, path).parts
        text = "\n".join(part for part in parts if isinstance(part, str))
        assert length(text) <= MAX_TEXT
        return SimpleNamespace(
            text=text,
            shown=next((part.picture.subject for part in parts if isinstance(part, Gallery)), None),
            labels=[each.label for part in parts if isinstance(part, ButtonRow) for each in part.buttons]
            + [each.label + each.detail for part in parts if isinstance(part, Menu) for each in part.options],
        )


def test_a_story_too_long_for_a_message_loses_its_oldest_lines_and_says_so():
    assert pages_from_the_end(["one", "two", "three"], 16)[0] == "one\ntwo\nthree"
    assert pages_from_the_end(["one", "two", "three"], 12)[0] == "…\ntwo\nthree"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 5, 10])
def test_a_hand_of_6_nimmt_tells_own_rows_and_shows_every_card(players, language):
    game, taken = Game(NIMMT_UI, players, {"rounds": 3}, language), 0
    for seat, hand, since in game.hands():
        for event in (each for each in since if each["type"] in ("placed", "took")):
            player = next(each for each in hand.shown.players if each.tag.endswith(chr(65 + event["seat"])))
            is_pictured = (event["card"], event["row"], event.get("bullheads", 0)) in player.played
            if event["type"] == "took" and event["seat"] == seat:
                assert re.search(rf"💥 \*\*.*\b{event['bullheads']} 🐮.*\*\* \w+ {event['card']} ", hand.text)
                taken += 1
            # Where the last turn asks for a row, the picture has that turn, and Story the one before it.
            is_passed_on = game.live.state.unplaced and game.live.state.turn == 10
            assert is_pictured or is_passed_on or re.search(rf"\b{event['card']}\b", hand.text), (event, hand)
    assert taken > 5


def words_for(say, event, seat):
    """What a hand must hold if the event touched its player."""
    match event["type"]:
        case "hit" if own := [pawn for pawn in event["pawns"] if pawn[0] == seat]:
            return [say.tokens(own)]
        case "moved" if event["pawn"][0] == seat != event["seat"]:
            return [say.tokens([event["pawn"]])]
        case "swapped" if event["other"][0] == seat:
            return [say.tokens([event["pawn"]]), say.tokens([event["other"]])]
        case "lined_up" if own := [pawn for pawn in event["pawns"] if pawn[0] == seat]:
            return [say.tokens(own)]
        case "rolls_for" if event["seat"] == seat:
            return [say.scene.names[event["master"]]]
        case "gave" | "got" | "drew_card" if event["only"] == seat:
            return [card_name(say.words, event["card"])]
        case "voided" | "lapsed" if event["seat"] == seat:
            return [card_name(say.words, event["card"])]
        case "announced" if event["play"].get("opponent") == seat:
            return ["🌀"]
        case "sofort" if event["card"] not in ("diaet", "grossmut") or event["seat"] == seat:
            return [card_name(say.words, event["card"])]
    return []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_hand_of_aerger_tells_what_touched_its_player_and_shows_the_rest(players, language):
    deck = PRESETS["standard"] | {"chance": 3, "champion": 3, "knobelrunde": 3, "grossmut": 3}
    game, touched = Game(AERGER_UI, players, {"turns": 240 // players, "deck": deck}, language), 0
    for seat, hand, since in game.hands():
        say = Phrases(scene_of(game.live, game.words, seat, has_picture=True))
        for event in since:
            for wanted in words_for(say, event, seat):
                assert wanted in hand.text, (event, hand.text)
                touched += 1
            if event["type"] == "moved":
                ways = [
                    (each.places[0], each.places[-1])
                    for each in hand.shown.trails
                    if [*each.pawn] == event["pawn"]
                ]
                assert (event["origin"], event["to"]) in ways
            elif event["type"] == "hit":
                assert {tuple(pawn) for pawn in event["pawns"]} <= set(hand.shown.hit)
        for page in (hand, *(game.hand(seat, card) for card in set(say.view.hand))):
            assert len(set(page.labels)) == len(page.labels), page.labels
    assert touched > 50


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 4, 6])
def test_nine_hands_of_aerger_in_ten_have_at_most_60_words(players, language):
    counts = [
        len(re.findall(r"[^\W_]\S*", " ".join([hand.text, *hand.labels])))
        for _, hand, _ in Game(AERGER_UI, players, {"turns": 40}, language).hands()
    ]
    assert sum(count <= 60 for count in counts) >= 0.9 * len(counts) > 50


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ui", GAMES, ids=lambda ui: ui.game.name)
def test_without_pictures_every_button_has_a_word_and_nothing_relies_on_colour(ui, language):
    options = {"turns": 30} if ui is AERGER_UI else {"rounds": 1}
    colours = "[🟦🟥🟩🟨🟧🟪💚🔶🟣🔺⭐]|\\b(blue|green|orange|purple|blau|grün|lila|square \\d|Feld \\d)"
    for _, hand, _ in Game(ui, 4, options, language, pictures=False).hands():
        assert hand.shown is None
        assert all(re.search(r"[^\W\d]{2}", label) for label in hand.labels), hand.labels
        assert not re.search(colours, " ".join([hand.text, *hand.labels]), re.IGNORECASE), hand


async def test_story_holds_the_whole_game_of_6_nimmt_in_order(world):
    await world.start(world.ann, computers=9, rounds=3, level="easy")
    await world.play_until(lambda: len(world.live().state.rounds) == 2, world.ann)
    page = await world.tap(world.ann, world.hand(world.ann), "Story")
    pages = [page.text]
    while any("Earlier" in label for label in page.labels):
        await world.use(world.ann, page, page.ids("story-page")[0])
        pages.insert(0, page.text)
    cards = re.findall(r"^`(\d+)`", "\n".join(pages), re.MULTILINE)
    entries = await world.services.store.history.entries(world.live().table.id)
    steps = records.replay(records.Record(NIMMT_UI.game, world.live().table.options, [""] * 10, entries))
    placed = [each for step in steps for each in step.events if each["type"] in ("placed", "took")]
    assert len(pages) > 1 and len(cards) == 200 and cards == [str(each["card"]) for each in placed]
