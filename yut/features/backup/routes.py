"""Exporting and importing everything, and carrying it out of a chat app's browser."""

import re
from collections import Counter
from collections.abc import Callable, Generator

from yut.app.frame import Query
from yut.app.links import LONGEST_LINK, read_route, write_route
from yut.app.pasted import LONGEST_SHOWN, pasted_route
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.app.slicing import run_sliced
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.core.slices import finish
from yut.features.backup import model as backup
from yut.features.backup import views
from yut.features.backup.model import Backup
from yut.features.backup.saves import SAVE_KINDS
from yut.play.settings import SETTINGS
from yut.play.store import Kind, Thing
from yut.ui.html import Html


class Restoring(Screen):
    """What both screens share: reading a backup and merging it, between frames."""

    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self.busy = False
        self._merging: Generator[None, None, views.Restored] | None = None

    def read(self, data: Callable[[], bytes], then: Callable[[Backup | YutError], None]) -> None:
        def reading() -> Generator[None, None, Backup | YutError]:
            try:
                return (yield from backup.reading_backup(data(), SAVE_KINDS))
            except YutError as error:
                return error

        def done(found: Backup | YutError) -> None:
            self.busy = False
            then(found)

        self.busy = True
        run_sliced(self.app, reading(), done)

    def merge(self, found: Backup, then: Callable[[views.Restored], None]) -> None:
        def done(restored: views.Restored) -> None:
            self.busy, self._merging = False, None
            self.app.preferences.apply()
            then(restored)

        self.busy, self._merging = True, self._merge(found)
        run_sliced(self.app, self._merging, done)

    def _merge(self, found: Backup) -> Generator[None, None, views.Restored]:
        store = self.app.store
        before = yield from backup.listing(store, SAVE_KINDS)
        had = yield from backup.finding_things(before)
        set_aside = yield from backup.merging_backup(store, found, SAVE_KINDS)
        after = yield from backup.listing(store, SAVE_KINDS)
        has = yield from backup.finding_things(after)
        new = Counter(kind for kind, _id in has - had)
        return views.Restored(new, after != before, found.unread, set_aside)

    def leave(self) -> None:
        # Half a merge could bring back a game that has ended, so it is not dropped.
        if merging := self._merging:
            self._merging = None
            restored = finish(merging)
            self.app.preferences.apply()
            self.app.notify(views.restored(restored, self.app.store.saving))


