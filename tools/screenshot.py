"""Photograph the built site at three sizes, light and dark: `python -m tools.screenshot`."""

import argparse
from pathlib import Path

from tools.bench.browsing import new_profile
from tools.build.site import SITE
from tools.static_host import StaticHost

SIZES = [(320, 568), (568, 320), (1280, 800)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help='such as "#/daily" or read/en/rules.html')
    parser.add_argument("folder", type=Path)
    parser.add_argument("--click", action="append", default=[], metavar="SELECTOR")
    parser.add_argument("--locale", default="en-US")
    arguments = parser.parse_args()
    with (
        StaticHost(SITE) as host,
        new_profile(service_workers="block", locale=arguments.locale) as context,
    ):
        page = context.new_page()
        page.on("console", lambda message: print(message.text) if message.type == "error" else None)
        page.goto(host.url + arguments.link)
        page.wait_for_selector("html:not([data-boot=loading]), html[data-ready]", state="attached")
        for selector in arguments.click:
            page.locator(selector).first.click()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                path = arguments.folder / f"{width}x{height}-{scheme}.png"
                page.screenshot(path=path, animations="disabled")
                print(path)


if __name__ == "__main__":
    main()
