"""Driving the demo in a real browser, as a finger does: only what is wholly in view can be tapped.

Playwright's own click scrolls to its target, so it is not used.
"""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.processes import BOT, running_demo

expect.set_options(timeout=15_000)

PHONE, DESKTOP = {"width": 390, "height": 720}, {"width": 1280, "height": 800}
MOVE = r"^(\d+( 💥\d+)?|Row \d.*)$"

_MIDDLE_IF_IN_VIEW = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2, y = (top + bottom) / 2;
    const edges = [[x, top + 1], [x, bottom - 1], [left + 1, y], [right - 1, y]];
    return edges.every(point => element.contains(document.elementFromPoint(...point))) ? [x, y] : null;
}"""


@contextmanager
def demo_page(*arguments, size=PHONE, bot=BOT):
    """Whatever is played on it must leave no error behind, in a script or on SimCord's badge."""
    with running_demo(*bot, "demo", "--no-browser", *arguments) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport=size)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        settled(page)
        page.set_default_timeout(15_000)
        yield page
        assert errors == []
        assert page.locator("#inspector-count").text_content() == "", page.evaluate(
            "simcordPreview.diagnostics"
        )
        browser.close()


def channel(page):
    return page.locator("#channel-message-list")


def newest(page):
    return channel(page).locator("> article").last


def buttons(within, label):
    return within.locator("button.component-button:enabled").filter(has_text=re.compile(label))


def measure(target, script):
    """The page may replace the target between finding and measuring it. It is then found again."""
    when_drawn = f"""async element => {{
        await new Promise(requestAnimationFrame);
        return element.isConnected ? [({script})(element)] : null;
    }}"""
    for _ in range(20):
        if measured := target.evaluate(when_drawn):
            return measured[0]
    raise AssertionError(f"{target} never stays on the page")


def middle(target):
    """Where to tap, or None unless all of it is on the screen and uncovered."""
    return measure(target, _MIDDLE_IF_IN_VIEW)


def touch(target):
    point = middle(target)
    assert point, f"{target} is out of view"
    target.page.mouse.click(*point)


def tap(page, label):
    touch(buttons(channel(page), label).last)
    settled(page)


def scroll_up_to(target):
    page = target.page
    page.mouse.move(page.viewport_size["width"] - 40, 300)
    for _ in range(40):
        if middle(target):
            return
        page.mouse.wheel(0, -150)
        page.wait_for_timeout(100)
    raise AssertionError(f"{target} cannot be scrolled to")


def settled(page):
    """A menu of users or roles fetches them just after it opens, and takes no choice meanwhile."""
    page.wait_for_function(
        "() => { const p = window.simcordPreview; "
        "const isLoading = document.querySelector('.select-list:not([hidden]) [aria-busy=true]'); "
        "return p?.ready && !p.pendingAction && !p.awaitingRevision && !isLoading }"
    )


def command(page, name, **options):
    touch(page.locator("#channel-composer-input"))
    page.keyboard.type(f"/{name}")
    touch(page.locator("[id^=command-entry]").first)
    suggestions = page.locator("#command-suggestion-listbox").get_by_role("option")
    for option, value in options.items():
        if not suggestions.filter(has_text=option).count():
            touch(page.locator(".command-ghost"))
        touch(suggestions.filter(has_text=re.compile(f"^{option}")).first)
        page.keyboard.type(str(value))
    if "timer" in options:
        touch(suggestions.filter(has_text=f"{options['timer']} seconds"))
    touch(page.locator("#send-message"))
    settled(page)


def choose(page, menu, option):
    """`menu` is what it shows now."""
    touch(channel(page).get_by_role("combobox").filter(has_text=re.compile(menu)).last)
    settled(page)
    wanted = page.get_by_role("option", name=re.compile(option)).last
    # A long menu scrolls within itself.
    for _ in range(25):
        if middle(wanted):
            break
        page.keyboard.press("ArrowDown")
    touch(wanted)
    settled(page)


def view_as(page, seat):
    page.locator("#viewer-picker").select_option(label=seat)
    settled(page)
