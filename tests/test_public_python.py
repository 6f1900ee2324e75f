"""The Python that a release offered under games/, and `bot.create_bot`, keeps working. Additions are free.

Never change a listing under released/. This writes the one for a new release: ./run test -m release
"""

import importlib.util
import json
import sys
from pathlib import Path

import pytest

import bot
from games import engine, reading
from games.aerger.hands import secret_picks
from tests.support.aerger_scenes import HOME, Scripted
from tests.support.public_python import broken, listing, listing_of, offered_now, written

RELEASED = Path(__file__).with_name("released")


def listed(release):
    return json.loads((RELEASED / release / "python.json").read_text(encoding="utf-8"))


@pytest.mark.release
def test_write_this_releases_listing():
    text, folder = written(listing()), RELEASED / bot.__version__
    folder.mkdir(exist_ok=True)
    with (folder / "python.json").open("x", encoding="utf-8") as file:
        file.write(text)


@pytest.mark.parametrize("release", sorted(folder.name for folder in RELEASED.glob("*.*")))
def test_all_that_a_release_offered_is_still_there_and_takes_the_same_calls(release):
    old = listed(release)
    assert {"bot.create_bot", "games.engine.Game.apply", "games.nimmt.game.NIMMT"} <= old.keys()
    assert broken(old, offered_now(old)) == []


def test_a_listing_has_every_module_but_the_search():
    modules = {name for name, entry in listing().items() if entry["kind"] == "module"}
    assert {"games", "games.aerger.board", "games.nimmt.review"} <= modules
    assert [name for name in modules if "search" in name] == []


def test_a_change_to_the_real_code_is_noticed(monkeypatch):
    monkeypatch.setattr(engine, "places_by", lambda scores: [])
    monkeypatch.setattr(bot, "create_bot", lambda token: None)
    monkeypatch.delattr(engine.Game, "recent")
    monkeypatch.setitem(sys.modules, "games.results", None)
    old = listed("0.2.0")
    assert set(broken(old, offered_now(old))) >= {
        "games.engine.places_by: has lost the parameter keys",
        "bot.create_bot: needs the new parameter token",
        "games.engine.Game.recent: is gone",
        "games.results: is gone",
    }


SAMPLE = """
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, NotRequired, TypedDict

LIMIT = 5
Level = Literal["easy", "hard"]
def deal(cards, seats=2, *, rng=None): ...
def tell(kind, *parts, **facts): ...
def _helper(cards): ...
class Refused(ValueError): ...
class Wait(Enum): TURN = "turn"
class Pawn(NamedTuple): owner: int; number: int
class Rules(TypedDict): ending: Literal["race", "deck"]; minutes: NotRequired[int]
@dataclass(kw_only=True)
class Score: points: int; place: int
class Game(ABC):
    def __init__(self): self.name = ""
    def begin(self, step): ...
"""


@pytest.fixture
def after_replacing(tmp_path, monkeypatch):
    def sample(source, file):
        (tmp_path / file).write_text(source, encoding="utf-8")
        spec = importlib.util.spec_from_file_location("sample", tmp_path / file)
        monkeypatch.setitem(sys.modules, "sample", module := importlib.util.module_from_spec(spec))
        spec.loader.exec_module(module)
        return json.loads(written(listing_of(module, source)))

    def problems(old, new):
        assert SAMPLE.count(old) == 1
        return broken(sample(SAMPLE, "old.py"), sample(SAMPLE.replace(old, new), "new.py"))

    return problems


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("LIMIT", "_LIMIT", "LIMIT: is gone"),
        ("def deal(", "deal = 1\ndef other(", "deal: is no longer a function"),
        ("cards, seats", "deck, seats", "deal: has lost the parameter cards"),
        ("cards, seats", "cards, jokers=0, seats", "deal: has moved the parameter seats"),
        ("seats=2, *,", "*, seats=2,", "deal: takes seats in another way"),
        ("seats=2", "seats", "deal: has lost the default of seats"),
        ("rng=None", "rng=None, jokers", "deal: needs the new parameter jokers"),
        (", **facts", "", "tell: has lost *facts"),
        ("kind, *parts", "kind, seat=0, *parts", "tell: has moved *parts"),
        ("self, step", "self", "Game.begin: has lost the parameter step"),
        ("self.name", "self.title", "Game.name: is gone"),
        (
            "    def begin",
            "    @abstractmethod\n    def end(self): ...\n    def begin",
            "Game: end is newly abstract",
        ),
        ("(ValueError)", "(Exception)", "Refused: has lost the base ValueError"),
        (
            "owner: int; number: int",
            "number: int; owner: int",
            "Pawn: its fields no longer begin with owner, number",
        ),
        (
            "points: int; place: int",
            "place: int; points: int",
            "Score: its fields no longer begin with points, place",
        ),
        ("; minutes: NotRequired[int]", "", "Rules: has lost the key minutes"),
        ("NotRequired[int]", "int", "Rules: minutes is newly required"),
        ('"race", "deck"', '"race"', "Rules: has lost the value ending='deck'"),
        ('"easy", "hard"', '"easy"', "Level: has lost the value 'hard'"),
        ('"turn"', '"move"', "Wait: has lost the value TURN='turn'"),
    ],
)
def test_the_checker_names_a_broken_promise(after_replacing, old, new, problem):
    assert f"sample.{problem}" in after_replacing(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 5", "LIMIT = 5\nMORE = 6"),
        ("def _helper(cards): ...", ""),
        ("seats=2, *,", "seats=2, jokers=0, *, fair=True,"),
        ("number: int", "number: int; colour: int = 0"),
        ("NotRequired[int]", "NotRequired[int]; turns: NotRequired[int]"),
        ('"race", "deck"', '"race", "turns", "deck"'),
        ("    def begin", "    def end(self): ...\n    def begin"),
    ],
)
def test_the_checker_allows_additions_and_private_changes(after_replacing, old, new):
    assert after_replacing(old, new) == []


def test_what_only_the_first_release_offered_works_as_it_did():
    assert reading.decode("Ärger".encode("utf-16")) == reading.decode("Ärger".encode("cp1252")) == "Ärger"
    assert secret_picks(Scripted(HOME, HOME).state, "number", [0], prize=3)["prize"] == 3
