"""A run between its games: the gift, the houses, the market and the end."""

from yut.app.screen import Screen
from yut.core.i18n import _
from yut.features.road.model.sticks import PLAIN, places_for
from yut.features.road.model.storage import progress
from yut.features.road.screens.session import RunSession
from yut.features.road.screens.start import Start, share
from yut.features.road.screens.table import RoadTable
from yut.features.road.views.bag import bag_sheet
from yut.features.road.views.ending import ending
from yut.features.road.views.houses import gift, houses
from yut.features.road.views.market import market, trade_sheet
from yut.features.road.views.words import announcement, heading
from yut.ui import fanfare
from yut.ui.animation import Animation
from yut.ui.html import Html


def screen_for(session: RunSession) -> Screen:
    if session.left_behind:
        return Start(session.app, {})
    if session.run.game:
        return RoadTable(session, lambda: session.app.show(screen_for(session)))
    return OnTheRoad(session)


class OnTheRoad(Screen):
    def __init__(self, session: RunSession) -> None:
        super().__init__(session.app, {})
        self._session = session
        # Which of the four the stick on sale would replace, if the player has said.
        self._place: int | None = None

    def title(self) -> str:
        return heading(self._session.run)

    def enter(self) -> None:
        run, show = self._session.run, Animation()
        if run.phase == "won":
            fanfare.win(show)
        elif run.phase == "market":
            show.sound("bank")
            show.pulse("#coins", 600)
        self.app.animator.perform(show)

    def view(self) -> Html:
        session, run = self._session, self._session.run
        if run.over:
            return ending(run, session.saved.rival, progress(self.app.store))
        if run.phase == "market":
            return market(run, self._chosen_place())
        return (gift if run.phase == "gift" else houses)(run, session.saved.rival)

    def _chosen_place(self) -> int:
        run = self._session.run
        places = places_for(run.edition.sticks[run.wares[-1]])
        if self._place is not None and self._place in places:
            return self._place
        return max(places, key=lambda place: (run.bag.sticks[place] == PLAIN, place))

    def do_stick_place(self, place: str) -> None:
        self._place = int(place)

    def do_trade(self, ware: str) -> None:
        self.app.dialog = lambda: trade_sheet(self._session.run, ware)

    def do_trade_for(self, both: str) -> None:
        self.app.dialog = None
        if not self.overtaken():
            sold, bought = both.split(":")
            self.act(f"sell:{sold}")
            self.act(f"buy:{bought}")

    def do_bag(self, _value: str) -> None:
        self.app.dialog = lambda: bag_sheet(self._session.run)

    def do_share_run(self, _value: str) -> None:
        share(self.app, self._session.saved)

    def act(self, action: str) -> None:
        session = self._session
        if self.overtaken() or action not in session.run.actions():
            return
        phase = session.run.phase
        session.play(action)
        if session.run.phase != phase:
            self.app.show(screen_for(session))
            return
        verb, _colon, what = action.partition(":")
        show = Animation()
        show.sound({"buy": "charm", "use": "charm", "sell": "bank"}.get(verb, "hop"))
        show.pulse("#coins" if verb != "use" else "#lanterns")
        if verb == "buy":
            show.pop(f"#held-{what.partition(':')[0]}", 420)
        elif verb == "restock":
            show.pop(".stall .ware")
        self.app.animator.perform(show)
        self.app.host.announce(announcement(session.run, action))

    def overtaken(self) -> bool:
        if not self._session.catch_up():
            return False
        self.app.show(screen_for(self._session))
        self.app.notify(_("This game has gone on in another tab."), brief=True)
        return True
