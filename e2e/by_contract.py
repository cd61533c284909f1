"""Play through the page's public contract alone, for tests that are about something else."""

import shutil
import subprocess

from tools import ROOT

DAILY = "#/daily?date=2026-01-05"
BOARD_GAME = "#/play?rules=family&seed=abc&seats=you,you"
ACTION = "[data-action]:enabled"
# Both change with the state. A turn of Daily may leave its total alone, so bank when possible.
STATE = """(() => {
  const { position, total } = document.querySelector("[data-position], [data-total]").dataset;
  return position ?? total;
})()"""
PREFERRED = '[data-action="bank"]:enabled'


def play_on(page):
    """Click legal actions until the game has moved on, and return where it stands."""
    page.wait_for_selector(ACTION, state="attached")
    before = page.evaluate(STATE)
    for _ in range(12):
        page.wait_for_selector(ACTION, state="attached")
        page.locator(PREFERRED if page.locator(PREFERRED).count() else ACTION).first.click()
        if (after := page.evaluate(STATE)) != before:
            return after
    raise AssertionError(f"Twelve actions left the game at {before}")


def play_both_games(page):
    for link, screen in ((DAILY, "[data-total]"), (BOARD_GAME, "[data-position]")):
        page.evaluate("link => { location.hash = link }", link)
        page.wait_for_selector(screen, state="attached")
        play_on(page)


def wait_for_attribute(page, name):
    return page.wait_for_selector(f"html[{name}]", state="attached").get_attribute(name)


def files_of(folder):
    return {
        path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()
    }


def copy_checkout(folder):
    """The working tree as git would see it, with nothing installed or built."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder
