"""The awards, and the result picture of a party or of any one game."""

from collections.abc import Generator

from yut.app.links import write_route
from yut.app.party.evening import Evening, PartyScreen
from yut.app.party.luck import Luck, measure_luck, work_out_luck
from yut.app.shell import App
from yut.core.i18n import _
from yut.play.game import Game
from yut.play.party.awards import Award, game_awards, party_awards
from yut.play.party.series import is_over, scored
from yut.play.review import replay
from yut.play.seats import Seat
from yut.ui.html import Html
from yut.ui.party.picture import picture_of
from yut.ui.party.souvenir import Souvenir, awards_page, caption, of_game, of_party


def _offer(app: App, souvenir: Souvenir, code: str) -> None:
    """`code` is the replay that goes with it, if there is one."""
    address = app.host.address()
    text = f"{caption(souvenir)}\n{address}{write_route('replay', g=code) if code else ''}"
    app.sharing.offer_picture(f"yut-{souvenir.day}.png", picture_of(souvenir), text)


def share_game(app: App, game: Game, seats: tuple[Seat, ...], winner: int | None = None) -> None:
    """Offer the picture of a game that has been won, or given up to `winner`."""
    waiting = _("Making the picture…")
    end = game.state

    def offer(luck: Luck) -> None:
        # Meanwhile the player may have moved on, asked twice, or taken the win back.
        wanted = waiting in app.notices and game.state is end
        app.withdraw(waiting)
        if wanted:
            awards, today = game_awards(game, seats, luck), app.host.now().date()
            souvenir = of_game(game, seats, awards, today, winner)
            _offer(app, souvenir, replay.encode(game, seats))

    app.notify(waiting)
    measure_luck(app, game, offer)


class Awards(PartyScreen):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening)
        self._awards: list[Award] | None = None
        self._counted = scored(self.party)

    def title(self) -> str:
        return _("Awards")

    def enter(self) -> None:
        work_out_luck(self.evening, lambda: self.app.work(self._count(), self._give))

    def _count(self) -> Generator[None, None, list[Award]]:
        self._counted = scored(self.party)
        return party_awards(self._counted.values(), len(self.party.teams))

    def _give(self, awards: list[Award]) -> None:
        self._awards = awards
        self.app.host.announce(_("The awards are ready."))

    def refresh(self) -> None:
        changed = self._awards is not None and scored(self.party) != self._counted
        if changed or not is_over(self.party):
            self.app.go(self.evening.route(at="awards"), replace=True)

    def view(self) -> Html:
        souvenir = of_party(self.party, self._awards or [])
        return awards_page(souvenir, self._awards is not None, self.evening.route())

    def do_picture(self, _value: str) -> None:
        if self._awards is not None:
            codes = [score.replay for score in self._counted.values() if score.replay]
            _offer(self.app, of_party(self.party, self._awards), codes[-1] if codes else "")
