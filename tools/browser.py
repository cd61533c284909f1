"""Find and start the browsers that tests and benchmarks drive."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

WEBKIT_PACKAGES = "webkit2gtk-driver xvfb dbus-x11 libgl1-mesa-dri libegl-mesa0 libgles2"
_MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
_MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox"


def _find(setting: str, names: Iterable[str | Path]) -> str | None:
    wanted = [os.environ[setting]] if setting in os.environ else names
    return next(filter(None, (shutil.which(str(name)) for name in wanted)), None)


def _downloaded(*patterns: str) -> list[Path]:
    """Playwright's own builds, the newest first."""
    usual = [Path.home() / cache / "ms-playwright" for cache in (".cache", "Library/Caches")]
    chosen = os.getenv("PLAYWRIGHT_BROWSERS_PATH")
    folders = [Path(chosen)] if chosen else usual
    found = (path for folder in folders for pattern in patterns for path in folder.glob(pattern))
    return sorted(found, reverse=True)


def find_chromium() -> str | None:
    names = ["chromium", "chromium-browser", "google-chrome", "chrome", _MAC_CHROME]
    builds = _downloaded("chromium-*/*/chrome", "chromium-*/*/*.app/Contents/MacOS/*")
    return _find("YUT_CHROMIUM", [*names, *builds])


def find_headless_shell() -> str | None:
    """Chromium without its own window, which it would draw for each new profile."""
    builds = _downloaded("chromium_headless_shell-*/*/*headless?shell")
    return _find("YUT_CHROMIUM", ["chromium-headless-shell", *builds])


def find_firefox() -> str | None:
    builds = _downloaded("firefox-*/firefox/firefox", "firefox-*/*/*.app/Contents/MacOS/firefox")
    return _find("YUT_FIREFOX", ["firefox-esr", "firefox", _MAC_FIREFOX, *builds])


def find_webkit() -> tuple[str, str] | None:
    """WebKitGTK's driver and its MiniBrowser."""
    driver = shutil.which("WebKitWebDriver")
    browser = _find("YUT_WEBKIT", sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    return (driver, browser) if driver and browser else None


def _needed(found: T | None, name: str, packages: str) -> T:
    return found or sys.exit(
        f"{name} is needed: install it (apt install {packages}),"
        f" or set YUT_{name.upper()} to its path."
    )


def chromium_path() -> str:
    return _needed(find_chromium(), "Chromium", "chromium")


def firefox_path() -> str:
    return _needed(find_firefox(), "Firefox", "firefox-esr")


def webkit_paths() -> tuple[str, str]:
    return _needed(find_webkit(), "WebKit", WEBKIT_PACKAGES)


def chromium_options() -> dict[str, Any]:
    """What to give Playwright's `launch`."""
    return {"executable_path": chromium_path(), "args": ["--disable-gpu", "--disable-quic"]}
