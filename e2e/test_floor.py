"""The oldest browsers that the site is built for, and those that repaint it."""

import io
import re

import pytest
from by_contract import play_both_games
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tools import ROOT

BRIGHTNESS = r"""getComputedStyle(document.documentElement).backgroundColor
  .match(/\d+/g).slice(0, 3).reduce((sum, part) => sum + part / 3, 0)"""
# What came after the floor. The linter misses some, and reads neither our Python nor our libraries.
NEWER = """
    Array.fromAsync AbortSignal.any Iterator Map.groupBy Object.groupBy Promise.try
    Promise.withResolvers RegExp.escape Set.prototype.union Set.prototype.intersection URL.canParse
    URL.parse Uint8Array.fromBase64 Blob.prototype.bytes Response.prototype.bytes
    Element.prototype.checkVisibility Element.prototype.moveBefore HTMLElement.prototype.showPopover
    Document.prototype.startViewTransition WebAssembly.Suspending WebAssembly.promising
    requestIdleCallback scheduler
"""


@pytest.mark.first_visit
def test_the_games_play_without_what_the_oldest_browsers_lack(page, visit):
    page.add_init_script("".join(f"delete globalThis.{name};" for name in NEWER.split()))
    play_both_games(visit("", page))


def test_nothing_is_left_that_the_oldest_browsers_cannot_read(built_site):
    sheets = [built_site / "index.html", *built_site.glob("assets/*.css")]
    css = "".join(path.read_text() for path in sheets)
    assert "light-dark(" not in css
    assert css.count("-webkit-user-select:") == len(re.findall(r"(?<!-)user-select:", css)) > 0
    # The build cannot lower what Python writes into markup.
    assert [path for path in ROOT.glob("yut/**/*.py") if "light-dark(" in path.read_text()] == []


@pytest.mark.parametrize("link", ["", "read/en/family.html"])
def test_the_colours_follow_the_device_unless_a_theme_is_chosen(page, site_url, link):
    page.route("**/boot-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(site_url + link)
    for theme, device, is_light in [
        ("", "light", True),
        ("", "dark", False),
        ("light", "dark", True),
        ("dark", "light", False),
    ]:
        page.emulate_media(color_scheme=device)
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        assert (page.evaluate(BRIGHTNESS) > 128) == is_light


@pytest.mark.whole_chromium
def test_flat_and_round_stay_apart_in_a_forced_dark_mode(page, visit):
    visit("#/sticks")
    page.evaluate("document.documentElement.dataset.theme = 'light'")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    def brightness(selector):
        """Of a strip down the middle of what matches."""
        x, y, width, height = page.locator(selector).first.bounding_box().values()
        strip = {
            "x": x + width / 3,
            "y": y + height / 10,
            "width": width / 3,
            "height": height * 0.8,
        }
        return ImageStat.Stat(
            Image.open(io.BytesIO(page.screenshot(clip=strip))).convert("L")
        ).mean[0]

    edge = Image.open(io.BytesIO(page.screenshot())).convert("L").getpixel((1, 300))
    assert edge < 110, "The page was not darkened"
    assert brightness(".stick-2.up") > 200
    assert brightness(".stick-1:not(.up)") < 130


def test_a_browser_below_the_floor_is_told(page, site_url):
    page.add_init_script("CSS.supports = (rule) => !rule.includes('container-type')")
    page.goto(site_url)
    expect(page.get_by_text("This browser cannot run the game")).to_be_visible()
