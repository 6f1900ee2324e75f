"""A hand fits a phone's screen, measured in a real browser: ./run test -m browser."""

import asyncio
import shutil

import pytest
from playwright.sync_api import sync_playwright

from cogs.cli.demo import speak
from cogs.tables.messages.phone import HAND_HEIGHT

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
    gallery = world.guild.create_text_channel("gallery")
    await world.env.settle()
    with world.env.time_context():
        for screen in screens:
            await world.services.pictures.send(world.env.bot.get_channel(gallery.id).send, screen, gallery.id)
    async with world.env.preview(gallery, viewers=[player], layout="channel") as preview:
        heights = await asyncio.to_thread(heights_at, preview.url)
    assert len(heights) == len(screens) > 3
    for height, text in heights:
        assert 300 < height <= HAND_HEIGHT, repr(text)
