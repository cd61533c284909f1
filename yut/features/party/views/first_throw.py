"""The teams throw to see who starts."""

from collections.abc import Sequence

from yut.core.i18n import _
from yut.core.sticks import Result
from yut.features.party.model.matches import Match
from yut.features.party.model.party import Party
from yut.features.party.views.parts import mascot, party_page
from yut.features.party.views.words import match_name, team_name
from yut.ui.html import Html, el, flags
from yut.ui.sticks import result_name
from yut.ui.throwing import SeenThrow, mat, throw_button
from yut.ui.widgets import button


def starts(party: Party, team: int) -> str:
    return _("First to play: {team}", team=team_name(party, team))


def first_throw_page(
    party: Party,
    match: Match,
    throws: Sequence[tuple[int, Result]],
    first: int,
    shown: SeenThrow,
    back: str,
) -> Html:
    """`throws` has every team's throw, those to come included."""
    seen = throws[: shown.n - shown.flying]
    settled = len(seen) == len(throws)
    up = first if settled else throws[len(seen)][0]

    def tile(team: int) -> Html:
        results = " → ".join(result_name(result) for who, result in seen if who == team)
        return button(
            mascot(party, team),
            el("span", el("b", team_name(party, team)), " ", el("span", results or "…")),
            do="begin",
            value=team,
            classes=flags(to_throw=team == up),
        )

    if settled:
        heading = starts(party, first)
        go = button(_("Play!"), do="begin", value=first, classes="primary big", id="go")
    else:
        tied = len(seen) >= len(match.teams)
        heading = _("A tie! Throw again.") if tied else _("The highest throw starts")
        go = throw_button(_("{team}: throw!", team=team_name(party, up)), shown)
    body = el(
        "div.first-throw",
        el("h2", heading),
        mat(shown, not settled),
        el("div.throwers", map(tile, match.known)),
        el("p.note", _("Already decided? Tap the team that starts.")),
    )
    return party_page(match_name(party, match), body, go, back=back)
