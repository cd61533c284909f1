"""The card that closes a game, and its stars."""

from collections.abc import Sequence
from typing import assert_never

from yut.core.i18n import N_, _, join_list, join_sentences, ngettext
from yut.race.state import State
from yut.shared.board.model.story import Fact, Place, places
from yut.shared.board.views.roster import Roster
from yut.shared.board.views.words import who_won
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import icon

# One good throw or two.
_CLOSE = 8


def stars(earned: int, most: int = 3) -> Html:
    each = (el("span", icon("star"), classes=flags(lit=n < earned)) for n in range(most))
    label = _("{n} of {most} stars", n=earned, most=most)
    return el("span.stars", each, role="img", aria_label=label)


def next_star(earned: int, leads: Sequence[int], helped: bool) -> str:
    if earned == len(leads):
        return _("Every star there is.")
    if helped:
        return _("A hint or an undo caps a win at one star.")
    return _("The next star needed a lead of {n} steps.", n=leads[earned])


def place_name(place: int) -> str:
    """For places up to a hundred."""
    named = {1: N_("{n}st"), 2: N_("{n}nd"), 3: N_("{n}rd")}.get(
        place if place < 20 else place % 10
    )
    return _(named or N_("{n}th"), n=place)


def fact_text(roster: Roster, fact: Fact) -> str:
    name, n = roster.side_name(fact.side), fact.n
    match fact.kind:
        case "comeback":
            return _("{name} came back from {n} steps behind.", name=name, n=n)
        case "big-catch":
            return _("{name} caught {n} horses at once.", name=name, n=n)
        case "chain":
            return _("{name} threw {n} times in one turn.", name=name, n=n)
        case "stack":
            return _("{name} ran {n} horses as one stack.", name=name, n=n)
        case "catches":
            return ngettext(
                "{name} caught a horse.", "{name} caught {n} horses in all.", n, name=name
            )
        case "back-dos":
            return _("{name} threw Back-do {n} times.", name=name, n=n)
        case _:
            assert_never(fact.kind)


def _place(roster: Roster, place: Place) -> Html:
    players = roster.players_on(place.side)
    members = join_list(member for player in players for member in roster.members(player))
    left = ngettext("{n} step left", "{n} steps left", place.steps_left)
    return el(
        "li",
        el("b.place", place_name(place.place)),
        roster.piece(place.side),
        el("span", el("b", roster.side_name(place.side)), members and (" ", el("small", members))),
        el("small", left if place.steps_left else _("All home")),
        classes=flags(first=place.place == 1),
    )


def end_card(
    roster: Roster, state: State, *notes: Child, facts: Sequence[Fact] = (), buttons: Child = None
) -> Html:
    side, lost = state.turn, roster.lost_here(state.turn)
    lead = ngettext("By {n} step.", "By {n} steps.", state.lead(side))
    own = [p.steps_left for p in places(state) if roster.is_your_side(p.side)]
    comfort = _("So close!") if own and own[0] <= _CLOSE else _("Next time!")
    head = el(
        "header",
        el("span.winners", (roster.face(player) for player in roster.players_on(side))),
        el(
            "div",
            el("h2", who_won(roster, side), tabindex=-1),
            el("p", join_sentences(lead, comfort) if lost else lead),
        ),
    )
    body = el(
        "div.end-body",
        notes,
        el("ol.places", (_place(roster, place) for place in places(state))),
        bool(facts) and el("ul.story", (el("li", fact_text(roster, fact)) for fact in facts)),
        tabindex=0,
        role="group",
        aria_label=_("How it went"),
    )
    card = el(
        "section.end-card",
        head,
        body,
        buttons and el("div.end-buttons", buttons),
        id="end",
        classes="lost" if lost else "won",
    )
    return el("div.end-place", card)
