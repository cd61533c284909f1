"""A host without a browser, with a clock that the test turns."""

import heapq
import re
from datetime import UTC, datetime, timedelta
from html import unescape
from importlib import import_module
from itertools import count
from pathlib import Path

import yut
from yut.app.host import Window
from yut.app.shell import App
from yut.features.registry import ROUTE_MODULES, feature_of
from yut.play.phone import Phone

_HANDLERS = re.compile(' data-(?:do|input|submit)="([^"]*)"')


class FakeStorage:
    def __init__(self, items=(), room=None, denied=False):
        self.items, self.room, self.denied = dict(items), room, denied
        # Shared by every tab and visit, so that no two get the same fresh seed.
        self.seeds = count(1)

    def _check(self):
        if self.denied:
            raise OSError("denied")

    def get(self, key):
        self._check()
        return self.items.get(key)

    def set(self, key, value):
        self._check()
        after = {**self.items, key: value}
        if self.room is not None and sum(len(k) + len(v) for k, v in after.items()) > self.room:
            raise OSError("full")
        self.items[key] = value

    def remove(self, key):
        self._check()
        self.items.pop(key, None)

    def keys(self):
        self._check()
        return list(self.items)


class FakeHost:
    def __init__(
        self,
        storage=None,
        now=datetime(2026, 12, 25, 12, tzinfo=UTC),
        agent="",
        reduced_motion=True,
    ):
        self.storage = storage or FakeStorage()
        self.time = now
        self.page, self.dialog, self.route = "", None, "#/"
        self.announced, self.animator, self.shared, self.downloads = [], [], [], {}
        self.share_outcome, self.file, self.online, self.awake = "copied", b"", True, False
        self.spoken = ["en-GB"]
        # So that a test sees each action's outcome at once.
        self.reduced_motion = reduced_motion
        self.size = Window(390, 664, by_touch=True)
        self.phone, self.app = Phone(agent), None
        self.copied, self.shared_files, self.pictures, self.loaded = [], {}, [], []
        self.shares_files, self.keeps, self.printed, self.reloaded = False, True, False, False
        # What a look for a newer version finds, and the route and note with which it was started.
        self.update, self.updated = "newest", None
        # A list here takes the app's faults, which otherwise fail the test.
        self.faults = None
        self._timers, self._ids, self._ms = [], count(), 0

    def wait(self, ms=60_000):
        """Let time pass, ringing each timer as it comes due."""
        end = self._ms + ms
        while self._timers and self._timers[0][0] <= end:
            due, _, then = heapq.heappop(self._timers)
            self._advance(due)
            then()
        self._advance(end)

    def _advance(self, to):
        self.time += timedelta(milliseconds=to - self._ms)
        self._ms = to

    def actions(self):
        """The actions that have an enabled control."""
        controls = re.findall(r"<button[^>]* data-action=[^>]*>", self.page + (self.dialog or ""))
        enabled = (control for control in controls if " disabled" not in control)
        return [re.search('data-action="([^"]*)"', control)[1] for control in enabled]

    def attribute(self, name):
        found = re.search(f' {name}="([^"]*)"', self.page)
        return found and unescape(found[1])

    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.page + (self.dialog or ""))).split())

    def now(self):
        return self.time

    def ms_to_midnight(self):
        midnight = self.time.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
        return (midnight - self.time).total_seconds() * 1000

    def fresh_seed(self):
        return f"fresh-{next(self.storage.seeds)}"

    def address(self):
        return "https://example.org/yut/"

    def languages(self):
        return self.spoken

    def still(self):
        return self.reduced_motion

    def render(self, page, dialog, title):
        self.page, self.dialog, self.title = page, dialog, title
        for name in set(_HANDLERS.findall(page + (dialog or ""))) if self.app else ():
            self.app.handler(name)

    def begin_screen(self):
        pass

    def window(self):
        return self.size

    def set_look(self, language, theme, text_size):
        self.language, self.theme, self.text_size = language, theme, text_size

    def set_route(self, route, replace):
        self.route = route

    def focus(self, selector):
        self.focused = selector

    def announce(self, text):
        self.announced.append(text)

    def later(self, ms, then):
        heapq.heappush(self._timers, (self._ms + ms, next(self._ids), then))

    def perform(self, animation, pace):
        self.animator.append(animation)

    def after_paint(self, then):
        then()

    def load(self, module, then):
        self.loaded.append(module)
        then(True)

    def report(self, error):
        if self.faults is None:
            raise error
        self.faults.append(error)
        return repr(error)

    def reload(self):
        self.reloaded = True

    def find_update(self, then):
        self.later(1, lambda: then(self.update if self.online else "unreachable"))

    def take_update(self, note):
        self.updated = self.route, note

    def copy(self, text, then):
        self.copied.append(text)
        then(self.share_outcome if self.share_outcome == "failed" else "copied")

    def can_share_files(self):
        return self.shares_files

    def share_file(self, name, content, text, then):
        self.shared_files[name] = content, text
        then("shared")

    def draw_picture(self, svg, then):
        self.pictures.append(svg)
        then(b"PNG")

    def open_window(self, route):
        self.opened = route

    def print_page(self):
        self.printed = True

    def skip(self):
        pass

    def share(self, text, then):
        self.shared.append(text)
        then(self.share_outcome)

    def fetch(self, path, then):
        data = (Path(yut.__file__).parent / path).read_bytes() if self.online else None
        self.later(1, lambda: then(data))

    def download(self, name, text):
        self.downloads[name] = text

    def choose_file(self, most_bytes, then):
        then(self.file if len(self.file) <= most_bytes else None)

    def decode(self, data, encoding):
        # The web's EUC-KR is Windows' larger code page.
        return data.decode(encoding.replace("euc-kr", "cp949"), "replace")

    def keep_awake(self, on):
        self.awake = on

    def can_fill_screen(self):
        return True

    def toggle_full_screen(self):
        pass

    def keep_storage(self, then):
        self.kept = True
        then(self.keeps)


def all_routes():
    return sorted(
        {path for module in ROUTE_MODULES.values() for path in import_module(module).ROUTES}
    )


def open_app(route="#/", storage=None, **options):
    """The whole app on a fake host, as after a page load. Share `storage` to reload."""
    host = FakeHost(storage, **options)
    host.route = route
    app = host.app = App(host, feature_of)
    app.open(route)
    return app, host
