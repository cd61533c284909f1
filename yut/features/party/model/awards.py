"""Awards, counted from what happened in the games."""

from collections.abc import Collection, Generator

from yut.features.party.model.entries import GameResult
from yut.features.party.model.games import game_of
from yut.play.seats import Seat
from yut.shared.souvenir.model import Award, Feats


def party_awards(scores: Collection[GameResult], teams: int) -> Generator[None, None, list[Award]]:
    """Pauses after each game. Luck counts only if it is known for all that were played here."""
    feats = Feats()
    luck_known = all(score.luck for score in scores if score.replay)
    for score in scores:
        for team in () if score.walkover else score.teams:
            feats.note("games", 1, team)
        for team, points in zip(score.teams, score.luck if luck_known else (), strict=False):
            feats.note("luck", points, team)
        if game := game_of(score):
            feats.watch(game, score.teams, tuple(Seat(members=names) for names in score.lineups))
            yield
    return feats.awards(teams)
