"""One step from “How many of you?”: names, teams, the computer and the rules."""

from collections.abc import Mapping

from yut.ai.sage import trained_for
from yut.core.bidi import isolate
from yut.core.i18n import _, ngettext
from yut.core.names import LONGEST_NAME
from yut.features.together.addresses import HOW_MANY
from yut.shared.board.views.pieces import PAINTS
from yut.shared.board.views.roster import Roster
from yut.shared.family.model import MOST_PLAYING, Family
from yut.shared.family.views import called, face_button, seats_of
from yut.shared.table.views.setup import rival_faces, rule_set_tabs
from yut.shared.table.views.small_hands import small_hands_button
from yut.ui.art.people import PEOPLE, nickname
from yut.ui.html import Child, Html, el
from yut.ui.rule_sets import differences
from yut.ui.widgets import (
    button,
    card,
    choices,
    icon,
    icon_button,
    link,
    page,
    picture,
    sheet,
    switch,
    text_field,
)


def _person(family: Family, roster: Roster, n: int, drafts: Mapping[int, str]) -> Html:
    person, side = family.people[n], family.teams[n]
    name, colour = called(person), roster.colour_name(side)
    field = text_field(
        "name",
        drafts.get(n, person.name),
        id=f"name-{n}",
        data_value=n,
        placeholder=_("Name"),
        aria_label=_("Name for {face}", face=nickname(person.faces[0])),
        maxlength=LONGEST_NAME,
    )
    move = icon_button(
        roster.piece(side),
        _("{name} is {colour}: change sides", name=name, colour=colour),
        "side",
        id=f"side-{n}",
        data_value=n,
        disabled=family.sides < 2,
    )
    out = len(family.teams) > 2 and icon_button(
        icon("x"), _("{name} sits out", name=name), "in-or-out", id=f"out-{n}", data_value=n
    )
    return el(
        "li.seat",
        el("div.seat-head", face_button(person, "faces", n), field, move, out),
        small_hands_button(person, n, roster.rules),
        id=f"person-{n}",
        style=f"--paint:{PAINTS[roster.paints[side]].face}",
    )


def _sitting_out(family: Family) -> Child:
    count = len(family.teams)
    each = [
        button(
            picture(PEOPLE[person.faces[0]]),
            isolate(person.name),
            icon("plus"),
            do="in-or-out",
            value=n,
            aria_label=_("{name} joins in", name=person.name),
            disabled=count == MOST_PLAYING,
        )
        for n, person in enumerate(family.people[count:], count)
        if person.name
    ]
    return bool(each) and el("div.field", el("span.label", _("Sitting out")), el("div.bench", each))


def _teams(family: Family) -> Child:
    count = len(family.teams)
    counts = {
        str(n): _("No teams") if n == count else ngettext("{n} team", "{n} teams", n)
        for n in family.side_counts(count)
    }
    return len(counts) > 1 and choices(_("Teams"), "sides", counts, str(family.sides))


def options_page(family: Family, drafts: Mapping[int, str], house: Child) -> Html:
    roster = Roster(rules := family.table_rules(), seats_of(family))
    untrained = family.computer == "sage" and not trained_for(rules)
    return page(
        _("Names, teams and rules"),
        card(
            _("Who is playing?"),
            el("ol.seats", (_person(family, roster, n, drafts) for n in range(len(family.teams)))),
            family.sides > 1 and el("p.note", _("Tap someone's horse to change their side.")),
            _sitting_out(family),
            _teams(family),
        ),
        card(
            None,
            switch(
                _("The computer plays too"),
                "computer",
                bool(family.computer),
                "" if family.computer else "auntie",
            ),
            family.computer and rival_faces("computer", "", family.computer),
            untrained
            and el("p.note", _("Sage has not practised these rules, so it may play less well.")),
            switch(
                _("Real dice") if rules.dice else _("Real sticks"),
                "real-sticks",
                any(person.real_sticks for person in family.playing),
                note=_("Throw your own, and tap what they show."),
            ),
        ),
        card(None, rule_set_tabs(rules.name), [el("p.note", d) for d in differences(rules)[:1]]),
        house,
        button(icon("share-2"), _("Send the family as a link"), do="send"),
        el("div.row.start-row", link(_("Done"), href=HOW_MANY, classes="primary big")),
        back=HOW_MANY,
        classes="together",
    )


def face_sheet(family: Family, number: int) -> Html:
    each = (
        el(
            "button",
            picture(art),
            type="button",
            data_do="face",
            data_value=f"{number}:{face}",
            aria_label=nickname(face),
            aria_pressed=face in family.people[number].faces,
        )
        for face, art in PEOPLE.items()
    )
    return sheet(_("Choose a face"), el("div.seat-faces.all-faces", each))
