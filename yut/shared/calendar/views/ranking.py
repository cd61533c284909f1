"""The ranking, and one entry of it."""

from collections.abc import Mapping, Sequence

from yut.core.i18n import _
from yut.shared.calendar.model.finishes import F, Finish, Origin
from yut.shared.calendar.views.parts import column_heads, more_button
from yut.shared.calendar.views.words import Wording, entry_name, try_text
from yut.ui.art.faces import FACES
from yut.ui.html import Child, Html, el, flags, join
from yut.ui.relatives import computer_name
from yut.ui.widgets import button, card, choices, icon, link, picture, sheet, switch, unseen

Places = Sequence[tuple[int, Finish[F]]]


def ranking_table(
    words: Wording[F],
    places: Places[F],
    dated: bool = False,
    own: Sequence[Finish[F]] = (),
    playing: Sequence[str] = (),
) -> Html:
    """The computers still `playing` have a row each, so that nothing below moves as they finish."""
    rows = (
        el(
            "tr",
            el("td", el("span.daily-place", place, data_place=place)),
            el("th", _entry(entry, dated), scope="row"),
            el("td", words.outcome(entry.figures)),
            el("td", el("b", words.score_of(entry.figures))),
            classes=flags(own=entry in own, computer=entry.origin is Origin.COMPUTER),
        )
        for place, entry in places
    )
    place = el("span", "#", aria_hidden=True), unseen(_("Place"))
    heads = column_heads(place, _("Name"), _(words.outcome_head), _(words.score_head))
    return el("table.daily-ranking", heads, el("tbody", rows, map(_playing, playing)))


def _playing(who: str) -> Html:
    name = el("div", picture(FACES[who]), computer_name(who))
    return el("tr.playing", el("td"), el("th", name), el("td"), el("td", "…"), aria_hidden=True)


def ranking_card(
    words: Wording[F],
    places: Places[F],
    most: int,
    spans: Mapping[str, str],
    span: str,
    firsts: bool,
) -> Html:
    empty = _("No runs here yet. Enter a finished run from its result, or open a challenge.")
    return card(
        None,
        choices(_("Runs from"), "span", spans, span),
        words.replays_ranked and switch(_("First tries only"), "firsts", firsts),
        ranking_table(words, places[:most], dated=span == "all") if places else el("p", empty),
        len(places) > most and more_button(),
        el("p.note", _("This ranking lives on this device. Friends join it by challenge link.")),
    )


def entry_sheet(words: Wording[F], entry: Finish[F], story: Child, day_route: str) -> Html:
    """`story` is None until the player has finished that day."""
    # A computer's run is not stored, and nor is the player's until it has a name.
    removable = entry.origin is Origin.CHALLENGE or (entry.own and bool(entry.name))
    hidden = join(
        el("p", _("Finish this day yourself to see how the run went.")),
        link(_("Play {date}", date=entry.date), href=day_route, classes="primary"),
    )
    return sheet(
        _("{name}: {total}", name=entry_name(entry), total=words.score_of(entry.figures)),
        el("p.note", " · ".join((entry.date, try_text(entry), words.summary(entry.figures)))),
        hidden if story is None else story,
        removable
        and button(
            icon("trash-2"), _("Remove from the ranking"), do="withdraw", value=entry.line()
        ),
    )


def _entry(entry: Finish[F], dated: bool) -> Child:
    computer = entry.origin is Origin.COMPUTER
    marks = el(
        "small",
        el(
            "span.daily-try", try_text(entry), classes=flags(first=entry.first_try and not computer)
        ),
        entry.origin is Origin.CHALLENGE and el("span", _("Challenge")),
        dated and el("span", entry.date),
    )
    return el(
        "button",
        computer and picture(FACES[entry.name]),
        el("span", el("bdi", entry_name(entry)), marks),
        type="button",
        data_do="entry",
        data_value=entry.line(),
    )
