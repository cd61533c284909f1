"""How a party plays: house rules, task squares, the cards and the turn timer."""

from yut.core.errors import YutError
from yut.core.i18n import _
from yut.features.party.model.cards import check_cards, usual_cards
from yut.features.party.model.party import TIMERS, Change
from yut.features.party.model.squares import rules_of, usual_task_squares
from yut.features.party.model.storage import LONGEST_CARDS, storable
from yut.features.party.screens.session import PartySession, UnderWayScreen
from yut.features.party.views.rules import rules_page
from yut.play.house_rules import spelled
from yut.race.rules import Rules
from yut.shared.table.screens.house_editor import HouseEditor, Tasks
from yut.ui.html import Html
from yut.ui.widgets import confirm_sheet


class OurRules(UnderWayScreen):
    """It is open before the start too, when there is nothing to undo."""

    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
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

    def refresh(self) -> None:
        self._typed = self.party.cards

    def view(self) -> Html:
        begun = self.party.begun
        back = self.session.route() if begun else self.session.route(at="teams")
        typed, trouble = usual_cards() if self._typed is None else self._typed, ""
        try:
            check_cards(typed)
        except YutError as error:
            trouble = error.worded()
        return rules_page(self.party, self._editor.view(), typed, trouble, back)

    def _put_rules(self, rules: Rules) -> None:
        self.session.set_house(options=tuple(spelled(rules).items()))

    def _put_tasks(self, stations: frozenset[int]) -> None:
        self.session.set_house(task_squares=tuple(sorted(stations)))

    def _put_cards(self, cards: str | None, change: Change) -> None:
        self.session.change(self.party.with_parts(self.session.now, cards=cards), change)

    def do_task_squares(self, _value: str) -> None:
        house = self.party.house
        free = usual_task_squares(rules_of(house))
        self._put_tasks(frozenset() if house.task_squares else free)

    def do_forfeits(self, _value: str) -> None:
        self.session.set_house(forfeits=not self.party.house.forfeits)

    def do_cards(self, text: str) -> None:
        self._typed = text
        self._put_cards(storable(text, LONGEST_CARDS), Change("cards"))

    def do_usual_cards(self, sure: str) -> None:
        if sure:
            self._typed, self.app.dialog = None, None
            self._put_cards(None, Change("rules"))
            return
        detail = _("They will replace the cards that you have written.")
        self.app.dialog = lambda: confirm_sheet(
            _("Bring back the usual cards"), detail, _("Bring them back"), "usual-cards", "yes"
        )

    def do_timer(self, seconds: str) -> None:
        if seconds in map(str, TIMERS):
            self.session.set_house(timer=int(seconds))

    def do_timer_plays(self, _value: str) -> None:
        self.session.set_house(timer_plays=not self.party.house.timer_plays)
