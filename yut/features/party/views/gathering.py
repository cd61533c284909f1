"""Gathering: the list of names, and then the teams."""

from collections.abc import Sequence

from yut.core.i18n import _, ngettext, pgettext
from yut.features.party.model.names import MOST_NAMES, NameList
from yut.features.party.model.party import SERIES, Party
from yut.features.party.model.teams import MOST_TEAMS, everyone
from yut.features.party.views.mascots import MASCOTS
from yut.features.party.views.parts import mascot, stage, trouble_line, typing_box
from yut.features.party.views.words import series_name, team_name
from yut.play.seats import LONGEST_NAME, PERSON
from yut.shared.board.views.roster import computer_name
from yut.shared.souvenir.views.words import day_name
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags
from yut.ui.widgets import (
    button,
    card,
    choices,
    icon,
    icon_button,
    link,
    picture,
    sheet,
    switch,
    text_field,
)


def extras() -> tuple[Html, Html]:
    return (
        link(icon("dices"), _("Just the sticks"), href="#/sticks"),
        link(icon("printer"), _("Print a board"), href="#/print"),
    )


def _earlier(party: Party, route: str) -> Html:
    people = ngettext("{n} person", "{n} people", len(everyone(party.teams)))
    name = f"{day_name(party.day)} · {series_name(party.guests.series)} · {people}"
    label = _("Remove {name}", name=name)
    remove = icon_button(icon("trash-2"), label, "remove", data_value=party.id, id=None)
    return el("li", link(name, href=route), remove)


def _as_read(typed: NameList) -> Child:
    """How a list is being read, so that a wrong guess about its spaces can be put right."""
    names = typed.names
    count = el("b", ngettext("{n} person", "{n} people", len(names)))
    return (
        typed.spaces_matter and switch(_("A space begins a new name"), "spaces", typed.at_spaces),
        bool(names) and el("p.guests", count, (el("span", name) for name in names[:MOST_NAMES])),
    )


def names_page(typed: NameList, trouble: str, earlier: Sequence[tuple[Party, str]]) -> Html:
    hint = _("Grandma, Dad, Mina, Jun")
    body = el(
        "div.party-column",
        el("div.parade", (picture(art) for _name, art in MASCOTS[:5]), aria_hidden=True),
        card(
            None,
            typing_box("names", typed.text, _("Who has come?"), rows=4, placeholder=hint),
            trouble_line(trouble),
            el("p.note", _("Type or paste the names, with commas, spaces or line breaks.")),
            _as_read(typed),
            classes="name-list",
        ),
        el("div.row", extras()),
        bool(earlier)
        and card(_("Earlier parties"), el("ul.earlier", (_earlier(*each) for each in earlier))),
    )
    go = button(icon("shuffle"), _("Make teams"), do="make-teams", classes="primary big", id="go")
    return stage(_("Party"), body, go)


def _team(party: Party, number: int, picked: str) -> Html:
    team, name = party.teams[number], team_name(party, number)
    if picked and picked not in team.members:
        label = _("Move {name} to {team}", name=picked, team=name)
        tool = icon_button(icon("user-plus"), label, "move", data_value=number, id=None)
    else:
        label = _("Change {team}", team=name)
        tool = icon_button(icon("pencil"), label, "team", data_value=number, id=None)
    people = (
        button(member, do="person", value=member, aria_pressed=member == picked)
        for member in team.members
    )
    note = (
        (not team.person and _("The computer: {name}", name=computer_name(team.who)))
        or (not team.members and _("Nobody yet"))
        or (team.real_sticks and _("Real sticks"))
    )
    return el(
        "li.team",
        el("header", mascot(party, number), el("h3", name), tool),
        el("div.people", people),
        note and el("p.note", note),
        id=f"team-{number}",
        classes=flags(joinable=picked and picked not in team.members),
    )


def _teams(party: Party, picked: str, hint: str, *tools: Child) -> Html:
    if picked:
        hint = _("{name}: tap someone to swap with, or a team's + to join it.", name=picked)
    each = (_team(party, number, picked) for number in range(len(party.teams)))
    return el(
        "section.team-making",
        el("h2.visually-hidden", _("Teams")),
        el("div.row", tools),
        el("p.swap-hint", hint, role="status"),
        el(
            "ul.teams",
            each,
            classes=flags(few=len(party.teams) < 5 and len(everyone(party.teams)) < 17),
        ),
    )


def teams_page(party: Party, picked: str, trouble: str, rules_route: str, back: str) -> Html:
    count = len(party.teams)
    stepper = el(
        "div.team-count",
        icon_button(icon("minus"), _("One team fewer"), "fewer", disabled=count == 2),
        el("output", _("{n} teams", n=count)),
        icon_button(icon("plus"), _("One team more"), "more", disabled=count == MOST_TEAMS),
    )
    shuffle = button(icon("shuffle"), _("Shuffle"), do="shuffle")
    kinds = {series: series_name(series) for series in SERIES}
    body = (
        card(
            None,
            choices(_("What shall we play?"), "series", kinds, party.guests.series),
            classes="narrow",
        ),
        _teams(party, picked, _("Tap two people to swap them."), stepper, shuffle),
    )
    actions = (
        trouble_line(trouble),
        link(icon("scroll-text"), _("Our rules"), href=rules_route),
        button(_("Start"), do="start", classes="primary big", id="go"),
    )
    return stage(_("Teams"), body, actions, back=back)


def people_page(party: Party, picked: str, typed: NameList, trouble: str, back: str) -> Html:
    """The teams of a party that is under way."""
    away = (button(name, do="return", value=name) for name in party.guests.away)
    door = card(
        None,
        el(
            "div.door",
            typing_box("arrivals", typed.text, _("Who has arrived?"), rows=1),
            button(icon("user-plus"), _("Join"), do="arrive"),
        ),
        trouble_line(trouble),
        _as_read(typed),
        bool(party.guests.away)
        and (el("p.note", _("Gone home. Tap a name if they come back.")), el("div.people", away)),
        el("p.note", _("Changes count from the next game.")),
        classes="narrow",
    )
    actions = (
        picked and button(icon("door-open"), _("{name} has left", name=picked), do="leave"),
        link(_("Back to the score"), href=back, classes="primary big"),
    )
    return stage(
        _("People"),
        (door, _teams(party, picked, _("Tap someone who is leaving, or two people to swap them."))),
        actions,
        back=back,
    )


def team_sheet(party: Party, number: int, typed: str) -> Html:
    team = party.teams[number]
    name = text_field(
        "team-name",
        typed,
        data_value=number,
        placeholder=_(MASCOTS[number][0]),
        maxlength=LONGEST_NAME,
    )
    people = pgettext("not the computer", "People")
    players = {PERSON: people, **{who: computer_name(who) for who in FACES}}
    note = _("This team throws its own, and someone taps what they show.")
    return sheet(
        team_name(party, number),
        el("label.field", el("span.label", _("Team name")), name),
        team.person and switch(_("Real sticks"), "real-sticks", team.real_sticks, number, note),
        choices(_("Played by people, or by the computer"), "who", players, team.who, str(number)),
        button(_("Done"), do="close", classes="primary"),
    )
