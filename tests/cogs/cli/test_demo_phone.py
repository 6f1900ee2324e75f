"""On a phone, the picture, the question and the moves are in view together: ./run test -m browser."""

import re

import pytest
from playwright.sync_api import expect

from cogs.text.catalogue import LANGUAGES, Words
from tests.support.browser import (
    buttons,
    channel,
    choose,
    command,
    demo_page,
    measure,
    newest,
    scroll_up_to,
    settled,
    tap,
    touch,
)
from tests.support.processes import seeded_bot

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("language", LANGUAGES)]

# The question stands between the picture and the moves, so it is in view if they are.
_DECISION_IN_VIEW = """message => [...message.querySelectorAll("img, .component-button, [role=combobox]")]
    .filter(each => each.tagName !== "IMG" || each.naturalWidth > 300)
    .map(each => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return [each.tagName, [top + 1, bottom - 1].every(
            y => each.parentElement.contains(document.elementFromPoint((left + right) / 2, y)))];
    })"""


def picture(page):
    return newest(page).locator("img[alt]:not([alt=''])").last


def is_in_view(page):
    expect(picture(page)).to_have_js_property("complete", True)
    parts = measure(newest(page), _DECISION_IN_VIEW)
    assert {tag for tag, _ in parts} >= {"IMG", "BUTTON"}
    return all(is_seen for _, is_seen in parts)


def decisions(page, words):
    """Plays to the end with the first move offered, and says of each decision whether it was in view."""
    control = newest(page).locator("button.component-button:enabled, [role=combobox]").first
    option, seen = newest(page).get_by_role("option").first, {}
    while not buttons(channel(page), f"^{words('button-rematch')}$").count():
        if option.count():
            touch(option)
        elif re.match(f"{words('button-story')}|$", control.inner_text()):
            page.wait_for_timeout(50)
        else:
            # The demo may ignore a quick tap, and that decision must not count twice.
            seen[picture(page).get_attribute("alt"), control.inner_text()] = is_in_view(page)
            touch(control)
        settled(page)
    return list(seen.values())


def start(page, words, game, **options):
    tap(page, f"^{words('button-leave')}$")
    command(page, game, **options)


def test_every_decision_of_6_nimmt_at_ten_seats_and_then_review(folder, language):
    words = Words(language)
    with demo_page("--language", language, bot=seeded_bot(1)) as page:
        start(page, words, "nimmt", computers=9, rounds=2)
        tap(page, f"^{words('button-start')}$")
        seen = decisions(page, words)
        assert len(seen) >= 18 and all(seen)
        tap(page, f"^{words('button-review')}$")
        assert is_in_view(page)


def test_19_in_20_decisions_of_aerger_at_six_seats(folder, language):
    words = Words(language)
    with demo_page("--language", language, bot=seeded_bot(1)) as page:
        start(page, words, "aerger", computers=5)
        choose(page, "·", words("aerger-length-short", time="").strip(" ·"))
        scroll_up_to(buttons(channel(page), f"^{words('button-start')}$"))
        tap(page, f"^{words('button-start')}$")
        seen = decisions(page, words)
        assert len(seen) >= 20 and sum(seen) >= 0.95 * len(seen), seen
