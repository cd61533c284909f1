"""Get the programs that the checks need and that pip and npm do not bring."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tools import browser
from tools.build import setup

ACTIONLINT = "1.7.12"


class Need(NamedTuple):
    """`packages` are Debian's, and `download` is Playwright's name for it, if it has one."""

    is_met: Callable[[], object]
    packages: str
    download: str = ""


def _has_hangul_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ko"]))


def _has_webkit() -> bool:
    helpers = ("Xvfb", "dbus-daemon", "import")
    return bool(browser.find_webkit()) and all(map(shutil.which, helpers))


_LINUX = sys.platform == "linux"
COMPILER = Need(lambda: shutil.which("g++"), "g++")
BROWSERS = [
    Need(browser.find_chromium, "chromium", "chromium"),
    Need(browser.find_headless_shell, "chromium-headless-shell", "chromium-headless-shell"),
    Need(browser.find_firefox, "firefox-esr", "firefox"),
    # Other systems have Hangul already, and no WebKitGTK.
    Need(lambda: not _LINUX or _has_hangul_font(), "fontconfig fonts-noto-cjk"),
    Need(lambda: not _LINUX or _has_webkit(), f"{browser.WEBKIT_PACKAGES} imagemagick"),
]


def provide(needs: Iterable[Need]) -> None:
    """Install what is missing with apt, else from Playwright, else say what to run."""
    missing = [need for need in needs if not need.is_met()]
    if missing and shutil.which("apt-get") and (as_root := _as_root()) is not None:
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.call([*apt, "update"])
        # One at a time, since Ubuntu lacks some of Debian's packages.
        for need in missing:
            setup.say(f"Installing {need.packages}")
            subprocess.call([*apt, "install", "--no-install-recommends", *need.packages.split()])
    for need in missing:
        if need.download and not need.is_met():
            setup.say(f"Downloading Playwright's {need.download}")
            subprocess.call([sys.executable, "-m", "playwright", "install", need.download])
    if packages := [need.packages for need in missing if not need.is_met()]:
        sys.exit(f"The tests need more. On Debian, run: sudo apt install {' '.join(packages)}")


def _as_root() -> list[str] | None:
    if os.geteuid() == 0:
        return []
    # With nobody at the terminal, sudo must not wait for a password.
    return (["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]) if shutil.which("sudo") else None


def actionlint() -> str:
    """Its path. It is fetched once into .venv: conda-forge's build, or else its maker's source."""
    folder = setup.VENV / f"actionlint-{ACTIONLINT}"
    conda = f"create -qy -p {shlex.quote(str(folder))} --override-channels -c conda-forge"
    from_source = f"go install github.com/rhysd/actionlint/cmd/actionlint@v{ACTIONLINT}"
    ways = [f"{client} {conda} actionlint={ACTIONLINT}" for client in ("micromamba", "conda")]
    search = os.pathsep.join([str(folder / "bin"), os.environ.get("PATH", "")])
    for command in map(shlex.split, [*ways, from_source]):
        if not shutil.which("actionlint", path=search) and shutil.which(command[0]):
            setup.say(f"Installing actionlint with {command[0]}")
            subprocess.call(command, env={**os.environ, "GOBIN": str(folder / "bin")})
    return shutil.which("actionlint", path=search) or sys.exit(
        f"actionlint is needed. With Go, run: {from_source}"
    )
