"""A match's dialogs: entering a result, correcting one, a no-show, and a dispute."""

from collections.abc import Callable

from yut.app.links import write_route
from yut.core.i18n import _, join_sentences, ngettext, punctuate
from yut.features.party.model import results
from yut.features.party.model.entries import NO_SHOW, WITHDRAWAL
from yut.features.party.model.games import match_game
from yut.features.party.model.matches import Match
from yut.features.party.model.mats import call_for, off_screen
from yut.features.party.model.party import KNOCKOUT, SCREEN, Change, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.model.teams import HERE, LATE, WITHDRAWN, with_status
from yut.features.party.screens.luck import measure_party_luck
from yut.features.party.screens.session import PartySession
from yut.features.party.views.match_sheets import dispute_sheet, match_sheet, result_sheet
from yut.features.party.views.teams import status_names
from yut.features.party.views.words import mat_name, match_name, team_name, versus
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, confirm_sheet, icon, link


def why_not_on_screen(party: Party, match: Match) -> str:
    """Why a match cannot go on the screen just now, if it cannot."""
    for team in match.known:
        status, call = party.teams[team].status, call_for(party, [team])
        if status != HERE:
            return punctuate("{}: {}", team_name(party, team), status_names()[status])
        if call and call.match != match.key:
            return punctuate("{}: {}", team_name(party, team), mat_name(call.mat))
    return ""


def enter_result(match: Match) -> Html:
    label = _("Change the result") if match.score else _("Enter a result")
    return button(icon("pencil"), label, do="by-hand", value=match.key)


