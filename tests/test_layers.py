import ast

import pytest

from tests.processes import ROOT


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("games", {"bot", "cogs", "data", "discord", "sqlite3", "aiosqlite", "time", "datetime", "secrets"}),
        ("data", {"bot", "cogs", "discord"}),
        ("cogs", {"bot", "sqlite3", "aiosqlite"}),
    ],
)
def test_imports_run_one_way(package, forbidden):
    used = {name.split(".")[0] for path in (ROOT / package).rglob("*.py") for name in imports(path)}
    assert used
    assert not used & forbidden


def test_shared_code_names_no_game():
    shared = [*(ROOT / "games").glob("*.py"), *(ROOT / "data").rglob("*.py")]
    shared += [path for folder in ("tables", "scores") for path in (ROOT / "cogs" / folder).glob("*.py")]
    named = [
        path
        for path in shared
        if any(game in path.read_text(encoding="utf-8") for game in ("nimmt", "aerger"))
    ]
    assert named == []
