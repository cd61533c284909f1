"""Exporting and importing everything."""

from collections.abc import Sequence
from typing import Any

from yut.app.screen import Query, Screen
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.play.backup import MOST_BYTES, merge_backup, read_backup, too_big, write_backup
from yut.play.store import Shelf
from yut.play.table.archive import RECORDS_KEPT, since_finished
from yut.ui.backup import backup_page
from yut.ui.html import Html


class BackupScreen(Screen):
    def __init__(self, shelves: Sequence[Shelf[Any]], app: App, query: Query) -> None:
        super().__init__(app, query)
        self._shelves = shelves
        self._outcome = ""

    def title(self) -> str:
        return _("Back up or restore")

    def view(self) -> Html:
        return backup_page(RECORDS_KEPT, self._outcome)

    def do_export(self, _value: str) -> None:
        host = self.app.host
        host.keep_storage()
        text = write_backup(self.app.store, self._shelves)
        host.download(f"yut-backup-{host.now().date()}.json", text)

    def do_import(self, _value: str) -> None:
        self.app.host.choose_file(MOST_BYTES, self.app.bind(self._import))

    def _import(self, data: bytes | None) -> None:
        try:
            if data is None:
                raise too_big()
            entries = read_backup(data, self._shelves)
        except YutError as error:
            self._outcome = _("{cause} Nothing was changed.", cause=error.worded())
            return
        store = self.app.store
        changed = merge_backup(store, [e for e in entries if not since_finished(store, e.value)])
        self.app.preferences.apply()
        self.app.host.keep_storage()
        self._outcome = _(
            "Restored. New or updated: {changed}. Left as on this device: {unchanged}.",
            changed=changed,
            unchanged=len(entries) - changed,
        )
