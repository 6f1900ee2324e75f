"""The slash commands, settings and command lines that a release offered keep working. Additions are free.

Never change a listing under released/. This writes the one for a new release: ./run test -m release
"""

import json
import math
from pathlib import Path

import pytest

import bot
from cogs.cli.arguments import parser
from cogs.cli.settings import KEYS

RELEASED = Path(__file__).with_name("released")
RELEASES = sorted(folder.name for folder in RELEASED.glob("*.*"))
# CHANGELOG.md gives the upgrade step for each.
ANNOUNCED = {"aerger counters takes less than it did", "aerger drawing is gone", "aerger minutes is gone"}
FACTS = ("type", "required", "min_value", "max_value", "contexts")


def listing(nodes, parent=""):
    """Each command, subcommand and option that the bot registers, by its full name."""
    found = {}
    for node in nodes:
        name = f"{parent} {node['name']}".strip()
        found[name] = {fact: node[fact] for fact in FACTS if node.get(fact) is not None}
        if choices := node.get("choices"):
            found[name]["choices"] = [choice["value"] for choice in choices]
        found |= listing(node.get("options", []), name)
    return found


def registered(world):
    [sync] = [request for request in world.env.http_requests if request.method == "PUT"]
    return listing(sync.json)


def broken(old, new):
    for name in sorted(old.keys() - new.keys()):
        yield f"{name} is gone"
    for name, now in new.items():
        was = old.get(name, {})
        if now.get("required") and not was.get("required") and name.rpartition(" ")[0] in old:
            yield f"{name} is newly required"
        if was and takes_less(was, now):
            yield f"{name} takes less than it did"


def takes_less(was, now):
    return (
        now["type"] != was["type"]
        or now.get("min_value", -math.inf) > was.get("min_value", -math.inf)
        or now.get("max_value", math.inf) < was.get("max_value", math.inf)
        or ("choices" in now and not set(was.get("choices", ["anything"])) <= set(now["choices"]))
        # The first release named no contexts, and refused a server's commands elsewhere by itself.
        or ("contexts" in now and not set(was.get("contexts", ())) <= set(now["contexts"]))
    )


@pytest.mark.release
async def test_write_this_releases_commands(world):
    folder = RELEASED / bot.__version__
    folder.mkdir(exist_ok=True)
    with (folder / "commands.json").open("x", encoding="utf-8") as file:
        json.dump(registered(world), file, indent=1)


@pytest.mark.parametrize("release", RELEASES)
async def test_every_released_slash_command_takes_what_it_took(world, release):
    old = json.loads((RELEASED / release / "commands.json").read_text(encoding="utf-8"))
    assert "nimmt variant" in old
    assert set(broken(old, registered(world))) <= ANNOUNCED


async def test_a_change_to_the_real_commands_is_noticed(world):
    old, new = registered(world), registered(world)
    del new["nimmt rounds"]
    new["hand"]["contexts"] = [0]
    new["nimmt computers"]["max_value"] = 8
    new["nimmt variant"]["choices"].remove("classic")
    new["nimmt stake"] = {"type": 4, "required": True}
    assert set(broken(old, new)) == {
        "nimmt rounds is gone",
        "hand takes less than it did",
        "nimmt computers takes less than it did",
        "nimmt variant takes less than it did",
        "nimmt stake is newly required",
    }


@pytest.mark.parametrize(
    "line",
    [
        "",
        "--or-demo",
        "demo --language de --no-browser",
        "replay game.json --json",
        *(f"advise --level {level}" for level in ("easy", "normal", "expert")),
        "check --online --channel 1",
        "check --running",
        "backup copy.sqlite3",
        "restore copy.sqlite3",
        "setup",
        "adopt",
    ],
)
def test_a_released_command_line_is_still_understood(line):
    words = line.split()
    command = next((word for word in words if not word.startswith("-")), None)
    assert parser(bot.__version__).parse_args(words).command == command


def test_every_released_setting_is_still_read():
    released = "DISCORD_TOKEN DATABASE_PATH DEV_GUILD_ID LOG_LEVEL BACKUP_DIR DELETE_AFTER_DAYS"
    assert set(released.split()) <= set(KEYS)
