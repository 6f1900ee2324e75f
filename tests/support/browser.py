"""Driving the demo in a real browser."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.processes import BOT, running_demo

expect.set_options(timeout=15_000)


@contextmanager
def demo_page(*arguments, width=360, height=800):
    with running_demo(*BOT, "demo", "--no-browser", *arguments) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(address)
        yield page
        browser.close()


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


def choose(page, menu, option):
    """`menu` is what it shows now."""
    settled(page)
    channel(page).get_by_role("combobox").filter(has_text=re.compile(menu)).last.click()
    page.get_by_role("option", name=re.compile(option)).last.click()
    settled(page)


def view_as(page, seat):
    settled(page)
    page.locator("#viewer-picker").select_option(label=seat)
    settled(page)
