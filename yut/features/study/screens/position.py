"""Setting up any position, and asking Sage about it."""

from collections.abc import Generator
from dataclasses import replace

from yut.ai.sage import DEFAULT, appraise, chances
from yut.app.frame import Query
from yut.app.links import write_route
from yut.app.sage import with_sage
from yut.app.screen import Screen
from yut.app.shell import App
from yut.core.errors import YutError
from yut.core.i18n import _
from yut.core.spelling import RESULTS
from yut.features.study.model.position import EXAMPLE, DraftPosition, read_draft
from yut.features.study.views.answer import Answer, answer_card, answer_text
from yut.features.study.views.position import ERASER, PositionEditor, place_name, position_page
from yut.features.study.views.sage import thinking, unavailable
from yut.play.seats import Seat
from yut.race.actions import Action
from yut.race.options import CHOICES, house_rules, make_rules, rule_set
from yut.race.rules import Rules
from yut.race.state import State
from yut.race.turn import resume
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import read_hand
from yut.shared.coach.model.grades import ranked
from yut.shared.table.screens.house_editor import HouseEditor
from yut.ui.html import Html

# Sage waits for a pause in the tapping.
_PAUSE_MS = 250


def _ask(picture: State) -> Generator[None, None, Answer]:
    state = resume(picture)
    if state.hand:
        return Answer(state, moves=(yield from appraise(state)))
    return Answer(state, sides=(yield from chances(state, DEFAULT)), lost=bool(picture.hand))


class PositionScreen(Screen):
    def __init__(self, app: App, query: Query) -> None:
        super().__init__(app, query)
        self.draft = read_draft(EXAMPLE, "family", {})
        self.answer: Answer | None = None
        self._shown: Action | None = None
        self._brush, self._text, self._trouble, self._failed = "0", self.draft.text, "", False
        self._asking: Generator[None, None, Answer] | None = None
        # What was chosen, for when a rule set that allows it comes back.
        self._sides, self._chosen = 2, dict[str, Rules]()
        self._house = HouseEditor(app, get=lambda: self.draft.rules, put=self._play_by)

    def parts(self) -> tuple[object, ...]:
        return (self._house,)

    @property
    def _roster(self) -> Roster:
        rules = self.draft.rules
        return Roster(rules, (Seat(),) * rules.players)

    def title(self) -> str:
        return _("Ask about a position")

    def enter(self) -> None:
        query = self.query
        options = {name: query[name] for name in CHOICES if name in query}
        turn = {"1": 1, "2": 2, "3": 3}.get(query.get("turn", ""), 0)
        try:
            rules = make_rules(query.get("rules", "family"), options)
            self.draft = replace(self.draft, rules=rules)
            self._text = query.get("position", self.draft.text)
            draft = read_draft(self._text, rules.name, options, turn)
            self.draft = draft.by_ways(query.get("came", ""))
        except YutError as error:
            self._trouble = error.worded()
            self.app.notify(self._trouble)
        self._sides = self.draft.rules.sides
        self.do_retry()

    def _route(self, path: str, **more: object) -> str:
        draft = self.draft
        more = {**draft.options, "turn": draft.turn or None, **more}
        return write_route(path, rules=draft.rules.name, position=draft.text, **more)

    def view(self) -> Html:
        roster, answer = self._roster, self.answer
        best = ranked(answer.moves)[0] if answer and answer.moves else None
        if answer:
            said = answer_card(roster, answer, self._shown or best)
        else:
            said = unavailable() if self._failed else thinking()
        seats = ("you" if n == self.draft.turn else "sage" for n in range(roster.rules.players))
        play = self._route("play", seats=",".join(seats))
        editor = PositionEditor(
            self.draft, roster, self._brush, self._text, self._trouble, best, self._shown
        )
        return position_page(editor, said, self._house.view(), play)

    def _change(self, draft: DraftPosition) -> None:
        self.draft, self._text, self._trouble = draft, draft.text, ""
        self.answer = self._shown = None
        if self._brush != ERASER and int(self._brush) >= draft.rules.sides:
            self._brush = "0"
        if self._asking:
            self._asking.close()

        def paused() -> None:
            if self.draft is draft:
                self.app.host.set_route(self._route("position"), True)
                self.do_retry()

        self.app.notices.clear()
        self.app.later(_PAUSE_MS, paused)

    def do_retry(self, _value: str = "") -> None:
        draft, self._failed = self.draft, False

        def answered(answer: Answer) -> None:
            self.answer = answer
            self.app.host.announce(answer_text(self._roster, answer, numbers=True))

        def begin() -> None:
            if self.draft is draft:
                self._asking = _ask(draft.picture)
                self.app.work(self._asking, answered)

        def fail() -> None:
            self.app.notices.clear()
            self._failed = True

        with_sage(self.app, draft.rules, begin, fail)

    def do_station(self, value: str) -> None:
        place, draft = int(value), self.draft
        erasing = self._brush == ERASER
        self._change(draft.lift(place) if erasing else draft.put(int(self._brush), place))
        self.app.host.announce(place_name(self._roster, self.draft.picture, place))

    def do_brush(self, value: str) -> None:
        self._brush = value

    def do_turn(self, value: str) -> None:
        self._change(replace(self.draft, to_play=int(value)))

    def do_result(self, value: str) -> None:
        self._change(self.draft.holding((*self.draft.picture.hand, RESULTS[value])))
        self.app.host.announce(read_hand(self._roster, self.draft.picture))

    def do_drop(self, value: str) -> None:
        hand = list(self.draft.picture.hand)
        if RESULTS[value] in hand:
            hand.remove(RESULTS[value])
        self._change(self.draft.holding(hand))
        self.app.focus(f"#add-{value}")

    def do_came(self, value: str) -> None:
        self._change(self.draft.by_ways(value))

    def do_show(self, value: str) -> None:
        moves = self.answer.moves if self.answer else {}
        self._shown = next((move for move in moves if str(move) == value), None)

    def do_clear(self, _value: str) -> None:
        self._change(DraftPosition(self.draft.rules))

    def _play_by(self, rules: Rules) -> None:
        self._change(replace(self.draft, rules=rules))

    def _seat(self, like: Rules) -> None:
        """With the number of sides last chosen, or as near to it as these rules allow."""
        counts = (sides for _players, sides, _horses in like.seatings)
        sides = min(counts, key=lambda sides: abs(sides - self._sides))
        self._play_by(make_rules(like.name, {**house_rules(like), "sides": sides}))

    def do_rules(self, name: str) -> None:
        self._chosen[self.draft.rules.name] = self.draft.rules
        self._seat(self._chosen.get(name) or rule_set(name))

    def do_sides(self, count: str) -> None:
        self._sides = int(count)
        self._seat(self.draft.rules)

    def do_draft(self, text: str) -> None:
        self._text = text

    def do_type(self, text: str) -> None:
        try:
            self._change(self.draft.typed(text))
            self._sides = self.draft.rules.sides
        except YutError as error:
            self._text, self._trouble = text, error.worded()
            self.app.host.announce(self._trouble)

    def do_share(self, _value: str) -> None:
        self.app.sharing.share(self.app.host.address() + self._route("position"))
