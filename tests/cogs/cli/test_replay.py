import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.cli.replay import replay
from cogs.registry import GAMES
from games import records
from games.reading import BadInput
from tests.support.playing import random_game
from tests.support.processes import refusal, run

DEAL = {"deal": {"rows": [20, 41, 66, 80], "hands": [[*range(21, 31)], [7, *range(90, 99)]]}}
LOG = [DEAL, {"seat": 0, "play": 30}, {"seat": 0, "play": 25}, {"seat": 1, "play": 7}, {"seat": 1, "take": 2}]
RECORD = {"format": 1, "game": "nimmt", "players": ["Änne", "B_b*"], "log": LOG}


def saved(folder, record=RECORD, encoding="utf-8", **changes):
    path = folder / "game.json"
    path.write_text(json.dumps(record | changes, ensure_ascii=False), encoding=encoding)
    return path


def test_replay_json_sums_up_the_position_and_a_second_pick_replaces_the_first(folder):
    summary = json.loads(run("replay", saved(folder), "--json").stdout)
    assert (summary["over"], summary["scores"], summary["winners"]) == (False, [0, 5], [])
    assert summary["rows"] == [[20, 25], [41], [7], [80]]


def test_replay_narrates_in_plain_text(folder):
    told = run("replay", saved(folder)).stdout
    assert "7 💥 B_b* is too low for every row, takes row 3: +5" in told
    assert "25 Änne → row 1" in told


def test_an_illegal_entry_is_named_in_one_line(folder):
    line = refusal(run("replay", saved(folder, log=[DEAL, {"seat": 0, "play": 7}])))
    assert 'entry 2 (log[1]), {"seat": 0, "play": 7}: card 7 is not in the hand of seat 0' in line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_record_is_read_however_it_was_saved(folder, encoding):
    assert "Änne" in replay(saved(folder, encoding=encoding), GAMES, as_json=False)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 6}, "newer Hornochse"),
        ({"format": True}, '"format" must be from 1'),
        ({"game": "chess"}, '"game" must be one of'),
        ({"players": ["A"]}, "2 to 10 names"),
        ({"players": ["A", 2]}, "must be a text"),
        ({"options": {"targte": 5}}, 'unknown option "targte"'),
        ({"option": {}}, 'unknown key "option"'),
        ({"log": {}}, '"log" must be a list'),
        ({"log": LOG[1:]}, 'a "deal" entry must come here'),
        ({"log": [DEAL, DEAL]}, 'a move with a "seat"'),
        ({"log": [DEAL, {"seat": 2, "play": 7}]}, "from 0 to 1"),
        ({"log": [DEAL, {"seat": 1, "take": 0}]}, 'must make a "play" move'),
        ({"log": [*LOG[:4], {"seat": 1, "take": 4}]}, "no row 4"),
        ({"log": [*LOG[:4], {"seat": 0, "take": 1}]}, "seat 0 has no move"),
        ({"log": [{"deal": DEAL["deal"] | {"rows": [20, 41, 66, 7]}}]}, "card 7 is dealt twice"),
        ({"log": [{"deal": DEAL["deal"] | {"rows": [20, 41, 66, 105]}}]}, "from 1 to 104"),
        ({"log": [DEAL, {"seat": 0, "play": 30, "by": "luck"}]}, '"by" must be one of'),
        ({"log": [DEAL, {"out": 2, "why": "left"}]}, '"out" must be a whole number'),
        ({"log": [DEAL, {"out": 0, "why": []}]}, '"why" must be one of'),
        ({"log": [DEAL, {"stop": "cut"}, LOG[1]]}, "the game is over"),
        ({"log": [DEAL, {"time": "up"}]}, "no time limit"),
    ],
)
def test_a_bad_record_says_what_is_wrong(folder, changes, reason):
    with pytest.raises(BadInput, match=reason):
        replay(saved(folder, **changes), GAMES, as_json=True)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "line 1, column 1"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "too long"),
        (b'{"format": 1, "format": 1}', "stands twice"),
        (b" " * 5_000_001, "at most 5,000,000 bytes"),
    ],
    ids=["empty", "deep", "long number", "twin keys", "huge"],
)
def test_a_file_that_is_no_record_is_refused(folder, content, reason):
    (folder / "x").write_bytes(content)
    with pytest.raises(BadInput, match=reason):
        replay(folder / "x", GAMES, as_json=True)


def whole_record(ui, seed=1):
    log = [entry for step in random_game(ui.game, 3, {}, seed) for entry in step.entries]
    return {"format": 1, "game": ui.game.name, "players": ["A", "B", "C"], "log": log}


WHOLE = {ui.game.name: whole_record(ui) for ui in GAMES}


@pytest.mark.parametrize("game", WHOLE)
def test_a_record_may_stop_anywhere(folder, game):
    record = WHOLE[game]
    for length in [*range(45), len(record["log"]) - 1]:
        assert "stops before the end" in replay(
            saved(folder, record, log=record["log"][:length]), GAMES, as_json=False
        )
    assert json.loads(replay(saved(folder, record), GAMES, as_json=True))["winners"]
    with pytest.raises(BadInput, match="the game is over"):
        replay(saved(folder, record, log=[*record["log"], {"seat": 0}]), GAMES, as_json=True)


any_json = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 110) | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["seat", "play", "rows", "x"]), inner)
    ),
    max_leaves=8,
)


def damaged(document, data):
    """The document with one value, at any depth, replaced."""
    if not isinstance(document, dict | list) or not document or data.draw(st.integers(0, 7)) == 7:
        return data.draw(any_json)
    copy = document.copy()
    key = data.draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    copy[key] = damaged(copy[key], data)
    return copy


@settings(max_examples=300)
@given(st.sampled_from(list(WHOLE)), st.booleans(), st.data())
def test_a_damaged_record_is_refused_or_leaves_a_sound_position(game, in_log, data):
    record = WHOLE[game] | {"log": WHOLE[game]["log"][:12], "options": {}}
    text = json.dumps(record | {"log": damaged(record["log"], data)} if in_log else damaged(record, data))
    with suppress(BadInput):
        read = records.read(text, {ui.game.name: ui.game for ui in GAMES})
        *_, last = records.replay(read)
        assert len(records.summary(read, last.state)["scores"]) == len(read.players)
