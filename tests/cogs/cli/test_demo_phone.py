"""On a phone, the news, the picture, the question and the moves are in view together."""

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
    middle,
    newest,
    scroll_up_to,
    settled,
    tap,
    touch,
)
from tests.support.processes import seeded_bot

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("language", LANGUAGES)]

# The hand is in view from its first line to its last button.
_DECISION_IN_VIEW = """message => {
    const hand = message.querySelector(".component-container");
    const walker = document.createTreeWalker(hand, NodeFilter.SHOW_TEXT,
        node => node.data.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP);
    const parts = [...message.querySelectorAll("img, .component-button, [role=combobox]")]
        .filter(each => each.tagName !== "IMG" || each.naturalWidth > 300);
    return [walker.nextNode().parentElement, ...parts].map(each => {
        const { left, right, top, bottom } = each.getClientRects()[0];
        return [each.tagName, [top + 1, bottom - 1].every(
            y => message.contains(document.elementFromPoint((left + right) / 2, y)))];
    });
}"""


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


@pytest.mark.parametrize("seats", [5, 10])
def test_19_in_20_decisions_of_6_nimmt(folder, language, seats):
    words = Words(language)
    with demo_page("--language", language, bot=seeded_bot(seats)) as page:
        start(page, words, "nimmt", computers=seats - 1, rounds=2)
        tap(page, f"^{words('button-start')}$")
        seen = decisions(page, words)
        assert len(seen) >= 18 and sum(seen) >= 0.95 * len(seen), seen
        assert middle(picture(page))
        tap(page, f"^{words('button-review')}$")
        assert middle(buttons(newest(page), f"^{words('button-try-again')}$"))


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_19_in_20_decisions_of_aerger(folder, language, seats):
    words = Words(language)
    with demo_page("--language", language, bot=seeded_bot(seats)) as page:
        start(page, words, "aerger", computers=seats - 1)
        choose(page, "·", words("aerger-length-short", time="").strip(" ·"))
        scroll_up_to(buttons(channel(page), f"^{words('button-start')}$"))
        tap(page, f"^{words('button-start')}$")
        seen = decisions(page, words)
        assert len(seen) >= 20 and sum(seen) >= 0.95 * len(seen), seen
        assert middle(picture(page))
