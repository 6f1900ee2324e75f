"""The demo in a real browser, at phone width: ./run test -m browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import channel, command, demo_page, tap, view_as

pytestmark = pytest.mark.browser


@pytest.fixture
def page(folder):
    with demo_page() as page:
        yield page
    assert list(folder.iterdir()) == []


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
    view_as(page, "East")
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
