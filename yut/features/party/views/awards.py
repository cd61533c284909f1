"""What a souvenir tells, of a party or of one game, and the page of awards."""

from collections.abc import Sequence

from yut.core.i18n import _, join_list, ngettext
from yut.features.party.model.matches import wins
from yut.features.party.model.party import KNOCKOUT, Party
from yut.features.party.model.schedule import as_played, schedule
from yut.features.party.views.parts import mascot_art, party_page, who_plays
from yut.features.party.views.words import party_title, team_name
from yut.shared.board.views.end_card import place_name
from yut.shared.souvenir.model import Award
from yut.shared.souvenir.views.souvenir import Placing, Souvenir
from yut.shared.souvenir.views.words import award_reason, award_title
from yut.ui.html import Html, el, flags
from yut.ui.widgets import button, icon, picture

# A contest's picture has room for the teams down to this place.
_LOWEST_PLACE = 8


def of_party(party: Party, awards: Sequence[Award]) -> Souvenir:
    found, then = schedule(party), as_played(party)
    won, teams = wins(found.matches), len(party.teams)
    named = [award._replace(member=party.name(award.member)) for award in awards]
    entries = [
        Placing(
            place,
            mascot_art(then, team),
            team_name(party, team),
            who_plays(then, team),
            ngettext("{n} win", "{n} wins", won[team]) if won[team] else "",
            [award for award in named if award.team == team],
        )
        for team, place in found.places.items()
        if place <= _LOWEST_PLACE or not party.is_contest
    ]
    by_hand = {not score.replay for score in found.scored.values()}
    note = _("Awards count the games played on the screen.") if len(by_hand) > 1 else ""
    plain_knockout = party.draw.format == KNOCKOUT and not party.heading.title
    name = _("A knockout of {n} teams", n=teams) if plain_knockout else party_title(party)
    return Souvenir(name, party.day, _("Champions"), entries, note)


def _honours(entry: Placing) -> Html:
    awards = (
        el("li", icon("award"), el("span", el("b", award_title(award)), award_reason(award)))
        for award in entry.awards
    )
    return el(
        "li.honours",
        el(
            "header",
            picture(entry.art, "mascot"),
            el("div", el("h2", entry.name), el("p", join_list(entry.members))),
            el("span.place-badge", place_name(entry.place), data_place=entry.place),
        ),
        bool(entry.awards) and el("ul", awards),
        classes=flags(best=entry.place == 1),
    )


def awards_page(souvenir: Souvenir, counted: bool, back: str) -> Html:
    body = (
        el("ul.all-honours", map(_honours, souvenir.entries), data_teams=len(souvenir.entries)),
        souvenir.note and el("p.note", souvenir.note),
    )
    label = (icon("image"), _("Make the picture")) if counted else _("Counting the awards…")
    go = button(label, do="picture", classes="primary big", id="go", disabled=not counted)
    return party_page(_("Awards"), body, go, back=back)
