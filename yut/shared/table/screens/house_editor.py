"""The house-rule editor. A screen draws its `view()` and lists it in `parts()`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from yut.app.links import write_route
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.core.names import clean_name
from yut.play.house_rules import adopted, changed, free_stations, misfits, presets, spelled
from yut.play.named_rules import NAMED_RULES, NamedRules, keep_rules, tell_apart
from yut.race.options import on_board
from yut.race.rules import Rules
from yut.race.squares import SQUARES
from yut.shared.family.model import family_of
from yut.shared.table.views.house_editor import FAMILY_KEY, TASK, Editing, house_card, taken_off
from yut.ui.html import Child
from yut.ui.widgets import confirm_sheet


class Tasks(NamedTuple):
    """Stations with a party's task on them. They change no move, so they are not in the rules."""

    get: Callable[[], frozenset[int]]
    put: Callable[[frozenset[int]], None]


class HouseEditor:
    def __init__(
        self,
        app: App,
        get: Callable[[], Rules],
        put: Callable[[Rules], None],
        tasks: Tasks | None = None,
        offers_family: bool = True,
    ) -> None:
        self._app, self._get, self._put, self._tasks = app, get, put, tasks
        self._offers_family = offers_family
        self.unfolded = False
        # What is in the name field, and the square that a tap on the board places.
        self.name = ""
        self._placing = next(iter(SQUARES))
        tell_apart(app.store)

    def _kept(self) -> dict[str, NamedRules]:
        kept = self._app.store.items(NAMED_RULES).values()
        fitting = (named for named in kept if named.rules.name == self._get().name)
        return {named.key: named for named in sorted(fitting, key=lambda named: named.name)}

    def _on_offer(self) -> dict[str, NamedRules]:
        """The kept rules, after the family's own if it has any."""
        rules = family_of(self._app.store).rules(self._get().name)
        own = self._offers_family and spelled(rules)
        return ({FAMILY_KEY: NamedRules(_("Our family's"), rules)} if own else {}) | self._kept()

    def view(self) -> Child:
        tasks = self._tasks.get() if self._tasks else None
        return house_card(
            Editing(self._get(), self.unfolded, self._placing, self.name, self._on_offer(), tasks)
        )

    def _change(self, rules: Rules, dropped: Iterable[tuple[str, int]] = ()) -> None:
        """A task gives way to a square, and to a board that has no room for it."""
        tasks = self._tasks.get() if self._tasks else frozenset()
        lost = sorted(tasks - free_stations(rules))
        if self._tasks and lost:
            self._tasks.put(tasks.difference(lost))
        self._app.notices.clear()
        self._put(rules)
        if unfit := [*dropped, *((TASK, at) for at in lost if at not in rules.track.plain)]:
            self._app.notify(taken_off(unfit))

    def do_house_fold(self, _value: str) -> None:
        self.unfolded = not self.unfolded

    def do_house_option(self, value: str) -> None:
        option, _colon, choice = value.partition(":")
        rules, options = self._get(), {option: choice}
        if option == "mark" and choice != "back" and "back_do" in rules.options:
            # Without it the mark would do nothing.
            options["back_do"] = "yes"
        dropped = misfits(rules, on_board(rules, options).track)
        self._change(changed(rules, {**options, **dict.fromkeys(dropped, "none")}), dropped.items())

    def do_house_preset(self, preset: str) -> None:
        rules = self._get()
        squares = presets(rules.track)[preset]
        self._change(changed(rules, {**dict.fromkeys(SQUARES, "none"), **squares}))

    def do_house_square(self, square: str) -> None:
        self._placing = square

    def do_house_place(self, value: str) -> None:
        """Put the chosen square on a station, or take it off the one that it is on."""
        at, rules, square = int(value), self._get(), self._placing
        tasks = self._tasks.get() if self._tasks else frozenset()
        self._app.notices.clear()
        if at not in rules.track.plain:
            raise YutError(
                "square-on-corner",
                N_("A square cannot be on a corner or the centre. Choose another."),
            )
        if at in (rules.landings if square == TASK else tasks):
            raise YutError(
                "shared-square", N_("Two squares cannot be on one station. Move one of them.")
            )
        if self._tasks and square == TASK:
            self._tasks.put(tasks ^ {at})
        else:
            self._change(changed(rules, {square: "none" if getattr(rules, square) == at else at}))

    def do_house_name(self, text: str) -> None:
        self.name = text

    def do_house_keep(self, sure: str) -> None:
        name, rules = clean_name(self.name), self._get()
        self._app.notices.clear()
        if not name:
            self._app.focus("#house-name")
            raise YutError("no-name", N_("Give the rules a name first."))
        named = NamedRules(name, rules)
        old = [each for each in self._kept().values() if each.title == named.title]
        if not sure and any(spelled(each.rules) != spelled(rules) for each in old):
            question = _("Replace “{name}”?", name=old[0].name)
            detail = _("Other rules are kept under this name. To keep both, choose another name.")
            self._app.dialog = lambda: confirm_sheet(
                question, detail, _("Replace"), "house-keep", "yes"
            )
            return
        self._app.dialog = None
        keep_rules(self._app.store, named, replacing=old)
        if self._app.store.saving:
            self._app.notify(_("Kept as “{name}”.", name=name), brief=True)

    def do_house_use(self, key: str) -> None:
        """Kept rules, or with no key the usual ones."""
        named = self._on_offer().get(key)
        self.name = named.name if named and key != FAMILY_KEY else ""
        self._change(adopted(self._get(), spelled(named.rules) if named else {}))

    def do_house_forget(self, key: str) -> None:
        """The rules stay in the editor with their name, so Keep takes it back."""
        self.do_house_use(key)
        self._app.store.remove(NAMED_RULES, key)

    def do_house_send(self, _value: str) -> None:
        rules, name = self._get(), clean_name(self.name)
        route = write_route("new", rules=rules.name, name=name, **spelled(rules))
        words = _("Our yut rules: {name}", name=name) if name else _("Our yut rules")
        self._app.sharing.share(f"{words}\n{self._app.host.address()}{route}")
