"""A contest's draw: its format and mats, who meets whom, and how long it will take."""

from collections.abc import Iterable, Mapping

from yut.core.i18n import _, join_sentences, ngettext
from yut.features.party.model.drawing import most_groups
from yut.features.party.model.groups import groups_of
from yut.features.party.model.knockout import rounds
from yut.features.party.model.mats import minutes_needed
from yut.features.party.model.party import (
    CONTEST_FORMATS,
    GAME_MINUTES,
    GROUPS,
    KNOCKOUT,
    LONGEST_TITLE,
    ROUND_ROBIN,
    Heading,
    Party,
)
from yut.features.party.model.schedule import schedule
from yut.features.party.views.desk import mat_counter
from yut.features.party.views.parts import counter, labelled_field, party_page, trouble_line
from yut.features.party.views.tables import tie_breaks
from yut.features.party.views.words import format_name, group_name, match_name, team_name
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import button, card, choices, icon, link, switch


def title_field(typed: Heading) -> Html:
    hint = {"placeholder": _("Yut contest"), "maxlength": LONGEST_TITLE}
    return labelled_field("title", typed.title, _("The contest's name"), **hint)


def duration(minutes: int) -> str:
    """To the hour once it is long, since it is only a guess."""
    hours, rest = divmod(minutes, 60) if minutes < 600 else (round(minutes / 60), 0)
    in_hours, in_minutes = ngettext("{n} hour", "{n} hours", hours), _("{n} minutes", n=rest)
    if hours and rest:
        return _("{hours} {minutes}", hours=in_hours, minutes=in_minutes)
    return in_hours if hours else in_minutes


def estimate(party: Party) -> str:
    games, time = schedule(party).games, duration(minutes_needed(party))
    return ngettext("{n} game, about {time}", "{n:,} games, about {time}", games, time=time)


def _settings(party: Party, typed: Heading) -> Html:
    draw, teams = party.draw, len(party.teams)
    formats = {kind: format_name(kind) for kind in CONTEST_FORMATS}
    groups = ngettext("{n} group", "{n} groups", draw.groups)
    through = {"1": _("The winner"), "2": _("The first two")}
    minutes = {str(n): _("{n} min", n=n) for n in GAME_MINUTES}
    knocking_out = teams if draw.format == KNOCKOUT else draw.groups * draw.through
    fewer, more = _("One group fewer"), _("One group more")
    return card(
        None,
        title_field(typed),
        choices(_("What shall we play?"), "format", formats, draw.format),
        el(
            "div.row.counters",
            mat_counter(party.mats.total),
            draw.format == GROUPS
            and counter(groups, "groups", draw.groups, most_groups(teams), fewer, more),
        ),
        draw.format == GROUPS
        and draw.groups > 1
        and choices(_("Who goes through from each group?"), "through", through, str(draw.through)),
        draw.format != ROUND_ROBIN
        and knocking_out > 3
        and switch(_("A match for third place"), "third-place", draw.third_place),
        choices(_("A game takes about"), "minutes", minutes, str(party.mats.minutes)),
        el("p.note", tie_breaks(party)),
    )


def _box(
    party: Party, title: Child, teams: Iterable[int], picked: int | None, **more: object
) -> Html:
    each = (
        button(team_name(party, t), do="seed", value=t, aria_pressed=t == picked) for t in teams
    )
    return el("li", title and el("small", title), el("div.people", each), **more)


def _preview(party: Party, picked: int | None) -> Html:
    draw, hint = party.draw, _("Tap two teams to swap them.")
    if draw.format == KNOCKOUT:
        first = rounds(schedule(party).bracket)[0]
        title = match_name(party, first[0])
        boxes = [
            _box(party, match.bye and _("Bye"), match.known, picked, classes=flags(bye=match.bye))
            for match in first
        ]
        if not draw.by_lot and any(match.bye for match in first):
            hint = join_sentences(hint, _("Byes go to the first teams of the list."))
    else:
        title, named = format_name(draw.format), draw.format == GROUPS
        boxes = [
            _box(party, named and group_name(party, group), teams, picked)
            for group, teams in enumerate(groups_of(party))
        ]
    orders = {"lot": _("Drawn by lot"), "chosen": _("Chosen")}
    order = choices(_("The order"), "order", orders, "lot" if draw.by_lot else "chosen")
    again = draw.by_lot and button(icon("shuffle"), _("Draw again"), do="order", value="lot")
    return card(
        None,
        el("div.draw-order", order, again),
        el("div", el("h2", title), el("p.note", hint)),
        el("ol.draw-boxes", boxes, classes=flags(alone=draw.format == ROUND_ROBIN)),
    )


def draw_page(
    party: Party, typed: Heading, picked: int | None, trouble: str, routes: Mapping[str, str]
) -> Html:
    actions = (
        trouble_line(trouble),
        el("p.estimate", icon("clock"), estimate(party), id="estimate", role="status"),
        link(icon("users"), _("{n} teams", n=len(party.teams)), href=routes["teams"]),
        button(_("Start"), do="start", classes="primary big", id="go"),
    )
    body = el("div.draw", _settings(party, typed), _preview(party, picked))
    return party_page(_("The draw"), body, actions, back=routes["back"])
