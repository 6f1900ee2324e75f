"""The demo in a real browser: ./run test -m browser. It is slow to start, so each test is a whole visit."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    MOVE,
    buttons,
    channel,
    choose,
    command,
    demo_page,
    measure,
    middle,
    newest,
    scroll_up_to,
    settled,
    tap,
    touch,
    view_as,
)

pytestmark = pytest.mark.browser

_CARD = r"^\d+( 💥\d+)?$"
_TOO_LATE = "The game had moved on"
# The page itself taps, since only it can be sure to be quicker than a person can react.
_TAP_ONCE_REDRAWN = """(list, [x, y]) => {
    const labels = () => [...list.querySelectorAll(".component-button")].map(each => each.textContent).join();
    const before = labels();
    new MutationObserver((_, observer) => {
        if (labels() === before) return;
        observer.disconnect();
        for (const type of ["pointerdown", "pointerup", "click"]) {
            const event = new PointerEvent(type, { bubbles: true, detail: 1, clientX: x, clientY: y });
            document.elementFromPoint(x, y).dispatchEvent(event);
        }
    }).observe(list, { childList: true, subtree: true });
}"""

# As a message does whose picture arrives.
_GROW_JUST_AFTER_A_GESTURE = """async message => {
    message.dispatchEvent(new WheelEvent("wheel", { bubbles: true }));
    message.style.display = "none";
    message.offsetHeight;
    message.style.cssText = "padding-top: 300px";
    await new Promise(requestAnimationFrame);
}"""


def all_in_view(targets):
    return targets.count() > 0 and all(map(middle, targets.all()))


def test_ten_seats_sit_down_on_a_phone_and_every_answer_is_in_view(folder):
    with demo_page() as page:
        command(page, "help")
        assert all_in_view(buttons(newest(page), "."))

        add = buttons(channel(page), "^Add computer$")
        scroll_up_to(add)
        place = middle(add)
        for _ in range(7):
            tap(page, "^Add computer$")
            if not add.count():
                break
            assert middle(add) == pytest.approx(place, abs=2), "The lobby stays under the finger."
        expect(channel(page)).to_contain_text("Seats: 10 of 10")

        scroll_up_to(buttons(channel(page), "^Start$"))
        tap(page, "^Start$")
        expect(newest(page)).to_contain_text("Round 1, turn 1")
        picture = newest(page).locator("img[alt^='Row 1']")
        expect(picture).to_have_js_property("naturalWidth", 720)
        assert 0 < measure(picture, "image => image.getBoundingClientRect().width") <= 390

        view_as(page, "East")
        expect(channel(page)).not_to_contain_text("Pick a card.")
        scroll_up_to(buttons(channel(page), "^My hand$"))
        tap(page, "^My hand$")
        assert middle(newest(page).get_by_text("You are not playing"))

        scroll_up_to(buttons(channel(page), "^My hand$"))
        command(page, "daily")
        assert buttons(newest(page), _CARD).count() == 10
        assert all_in_view(buttons(newest(page), _CARD))
    assert list(folder.iterdir()) == []


def test_on_a_desktop_a_late_tap_plays_no_other_card_and_a_reader_is_left_alone(folder):
    with demo_page(size=DESKTOP) as page:
        tap(page, "^Leave$")
        command(page, "nimmt", computers=3, timer=15)
        tap(page, "^Start$")
        cards = buttons(channel(page), _CARD)
        assert all_in_view(cards)

        # The tap is still on its way when the turn times out.
        on_its_way = []
        page.route("**/api/action", lambda route: on_its_way.append(route), times=1)
        touch(cards.first)
        page.mouse.wheel(0, -5000)
        first = channel(page).locator("> article").first
        expect(first).to_be_in_viewport()
        expect(channel(page)).to_contain_text(re.compile(r"in [2-9] seconds"))
        expect(channel(page)).to_contain_text("Time ran out for North")
        assert page.locator("#channel-timeline").evaluate("chat => chat.scrollTop") == 0
        # A picture that loads meanwhile moves the bottom away.
        for _ in range(50):
            page.mouse.wheel(0, 5000)
            page.wait_for_timeout(100)
            if not page.locator("body.is-reading").count():
                break
        expect(page.locator("body.is-reading")).to_have_count(0)
        on_its_way[0].continue_()
        expect(channel(page)).to_contain_text(_TOO_LATE)
        settled(page)
        assert cards.count() == 9 and all_in_view(cards)
        newest(page).evaluate(_GROW_JUST_AFTER_A_GESTURE)
        assert all_in_view(cards)

        # Another time-out at that table would redraw the page in the middle of what follows.
        command(page, "table end")
        expect(channel(page)).to_contain_text("The table is closed")

        # The cards change just before the finger lands, here because the same seat plays in another window.
        command(page, "daily")
        cards = buttons(newest(page), _CARD)
        other = page.context.browser.new_page(viewport=DESKTOP)
        other.goto(page.url)
        settled(other)
        channel(page).evaluate(_TAP_ONCE_REDRAWN, middle(cards.first))
        tap(other, _CARD)
        expect(newest(page)).to_contain_text(_TOO_LATE)
        assert cards.count() == 9 or buttons(newest(page), "^Row").count() == 4


def test_a_friend_is_invited_joins_from_the_call_plays_and_rematches(folder):
    with demo_page() as page:
        command(page, "nimmt", rounds=1)
        tap(page, "^Invite$")
        choose(page, "Choose friends", "East")
        touch(page.get_by_role("button", name="Apply").last)
        settled(page)
        expect(channel(page)).to_contain_text("Invited:")
        view_as(page, "East")
        expect(newest(page)).to_contain_text("North invites you")
        tap(page, "^Join$")
        view_as(page, "North")
        scroll_up_to(buttons(channel(page), "^Start$").last)
        tap(page, "^Start$")
        for seat in ("East", "North") * 12:
            view_as(page, seat)
            if "Final standings" in channel(page).inner_text():
                break
            for _ in range(2):
                if buttons(channel(page), MOVE).count():
                    tap(page, MOVE)
        for seat in ("East", "North"):
            view_as(page, seat)
            scroll_up_to(buttons(channel(page), "^Rematch$").last)
            tap(page, "^Rematch$")
        expect(buttons(newest(page), MOVE)).to_have_count(10)

        for _ in range(7):
            command(page, "rules")
        command(page, "history")
        choose(page, "", "6 nimmt!")
        expect(newest(page).locator("img[alt^='Row 1']")).to_be_visible()