class BackupScreen(Restoring):
    def __init__(self, app: App, refused: YutError | None = None) -> None:
        super().__init__(app, {})
        self._back = "#/" if app.came_from.startswith("#/backup") else app.came_from or "#/"
        self._outcome: Callable[[], str] = str
        self._refused, self._pasted = refused, ""
        self._writer = backup.Writer(app.store, SAVE_KINDS)
        self._preparing: Generator[None, None, str] | None = None
        # A browser shares or copies only within the tap, so those buttons wait for this.
        self._prepared = False
        self._way_out = ""

    def title(self) -> str:
        return _("Back up or restore")

    def enter(self) -> None:
        # This page is where the advice leads.
        self.app.storage_warnings.do_dismiss_advice()
        self.refresh()
        if self._refused:
            self._refuse(self._refused)

    def refresh(self) -> None:
        def prepared(way_out: str) -> None:
            self._prepared, self._way_out = True, way_out

        self._stop_preparing()
        if not self.busy:
            self._preparing = run_sliced(self.app, self._prepare(), prepared)

    def _stop_preparing(self) -> None:
        self._prepared = False
        if self._preparing:
            self._preparing.close()

    def _prepare(self) -> Generator[None, None, str]:
        """Gather the saves ahead of the tap. In a chat app, returns the route that leads out."""
        writer = backup.Writer(self.app.store, SAVE_KINDS)
        yield from writer.gathering()
        # Only now, so that a tap meanwhile never gets half of them.
        self._writer = writer
        if self.app.host.phone.chat_app:
            room = LONGEST_LINK - len(write_route("backup", then=self._back, saves=""))
            code = yield from backup.packing(self._writer.text(), room)
            return write_route("backup", then=self._back, saves=code) if code else self._back
        if self._writer.things:
            self.app.storage_warnings.ask(advise=False)
        return ""

    def view(self) -> Html:
        app, host = self.app, self.app.host
        ready = self._prepared
        # Chrome's share sheet takes a .txt file and refuses a .json one.
        ending = "txt" if host.can_share_files() else "json"
        name = f"yut-backup-{host.now().date()}.{ending}"
        saving = app.sharing.buttons(name, self._text) if ready else views.gathering()
        first = None
        if host.phone.chat_app and ready:
            link = host.phone.way_out(host.address(), self._way_out)
            first = views.way_out(host.phone.chat_app, link, self._way_out != self._back)
        restoring = views.restoring(self.busy, self._outcome(), self._pasted)
        advice = views.storage_advice(host.phone, app.storage_warnings.kept)
        return views.backup_page(first, saving, restoring, advice, self._back)

    def _text(self) -> str:
        # Nothing else can be changed on this screen, and another tab's work brings a `refresh`.
        self._writer.gather(SETTINGS, "main")
        return self._writer.text()

    def do_copy_way_out(self, _value: str) -> None:
        copied = _("Copied. Paste it into your browser's address bar, and nowhere else.")
        self.app.sharing.copy(self.app.host.address() + self._way_out, copied)

    def do_import(self, _value: str) -> None:
        self.app.host.choose_file(backup.MOST_BYTES, self.app.bind(self._import))

    def do_typed(self, text: str) -> None:
        self._pasted = text

    def do_paste(self, text: str) -> None:
        self._pasted = text if len(text) <= LONGEST_SHOWN else ""
        self._take(lambda: _pasted_backup(text))

    def _import(self, data: bytes | None) -> None:
        if data is None:
            self._refuse(backup.too_big())
        else:
            self._take(lambda: data)

    def _take(self, data: Callable[[], bytes]) -> None:
        def read(found: Backup | YutError) -> None:
            if isinstance(found, YutError):
                self._refuse(found)
                self.refresh()
            else:
                self._pasted = ""
                self.merge(found, restored)

        def restored(outcome: views.Restored) -> None:
            self._outcome = lambda: views.restored(outcome, self.app.store.saving)
            self.app.focus("#outcome")
            self.refresh()

        if not self.busy:
            self._stop_preparing()
            self._outcome = str
            self.read(data, read)

    def _refuse(self, error: YutError) -> None:
        self._outcome = lambda: _("{cause} Nothing was changed.", cause=error.worded())
        self.app.focus("#outcome")


class CarriedSaves(Restoring):
    """Anyone can send a link with saves, so it waits for a yes.

    It is a page and not a sheet, which a stray tap or Escape would close.
    """

    _found: Backup | None = None
    _counts: Counter[Kind] | None = None

    def title(self) -> str:
        return _("Bring your progress here?")

    def enter(self) -> None:
        self.read(lambda: backup.unpack(self.query.get("saves", "")), self._offer)

    def _offer(self, found: Backup | YutError) -> None:
        if isinstance(found, YutError):
            self.app.host.set_route("#/backup", True)
            self.app.show(BackupScreen(self.app, found))
        else:
            self._found = found
            run_sliced(self.app, backup.finding_things(found.entries), self._count)

    def _count(self, things: set[Thing]) -> None:
        self._counts = Counter(kind for kind, _id in things)

    def view(self) -> Html:
        return views.carried_page(self.title(), None if self.busy else self._counts)

    def do_carry(self, answer: str) -> None:
        if answer != "yes":
            self._go_on()
        elif self._found and not self.busy:
            self.merge(self._found, self._restored)

    def _restored(self, outcome: views.Restored) -> None:
        saved = self.app.store.saving
        self._go_on()
        self.app.notify(views.restored(outcome, saved), brief=saved and not outcome.unread)

    def _go_on(self) -> None:
        """In place of this address, so that the saves do not stay in the browser's history."""
        then = self.query.get("then", "")
        self.app.go(then if then.startswith("#/") else "#/", replace=True)


def _pasted_backup(text: str) -> bytes:
    """The text itself, or the saves in a link."""
    if "{" in text or "#/backup?" not in re.sub(r"[\s>]", "", text[-2 * LONGEST_LINK :]):
        return text.encode(errors="replace")
    return backup.unpack(read_route(pasted_route(text))[1].get("saves", ""))


def _backup(app: App, query: Query) -> Screen:
    # `then` comes first in the link, so one that has nothing after it was cut.
    return CarriedSaves(app, query) if query.keys() & {"then", "saves"} else BackupScreen(app)


ROUTES: dict[str, Route] = {"backup": _backup}
