"""All that the screens need of the outside world. `yut.browser` is the real one."""

from collections.abc import Callable
from datetime import datetime
from typing import Literal, NamedTuple, Protocol

from yut.play.phone import Phone
from yut.play.store import Storage
from yut.ui.animation import Animation
from yut.ui.html import Html

Shared = Literal["shared", "copied", "cancelled", "failed"]
# "stuck": there is a newer version, but a reload has already failed to bring it.
Update = Literal["ready", "newest", "unreachable", "stuck"]


class Window(NamedTuple):
    # In CSS pixels.
    width: int
    height: int
    # Whether fingers work it, rather than a mouse or a trackpad.
    by_touch: bool


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def phone(self) -> Phone: ...

    def now(self) -> datetime:
        """The device's own date and time, with its present offset from UTC."""

    def ms_to_midnight(self) -> float:
        """The time until the device's date changes, allowing for a clock change on the way."""

    def fresh_seed(self) -> str: ...

    def address(self) -> str:
        """The site's address for a link to send, up to the `#`."""

    def languages(self) -> list[str]:
        """The device's languages, most wanted first."""

    def still(self) -> bool:
        """Whether the player has asked for reduced motion."""

    def window(self) -> Window: ...

    def render(self, page: Html, dialog: Html | None, title: str) -> None: ...

    def begin_screen(self) -> None:
        """The next page is another screen's, so nothing in this one need be kept."""

    def set_look(self, language: str, theme: str, text_size: str) -> None: ...

    def set_route(self, route: str, replace: bool) -> None:
        """Change the address after the `#`, without opening it."""

    @property
    def route(self) -> str:
        """The address after the `#`."""

    def focus(self, selector: str) -> None: ...

    def announce(self, text: str) -> None:
        """Tell a screen reader."""

    def later(self, ms: float, then: Callable[[], None]) -> None: ...

    def after_paint(self, then: Callable[[], None]) -> None:
        """Call after the next paint, or sooner if the page is about to be hidden."""

    def perform(self, animation: Animation, pace: float) -> None:
        """Start an animation, with all its times multiplied by `pace`."""

    def skip(self) -> None:
        """Bring any animation to its end now."""

    def load(self, module: str, then: Callable[[bool], None]) -> None:
        """Make a feature's module ready to import, or a catalogue to read, and say if it is."""

    def fetch(self, path: str, then: Callable[[bytes | None], None]) -> None:
        """Get a file of the package that was left out of the first download."""

    def share(self, text: str, then: Callable[[Shared], None]) -> None:
        """Offer the share sheet, or else copy to the clipboard."""

    def copy(self, text: str, then: Callable[[Shared], None]) -> None: ...

    def can_share_files(self) -> bool: ...

    def share_file(
        self, name: str, content: str | bytes, text: str, then: Callable[[Shared], None]
    ) -> None:
        """Offer the share sheet a text file, or the bytes of a PNG, with a line of text."""

    def download(self, name: str, content: str | bytes) -> None: ...

    def draw_picture(self, svg: str, then: Callable[[bytes | None], None]) -> None:
        """A self-contained SVG, with a width and a height, as a PNG."""

    def print_page(self) -> None: ...

    def open_window(self, route: str) -> None:
        """Open a route in a window of its own, which can be moved to another screen."""

    def choose_file(self, most_bytes: int, then: Callable[[bytes | None], None]) -> None:
        """Ask for a file. One that is too big is not read, and gives None."""

    def decode(self, data: bytes, encoding: str) -> str:
        """Text in one of the web's encodings. What cannot be read becomes U+FFFD."""

    def keep_awake(self, on: bool) -> None: ...

    def can_fill_screen(self) -> bool: ...

    def toggle_full_screen(self) -> None: ...

    def keep_storage(self, then: Callable[[bool], None]) -> None:
        """Ask the browser not to clear our saves, and pass on whether it agrees."""

    def report(self, error: Exception) -> str:
        """Log a fault of ours, and return its details."""

    def reload(self) -> None: ...

    def find_update(self, then: Callable[[Update], None]) -> None:
        """Look for a newer version of the game, and fetch it if there is one."""

    def take_update(self, note: str) -> None:
        """Start the version that was found, at this address. It shows `note`, if there is one."""


def fresh_id(host: Host) -> str:
    """A name for something begun now. Such names sort by age."""
    return f"{int(host.now().timestamp()):011d}-{host.fresh_seed()[-4:]}"
