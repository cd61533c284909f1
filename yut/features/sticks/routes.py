"""`#/sticks` throws, `?at=odds` throws many times over, and `?at=tally` counts real sticks."""

from collections import Counter

from yut.app.frame import Query
from yut.app.host import fresh_id
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.i18n import _, join_sentences, punctuate
from yut.core.spelling import RESULTS
from yut.core.sticks import Result, Sticks, read_sticks, throw_sticks
from yut.features.sticks.model import TALLIES, Tally, as_played, tallied
from yut.features.sticks.views.odds import BATCHES, clear_sheet, odds_part, summary, tally_part
from yut.features.sticks.views.page import TABS, sticks_page, throwing_part
from yut.ui.html import Html
from yut.ui.sticks import result_name, steps_text
from yut.ui.throwing import SeenThrow, throw_beats

# A batch of throws goes into the histogram in this many parts, so that it is seen to grow.
_PARTS, _PART_MS = 10, 110
_REMEMBERED = 8


class JustSticks(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self._tab = query.get("at", "") if query.get("at") in TABS else "throw"
        self._back_do = query.get("back_do") != "no"
        self._seed, self._draws = app.host.fresh_seed(), 0
        self._visit = fresh_id(app.host)
        self._shown = SeenThrow()
        self._thrown: list[Result] = []
        self._counts: Counter[Result] = Counter()
        self._parts_owed: list[int] = []

    def title(self) -> str:
        return _("Just the sticks")

    def enter(self) -> None:
        self.app.host.keep_awake(True)
        self.app.focus("#go")

    def leave(self) -> None:
        self.app.host.keep_awake(False)

    def view(self) -> Html:
        back_do = self._back_do
        if self._tab == "odds":
            part = odds_part(as_played(self._counts, back_do), back_do)
        elif self._tab == "tally":
            part = tally_part(as_played(tallied(self.app.store), back_do), back_do)
        else:
            earlier = self._thrown[: max(self._shown.n - 1, 0)][-_REMEMBERED:]
            part = throwing_part(self._shown, earlier)
        return sticks_page(self._tab, back_do, *part)

    def _note_route(self) -> None:
        at, back_do = None if self._tab == "throw" else self._tab, None if self._back_do else "no"
        self.app.host.set_route(write_route("sticks", at=at, back_do=back_do), True)

    def do_tab(self, tab: str) -> None:
        self._tab = tab
        self._note_route()

    def do_back_do(self, _value: str) -> None:
        self._back_do = not self._back_do
        self._note_route()

    def _draw(self) -> Sticks:
        self._draws += 1
        return throw_sticks(self._seed, self._draws)

    # One throw.

    def key(self, key: str) -> bool:
        taken = key in (" ", "Enter") and self._tab == "throw"
        if taken:
            self.act("throw")
        return taken

    def act(self, action: str) -> None:
        fallen = self._draw()
        result = read_sticks(fallen, self._back_do)
        self._thrown.append(result)
        chain = next(
            (n for n, each in enumerate(reversed(self._thrown)) if not each.throws_again),
            len(self._thrown),
        )
        again = _("Throw again!") if result.throws_again else ""
        fell = punctuate("{}, {}.", result_name(result), steps_text(result))
        self.app.host.announce(join_sentences(fell, again))
        thrown = SeenThrow(len(self._thrown), fallen, result)
        self.app.animator.play(throw_beats(thrown, self.app.animator.gesture, chain), self._reach)

    def _reach(self, moment: SeenThrow) -> None:
        self._shown = moment

    # Many throws.

    def do_batch(self, size: str) -> None:
        if int(size) in BATCHES:
            idle, parts = not self._parts_owed, _PARTS if self.app.animator.moving else 1
            self._parts_owed += [int(size) // parts] * parts
            if idle:
                self._grow()

    def _grow(self) -> None:
        if not self._parts_owed:
            return
        self._counts.update(read_sticks(self._draw()) for _n in range(self._parts_owed.pop(0)))
        if self._parts_owed:
            self.app.later(_PART_MS, self._grow)
        else:
            self.app.host.announce(summary(as_played(self._counts, self._back_do)))

    def do_reset(self, _value: str) -> None:
        self._counts.clear()
        self._parts_owed.clear()

    # Real sticks.

    def do_tally(self, name: str) -> None:
        result, old = RESULTS[name], self.app.store.get(TALLIES, self._visit) or Tally()
        self.app.store.put(TALLIES, self._visit, Tally(old.changes + 1, (*old.throws, result)))
        count = as_played(tallied(self.app.store), self._back_do)[result]
        self.app.host.announce(punctuate("{}: {}", result_name(result), count))

    def do_untally(self, _value: str) -> None:
        tallies = self.app.store.items(TALLIES)
        for visit in (self._visit, *reversed(tallies)):
            if (tally := tallies.get(visit)) and tally.throws:
                self.app.store.put(TALLIES, visit, Tally(tally.changes + 1, tally.throws[:-1]))
                self.app.host.announce(_("Taken back."))
                return

    def do_clear(self, sure: str) -> None:
        if not sure:
            self.app.dialog = clear_sheet
            return
        self.app.dialog = None
        for visit in self.app.store.keys(TALLIES):
            self.app.store.remove(TALLIES, visit)


ROUTES: dict[str, Route] = {"sticks": JustSticks}
