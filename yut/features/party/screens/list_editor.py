"""A list of names being typed, and its reading being put right."""

from collections.abc import Callable

from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.core.names import Listed
from yut.features.party.model.teams import MOST_TEAMS_OF_AN_EVENING, check_size
from yut.features.party.views.reading import as_read, name_sheet
from yut.play.lists import editing, files
from yut.play.lists.editing import NameAt
from yut.play.lists.reader import Reading, read_list, write_list
from yut.play.lists.typed import NameList
from yut.ui.html import Child


class ListEditor:
    """A part of a screen. `changed` hears of each new list."""

    def __init__(
        self, app: App, typed: NameList, changed: Callable[[NameList], None], late: bool = False
    ) -> None:
        self._app, self._changed, self._late = app, changed, late
        self.typed = typed
        self.error: YutError | None = None
        self._at: NameAt | None = None

    def read(self) -> Reading:
        reading = read_list(self.typed, self._late)
        check_size(sum(bool(each.team) for each in reading.listed), len(reading.names))
        return reading

    def trouble(self) -> str:
        """A list that is too big is refused as soon as it is pasted."""
        try:
            self.read()
        except YutError as error:
            return error.worded()
        return self.error.worded() if self.error else ""

    def view(self, offer_teams: bool = False) -> Child:
        try:
            reading = self.read()
        except YutError:
            return None
        teams = bool(reading.listed) and not reading.names
        offer = offer_teams or len(reading.names) > MOST_TEAMS_OF_AN_EVENING
        listed_teams = any(each.team for each in reading.listed)
        as_teams = teams if teams or (offer and not listed_teams) else None
        return as_read(reading, self._at_spaces(), as_teams)

    def _at_spaces(self) -> bool | None:
        """Whether spaces part names as the list is now read, if that makes any difference."""
        split, whole = (
            read_list(self.typed._replace(at_spaces=on), self._late).listed for on in (True, False)
        )
        return None if split == whole else self.read().listed != whole

    def set(self, typed: NameList) -> None:
        self.typed, self.error = typed, None
        self._changed(typed)

    def type(self, text: str) -> None:
        self.set(self.typed.retyped(text))

    def do_spaces(self, _value: str) -> None:
        self.set(self.typed._replace(at_spaces=not self._at_spaces()))

    def do_as_teams(self, _value: str) -> None:
        self.set(self.typed._replace(as_teams=bool(self.read().names)))

    def do_reading(self, answer: str) -> None:
        self.set(self.typed._replace(answer=answer))

    def do_list_file(self, _value: str) -> None:
        self._app.host.choose_file(files.MOST_BYTES, self._app.bind(self._take_file))

    def _take_file(self, data: bytes | None) -> None:
        typed = NameList(files.list_text(data, self._app.host.decode))
        reading = read_list(typed, self._late)
        if not reading.listed:
            raise YutError("empty-list", N_("There are no names in that file."))
        # Only the names are kept, and not the phone numbers beside them.
        self.set(typed if reading.answers else write_list(reading.listed, self._late))

    def do_list_name(self, value: str) -> None:
        group, _colon, person = value.partition(":")
        self._at = at = NameAt(int(group), int(person) if person else None)
        listed = self.read().listed
        name, after = editing.name_at(listed, at), editing.name_after(listed, at)
        self._app.dialog = lambda: name_sheet(name, after)

    def do_list_rename(self, text: str) -> None:
        self._edit(lambda listed, at: editing.renamed(listed, at, text))

    def do_list_join(self, _value: str) -> None:
        self._edit(editing.joined)

    def _edit(self, change: Callable[[tuple[Listed, ...], NameAt], list[Listed]]) -> None:
        at, self._at, self._app.dialog = self._at, None, None
        if at:
            self.set(write_list(change(self.read().listed, at), self._late))
