"""Every game to its end in WebKit, the engine of every browser on an iPhone."""

import pytest
from by_contract import DAILY

import yut
from e2e.playing import check_daily, play_to_the_end
from e2e.table import saved_record, settings_script

pytestmark = pytest.mark.long

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
# All but Yoot's make short games.
SEEDS = {"family": "w79", "augments": "w79", "yoot": "e2e", "nyout": "w95"}
# The room that the card leaves below what is in it.
SPARE_HEIGHT = """(() => {
  const card = document.querySelector("#end");
  const bottoms = [...card.querySelectorAll("*")].map((one) => one.getBoundingClientRect().bottom);
  return card.getBoundingClientRect().bottom - Math.max(...bottoms);
})()"""
IMAGES = """(async () => {
  const name = (await caches.keys()).find((name) => name.includes(":image:"));
  return (await (await caches.open(name)).keys()).map(({ url }) => url.split("?")[1]);
})()"""


def open_at_speed(webkit, link, **options):
    window = webkit(link, **options)
    window.evaluate(settings_script(speed="instant", sound=False, auto_move=False))
    window.wait_for("[data-image]")
    return webkit(link)


def test_daily_as_on_an_iphone_from_an_image_that_was_really_stored(webkit):
    """In the whole WebKit, as players have it: it composites and optimises."""
    window = open_at_speed(webkit, DAILY, settings=[f"--user-agent={IPHONE}"], quick=False)
    assert window.has("[data-image=used]")
    assert window.evaluate(IMAGES) == ["wasm-gc=false"]
    check_daily(window)


def test_board_games(webkit):
    """All in one window, since WebKit is slow to start."""
    open_at_speed(webkit, "")
    for rules, seed in SEEDS.items():
        window = webkit(f"#/play?rules={rules}&seed={seed}&seats=you,grandma")
        play_to_the_end(window)
        assert yut.Game.load(saved_record(window, rules)).winner is not None
        assert window.evaluate(SPARE_HEIGHT) < 30
        assert window.evaluate("document.documentElement.scrollHeight <= innerHeight")
