"""The screen between games: the score, results by hand, and forfeits."""

from yut.app.links import write_route
from yut.core.i18n import _
from yut.features.party.model import series
from yut.features.party.model.cards import draw_card, read_cards
from yut.features.party.model.games import saved_game
from yut.features.party.model.party import KNOCKOUT, LONGER, GameResult
from yut.features.party.model.series import Match
from yut.features.party.model.storage import PARTIES
from yut.features.party.screens.luck import measure_party_luck
from yut.features.party.screens.session import PartyScreen, PartySession, new_party
from yut.features.party.views.gathering import extras
from yut.features.party.views.parts import card_sheet, mascot, stage
from yut.features.party.views.score import dispute_sheet, match_sheet, result_sheet, score
from yut.features.party.views.words import match_name, series_name, team_name, team_names, versus
from yut.ui import fanfare
from yut.ui.animation import Animation
from yut.ui.html import Child, Html, el
from yut.ui.widgets import button, confirm_sheet, icon, icon_button, icon_link, link, sheet


class Scoreboard(PartyScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        # The open sheet's match as it was last drawn. A tap corrects only what could be seen.
        self._shown = Match("", ())
        self._order: list[int] = []
        self._passed = 0

    def title(self) -> str:
        return series_name(self.party.guests.series)

    def enter(self) -> None:
        self.app.host.keep_awake(True)
        measure_party_luck(self.session)
        self._cheer()
        self._ask()

    def _ask(self) -> None:
        if asking := series.disputed(self.party):
            self.do_match(asking[0].key)

    def leave(self) -> None:
        self.app.host.keep_awake(False)

    def _cheer(self) -> None:
        if series.is_over(self.party):
            animation = Animation()
            fanfare.win(animation)
            animation.pop("#champions .crowned", 600)
            self.app.animator.perform(animation)

    def _play(self, match: Match) -> Html:
        going = saved_game(self.app.store, self.party, match)
        name = match_name(match)
        label = _("Continue: {game}", game=name) if going else _("Play: {game}", game=name)
        pair = self.party.guests.series == KNOCKOUT and el("small", versus(self.party, match))
        route = self.session.route(game=match.key)
        return link(el("span", label, pair), href=route, classes="primary big")

    def _enter_result(self, match: Match) -> Html:
        return button(icon("pencil"), _("Enter a result"), do="by-hand", value=match.key)

    def view(self) -> Html:
        party, route = self.party, self.session.route
        last = series.came_last(party) if party.house.forfeits else []
        owed = _("Forfeit: {teams}", teams=team_names(party, last))
        forfeit = bool(last) and button(icon("gift"), owed, do="forfeit", classes="forfeit")
        actions: Child
        if asking := series.disputed(party):
            question = el("span", _("Which result stands?"), el("small", match_name(asking[0])))
            actions = button(question, do="match", value=asking[0].key, classes="primary big")
        elif coming := series.ready(party):
            actions = self._enter_result(coming[0]), self._play(coming[0])
        else:
            actions = (
                button(_("New party"), do="new-party"),
                link(icon("trophy"), _("Awards"), href=route(at="awards"), classes="primary big"),
            )
        people = icon_link(icon("users"), _("People"), route(at="people"))
        menu = icon_button(icon("menu"), _("Menu"), "menu")
        return stage(self.title(), score(party), (forfeit, actions), people, menu)

    def do_menu(self, _value: str) -> None:
        route, can_fill = self.session.route, self.app.host.can_fill_screen()
        self.app.dialog = lambda: sheet(
            _("Menu"),
            link(icon("users"), _("People"), href=route(at="people")),
            link(icon("scroll-text"), _("Our rules"), href=route(at="rules")),
            can_fill and button(icon("maximize"), _("Full screen"), do="full-screen"),
            extras(),
            button(icon("party-popper"), _("New party"), do="new-party"),
        )

    def do_full_screen(self, _value: str) -> None:
        self.app.dialog = None
        self.app.host.toggle_full_screen()

    def do_match(self, key: str) -> None:
        if match := series.find_match(self.party, key):
            self._shown, self.app.dialog = match, self._match_sheet

    def _match_sheet(self) -> Html:
        match = self._shown = series.find_match(self.party, self._shown.key) or self._shown
        if match.disputed:
            return dispute_sheet(self.party, match)
        return match_sheet(self.party, match, self._offers(match))

    def do_choose_result(self, entry_id: str) -> None:
        match, session = self._shown, self.session
        self.app.dialog = None
        chosen = next((entry for entry in match.entries if entry.id == entry_id), None)
        if chosen and chosen.score:
            session.correct(self.party.with_choice(match.key, chosen, match.entries, session.now))
            self._announce(chosen.score)
            measure_party_luck(session)
            self._ask()

    def _announce(self, result: GameResult) -> None:
        self.app.host.announce(_("Winners: {team}", team=team_name(self.party, result.ranked[0])))
        self._cheer()

    def _offers(self, match: Match) -> Child:
        if not match.score:
            return self._play(match), self._enter_result(match)
        code = match.score.replay
        return (
            code and link(icon("chart-line"), _("Review"), href=write_route("replay", g=code)),
            button(icon("undo-2"), _("Take this result back"), do="take-back", value=match.key)
            if series.can_take_back(self.party, match.key)
            else el("p.note", _("To change this result, first take back those that follow it.")),
        )

    # Results by hand.

    def do_by_hand(self, key: str) -> None:
        if match := series.find_match(self.party, key):
            self._shown, self._order = match, []
            self.app.dialog = lambda: result_sheet(self.party, match, self._order)

    def do_finisher(self, value: str) -> None:
        """The teams are tapped from first to last. Tapping one again takes it back."""
        match, team, order = self._shown, int(value), self._order
        if None in match.teams or team not in match.known:
            self.app.dialog = None
        elif team in order:
            del order[order.index(team) :]
        else:
            order.append(team)
            if len(order) == len(match.teams) - 1:
                self._note(match, (*order, *(t for t in match.known if t not in order)))

    def _note(self, match: Match, order: tuple[int, ...]) -> None:
        lineups = tuple(map(self.party.lineup, order))
        result = GameResult(order, tuple(range(1, len(order) + 1)), lineups)
        self.session.add_score(match.key, result)
        self.app.dialog, self._passed = None, 0
        self._announce(result)
        self._ask()

    def do_take_back(self, key: str) -> None:
        if key == self._shown.key and series.can_take_back(self.party, key):
            session = self.session
            session.correct(self.party.with_score(key, None, session.now, self._shown.entries))
        self.app.dialog = None

    # Forfeits.

    def do_forfeit(self, _value: str) -> None:
        self.app.dialog = self._forfeit_card

    def _forfeit_card(self) -> Html:
        party = self.party
        last = series.came_last(party)
        n = len(series.scored(party)) - 1
        card = draw_card(read_cards(party.cards), party.id, n, self._passed)
        faces = el("span", (mascot(party, team) for team in last))
        return card_sheet(_("Forfeit"), faces, team_names(party, last), card)

    def do_another_card(self, _value: str) -> None:
        self._passed += 1

    # What follows.

    def do_longer(self, _value: str) -> None:
        if longer := LONGER.get(self.party.guests.series):
            self.session.set_guests(series=longer)

    def do_new_party(self, _value: str) -> None:
        if series.is_over(self.party) or not self.party.scores:
            self.do_begin_again()
            return
        detail = _("This one is not finished. You will find it under Earlier parties.")
        self.app.dialog = lambda: confirm_sheet(
            _("Start a new party?"), detail, _("New party"), "begin-again"
        )

    def do_begin_again(self, _value: str = "") -> None:
        old = self.party
        playing = any(saved_game(self.app.store, old, match) for match in series.ready(old))
        with self.app.store.in_order():
            PartySession(self.app, new_party(self.app, old)).set_guests()
            if not old.entries and not playing:
                self.app.store.remove(PARTIES, old.id)
        self.app.go("#/party", replace=True)
