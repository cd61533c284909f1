"""A contest's results as CSV, for any spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from yut.core.i18n import _, join_list, pgettext
from yut.features.party.model.matches import wins
from yut.features.party.model.party import Party
from yut.features.party.model.schedule import as_played, schedule
from yut.features.party.views.words import group_name, match_name, plain_team_name

Line = Sequence[str | int]

# Without it, Korean Excel reads the file as CP949.
_BYTE_ORDER_MARK = "\ufeff"
# What a spreadsheet would run as a formula, or turn into a number or a date, such as class 1-2.
_NOT_TEXT = re.compile(r"[=+\-@＝＋－＠]|\d[\d\s.,:/%-]*([eE][+-]?\d+)?$|\d+월 ?\d+일$")


def _cell(value: str | int) -> str | int:
    return f"'{value}" if isinstance(value, str) and _NOT_TEXT.match(value) else value


def _csv(lines: Iterable[Line]) -> str:
    text = io.StringIO()
    # All text is quoted, for the spreadsheets that would part it at a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([*map(_cell, line)] for line in lines)
    return _BYTE_ORDER_MARK + text.getvalue()


def _standings(party: Party) -> Iterator[Line]:
    found, then = schedule(party), as_played(party)
    won, grouped = wins(found.played), len(found.tables) > 1
    groups = {row.team: n for n, table in enumerate(found.tables) for row in table.rows}
    yield [
        _("Place"),
        _("Team"),
        *[_("Group")] * grouped,
        pgettext("in a table", "Won"),
        pgettext("in a table", "Lost"),
        _("People"),
    ]
    for team, place in found.places.items():
        yield [
            place if found.over else "",
            plain_team_name(party, team),
            *([group_name(party, groups[team])] if grouped else []),
            won[team],
            sum(match.loser == team for match in found.played),
            join_list(map(party.name, then.teams[team].members)),
        ]


def _games(party: Party) -> Iterator[Line]:
    yield [_("No."), _("Round"), _("Team"), _("Opponent"), _("Winner"), _("Note")]
    for n, match in enumerate((m for m in schedule(party).matches if not m.bye), 1):
        teams = (
            "" if t is None else plain_team_name(party, t) for t in (*match.teams, match.winner)
        )
        note = _("Walkover") if match.score and match.score.walkover else ""
        yield [n, match_name(party, match), *teams, note]


def standings_csv(party: Party) -> str:
    """Places are left blank until the contest is over."""
    return _csv(_standings(party))


def games_csv(party: Party) -> str:
    return _csv(_games(party))
