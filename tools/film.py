"""Film the built site, frame by frame: `python -m tools.film` makes the README's moving picture.

The page's timers and animations are stopped and turned by hand, so a slow machine drops no frame.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PIL import Image
from playwright.sync_api import Page

from tools import ROOT
from tools.bench.browsing import new_profile
from tools.build.site import SITE
from tools.static_host import StaticHost

PICTURE = ROOT / "docs/turn.webp"
_TURN = "#/play?seed=t17&seats=you,grandma&position=2,2,w,h/6,6,13,w -"
_FRAME_MS = 70

STOP_TIME = """() => {
  let now = 0;
  const timers = [], started = new WeakMap(), wait = setTimeout;
  window.setTimeout = (then, ms, ...values) => timers.push([now + ms, () => then(...values)]);
  Animation.prototype.play = Animation.prototype.pause;
  window.turned = () => now;
  window.turn = async ms => {
    await new Promise(done => wait(done));
    const catchUp = () => document.getAnimations().forEach(motion => {
      if (!started.has(motion)) started.set(motion, now);
      const time = now - started.get(motion);
      if (time >= motion.effect.getComputedTiming().endTime) motion.finish();
      else { motion.pause(); motion.currentTime = time; }
    });
    catchUp();
    now += ms;
    timers.sort((a, b) => a[0] - b[0]);
    while (timers[0]?.[0] <= now) timers.shift()[1]();
    catchUp();
  };
}"""


class Camera:
    def __init__(self, page: Page, frame_ms: int = _FRAME_MS) -> None:
        self.page, self._frame_ms = page, frame_ms
        self.frames: list[bytes] = []
        page.evaluate(STOP_TIME)

    def roll(self, ms: int) -> None:
        for _ in range(ms // self._frame_ms):
            self.page.evaluate("ms => turn(ms)", self._frame_ms)
            self.frames.append(self.page.screenshot())

    def press(self, selector: str) -> None:
        self.page.dispatch_event(selector, "click")


@contextmanager
def open_page(link: str, **options: Any) -> Iterator[Page]:
    with StaticHost(SITE) as host, new_profile(service_workers="block", **options) as context:
        page = context.new_page()
        page.goto(host.url + link)
        page.wait_for_selector("html[data-ready]", state="attached")
        page.evaluate("document.fonts.ready")
        yield page


def main() -> None:
    with open_page(_TURN, viewport={"width": 600, "height": 338}, locale="en-US") as page:
        camera = Camera(page)
        camera.roll(400)
        for control, ms in (("[data-action=throw]", 2100), ("[data-action=throw]", 1500)):
            camera.press(control)
            camera.roll(ms)
        camera.press("[data-action='yut:2-6']")
        camera.roll(2200)
    first, *rest = (Image.open(io.BytesIO(frame)) for frame in camera.frames)
    first.save(
        PICTURE, save_all=True, append_images=rest, duration=_FRAME_MS, quality=45, kmax=0, method=5
    )
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
