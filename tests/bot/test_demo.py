"""The demo's page, driven by clicks in a real Chromium."""

import asyncio
import logging
import re
import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import WELCOME, demo
from engine.campaigns.library import GAMES, load_built_in
from engine.core.steps import Decision

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = [
    "--disable-background-networking",
    "--disable-sync",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_SECONDS = 120
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 800}

SETTLED_AFTER = """async (revision) => {
    const settled = (status) => status?.ready && status.publishedRevision > revision;
    while (!settled(window.simcordPreview)) await new Promise((wake) => setTimeout(wake, 100));
}"""
DIGESTS_OF_MAPS = """(figures) => Promise.all(figures.map(async (figure) => {
    const image = figure.querySelector("img");
    if (!image?.complete || !image.naturalWidth) return null;
    const known = (window.mapDigests ??= {});  // A blob's address names the same bytes for as long as the page lives.
    if (!known[image.src]) {
        const bytes = await (await fetch(image.src)).arrayBuffer();
        known[image.src] = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
    }
    return known[image.src];
}))"""

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="The demo's page needs Chromium, and there is none on PATH.")


class Tab:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.messages = page.locator(".channel-message")
        self.latest = self.messages.last

    async def open(self):
        await self.page.goto("about:blank")
        await self.page.goto(self.url)
        await self._settled_after(0)

    async def do(self, gesture):
        """Make a gesture that reaches the bot, and wait until its answer is drawn, maps and all."""
        revision = await self.page.evaluate("window.simcordPreview.publishedRevision")
        await gesture
        await self._settled_after(revision)

    async def press(self, label):
        await self.do(self.button(label).click())

    async def choose(self, label):
        await self.latest.get_by_role("combobox").click()
        await self.do(self.page.get_by_role("option", name=label).click())

    def button(self, label):
        return self.latest.get_by_role("button", name=label, exact=True)

    async def maps(self):
        digests = await self.page.locator("figure.embed-image").evaluate_all(DIGESTS_OF_MAPS)
        assert None not in digests, "a map did not load"
        return set(digests)

    async def _settled_after(self, revision):
        await asyncio.wait_for(self.page.evaluate(SETTLED_AFTER, revision), PATIENCE_SECONDS)


@pytest.fixture
def visit(map_cache, caplog):
    """simcord must be entered and left in one task, so each test enters this itself."""

    @asynccontextmanager
    async def visit(viewport):
        game = GAMES["modified-1812"]
        async with (
            async_playwright() as playwright,
            demo(load_built_in(game.id, "whole-war"), "us", map_cache, entropy=Random(3).randbytes) as site,
            await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE) as browser,
        ):
            page, faults = await browser.new_page(viewport=viewport), []
            page.set_default_timeout(PATIENCE_SECONDS * 1000)
            page.on("pageerror", lambda error: faults.append(error))
            tab = Tab(page, site.url)
            await tab.open()
            yield tab
        assert faults + [record for record in caplog.records if record.levelno >= logging.ERROR] == []

    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    return visit


async def test_every_map_loads_past_the_fiftieth(visit):
    async with visit(DESKTOP) as tab:
        await tab.do(tab.page.get_by_role("button", name="Suggested deployment").click())
        seen = await tab.maps()
        while len(seen) <= 50:
            before = len(seen)
            await tab.press("Send")
            await tab.press("My turn")
            await tab.press(re.compile("^Suggest"))
            seen |= await tab.maps()
            assert len(seen) > before

        shown = await tab.maps()
        await tab.open()
        assert await tab.maps() == shown, "a reload asks for all of them at once"
        await expect(tab.button("Send")).to_be_in_viewport()
        draft, channel = [await each.bounding_box() for each in (tab.latest, tab.page.locator("#channel-timeline"))]
        assert draft["height"] < channel["height"], "the whole draft fits, with both rows of its buttons"


async def test_a_newcomer_on_a_phone_is_welcomed_and_can_give_orders_in_every_way(visit):
    async with visit(PHONE) as tab:
        page = tab.page
        start = page.get_by_role("button", name="Suggested deployment")
        await expect(tab.latest.get_by_text("This is a simulated Discord")).to_be_in_viewport()
        await expect(start).to_be_in_viewport()
        await expect(tab.messages.first).to_contain_text("Sealed Orders")

        await page.locator("figure.embed-image").last.click()
        await expect(page.locator(".media-lightbox-image")).to_be_in_viewport()
        await page.keyboard.press("Escape")

        await tab.do(start.click())
        await tab.press("Send")
        await expect(tab.messages.get_by_text("The US places its blocks")).to_be_in_viewport()
        await expect(tab.messages.filter(has_text="Orders sent")).not_to_contain_text("<#")
        await expect(tab.messages.filter(has_text="Britain places its blocks")).to_have_count(1)

        await tab.press("My turn")
        await tab.press("Move or attack")
        await tab.choose("Sandusky")
        await expect(tab.latest).to_contain_text("from Sandusky")

        await tab.press("Back")
        await tab.press("Type orders")
        await page.get_by_role("dialog").get_by_role("textbox").fill("move Detroit to Amherstburg")
        await tab.do(page.get_by_role("button", name="Submit").click())
        await expect(tab.latest).to_contain_text(re.compile("Your draft.*Amherstburg"))

        await page.locator("#channel-composer-input").fill("send")
        await tab.do(page.keyboard.press("Enter"))
        await expect(tab.latest).to_contain_text("The bot reads no channel")

        await page.locator("#channel-composer-input").press_sequentially("/map")
        await page.get_by_role("option", name="/map").click()
        await page.get_by_role("option", name="place").click()
        await page.keyboard.type("king")
        await page.get_by_role("option", name="Kingston").click()
        await page.locator("#send-message").click()
        await expect(tab.latest).to_contain_text("Kingston")

        private = tab.messages.filter(has_text="Only you can see this")
        assert await private.count()
        await tab.do(page.get_by_label("Viewing as").select_option(label="Onlooker"))
        await expect(private).to_have_count(0)
        assert await tab.maps()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_welcome_names_a_button_that_every_game_has(game):
    beginning = re.search(r"Press \*\*(\w+)…", WELCOME)[1]
    labels = {step.suggestion for step in game.steps if issubclass(step, Decision)}
    assert {label[: len(beginning)] for label in labels} == {beginning}
