import json

from tests.support.aerger_scenes import HOME, B, seated


async def house_rules(world, *steps):
    page = await world.slash(world.mod, "settings")
    await world.tap(world.mod, page, "House rules")
    return [await world.tap(world.mod, page, step) for step in steps][-1]


async def test_a_servers_deck_is_dealt_and_recorded(world):
    await house_rules(world, "Published cards only", "Take", "×3", "Give", "×0")
    await world.start(world.ann, game="aerger", computers=1, ending="deck")
    [dealt] = [entry["deck"] for entry in world.log() if "deck" in entry]
    assert (len(dealt), dealt[9:].count("nimm"), "gib" in dealt, "duell" in dealt) == (19, 3, False, False)
    await house_rules(world, "Standard deck")
    await world.finish(world.ann)
    page = await world.slash(world.ann, "history")
    await world.use(world.ann, page, page.options[0]["value"])
    [file] = (await world.tap(world.ann, page, "Download")).attachments
    assert json.loads(world.env.backend.cdn.get(file.url))["options"]["deck"]["nimm"] == 3


async def test_an_unplayable_deck_is_refused_with_the_reason(world):
    assert "a quarter of the deck" in (await house_rules(world, "Published cards only", "Bomb", "×9")).text
    assert world.services.store.settings.server(world.guild.id).house["aerger"]["deck"]["bombe"] == 3


async def test_compulsory_hitting_leaves_only_the_hit(world, dice):
    await house_rules(world, "Hitting is compulsory")
    ann, _ = await seated(world, [20, 38, B, B], [3, B, B, B])
    dice(3)
    await world.tap(world.ann, ann, "Roll")
    assert world.live().state.pawns == [[23, 38, B, B], [B, B, B, B]]


async def test_without_the_shortcut_no_pawn_goes_back_over_its_entry(world):
    await house_rules(world, "No backward shortcut")
    ann, _ = await seated(world, [3, 4, B, B], HOME, hands=[["rueckwaertsgang"], []])
    await world.tap(world.ann, ann, "Reverse")
    assert [label[:6] for label in ann.choices] == ["Pawn 2", "Back"]
