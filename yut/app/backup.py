"""Exporting and importing everything, and carrying it out of a chat app's browser."""

from collections import Counter
from collections.abc import Callable

from yut.app.links import LONGEST_LINK, find_code, write_route
from yut.app.screen import Query, Route, Screen
from yut.app.shell import App
from yut.app.shelves import SHELVES
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.play import backup
from yut.play.backup import Entry
from yut.play.table.archive import RECORDS_KEPT
from yut.ui import backup as ui
from yut.ui.html import Html


class BackupScreen(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._back = "#/" if app.came_from.startswith("#/backup") else app.came_from or "#/"
        self._outcome: Callable[[], str] = str
        self._pasted = ""
        self._carried: list[Entry] = []
        self._way_out = ""

    def title(self) -> str:
        return _("Back up or restore")

    def enter(self) -> None:
        self.refresh()
        if "saves" in self.query:
            self._offer_carried()

    def refresh(self) -> None:
        if self.app.host.phone.chat_app:
            route = write_route("backup", then=self._back, saves=backup.pack(self._text()))
            self._way_out = route if len(route) <= LONGEST_LINK else self._back
        elif backup.things_in(backup.stored(self.app.store, SHELVES)):
            self.app.keep_saves(advise=False)

    def view(self) -> Html:
        app, host = self.app, self.app.host
        # Chrome's share sheet takes a .txt file and refuses a .json one.
        ending = "txt" if host.can_share_files() else "json"
        buttons = app.sharing.buttons(f"yut-backup-{host.now().date()}.{ending}", self._text)
        if host.phone.chat_app:
            link = host.phone.way_out(host.address(), self._way_out)
            first = ui.way_out(host.phone.chat_app, link, self._way_out != self._back)
        else:
            first = None
        advice = ui.keeping(host.phone, app.keeping.kept)
        return ui.backup_page(
            first, buttons, self._outcome(), self._pasted, advice, RECORDS_KEPT, self._back
        )

    def _text(self) -> str:
        return backup.write_backup(self.app.store, SHELVES)

    def do_copy_way_out(self, _value: str) -> None:
        self.app.copy(self.app.host.address() + self._way_out)

    def do_import(self, _value: str) -> None:
        self.app.host.choose_file(backup.MOST_BYTES, self.app.bind(self._import))

    def do_typed(self, text: str) -> None:
        self._pasted = text

    def do_paste(self, text: str) -> None:
        code = find_code(text, "backup", "saves") if "{" not in text else ""
        # Words after the link may leave one letter over a group of four, which base64 refuses.
        code = code[:-1] if len(code) % 4 == 1 else code
        taken = self._take(lambda: backup.unpack(code) if code else text.encode(errors="replace"))
        self._pasted = "" if taken else text

    def _import(self, data: bytes | None) -> None:
        if data is None:
            self._refuse(backup.too_big())
        else:
            self._take(lambda: data)

    def _take(self, read: Callable[[], bytes]) -> bool:
        try:
            self._restore(backup.read_backup(read(), SHELVES))
        except YutError as error:
            self._refuse(error)
            return False
        return True

    def _refuse(self, error: YutError) -> None:
        self._outcome = lambda: _("{cause} Nothing was changed.", cause=error.worded())
        self.app.focus("#outcome")

    def _restore(self, entries: list[Entry]) -> None:
        store = self.app.store
        before, had = store.everything(), backup.things_in(backup.stored(store, SHELVES))
        backup.merge_backup(store, entries, SHELVES)
        new = backup.things_in(backup.stored(store, SHELVES)) - had
        counts, changed = Counter(kind for kind, _id in new), store.everything() != before
        self._outcome = lambda: ui.restored(counts, changed, store.saving)
        self.app.preferences.apply()
        self.app.focus("#outcome")
        self.refresh()

    def _offer_carried(self) -> None:
        """Anyone can send such a link, so it waits for a yes."""
        try:
            self._carried = backup.read_backup(backup.unpack(self.query["saves"]), SHELVES)
        except YutError as error:
            self._refuse(error)
            return
        counts = Counter(kind for kind, _id in backup.things_in(self._carried))
        self.app.dialog = lambda: ui.carried_sheet(counts)

    def do_carry(self, answer: str) -> None:
        app, then = self.app, self.query.get("then", "")
        if answer == "yes":
            self._restore(self._carried)
        # In place of this address, so that the saves do not stay in the browser's history.
        app.go(then if then.startswith("#/") else "#/", replace=True)
        if answer == "yes":
            app.notify(self._outcome(), brief=app.store.saving)


ROUTES: dict[str, Route] = {"backup": BackupScreen}
