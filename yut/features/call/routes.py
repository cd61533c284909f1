"""`#/call`: the set-up, an invitation, or a game on a call."""

from collections.abc import Callable, Generator

from yut.app.frame import Query
from yut.app.opening import Reading, open_sliced
from yut.app.screen import Screen
from yut.app.shell import App, Route
from yut.core.errors import YutError
from yut.core.i18n import N_, _
from yut.features.call.model.invitation import (
    Invitation,
    linked_terms,
    read_players,
    reading_invitation,
)
from yut.features.call.model.storage import CALLS, call_key, latest_first
from yut.features.call.model.transcript import in_common
from yut.features.call.screens.lobby import Inviting, Joining
from yut.features.call.screens.setup import CallSetup
from yut.features.call.screens.table import CallTable, OnCall, follow
from yut.shared.table.model.saved_game import checking_saved_game


def _host(query: Query, invitation: Invitation) -> int | None:
    return next((player for player in invitation.people if str(player) == query.get("host")), None)


def _saved_call(app: App, key: str) -> Generator[None, None, OnCall | None]:
    opened = yield from app.store.opening(CALLS, key, checking_saved_game)
    return OnCall(app, *opened) if opened else None


def _game(app: App, query: Query) -> Reading:
    invitation = yield from reading_invitation(query)
    call_id = invitation.id
    if "me" in query:
        try:
            invitation = invitation.seated(read_players(query["me"], invitation))
        except YutError as error:
            app.notify(error.worded())
            return Joining(app, invitation, None)
        key = call_key(call_id, invitation.seats)
    else:
        key = next((key for key in latest_first(app.store) if key.startswith(call_id)), "")
    call = (yield from _saved_call(app, key)) if key else None
    if call:
        return _catch_up(call, invitation)
    if "me" in query:
        return CallTable(OnCall.begin(app, invitation))
    return Joining(app, invitation, _host(query, invitation))


def _catch_up(call: OnCall, sent: Invitation) -> Screen:
    """A link's moves are taken up at once, unless that would drop a word played here."""
    same = in_common(call.game, sent.game)
    dropped = sum(said.prompt.actions >= same for said in call.transcript.said)
    if dropped and sent.game.history:
        return CallTable(call, sent.game, dropped)
    if same == len(sent.game.history):
        return CallTable(call)
    return follow(call, sent.game)


def _invite(app: App, query: Query) -> Reading:
    invitation = yield from reading_invitation(query)
    return Inviting(app, invitation, _host(query, invitation) or invitation.people[0])


def _route(reading: Callable[[App, Query], Reading]) -> Route:
    def explained(app: App, query: Query) -> Reading:
        try:
            if query.get("seed"):
                return (yield from reading(app, query))
            if query.keys() & {"me", "host", "g"}:
                raise YutError("no-seed", N_("It has no seed, so it may have been cut off."))
            return CallSetup(app, linked_terms(query) if query else None)
        except YutError as error:
            app.notify(_("That link cannot start a game. {cause}", cause=error.worded()))
            app.updates.look_if_newer(error)
            return CallSetup(app)

    return lambda app, query: open_sliced(app, explained(app, query))


ROUTES: dict[str, Route] = {"call": _route(_game), "call/invite": _route(_invite)}
