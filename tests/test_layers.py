"""Imports run one way, and libraries are used through their public interfaces."""

import ast
from collections import Counter
from dataclasses import fields, is_dataclass
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from tests.support.processes import ROOT

SOURCE = [
    ROOT / "bot.py",
    *(path for top in ("cogs", "data", "games") for path in (ROOT / top).rglob("*.py")),
]


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def imports(path):
    """Those for type checking too. `from a import b` counts as a and as a.b."""
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


OURS = {name_of(path) for path in SOURCE}
GRAPH = {name_of(path): OURS.intersection(imports(path)) for path in SOURCE}


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("games", "bot cogs data discord sqlite3 aiosqlite time datetime secrets tests benchmarks"),
        ("data", "bot cogs discord tests benchmarks"),
        ("cogs", "bot sqlite3 aiosqlite tests benchmarks"),
        ("cogs/tables/flow", "discord cogs.core.answers cogs.core.outbox cogs.tables.messages"),
        ("tests", "benchmarks"),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    used = {name for path in (ROOT / folder).rglob("*.py") for name in imports(path)}
    assert used
    assert [name for name in used for each in forbidden.split() if f"{name}.".startswith(f"{each}.")] == []


def test_no_files_import_each_other_in_a_circle():
    assert set(TopologicalSorter(GRAPH).static_order()) == OURS


def test_no_folders_of_cogs_import_each_other_in_a_circle():
    def folder(name):
        return ".".join(name.split(".")[:2])

    sorter = TopologicalSorter()
    for name, used in GRAPH.items():
        if name.startswith("cogs."):
            sorter.add(folder(name), *{folder(each) for each in used} - {folder(name)})
    order = list(sorter.static_order())
    assert order.index("cogs.core") < order.index("cogs.tables") < order.index("cogs.nimmt")


def test_shared_code_names_no_game():
    shared = [*(ROOT / "games").glob("*.py"), *(ROOT / "data").rglob("*.py")]
    shared += [
        path for folder in ("core", "tables", "scores") for path in (ROOT / "cogs" / folder).rglob("*.py")
    ]
    assert [
        path
        for path in shared
        if any(game in path.read_text(encoding="utf-8") for game in ("nimmt", "aerger"))
    ] == []


def test_only_the_demos_page_reaches_into_another_objects_private_parts():
    reached = {
        (name_of(path), node.attr)
        for path in SOURCE
        for node in nodes(path)
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.endswith("__")
        and node.attr not in ("_replace", "_asdict", "_make", "_fields")
        and ast.unparse(node.value) not in ("self", "cls", "super()")
    }
    allowed = "_action _publish _get_page _component_interaction _server _STATIC_FILES _STATIC_CONTENT_TYPES"
    assert reached == {("cogs.cli.demo_page", name) for name in allowed.split()}


def test_a_class_name_means_one_thing():
    """Each game has its own `State` and so on, so each is compared with shared code only."""
    for game in ("nimmt", "aerger"):
        names = Counter(
            node.name
            for path in SOURCE
            if game not in path.parts
            for node in nodes(path)
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
        )
        assert [name for name, count in names.items() if count > 1] == []


def test_only_the_outbox_spends_the_budget_of_requests():
    assert {name for name, used in GRAPH.items() if "cogs.core.outbox.pacer" in used} == {
        "cogs.core.outbox.outbox"
    }


def test_no_dataclass_and_no_document_has_more_than_25_fields():
    modules = [
        import_module(name_of(path)) for path in SOURCE if name_of(path).startswith(("cogs.", "data."))
    ]
    sizes = {
        each.__name__: len(fields(each))
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and is_dataclass(each) and each.__module__ == module.__name__
    }
    assert {"Table", "Tournament", "Series", "Challenge", "Club"} <= sizes.keys()
    assert {name: size for name, size in sizes.items() if size > 25} == {}