class MatchEditor:
    """A part of any screen that lists matches. `on_result` is called after each new result."""

    def __init__(self, session: PartySession, on_result: Callable[[], None] = lambda: None) -> None:
        self._session, self._app, self._on_result = session, session.app, on_result
        # The open dialog's match as it was last drawn. A tap corrects only what could be seen.
        self._shown = Match("", ())
        self._order: list[int] = []
        self._confirmed: Callable[[], None] = lambda: None

    def ask(self) -> None:
        """About the first dispute, if there is one."""
        for match in schedule(self._session.party).disputed[:1]:
            self.do_match(match.key)

    def play_link(self, match: Match) -> Html:
        party = self._session.party
        going, name = match_game(self._app.store, party, match), match_name(party, match)
        route = self._session.route(game=match.key)
        if party.is_contest:
            label = _("Continue on the screen") if going else _("Play on the screen")
            return link(icon("monitor"), label, href=route)
        label = _("Continue: {game}", game=name) if going else _("Play: {game}", game=name)
        pair = party.draw.format == KNOCKOUT and el("small", versus(party, match))
        return link(el("span", label, pair), href=route, classes="primary big")

    def do_match(self, key: str) -> None:
        if match := schedule(self._session.party).find(key):
            self._shown, self._app.dialog = match, self._sheet

    def _sheet(self) -> Html:
        party = self._session.party
        match = self._shown = schedule(party).find(self._shown.key) or self._shown
        if match.disputed:
            return dispute_sheet(party, match)
        offers = (
            self._corrections(party, match) if match.score else self._ways_to_play(party, match)
        )
        return match_sheet(party, match, offers)

    def _ways_to_play(self, party: Party, match: Match) -> Child:
        if not match.ready:
            return None
        if not party.is_contest:
            return self.play_link(match), enter_result(match)
        call, why_not = call_for(party, match.known), why_not_on_screen(party, match)
        on_screen = call is not None and (call.mat, call.match) == (SCREEN, match.key)
        absences = (
            el(
                "div.absence",
                el("b", team_name(party, team)),
                party.teams[team].status == HERE
                and button(_("Wait for them"), do="wait-for", value=team),
                button(_("No-show"), do="no-show", value=team),
            )
            for team in match.known
        )
        return (
            enter_result(match),
            el("p.note", why_not) if why_not else self.play_link(match),
            on_screen and button(_("Move it to a mat"), do="off-screen"),
            el("h3", _("Is a team missing?")),
            absences,
            el("p.note", _("Waiting frees the mat. A no-show gives the other team a walkover.")),
        )

    def _corrections(self, party: Party, match: Match) -> Child:
        code, gone = match.score and match.score.replay, with_status(party.teams, WITHDRAWN)
        owed = match.score and match.score.walkover == WITHDRAWAL and match.loser in gone
        return (
            code and link(icon("chart-line"), _("Review"), href=write_route("replay", g=code)),
            enter_result(match),
            el("p.note", _("To have it played, first say that the team is here again."))
            if owed
            else button(
                icon("undo-2"), _("Take this result back"), do="take-back", value=match.key
            ),
        )

    def do_off_screen(self, _value: str) -> None:
        session, self._app.dialog = self._session, None
        session.change(off_screen(session.party, self._shown.key, session.now), Change("screen"))

    def do_choose_result(self, entry_id: str) -> None:
        match, session, self._app.dialog = self._shown, self._session, None
        if chosen := next((entry for entry in match.entries if entry.id == entry_id), None):
            party = results.with_choice(session.party, match, chosen, session.now)
            session.change(party, Change("correct"))
            measure_party_luck(session)
            self._announce(match)

    def _announce(self, match: Match) -> None:
        party = self._session.party
        if (now := schedule(party).find(match.key)) and now.winner is not None:
            self._app.host.announce(_("Winners: {team}", team=team_name(party, now.winner)))
            self._on_result()
        self.ask()

    def do_by_hand(self, key: str) -> None:
        if match := schedule(self._session.party).find(key):
            self._shown, self._order = match, []
            self._app.dialog = lambda: result_sheet(self._session.party, match, self._order)

    def do_finisher(self, value: str) -> None:
        """The teams are tapped from first to last. Tapping one again takes it back."""
        match, team, order = self._shown, int(value), self._order
        if None in match.teams or team not in match.known:
            self._app.dialog = None
        elif team in order:
            del order[order.index(team) :]
        else:
            order.append(team)
            if len(order) == len(match.teams) - 1:
                self._note(match, [*order, *(each for each in match.known if each not in order)])

    def _note(self, match: Match, order: list[int]) -> None:
        if match.score and match.score.ranked == order and not match.score.walkover:
            self._app.dialog = None
            return
        self._enter(
            match,
            lambda party: results.with_result(party, match, order, self._session.now),
            Change("correct") if match.score else Change("won", order[0]),
        )

    def do_wait_for(self, value: str) -> None:
        session, team, self._app.dialog = self._session, int(value), None
        party = session.party.with_team(team, session.now, status=LATE)
        session.change(party, Change("late", team))

    def do_no_show(self, value: str) -> None:
        match, absent = self._shown, int(value)
        order = sorted(match.known, key=absent.__eq__)
        if match.ready and absent in order:
            self._enter(
                match,
                lambda party: results.with_result(party, match, order, self._session.now, NO_SHOW),
                Change("no-show", absent),
            )

    def do_take_back(self, key: str) -> None:
        match, now = self._shown, self._session.now
        if key == match.key:
            self._enter(
                match, lambda party: results.taken_back(party, match, now), Change("take-back")
            )

    def _enter(self, match: Match, changed: Callable[[Party], Party], change: Change) -> None:
        """It asks first if that would drop a game played on the screen, or later results."""
        session = self._session

        def enter() -> None:
            self._app.dialog, self._confirmed = None, lambda: None
            session.change(changed(session.party), change)
            self._announce(match)

        later = len(results.set_aside(session.party, changed(session.party), match.key))
        warnings = [
            bool(match.score and match.score.replay) and _("This game was played on the screen."),
            bool(later)
            and ngettext(
                "{n} later result will be set aside, and count again if the same teams meet.",
                "{n} later results will be set aside, and count again if the same teams meet.",
                later,
            ),
        ]
        if detail := join_sentences(*(warning for warning in warnings if warning)):
            self._confirmed, question = enter, _("Change this result?")
            self._app.dialog = lambda: confirm_sheet(question, detail, _("Change it"), "correct")
        else:
            enter()

    def do_correct(self, _value: str) -> None:
        self._confirmed()
