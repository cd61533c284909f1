"""Asking the coach how lucky each side was, between frames."""

from collections.abc import Callable

from yut.features.party.model.games import game_of
from yut.features.party.model.schedule import schedule
from yut.features.party.screens.session import PartySession
from yut.shared.souvenir.screens.luck import Luck, measure_luck


def measure_party_luck(session: PartySession, then: Callable[[], None] = lambda: None) -> None:
    """For each of a party's games that lacks it. What is done is kept if the screen is left."""
    scored = schedule(session.party).scored
    owed = [(key, score) for key, score in scored.items() if score.replay and not score.luck]
    if not owed:
        then()
        return
    key, score = owed[0]

    def note(luck: Luck) -> None:
        if luck:
            session.keep(session.party.with_luck(key, score, luck))
            measure_party_luck(session, then)
        else:
            then()

    def begin() -> None:
        if game := game_of(score):
            measure_luck(session.app, game, note)
        else:
            then()

    session.app.later(0, begin)
