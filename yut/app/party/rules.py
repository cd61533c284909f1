"""How a party plays: house rules, task squares, the cards and the turn timer."""

from yut.app.party.evening import Evening, PartyScreen
from yut.app.table.house import HouseEditor, Tasks
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.play.party.cards import check_cards, usual_cards
from yut.play.party.party import TIMERS
from yut.play.party.shelves import LONGEST_CARDS, storable
from yut.play.party.squares import USUAL_TASK_SQUARES, rules_of
from yut.play.table.house import spelled
from yut.race.rules import Rules
from yut.ui.html import Html
from yut.ui.party.rules import rules_page
from yut.ui.widgets import confirm_sheet


class OurRules(PartyScreen):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening)
        tasks = Tasks(get=lambda: frozenset(self.party.house.task_squares), put=self._put_tasks)
        self._editor = HouseEditor(
            self.app, get=lambda: rules_of(self.party.house), put=self._put_rules, tasks=tasks
        )
        self._editor.unfolded = True
        self._typed = self.party.cards

    def parts(self) -> tuple[object, ...]:
        return (self._editor,)

    def title(self) -> str:
        return _("Our rules")

    def view(self) -> Html:
        begun = self.party.guests.begun
        back = self.evening.route() if begun else self.evening.route(at="teams")
        typed, trouble = usual_cards() if self._typed is None else self._typed, ""
        try:
            check_cards(typed)
        except YutError as error:
            trouble = error.worded()
        return rules_page(self.party, self._editor.view(), typed, trouble, back)

    def _put_rules(self, rules: Rules) -> None:
        self.evening.set_house(options=tuple(spelled(rules).items()))

    def _put_tasks(self, stations: frozenset[int]) -> None:
        self.evening.set_house(task_squares=tuple(sorted(stations)))

    def do_task_squares(self, _value: str) -> None:
        house = self.party.house
        free = frozenset(USUAL_TASK_SQUARES) - rules_of(house).landings.keys()
        self._put_tasks(frozenset() if house.task_squares else free)

    def do_forfeits(self, _value: str) -> None:
        self.evening.set_house(forfeits=not self.party.house.forfeits)

    def do_cards(self, text: str) -> None:
        self._typed = text
        self.evening.keep(self.party.with_cards(storable(text, LONGEST_CARDS), self.evening.now))

    def do_usual_cards(self, sure: str) -> None:
        if sure:
            self._typed, self.app.dialog = None, None
            self.evening.keep(self.party.with_cards(None, self.evening.now))
            return
        detail = _("They will replace the cards that you have written.")
        self.app.dialog = lambda: confirm_sheet(
            _("Bring back the usual cards"), detail, _("Bring them back"), "usual-cards", "yes"
        )

    def do_timer(self, seconds: str) -> None:
        if seconds in map(str, TIMERS):
            self.evening.set_house(timer=int(seconds))

    def do_timer_plays(self, _value: str) -> None:
        self.evening.set_house(timer_plays=not self.party.house.timer_plays)
