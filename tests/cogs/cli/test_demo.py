"""The demo in a real browser, at phone width: ./run test -m browser."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import BOT, running_demo

pytestmark = pytest.mark.browser
expect.set_options(timeout=15_000)


@pytest.fixture
def page(folder):
    with running_demo(*BOT, "demo", "--no-browser") as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 360, "height": 800})
        page.goto(address)
        yield page
        browser.close()
    assert list(folder.iterdir()) == []


def channel(page):
    return page.locator("#channel-message-list")


def tap(page, label):
    settled(page)
    channel(page).get_by_role("button", name=re.compile(label)).last.click()
    settled(page)


def settled(page):
    page.wait_for_function(
        "() => { const p = window.simcordPreview; "
        "return p?.ready && !p.pendingAction && !p.awaitingRevision }"
    )


def command(page, name, **options):
    settled(page)
    page.locator("#channel-composer-input").press_sequentially(f"/{name}")
    page.locator("[id^=command-entry]").first.click()
    suggestions = page.locator("#command-suggestion-listbox").get_by_role("option")
    for option, value in options.items():
        if not suggestions.filter(has_text=option).count():
            page.locator(".command-ghost").click()
        suggestions.filter(has_text=re.compile(f"^{option}")).first.click()
        page.keyboard.type(str(value))
    if "timer" in options:
        suggestions.filter(has_text=f"{options['timer']} seconds").click()
    page.locator("#send-message").click()
    settled(page)


def test_a_round_is_played_and_each_seat_sees_only_its_own_hand(page):
    tap(page, "^Start$")
    expect(channel(page)).to_contain_text("Your hand · Round 1, turn 1")
    expect(channel(page).get_by_role("button", name="🐮").last).to_be_in_viewport()
    picture = channel(page).locator("img[alt^='Row 1']").last
    expect(picture).to_have_js_property("naturalWidth", 720)
    assert picture.bounding_box()["width"] <= 360
    for _ in range(20):
        if "Round 1 is over" not in channel(page).inner_text():
            tap(page, r"^(\d+ 🐮.*|Row \d.*)$")
    expect(channel(page)).to_contain_text("Round 1 is over")
    page.locator("#viewer-picker").select_option(label="East")
    expect(channel(page)).not_to_contain_text("Your hand")
    tap(page, "^My hand$")
    expect(channel(page)).to_contain_text("You are not playing")


def test_a_time_out_shows_without_a_refresh(page):
    tap(page, "^Leave$")
    command(page, "nimmt", computers=1, timer=15)
    tap(page, "^Start$")
    expect(channel(page)).to_contain_text(re.compile(r"in [2-9] seconds"))
    expect(channel(page)).to_contain_text("Time ran out for North", timeout=30_000)


def test_aerger_is_opened_by_its_command_and_rolled(page):
    command(page, "aerger", computers=1)
    tap(page, "^Start$")
    expect(channel(page).locator("img[alt^='Blue']").last).to_be_visible()
    tap(page, "^Roll")
    expect(channel(page)).to_contain_text(re.compile(r"North\s*rolls"))
