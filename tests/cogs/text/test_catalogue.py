import re
from pathlib import Path

import discord
import pytest
from fluent.syntax import ast, parse, visitor

from cogs.cli.demo import speak
from cogs.text import catalogue as words
from cogs.text.catalogue import LANGUAGES, Words
from data.stores.settings import Preferences
from games.aerger.game import CHOICES, COUNTERS, HOUSE_RULES
from tests.support.processes import ROOT

FOLDER = Path(words.__file__).with_name("locales")
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for part in ("cogs", "data", "games")
    for path in (ROOT / part).rglob("*.py")
)


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def catalogue(language):
    entries = parse((FOLDER / f"{language}.ftl").read_text(encoding="utf-8")).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages)
    return {message.id.name: Variables(message).names for message in messages}


ENGLISH = catalogue("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_messages_with_the_same_variables_and_commands(language):
    assert catalogue(language) == ENGLISH
    for message, variables in ENGLISH.items():
        for number in (0, 1, 2):
            ours, english = (
                Words(each)(message, **dict.fromkeys(variables, number)) for each in (language, "en")
            )
            assert sorted(re.findall("`.+?`", ours)) == sorted(re.findall("`.+?`", english)), message
            assert ours.count("**") % 2 == 0, message
        if re.match(r"(\w+-)?(command|option)-(?!outdated)", message):
            assert len(ours) <= 100, message


def test_every_message_that_the_code_names_exists():
    named = set(re.findall(r'(?:words|Refusal|say|described)\(\s*"([a-z-]+)"', SOURCE))
    assert len(named) > 100
    assert named - set(ENGLISH) == set()


def unused(messages):
    """A message is used if the code names it, or builds its name from a fixed word and named ones."""
    named = {re.sub("[_+]", "-", each) for each in re.findall(r"""["']([a-z0-9_+-]+)(?=["'])""", SOURCE)}
    named |= {name.replace("_", "-") for name in vars(Preferences())}
    gap = f"(?:{'|'.join(named)})"
    templates = {
        re.sub(r"\{[^}]*\}", "*", each)
        for each in re.findall(r"""f["']((?:[a-z-]|\{[^}]*\})+)["']""", SOURCE)
    }
    # A slash command's choices are named after their option.
    templates |= {f"{prefix}-*" for prefix in re.findall(r'choices\("([a-z-]+)"', SOURCE)}
    named |= {
        f"aerger-{name}-{value}"
        for name, values in {**CHOICES, **HOUSE_RULES, "counters": COUNTERS}.items()
        for value in values
    }
    built = [
        each.replace("*", gap)
        for each in templates
        if re.search("[a-z]{3}", re.sub("aerger|nimmt", "", each))
    ]
    used = re.compile("|".join(built))
    return [message for message in messages if message not in named and not used.fullmatch(message)]


def test_no_message_is_left_unused():
    strays = ["aerger-roll", "aerger-button-dance", "aerger-card-joker", "aerger-ending-never", "nimmt-stray"]
    assert unused([*ENGLISH, *strays]) == strays


def test_an_unknown_language_falls_back_to_english_and_a_regional_one_to_its_base():
    assert [Words(locale)("button-join") for locale in ("ja", "de-AT", "")] == ["Join", "Mitspielen", "Join"]


async def test_commands_options_and_choices_reach_discord_in_german(world):
    [sync] = [request for request in world.env.http_requests if request.method == "PUT"]

    def check(node):
        assert "de" in node.get("description_localizations", ()), node
        assert all("de" in choice["name_localizations"] for choice in node.get("choices", []))
        for option in node.get("options", []):
            check(option)

    for command in sync.json:
        check(command)
    assert {command["name"] for command in sync.json} == {
        *("nimmt", "aerger", "hand", "table", "leaderboard", "stats", "history"),
        *("rules", "help", "preferences", "settings", "forget-me", "games", "tournament", "daily", "club"),
        "challenge",
    }


async def test_private_messages_follow_the_player_and_the_table_follows_the_server(world):
    speak(world.env, "de", {world.bob.id}, server_too=False)
    table = await world.start(world.ann, world.bob)
    assert "Wähle eine Karte" in world.hand(world.bob).text
    assert "Pick a card" in world.hand(world.ann).text
    assert "schon ein Tisch" in (await world.slash(world.bob, "nimmt")).text
    assert table.labels[0] == "My hand"
    await world.use(world.mod, await world.slash(world.mod, "settings"), "hn:language:de")
    assert table.labels[0] == "Meine Hand"
    assert "Pick a card" in world.hand(world.ann).text


@pytest.mark.parametrize("options", [{"game": "nimmt", "rounds": 1}, {"game": "aerger", "ending": "deck"}])
async def test_a_german_server_plays_in_german_without_any_setting(world, options):
    speak(world.env, discord.Locale.german.value, {world.ann.id}, server_too=True)
    assert "Endstand" in (await world.play_game(world.ann, computers=2, **options)).text
    assert "Partien: 1" in (await world.stats(world.ann)).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_help_leads_to_every_page_of_the_rules_and_each_game_has_a_pictured_example(world, language):
    speak(world.env, language, {world.ann.id}, server_too=False)
    page = await world.slash(world.ann, "help")
    assert page.ephemeral
    await world.use(world.ann, page, page.ids("rules")[0])
    pictured, text = [], ""
    for option in page.options:
        await world.use(world.ann, page, option["value"])
        assert option["label"] in page.text
        pictured += [option["value"]] if page.picture else []
        text += page.text
    assert pictured == [
        *(f"hn:rules:nimmt:{page}" for page in ("basics", "example", "even-odd", "mountain", "cow", "flip")),
        "hn:rules:aerger:basics",
    ]
    assert len(re.findall(r" ×\d", text)) == 24
    assert len(re.findall(r"(house card|Hauskarte)\)", text)) == 8


async def test_rules_means_the_game_in_the_channel_and_works_in_direct_messages(world):
    await world.slash(world.ann, "aerger")
    assert "Nichts als Ärger · How to play" in (await world.slash(world.bob, "rules")).text
    assert "6 nimmt! · How to play" in world.answer(await world.bob.user.slash("rules")).text


@pytest.mark.parametrize("name", ["{card}", "{0!r:>99}", "{", "}}", "\x02card\x03", "%s \\1"])
def test_a_name_is_filled_in_as_it_is(name):
    line = Words()("nimmt-unplaced", card=5, name=name)
    assert line == Words()("nimmt-unplaced", card=5, name="Ann").replace("Ann", name)


def test_numbers_still_select_and_are_written_in_the_language_beside_strings():
    assert [Words("de")("nimmt-average", value=value) for value in (1.5, 1234.5)] == [
        "1,5 Hornochsen pro Runde",
        "1.234,5 Hornochsen pro Runde",
    ]
    assert Words()("final-winners", names="A", count=1) != Words()("final-winners", names="A", count=2)
