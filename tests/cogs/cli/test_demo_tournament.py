"""A tournament in the demo, in a real browser: ./run test -m browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    MOVE,
    buttons,
    channel,
    choose,
    command,
    demo_page,
    scroll_up_to,
    tap,
    view_as,
)

pytestmark = pytest.mark.browser

_SEATS = ("North", "East")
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
            scroll_up_to(buttons(channel(page), "^Join$").last)
            tap(page, "^Join$")
        view_as(page, "North")
        scroll_up_to(buttons(channel(page), "^Start$").last)
        tap(page, "^Start$")
        expect(channel(page)).to_contain_text("has begun")
        # The demo ignores a tap on a button that has only just appeared.
        page.wait_for_timeout(400)
        for seat in _SEATS:
            view_as(page, seat)
            scroll_up_to(buttons(channel(page), "^My table$").last)
            tap(page, "^My table$")
            expect(channel(page)).to_contain_text("Your hand")

        moves = buttons(channel(page), MOVE)
        for seat in _SEATS * 20:
            view_as(page, seat)
            if "Final standings" in channel(page).inner_text():
                break
            # One card ends this turn and one opens the next, which halves the changes of seat.
            for _ in range(2):
                if moves.count():
                    tap(page, MOVE)

        expect(channel(page)).to_contain_text(re.compile(r"\+(100|50|0) points"))
        expect(channel(page).locator(_PODIUM)).to_have_count(1)
        expect(channel(page).locator(_PODIUM)).to_have_js_property("naturalWidth", 720)
        # No points win no medal, so a second name is there only after a tie.
        assert re.fullmatch(
            r"1\. (North|East)\.( 1\. (North|East)\.)?", channel(page).locator(_PODIUM).get_attribute("alt")
        )
        expect(channel(page)).not_to_contain_text("Game 1 of 1")
