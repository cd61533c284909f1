"""The party that a screen is about. It is always read from the store, so tabs cannot disagree."""

from dataclasses import replace
from typing import Any

from yut.app.host import fresh_id
from yut.app.links import write_route
from yut.app.screen import Screen
from yut.app.shell import App
from yut.features.party.model.games import drop_overruled_games
from yut.features.party.model.names import spaces_part_names
from yut.features.party.model.party import GameResult, Guests, Party
from yut.features.party.model.series import is_over
from yut.features.party.model.storage import PARTIES, all_parties
from yut.features.party.model.teams import everyone


class PartySession:
    def __init__(self, app: App, party: Party) -> None:
        self.app = app
        self._known = party

    @property
    def party(self) -> Party:
        """A new party is stored only once something about it has been changed."""
        self._known = self.app.store.get(PARTIES, self._known.id) or self._known
        return self._known

    @property
    def now(self) -> int:
        return int(self.app.host.now().timestamp())

    def keep(self, party: Party) -> None:
        self.app.store.put(PARTIES, party.id, party)

    def set_guests(self, **changes: Any) -> None:
        self.keep(self.party.with_guests(self.party.guests._replace(**changes), self.now))

    def set_house(self, **changes: Any) -> None:
        self.keep(self.party.with_house(self.party.house._replace(**changes), self.now))

    def add_score(self, key: str, score: GameResult) -> None:
        self.keep(self.party.with_score(key, score, self.now))

    def correct(self, party: Party) -> None:
        """A game goes first: left without its result, it would file that result again."""
        with self.app.store.in_order():
            drop_overruled_games(self.app.store, party)
            self.keep(party)

    def route(self, **query: str) -> str:
        """A party needs naming only if `#/party` would open another."""
        party, earlier = self.party, all_parties(self.app.store)[1:]
        named = party in earlier or has_ended(self.app, party)
        return write_route("party", id=party.id if named else None, **query)


class PartyScreen(Screen):
    def __init__(self, session: PartySession) -> None:
        super().__init__(session.app, {})
        self.session = session

    @property
    def party(self) -> Party:
        return self.session.party


def new_party(app: App, last: Party | None) -> Party:
    """It starts from the last one's names, teams, rules and cards."""
    now = app.host.now()
    fresh = Party(fresh_id(app.host), now.date())
    if last is None:
        return fresh
    typed = ", ".join((*everyone(last.teams), *last.guests.away))
    guests = Guests(
        typed, False if spaces_part_names(typed) else None, last.teams, series=last.guests.series
    )
    stamps = {"guests": last.changed}
    return replace(fresh, guests=guests, house=last.house, cards=last.cards, stamps=stamps)


_EVENING_S = 12 * 3600


def has_ended(app: App, party: Party) -> bool:
    """Whether it is over, and long enough ago that `#/party` should begin the next."""
    return is_over(party) and app.host.now().timestamp() - party.changed > _EVENING_S
