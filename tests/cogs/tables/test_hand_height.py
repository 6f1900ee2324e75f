"""A hand fits a phone's screen, measured in a real browser: ./run test -m browser."""

import asyncio
import shutil

import pytest
from playwright.sync_api import sync_playwright

from cogs.cli.demo import speak
from cogs.tables.messages.phone import HAND_HEIGHT
from games.aerger.deck import CARDS
from tests.support.aerger_scenes import B, seated

pytestmark = pytest.mark.browser


def heights_at(address):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(address)
        page.wait_for_function("() => window.simcordPreview?.ready")
        boxes = page.locator("#channel-message-list .component-container")
        heights = [(round(box.bounding_box()["height"]), box.inner_text()) for box in boxes.all()]
        browser.close()
    return heights


async def crowded_hands(world, player):
    """Plays to the end. For each arrangement of controls, the hand that had the most text."""
    hand, found = world.tables.display_of(world.live())._ephemeral[player.id], {}
    while True:
        seen = world.hand(player)
        kind = (len(seen.parts(1)), len(seen.labels) // 2, len(seen.parts(3)))
        if len(seen.text) > found.get(kind, (0,))[0]:
            found[kind] = (len(seen.text), hand.shown)
        if not await world.move(player):
            return [screen for _, screen in found.values()]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "options",
    [{"rounds": 2, "computers": 9}, {"game": "aerger", "minutes": 30, "teams": "three", "computers": 5}],
    ids=["nimmt", "aerger"],
)
async def test_a_hand_fits_the_screen(world, language, options):
    [player] = world.people("Maximiliane von Hornochse")
    speak(world.env, language, {player.id}, server_too=True)
    await world.start(player, level="easy", **options)
    screens = await crowded_hands(world, player)
    assert len(screens) > 3
    await assert_all_fit(world, player, screens)


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_page_of_every_card_fits_the_screen(world, language):
    speak(world.env, language, {world.ann.id}, server_too=True)
    cards = [name for name, card in CARDS.items() if card.kind != "sofort"]
    pawns = [0, 5, B, B], [0, 12, B, B]
    [seen] = await seated(world, *pawns, hands=[cards, []], computers=1, minutes=30)
    hand, screens = world.tables.display_of(world.live())._ephemeral[world.ann.id], []
    for step in seen.ids("step"):
        await world.forge(world.ann, seen, step)
        screens.append(hand.shown)
    assert len(screens) > len(cards)
    await assert_all_fit(world, world.ann, screens)


@pytest.mark.parametrize("language", ["en", "de"])
async def test_a_question_with_every_counter_fits_the_screen(world, language):
    players = world.people("Maximiliane von Hornochse", "Bob")
    speak(world.env, language, {player.id for player in players}, server_too=False)
    hands = [["tausch"], ["aetsch", "denkste"]]
    own, other = await seated(world, [5, B, B, B], [7, B, B, B], hands=hands, players=players, minutes=30)
    await world.use(players[0], own, own.ids("step")[0])
    await world.use(players[0], own, own.ids("move")[0])
    assert len(other.ids("move")) == 4
    shown = world.tables.display_of(world.live())._ephemeral[players[1].id].shown
    await assert_all_fit(world, players[1], [shown])


async def assert_all_fit(world, player, screens):
    gallery = world.guild.create_text_channel("gallery")
    await world.env.settle()
    with world.env.time_context():
        for screen in screens:
            await world.services.pictures.send(world.env.bot.get_channel(gallery.id).send, screen, gallery.id)
    async with world.env.preview(gallery, viewers=[player], layout="channel") as preview:
        heights = await asyncio.to_thread(heights_at, preview.url)
    assert len(heights) == len(screens)
    for height, text in heights:
        assert 300 < height <= HAND_HEIGHT, repr(text)
