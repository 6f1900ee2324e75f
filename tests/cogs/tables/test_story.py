"""A hand always tells what happened: checked at every step of seeded games, against the events themselves."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from cogs.aerger.phrases import Phrases, card_name
from cogs.core.runtime.tasks import Tasks
from cogs.core.screens.components import MAX_TEXT, ButtonRow, length, pages_from_the_end
from cogs.registry import GAMES
from cogs.tables.flow.change import Change
from cogs.tables.messages.game_screen import scene_of
from cogs.tables.messages.screens import TableScreens
from cogs.text.catalogue import LANGUAGES, Words
from data.models import Seat, Table
from data.stores.settings import Preferences
from games.aerger.deck import PRESETS

NIMMT_UI, AERGER_UI = GAMES


class Game:
    """A table without Discord. People answer at random, and now and then let the time run out."""

    def __init__(self, ui, players, options, language, pictures=True):
        self.ui, self.words, self.rng = ui, Words(language), Random(f"{players} {language}")
        seats = tuple(Seat(f"Player{chr(65 + at)}", at + 1) for at in range(players))
        options = ui.game.options(options, players)
        table = Table(1, 1, 1, ui.game.name, options, 60, "easy", "", 1, seats, seed=f"{players} {language}")
        store = SimpleNamespace(
            settings=SimpleNamespace(player=lambda user_id: Preferences(pictures=pictures))
        )
        services = SimpleNamespace(store=store, tasks=Tasks())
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
        """After each move: the seat, its hand's text, and the events since it last acted."""
        while self.live.table.is_open:
            ask = self.rng.choice(self.live.asks)
            by = "timeout" if ask.awaited and self.rng.random() < 0.2 else None
            if by is None:
                self.acted[ask.seat] = len(self.events)
            self.do(lambda change, ask=ask, by=by: change.play(ask.seat, self.rng.choice(ask.moves), by))
            for seat in {ask.seat, self.rng.randrange(len(self.acted))}:
                if not self.live.table.seats[seat].exit:
                    yield seat, self.hand(seat), self.events[self.acted[seat] :]

    def hand(self, seat):
        screen = TableScreens(self.live, self.ui, []).hand(seat + 1, self.words)
        text = "\n".join(part for part in screen.parts if isinstance(part, str))
        assert length(text) <= MAX_TEXT and isinstance(screen.parts[-1], ButtonRow)
        assert len(screen.parts[-1].buttons) <= 4
        return text

    def read_by(self, seat):
        """All hands on which the seat makes a move, joined, and the events up to the last of them."""
        read, known = [], 0
        while self.live.table.is_open:
            ask = self.rng.choice([each for each in self.live.asks if each.awaited])
            if ask.seat == seat:
                read, known = [*read, self.hand(seat)], len(self.events)
            self.do(lambda change, ask=ask: change.play(ask.seat, self.rng.choice(ask.moves)))
        return "\n".join(read), self.events[:known]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", NIMMT_UI.game.seats)
def test_a_hand_of_6_nimmt_tells_all_that_touched_its_player(players, language):
    game, checked = Game(NIMMT_UI, players, {"rounds": 2}, language), 0
    for seat, text, since in game.hands():
        own = [line for line in text.splitlines() if f"Player{chr(65 + seat)}" in line]
        for event in since:
            if event["type"] in ("placed", "took") and event["seat"] == seat:
                cost = f"+{event['bullheads']}" if event["type"] == "took" else "→"
                assert any(f"`{event['card']}`" in line and cost in line for line in own), text
                checked += 1
            elif event["type"] == "round_end":
                assert any("🏁" in line and f" +{event['points'][seat]}" in line for line in own), text
    assert checked > 20


def words_for(say, event, seat):
    """What a hand must hold if the event touched its player."""
    match event["type"]:
        case "hit" if any(owner == seat for owner, _ in event["pawns"]):
            return [say.words("aerger-hit", pawns=say.tokens(event["pawns"]))]
        case "moved" if event["pawn"][0] == seat != event["seat"]:
            return [
                say.words(
                    "aerger-moves", pawn=say.tokens([event["pawn"]]), place=say.place(seat, event["to"])
                )
            ]
        case "swapped" if event["other"][0] == seat:
            return [say.tokens([event["pawn"]]), say.tokens([event["other"]])]
        case "lined_up" if any(owner == seat for owner, _ in event["pawns"]) and event["seat"] != seat:
            return [say.tokens(event["pawns"])]
        case "rolls_for" if event["seat"] == seat:
            return [say.words("aerger-rolls-for", name=say.scene.names[event["master"]])]
        case "gave" | "got" | "drew_card" if event["only"] == seat:
            return [card_name(say.words, event["card"])]
        case "voided" | "lapsed" if event["seat"] == seat:
            return [card_name(say.words, event["card"])]
        case "sofort":
            return [card_name(say.words, event["card"])]
    return []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", AERGER_UI.game.seats)
