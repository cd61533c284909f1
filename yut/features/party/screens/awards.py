"""The awards, and the result picture of a party or of any one game."""

from collections.abc import Generator

from yut.core.i18n import _
from yut.features.party.model.awards import party_awards
from yut.features.party.model.schedule import schedule
from yut.features.party.screens.luck import measure_party_luck
from yut.features.party.screens.session import PartyScreen, PartySession
from yut.features.party.views.awards import awards_page, of_party
from yut.shared.souvenir.model import Award
from yut.shared.souvenir.screens.sharing import offer_souvenir
from yut.ui.html import Html


class Awards(PartyScreen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session)
        self._awards: list[Award] | None = None
        self._counted = schedule(self.party).scored

    def title(self) -> str:
        return _("Awards")

    def enter(self) -> None:
        measure_party_luck(self.session, lambda: self.app.work(self._count(), self._give))

    def _count(self) -> Generator[None, None, list[Award]]:
        self._counted = schedule(self.party).scored
        return party_awards(self._counted.values(), len(self.party.teams))

    def _give(self, awards: list[Award]) -> None:
        self._awards = awards
        self.app.host.announce(_("The awards are ready."))

    def refresh(self) -> None:
        changed = self._awards is not None and schedule(self.party).scored != self._counted
        if changed or not schedule(self.party).over:
            self.app.go(self.session.route(at="awards"), replace=True)

    def view(self) -> Html:
        souvenir = of_party(self.party, self._awards or [])
        return awards_page(souvenir, self._awards is not None, self.session.route())

    def do_picture(self, _value: str) -> None:
        if self._awards is not None:
            codes = [score.replay for score in self._counted.values() if score.replay]
            offer_souvenir(self.app, of_party(self.party, self._awards), codes[-1] if codes else "")
