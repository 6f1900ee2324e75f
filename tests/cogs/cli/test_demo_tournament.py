"""A tournament in the demo, in a real browser: ./run test -m browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import channel, choose, command, demo_page, tap, view_as

pytestmark = pytest.mark.browser

_SEATS = ("North", "East")
_MOVE = r"^(\d+ 🐮.*|Row \d.*)$"
_PODIUM = "img[alt^='1. ']"


def test_two_seats_play_a_tournament_to_the_podium(folder):
    with demo_page() as page:
        tap(page, "^Leave$")
        command(page, "tournament open")
        tap(page, "^Options$")
        choose(page, "3 games", "^1 game")
        choose(page, "A game:", "^A game: 1 round")
        for seat in _SEATS:
            view_as(page, seat)
            tap(page, "^Join$")
        view_as(page, "North")
        tap(page, "^Start$")
        expect(channel(page)).to_contain_text("Game 1 of 1")
        for seat in _SEATS:
            view_as(page, seat)
            tap(page, "^My table$")
            expect(channel(page)).to_contain_text("Your hand")

        moves = channel(page).get_by_role("button", name=re.compile(_MOVE), disabled=False)
        for seat in _SEATS * 20:
            view_as(page, seat)
            if "Final standings" in channel(page).inner_text():
                break
            if moves.count():
                tap(page, _MOVE)

        expect(channel(page)).to_contain_text(re.compile(r"\+(100|50|0) points"))
        expect(channel(page).locator(_PODIUM)).to_have_count(1)
        expect(channel(page).locator(_PODIUM)).to_have_js_property("naturalWidth", 720)
        assert re.fullmatch(
            r"1\. (North|East)\. [12]\. (North|East)\.", channel(page).locator(_PODIUM).get_attribute("alt")
        )
        expect(channel(page)).not_to_contain_text("Game 1 of 1")