def test_a_hand_of_aerger_tells_what_touched_its_player_and_each_cause(players, language):
    deck = PRESETS["standard"] | {"chance": 3, "champion": 3, "knobelrunde": 3, "grossmut": 3}
    game, touched, causes = Game(AERGER_UI, players, {"turns": 150 // players, "deck": deck}, language), 0, 0
    for seat, text, since in game.hands():
        say = Phrases(scene_of(game.live, game.words, seat))
        for wanted in (wanted for event in since for wanted in words_for(say, event, seat)):
            assert wanted in text, text
            touched += 1
        ask = next((each for each in game.live.asks if each.seat == seat and each.awaited), None)
        if ask and ask.kind not in ("turn", "draw") and (card := card_behind(game.events, ask)):
            assert f"**{card_name(game.words, card)}:**" in text, text
            causes += 1
    assert touched > 20 and causes > 3


def card_behind(events, ask):
    """Read off the events, where they leave no doubt."""
    turn = events[max(at for at, event in enumerate(events) if event["type"] == "turn") :]
    cards = [
        event.get("card") or event["play"]["card"]
        for event in turn
        if event["type"] in ("sofort", "announced")
    ]
    if ask.kind == "discard":
        return "diaet"
    # A turn goes on after these two, so a later question may not be theirs.
    is_aside = cards == ["denkste"] or (cards == ["karate"] and ask.kind != "window")
    return cards[0] if len(cards) == 1 and not is_aside else None


@pytest.mark.parametrize("players", NIMMT_UI.game.seats)
def test_successive_hands_tell_each_card_once_and_in_order(players):
    read, events = Game(NIMMT_UI, players, {"rounds": 3}, "en", pictures=False).read_by(players // 2)
    told = re.findall(r"^`(\d+)` (?:💥 \*\*)?Player(\w).*? row (\d)(?:.*🐮 \((.*)\))?", read, re.MULTILINE)
    assert len(told) > 25 * players and told == [
        (
            str(each["card"]),
            chr(65 + each["seat"]),
            str(each["row"] + 1),
            ", ".join(map(str, each.get("cards", ()))),
        )
        for each in events
        if each["type"] in ("placed", "took")
    ]


@pytest.mark.parametrize("players", AERGER_UI.game.seats)
def test_successive_hands_tell_each_pawns_way_and_each_drawn_card_once_and_in_order(players):
    game = Game(AERGER_UI, players, {"turns": 60, "deck": PRESETS["standard"]}, "en")
    read, events = game.read_by(1)
    say, happened = Phrases(scene_of(game.live, game.words, 1)), []
    for event in events:
        match event["type"]:
            case "moved":
                happened.append(
                    f"moves {say.tokens([event['pawn']])} to {say.place(event['pawn'][0], event['to'])}"
                )
            case "hit" if event["pawns"]:
                happened.append(f"sends {say.tokens(event['pawns'])} back")
            case "lined_up":
                happened.append(f"lines up {say.tokens(event['pawns'])} in")
            case "sofort" | "drew_card" if event.get("only", 1) == 1:
                happened.append(f"draws **{card_name(game.words, event['card'])}**")
    pawns, place = r"(?:\S\u2060\d ?)+", r"(?:entry|base|\w+ \d+)"
    told = re.findall(
        rf"moves {pawns}to {place}|sends {pawns}back|lines up {pawns}in|draws \*\*.*?\*\*", read
    )
    assert len(told) > 40 and told == happened


def test_a_story_too_long_for_a_message_loses_its_oldest_lines_and_says_so():
    assert pages_from_the_end(["one", "two", "three"], 16)[0] == "one\ntwo\nthree"
    assert pages_from_the_end(["one", "two", "three"], 12)[0] == "…\ntwo\nthree"


async def test_whoever_was_away_reads_each_turn_whole_with_the_news_of_seats_in_its_place(world):
    ann, bob, cy = world.ann, world.bob, world.cy
    await world.start(ann, bob, computers=2, rounds=2)
    live = world.live()

    async def turn(*players):
        number = live.state.turn
        while live.state.turn == number:
            if not [player for player in players if live.state.turn == number and await world.move(player)]:
                await world.env.advance_time(live.table.clock.deadline - world.env.now().timestamp() + 1)

    await turn(ann, bob)
    await turn(bob)
    await world.tap(cy, world.table(), "Take a seat")
    await turn(bob, cy)
    text = (await world.slash(ann, "hand")).text
    assert [len(re.findall(r"^`\d+`", each, re.MULTILINE)) for each in text.split("Turn ")[-2:]] == [4, 4]
    assert text.index("Turn 2") < text.index("Cy has taken a seat") < text.index("Turn 3")


def test_story_turns_back_to_the_first_card_of_a_long_round():
    game = Game(NIMMT_UI, 10, {"rounds": 2}, "de")
    while not game.live.state.rounds:
        ask = next(each for each in game.live.asks if each.awaited)
        game.do(lambda change, ask=ask: change.play(ask.seat, ask.moves[0]))
    pages = [
        TableScreens(game.live, NIMMT_UI, []).story(1, game.words, True, back).parts[1] for back in (1, 0)
    ]
    assert pages[1].startswith("…") and re.findall(r"^`(\d+)`", "\n".join(pages), re.MULTILINE) == [
        str(each["card"]) for each in game.events if each["type"] in ("placed", "took")
    ]
