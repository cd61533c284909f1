"""A knockout's bracket, or a part of it: on the scoreboard, at the desk, in the hall, on paper."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from yut.core.i18n import _
from yut.features.party.model.groups import qualifiers
from yut.features.party.model.knockout import first_round, rounds
from yut.features.party.model.matches import FINAL, THIRD, Match
from yut.features.party.model.party import GROUPS, Party
from yut.features.party.model.schedule import schedule
from yut.features.party.views.parts import fitted_name, mascot
from yut.features.party.views.words import group_name, match_name
from yut.shared.board.views.end_card import place_name
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import icon, unseen

Tree = Sequence[Sequence[Match]]


class Look(NamedTuple):
    # Whether a match can be tapped.
    live: bool = False
    # The matches to mark, by key, each with a word for its corner if it has one.
    marked: Mapping[str, str] = {}


def two_results() -> Child:
    return icon("circle-alert"), _("Which result?")


def awaited(party: Party) -> dict[str, tuple[str, ...]]:
    """Who will come from the groups into each match of the first round."""
    if party.draw.format != GROUPS:
        return {}
    pairs = first_round(qualifiers(party.draw.groups, party.draw.through))
    return {
        match.key: tuple(f"{group_name(party, group)} {place_name(place)}" for group, place in pair)
        for match, pair in zip(schedule(party).bracket, pairs, strict=False)
    }


def _entrants(party: Party, match: Match, to_come: Sequence[str]) -> Iterator[Html]:
    for side, team in enumerate(match.teams):
        if team is None and to_come:
            yield el("span.entrant.unknown", el("span", to_come[side]))
        elif team is None:
            dots = el("span.dots", "…", aria_hidden=True)
            yield el("span.entrant.unknown", dots, unseen(_("Not known")))
        else:
            won = bool(match.score) and match.winner == team
            yield el(
                "span.entrant",
                not party.is_contest and mascot(party, team),
                fitted_name(party, team),
                won and (icon("check"), unseen(_("won"))),
                classes=flags(through=won, beaten=match.loser == team),
            )


def _match(party: Party, match: Match, to_come: Sequence[str], look: Look) -> Html:
    entrants = _entrants(party, match, to_come)
    if match.bye:
        return el("li", el("div.tie.bye", entrants, el("small", _("Bye"))))
    corner = look.marked.get(match.key) or (match.score and match.score.walkover and _("Walkover"))
    content = (
        entrants,
        match.disputed and el("small.disputed", two_results()),
        corner and el("small.corner", corner),
    )
    classes = flags(to_play=match.key in look.marked)
    if not look.live:
        return el("li", el("div.tie", content, classes=classes))
    tapped = {"data_do": "match", "data_value": match.key, "disabled": None in match.teams}
    return el("li", el("button.tie", content, type="button", classes=classes, **tapped))


def bracket(party: Party, look: Look, tree: Tree = ()) -> Html:
    """All of it, unless `tree` has some of its rounds. Third place goes with the final."""
    found, to_come = schedule(party).bracket, awaited(party)
    tree = tree or rounds(found)
    third = [[match] for match in found if match.key == THIRD and tree[-1][0].key == FINAL]
    columns = (
        el(
            "section.bracket-round",
            el("h2", match_name(party, matches[0])),
            el("ol", (_match(party, match, to_come.get(match.key, ()), look) for match in matches)),
            classes=flags(third=matches[0].key == THIRD, last=matches is tree[-1]),
        )
        for matches in (*tree, *third)
    )
    return el("div.bracket", columns, style=f"--rounds:{len(tree)}", data_rounds=len(tree))
