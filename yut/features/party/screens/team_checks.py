"""What the teams are held to, at the start and at every change after it."""

from collections.abc import Iterator
from dataclasses import replace

from yut.core.errors import YutError
from yut.core.i18n import N_
from yut.features.party.model.party import Change, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.screens.session import PartySession
from yut.features.party.views.words import plain_team_name, team_name


def _empty(party: Party) -> Iterator[int]:
    """The teams that have nobody for a game that is to come. A name will do on a real mat."""
    by_name, playing = party.guests.listed or party.is_contest, schedule(party).still_playing
    for number, team in enumerate(party.teams):
        if team.person and not team.members and not (by_name and team.name) and number in playing:
            yield number


def check_name(party: Party, team: int) -> None:
    names = [plain_team_name(party, each).casefold() for each in range(len(party.teams))]
    if names.count(names[team]) > 1:
        shared = N_("Two teams have the same name: {team}")
        raise YutError("same-team-name", shared, team=team_name(party, team))


def start(session: PartySession) -> None:
    """Raises a `YutError` if the teams are not ready. Only a contest's start can be undone."""
    party, now = session.party, session.now
    for team in _empty(party):
        empty = N_("{team}: nobody yet. Move someone there, or have fewer teams.")
        raise YutError("empty-team", empty, team=team_name(party, team))
    for team in range(len(party.teams)):
        check_name(party, team)
    begun = replace(party, day=session.app.host.now().date())
    begun = begun.with_draw(now, begun=party.next_stamp(now))
    if party.is_contest:
        session.change(begun, Change("start"))
    else:
        session.keep(begun)


def change_teams(session: PartySession, party: Party, change: Change) -> None:
    """Once play has begun, it is refused if it would leave a team with nobody for its game."""
    already = set(_empty(session.party))
    if party.begun and (emptied := sorted(set(_empty(party)) - already)):
        empty = N_("{team} would have nobody. Move someone there first, or withdraw the team.")
        raise YutError("empty-team", empty, team=team_name(party, emptied[0]))
    session.change(party, change)
