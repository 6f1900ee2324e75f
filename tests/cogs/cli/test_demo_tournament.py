"""A tournament in the demo, in a real browser: ./run test -m browser."""

import re

import pytest
from playwright.sync_api import expect

from cogs.text.catalogue import Words
from tests.support.browser import (
    MOVE,
    buttons,
    channel,
    choose,
    command,
    demo_page,
    middle,
    newest,
    scroll_up_to,
    tap,
    touch,
    view_as,
)

pytestmark = pytest.mark.browser

_SEATS = ("North", "East")
_PODIUM = "img[alt^='1. ']"


def reach(page, label):
    # The demo ignores a tap on a button that has only just appeared.
    page.wait_for_timeout(400)
    scroll_up_to(buttons(channel(page), label).last)
    tap(page, label)


def pick(page, menu, option):
    scroll_up_to(channel(page).get_by_role("combobox").filter(has_text=re.compile(menu)).last)
    choose(page, menu, option)


def test_the_german_demo_describes_commands_in_german_and_its_menus_show_no_ids(folder):
    words = Words("de")
    with demo_page("--language", "de") as page:
        touch(page.locator("#channel-composer-input"))
        page.keyboard.type("/club")
        expect(page.locator("[id^=command-entry]").first).to_contain_text(words("command-club"))
        page.locator("#channel-composer-input").fill("")
        command(page, "club")
        pick(page, words("club-openers-all"), words("club-openers-moderators"))
        reach(page, f"^{words('switch-champion')}")
        expect(newest(page)).to_contain_text(words("club-follows-evening"))
        expect(newest(page)).not_to_contain_text("hn:")


def test_an_open_menu_stays_where_it_was_scrolled_to_while_its_message_counts_down(folder):
    with demo_page() as page:
        tap(page, "^Leave$")
        command(page, "club")
        reach(page, "^Game night")
        hours = channel(page).get_by_role("combobox").filter(has_text="8:00")
        scroll_up_to(hours)
        touch(hours)
        evening = page.get_by_role("option", name=re.compile("^7:00.PM"))
        place, drawn = middle(evening), evening.element_handle()
        page.wait_for_function("option => !option.isConnected", arg=drawn)
        assert place and middle(evening) == place


def play_the_evening(page):
    reach(page, "^Start$")
    reach(page, "^Start now")
    view_as(page, "East")
    expect(newest(page)).to_contain_text("Can you play")
    reach(page, "^Ready$")
    expect(channel(page)).to_contain_text("has begun")
    for seat in _SEATS:
        view_as(page, seat)
        reach(page, "^My table$")
        expect(newest(page)).to_contain_text("Pick a card.")
    moves = buttons(channel(page), MOVE)
    for seat in _SEATS * 20:
        view_as(page, seat)
        if "has begun" not in channel(page).inner_text():
            break
        # One card ends this turn and one opens the next, which halves the changes of seat.
        for _ in range(2):
            if moves.count():
                tap(page, MOVE)
    view_as(page, "North")


def test_a_series_is_set_up_and_played_to_its_podium_and_the_champion_role(folder):
    with demo_page() as page:
        tap(page, "^Leave$")
        command(page, "club")
        reach(page, "^Champion role")
        pick(page, "For each evening", "For the series")
        reach(page, "^Game night")
        pick(page, "8:00", "^7:00.PM")
        reach(page, "^Open it")
        pick(page, "3 games", "^1 game")
        pick(page, "A game:", "^A game: 1 round")
        pick(page, "Weekly, without", "^Weekly, 2 evenings")
        for seat in reversed(_SEATS):
            view_as(page, seat)
            reach(page, "^Every week$")
        play_the_evening(page)
        expect(newest(page)).to_contain_text("Evening 2 of 2")
        play_the_evening(page)

        expect(newest(page)).to_contain_text("is over · evenings: 2")
        expect(newest(page).locator(_PODIUM)).to_have_js_property("naturalWidth", 720)
        winner = re.match(r"1\. (\w+)", newest(page).locator(_PODIUM).get_attribute("alt"))[1]
        command(page, "club")
        expect(newest(page)).to_contain_text(re.compile(f"Held by.*@{winner}"))
