"""A listing of the Python that a checkout offers, and what a later listing breaks of it.

Run as a script inside any checkout, this prints that checkout's listing:
python PATH/TO/public_python.py
"""

import ast
import dataclasses
import importlib
import inspect
import json
import sys
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_PRIVATE = "games.nimmt.search."
_BY_PLACE = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_CATCH_ALL = ("VAR_POSITIONAL", "VAR_KEYWORD")


def listing():
    """By dotted name, for the `games` and `bot` that can be imported."""
    root = Path(importlib.import_module("games").__file__).parent
    found = {"bot.create_bot": _described(importlib.import_module("bot").create_bot)}
    for path in sorted(root.rglob("*.py")):
        name = ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")
        if not f"{name}.".startswith(_PRIVATE) and "._" not in name:
            found |= listing_of(importlib.import_module(name), path.read_text(encoding="utf-8"))
    return found


def listing_of(module, source):
    """What a module only imports is listed where it is defined."""
    imported = {
        (alias.asname or alias.name).partition(".")[0]
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    found = {module.__name__: {"kind": "module"}}
    for name, value in vars(module).items():
        if not name.startswith("_") and name not in imported and not inspect.ismodule(value):
            found |= entries(f"{module.__name__}.{name}", value)
    return found


def entries(name, value):
    """The entry for a value and, for a class, one for each of its members."""
    found = {name: _described(value)}
    if found[name]["kind"] == "class" and not is_typeddict(value):
        for owner in reversed(_own_classes(value)):
            for member in (*inspect.get_annotations(owner), *_set_on_self(owner), *vars(owner)):
                if not member.startswith("_"):
                    found[f"{name}.{member}"] = _member(value, member)
    return found


def _own_classes(kind):
    package = kind.__module__.partition(".")[0]
    return [each for each in kind.__mro__ if each.__module__.partition(".")[0] == package]


def _set_on_self(kind):
    try:
        source = inspect.getsource(vars(kind)["__init__"])
    except (KeyError, OSError, TypeError):
        return []
    return [
        node.attr
        for node in ast.walk(ast.parse(f"class Any:\n{source}"))
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and ast.unparse(node.value) == "self"
    ]


def _member(kind, name):
    member = inspect.getattr_static(kind, name, None)
    if inspect.isfunction(member) or isinstance(member, staticmethod | classmethod):
        return _described(getattr(kind, name))
    return {"kind": "value"}


def _described(value):
    if inspect.isroutine(value):
        return {"kind": "function", "parameters": _parameters(value)}
    if inspect.isclass(value):
        return {"kind": "class", **_class_facts(value)}
    values = _literals(value)
    return {"kind": "value", "values": values} if values else {"kind": "value"}


def _class_facts(kind):
    if issubclass(kind, Enum):
        return {"values": [f"{name}={each.value!r}" for name, each in kind.__members__.items()]}
    facts = {}
    if is_typeddict(kind):
        facts |= {"keys": list(kind.__annotations__), "required": sorted(kind.__required_keys__)}
    else:
        bases = [
            each.__name__ for each in kind.__mro__[1:] if each.__name__ not in ("object", "Generic", "ABC")
        ]
        facts |= {"bases": bases, "abstract": sorted(getattr(kind, "__abstractmethods__", ()))}
        # An exception without a constructor of its own has no signature.
        if not issubclass(kind, BaseException) or inspect.isfunction(kind.__init__):
            facts["parameters"] = _parameters(kind)
    if dataclasses.is_dataclass(kind):
        facts["fields"] = [field.name for field in dataclasses.fields(kind)]
    elif hasattr(kind, "_fields"):
        facts["fields"] = list(kind._fields)
    if values := [f"{key}={each}" for key, hint in get_type_hints(kind).items() for each in _literals(hint)]:
        facts["values"] = values
    return facts


def _literals(hint):
    if get_origin(hint) is Literal:
        return [repr(each) for each in get_args(hint)]
    if get_origin(hint) in (Union, UnionType):
        return [each for part in get_args(hint) for each in _literals(part)]
    return []


def _parameters(function):
    """Each as [name, kind, whether a call may leave it out]."""
    return [
        [each.name, each.kind.name, each.default is not each.empty or each.kind.name in _CATCH_ALL]
        for each in inspect.signature(function).parameters.values()
    ]


def offered_now(names):
    """The entries for these names as a program would reach them, so a name may have become an import."""
    found = {}
    for name in names:
        module, _, attribute = name.rpartition(".")
        is_in_module = module == "bot" or names.get(module, {}).get("kind") == "module"
        if names[name]["kind"] == "module":
            found |= {name: {"kind": "module"}} if _imported(name) else {}
        elif is_in_module and hasattr(holder := _imported(module), attribute):
            found |= entries(name, getattr(holder, attribute))
    return found


def _imported(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        return None


def broken(old, new):
    """One line for each promise of the old listing that the new one does not keep."""
    return [
        f"{name}: {problem}"
        for name, entry in old.items()
        for problem in (_problems(entry, new[name]) if name in new else ["is gone"])
    ]


def _problems(old, new):
    if old["kind"] not in ("value", new["kind"]):
        yield f"is no longer a {old['kind']}"
        return
    if "parameters" in old:
        yield from _call_problems(old["parameters"], new.get("parameters", []))
    fields = old.get("fields", [])
    if new.get("fields", [])[: len(fields)] != fields:
        yield f"its fields no longer begin with {', '.join(fields)}"
    for facts, noun in (("keys", "key"), ("values", "value"), ("bases", "base")):
        yield from (
            f"has lost the {noun} {each}" for each in old.get(facts, ()) if each not in new.get(facts, ())
        )
    for facts in ("abstract", "required"):
        if facts in old:
            yield from (f"{each} is newly {facts}" for each in new.get(facts, ()) if each not in old[facts])


def _call_problems(old, new):
    now = {name: (place, kind, optional) for place, (name, kind, optional) in enumerate(new)}
    for place, (name, kind, optional) in enumerate(old):
        if kind in _CATCH_ALL:
            places = [at for at, each, _ in now.values() if each == kind]
            if not places:
                yield f"has lost *{name}"
            elif kind == "VAR_POSITIONAL" and places != [place]:
                yield f"has moved *{name}"
        elif name not in now:
            yield f"has lost the parameter {name}"
        elif now[name][1] != kind:
            yield f"takes {name} in another way"
        elif kind in _BY_PLACE and now[name][0] != place:
            yield f"has moved the parameter {name}"
        elif optional and not now[name][2]:
            yield f"has lost the default of {name}"
    known = {name for name, *_ in old}
    yield from (
        f"needs the new parameter {name}" for name, _, optional in new if name not in known and not optional
    )


def written(found):
    """JSON with one name to a line."""
    return (
        "{\n"
        + ",\n".join(f"{json.dumps(name)}: {json.dumps(found[name])}" for name in sorted(found))
        + "\n}\n"
    )


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    sys.stdout.write(written(listing()))
