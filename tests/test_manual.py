"""The manual's Python example runs, and prints what the manual says."""

import re

from tests.support.processes import ROOT


def test_the_example_plays_a_game_and_replays_its_record(capsys):
    [example] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "formats.md").read_text(encoding="utf-8"), re.S
    )
    exec(example, {})
    played, replayed = capsys.readouterr().out.splitlines()
    assert played == replayed and sorted(map(int, re.findall(r"\d+", played))) == [1, 2, 3]
