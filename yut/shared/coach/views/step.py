"""One step of a reviewed game: its board, and what the coach says of it."""

from dataclasses import dataclass, replace

from yut.core.i18n import _, join_sentences, punctuate
from yut.play.game import Game
from yut.race.actions import Fall, Move
from yut.race.turn import legal
from yut.shared.board.views.move_words import say
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import describe, narrate, read_hand, who_won
from yut.shared.coach.model.analysis import Review
from yut.shared.coach.model.grades import Grade
from yut.shared.coach.views.pictures import arrow_key, board_picture, chance_text
from yut.shared.coach.views.rating import throw_luck_name
from yut.shared.coach.views.words import (
    better,
    explained,
    grade_mark,
    grade_name,
    loss_text,
    rough_words,
    verdict,
)
from yut.ui.html import Html, el, join
from yut.ui.widgets import icon


@dataclass(frozen=True)
class ReviewedGame:
    game: Game
    roster: Roster
    # Until Sage is done, it has only the history.
    seen: Review

    @property
    def end(self) -> int:
        return len(self.seen.history)

    def player(self, at: int) -> int:
        return self.game.player_in(self.seen.history[at].before)

    def told(self, at: int) -> str:
        """What an action was, and what came of it."""
        played = self.seen.history[at]
        lines = narrate(self.roster, self.player(at), played, in_full=False)
        if isinstance(played.action, Move) or not (lines or isinstance(played.action, Fall)):
            lines.insert(0, say(self.roster, played.before, played.action, in_full=False))
        return join_sentences(*lines)

    def change(self, at: int) -> str:
        side = self.seen.mover(at)
        return _(
            "{name}: from {before} to {after}",
            name=self.roster.side_name(side),
            before=chance_text(self.seen.curve[at][side]),
            after=chance_text(self.seen.curve[at + 1][side]),
        )


@dataclass(frozen=True)
class ReviewStep:
    board: Html
    mark: Html
    heading: str
    # Each line, after the key to its arrow if it has one.
    lines: tuple[tuple[Html | None, str], ...]
    # Whether there was a choice to be tried again.
    open: bool = False
    # Whose choice it was.
    who: str = ""
    # The move that was played, with its stations' numbers, for those who cannot see the board.
    route: str = ""

    @property
    def spoken(self) -> str:
        heading = punctuate("{}, {}", self.who, self.heading) if self.who else self.heading
        if not heading.endswith(("!", "！")):
            heading = punctuate("{}.", heading)
        return join_sentences(heading, *(line for _key, line in self.lines), self.route)


def moment(story: ReviewedGame, at: int) -> ReviewStep:
    if not story.seen.curve:
        return _ungraded(story, at)
    if at == story.end:
        return _ending(story)
    step, action = _step(story, at), story.seen.history[at].action
    return replace(step, route=describe(story.roster, action)) if isinstance(action, Move) else step


def _ungraded(story: ReviewedGame, at: int) -> ReviewStep:
    """What can be said of a step while Sage is still at work."""
    roster, state = story.roster, story.game.state
    if at == story.end:
        board = board_picture(roster, state)
        if state.winner is None:
            return ReviewStep(board, join(), _("The game stops here, unfinished"), ())
        return ReviewStep(board, icon("trophy"), who_won(roster, state.winner), ())
    state, action, _events = story.seen.history[at]
    return ReviewStep(
        board_picture(roster, state, forced=None if isinstance(action, Fall) else action),
        roster.piece(state.turn),
        roster.name(story.player(at)),
        ((None, story.told(at)),),
        route=describe(roster, action) if isinstance(action, Move) else "",
    )


def _step(story: ReviewedGame, at: int) -> ReviewStep:
    roster, seen = story.roster, story.seen
    state, action, _events = seen.history[at]
    if isinstance(action, Fall):
        luck = throw_luck_name(seen.swing(at, state.turn))
        lines = (None, story.told(at)), (None, punctuate("{}.", story.change(at)))
        return ReviewStep(board_picture(roster, state), icon("dices"), luck, lines)
    if at not in seen.decisions:
        board = board_picture(roster, state, forced=action)
        told = None, story.told(at)
        if len(legal(state)) > 1:
            lines = told, (None, rough_words(state))
            return ReviewStep(board, roster.piece(state.turn), _("Not graded"), lines)
        return ReviewStep(board, roster.piece(state.turn), _("The only move"), (told,))
    return _decision(story, at)


def _decision(story: ReviewedGame, at: int) -> ReviewStep:
    roster, state, made = story.roster, story.seen.history[at].before, story.seen.decisions[at]
    heading, who = grade_name(made.grade), roster.name(story.player(at))
    hand = ((None, read_hand(roster, state)),) if len(state.hand) > 1 else ()
    if made.grade is Grade.BEST:
        board = board_picture(roster, state, best=made.played)
        lines = [(arrow_key(True), explained(roster, state, made.played, made.chances))]
    else:
        board = board_picture(roster, state, best=made.best, worse=made.played)
        lines = [
            (
                arrow_key(False),
                join_sentences(say(roster, state, made.played), loss_text(made.loss)),
            ),
            (arrow_key(True), better(roster, state, made)),
        ]
    return ReviewStep(board, grade_mark(made.grade), heading, (*lines, *hand), True, who)


def _ending(story: ReviewedGame) -> ReviewStep:
    roster, state = story.roster, story.game.state
    board = board_picture(roster, state)
    guide = None, _("Drag along the graph, or go through the key moments.")
    if state.winner is None:
        return ReviewStep(board, join(), _("The game stops here, unfinished"), (guide,))
    uneven = _("The game began with a handicap, so luck and choices are not the whole story.")
    why = uneven if story.game.handicap else verdict(story.seen.account(state.winner))
    lines = (None, why), guide
    return ReviewStep(board, icon("trophy"), who_won(roster, state.winner), lines)


def caption(shown: ReviewStep, again: Html) -> Html:
    heading = el("span", shown.heading, shown.who and el("small", shown.who))
    return el(
        "section.card.review-caption",
        el("header", el("h2", shown.mark, heading), shown.open and again),
        (el("p", key, line) for key, line in shown.lines),
        id="caption",
    )
