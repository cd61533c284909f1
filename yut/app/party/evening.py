"""The party that a screen is about. It is always read from the store, so tabs cannot disagree."""

from dataclasses import replace
from typing import Any

from yut.app.host import fresh_id
from yut.app.links import write_route
from yut.app.party.status import has_ended
from yut.app.screen import Screen
from yut.app.shell import App
from yut.play.party.names import spaces_part_names
from yut.play.party.party import Guests, Party, Score
from yut.play.party.shelves import PARTIES, all_parties
from yut.play.party.sittings import drop_overruled_games
from yut.play.party.teams import everyone


class Evening:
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

    def add_score(self, key: str, score: Score) -> None:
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
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening.app, {})
        self.evening = evening

    @property
    def party(self) -> Party:
        return self.evening.party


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
