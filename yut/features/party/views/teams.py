"""The teams and their people, before the start and after it."""

from collections.abc import Collection, Mapping, Sequence

from yut.core.i18n import _, join_list, pgettext
from yut.core.names import LONGEST_NAME
from yut.features.party.model.party import EVENING_FORMATS, Party
from yut.features.party.model.teams import (
    HERE,
    LATE,
    MOST_TEAMS,
    MOST_TEAMS_OF_AN_EVENING,
    WITHDRAWN,
    everyone,
)
from yut.features.party.views.parts import labelled_field, mascot, party_page, stepper, trouble_line
from yut.features.party.views.words import animal_name, format_name, person_name, team_name
from yut.play.seats import PERSON
from yut.ui.animation import part
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags
from yut.ui.relatives import computer_name
from yut.ui.widgets import button, card, choices, icon, icon_button, link, sheet, switch


def status_names() -> dict[str, str]:
    return {HERE: _("Here"), LATE: _("Not here yet"), WITHDRAWN: _("Withdrawn")}


def _names(party: Party, people: Sequence[str]) -> str:
    return join_list(person_name(party, person) for person in people)


def people_buttons(party: Party, people: Sequence[str], picked: Collection[str]) -> Html:
    each = (
        button(party.name(person), do="person", value=person, aria_pressed=person in picked)
        for person in people
    )
    return el("div.people", each)


def _team(party: Party, number: int, picked: Sequence[str], whereabouts: str) -> Html:
    team, name = party.teams[number], team_name(party, number)
    joinable = any(person not in team.members for person in picked)
    if joinable:
        label = _("Move {name} to {team}", name=_names(party, picked[:3]), team=name)
        tool = icon_button(icon("user-plus"), label, "move", data_value=number, id=None)
    else:
        label = _("Change {team}", team=name)
        mark = icon("ellipsis") if party.is_contest and party.begun else icon("pencil")
        tool = icon_button(mark, label, "team", data_value=number, id=None)
    note = (
        (not team.person and _("The computer: {name}", name=computer_name(team.who)))
        or (not team.members and not party.guests.listed and _("Nobody yet"))
        or (team.real_sticks and _("Real sticks"))
    )
    state = whereabouts or (team.status != HERE and status_names()[team.status])
    return el(
        "li.team",
        el(
            "header",
            not party.is_contest and mascot(party, number),
            el("div", el("h3", name), state and el("p.whereabouts", state)),
            tool,
        ),
        bool(team.members) and people_buttons(party, team.members, picked),
        note and el("p.note", note),
        id=f"team-{number}",
        classes=flags(joinable=joinable),
    )


def team_list(
    party: Party, picked: Sequence[str], hint: str, shown: Mapping[int, str], *tools: Child
) -> Html:
    """`shown` has the teams to list, each with where it is now, if that is to be said."""
    few = len(party.teams) < 5 and len(everyone(party.teams)) < 17 and not party.is_contest
    each = (part(_team(party, team, picked, where)) for team, where in shown.items())
    return el(
        "section.team-making",
        el("h2.visually-hidden", _("Teams")),
        el("div.row", tools),
        part(el("p.swap-hint", hint, role="status", id="swap-hint")),
        el("ul.teams", each, classes=flags(few=few)),
    )


def teams_page(party: Party, picked: str, trouble: str, routes: Mapping[str, str]) -> Html:
    count, contest = len(party.teams), party.is_contest
    fewer = icon_button(icon("minus"), _("One team fewer"), "fewer", disabled=count == 2)
    more = icon_button(icon("plus"), _("One team more"), "more", disabled=count == MOST_TEAMS)
    dealing = not party.guests.listed and (
        stepper(_("{n} teams", n=count), fewer, more),
        button(icon("shuffle"), _("Shuffle"), do="shuffle"),
    )
    kinds = {kind: format_name(kind) for kind in EVENING_FORMATS}
    what = choices(_("What shall we play?"), "series", kinds, party.draw.format)
    hint = _("Tap two people to swap them.") if everyone(party.teams) else ""
    if picked:
        name = party.name(picked)
        hint = _("{name}: tap someone to swap with, or a team's + to join it.", name=name)
    ask = _("Make it a party on one screen") if contest else _("Run a contest on real mats")
    body = (
        not contest and card(None, what, classes="narrow"),
        team_list(
            party, [picked] if picked else [], hint, dict.fromkeys(range(count), ""), dealing
        ),
        count <= MOST_TEAMS_OF_AN_EVENING and button(ask, do="contest", classes="quiet"),
    )
    rules = link(icon("scroll-text"), _("Our rules"), href=routes["rules"])
    if contest:
        go = link(_("The draw"), href=routes["draw"], classes="primary big", id="go")
    else:
        go = button(_("Start"), do="start", classes="primary big", id="go")
    return party_page(_("Teams"), body, (trouble_line(trouble), rules, go), back=routes["names"])


def picked_actions(party: Party, picked: Sequence[str]) -> Child:
    """What can be done with the people who have been tapped."""
    homes = [n for n, team in enumerate(party.teams) for each in picked if each in team.members]
    one = _("{name} has left", name=party.name(picked[0]))
    left = one if len(picked) == 1 else _("{n} have left", n=len(picked))
    return (
        len(picked) == 1 and button(icon("pencil"), _("Rename"), do="rename"),
        len(picked) == len({*homes}) == 2 and button(icon("shuffle"), _("Swap"), do="swap"),
        button(icon("trash-2"), _("Remove"), do="remove"),
        button(icon("door-open"), left, do="leave", classes="primary"),
    )


def away_list(party: Party) -> Child:
    away = (button(party.name(each), do="return", value=each) for each in party.guests.away)
    note = el("p.note", _("Gone home. Tap a name if they come back."))
    return bool(party.guests.away) and (note, el("div.people", away))


def person_sheet(typed: str) -> Html:
    field = labelled_field("person-name", typed, _("Name"), maxlength=LONGEST_NAME)
    return sheet(_("Rename"), field, button(_("Done"), do="close", classes="primary"))


def team_sheet(party: Party, number: int, typed: str, trouble: str, *progress: Child) -> Html:
    """`progress` is what a party under way adds."""
    team, usual = party.teams[number], animal_name(number)
    people = pgettext("not the computer", "People")
    players = {PERSON: people, **{who: computer_name(who) for who in FACES}}
    note = _("This team throws its own, and someone taps what they show.")
    on_screen = (
        team.person and switch(_("Real sticks"), "real-sticks", team.real_sticks, number, note),
        choices(_("Played by people, or by the computer"), "who", players, team.who, str(number)),
    )
    return sheet(
        team_name(party, number),
        labelled_field(
            "team-name", typed, _("Team name"), number, placeholder=usual, maxlength=LONGEST_NAME
        ),
        trouble_line(trouble, "team-trouble"),
        progress,
        party.is_contest and el("h3", _("For games on the screen")),
        on_screen,
        button(_("Done"), do="close", classes="primary"),
    )
