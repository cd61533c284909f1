"""The review, put together."""

from yut.core.i18n import _, join_list, join_sentences
from yut.features.study.views.review_graph import graph
from yut.shared.coach.views.pictures import chance_text, standings
from yut.shared.coach.views.step import ReviewedGame, caption, moment
from yut.ui.animation import part
from yut.ui.html import Html, el
from yut.ui.widgets import (
    button,
    icon,
    icon_button,
    link,
    progress,
    settings_button,
    top_bar,
)


def _stepper(story: ReviewedGame, at: int) -> Html:
    # They stay enabled at the ends, where a disabled button would drop the focus.
    return el(
        "div.stepper",
        button(icon("step-back"), do="by", value=-1, id="earlier", aria_label=_("A step back")),
        button(icon("step-forward"), do="by", value=1, id="later", aria_label=_("A step on")),
        button(
            _("Key moments") if at == story.end else _("Next key moment"),
            do="key-moment",
            id="key-moment",
            classes="primary",
            disabled=not story.seen.curve,
        ),
    )


def review_page(
    story: ReviewedGame, at: int, drawn: Html, cards: Html, again: str, back: str
) -> Html:
    """`drawn` stands in the graph, and `again` is the route that tries this move again."""
    roster, shown = story.roster, moment(story, at)
    chances, spoken = story.seen.curve[at] if story.seen.curve else (), shown.spoken
    if chances:
        each = join_list(f"{roster.side_name(i)} {chance_text(c)}" for i, c in enumerate(chances))
        spoken = join_sentences(spoken, _("Chance to win: {each}", each=each))
    retry = link(
        icon("rotate-ccw"), el("span", _("Try that move again")), href=again, id="try-again"
    )
    share = icon_button(icon("share-2"), _("Share this replay"), "share")
    return el(
        "main.study.review",
        top_bar(_("Review"), share, settings_button(), back=back),
        el("div.study-board", shown.board, id="picture"),
        el(
            "div.study-notes",
            el(
                "div.timeline",
                standings(roster, chances),
                graph(story.seen, drawn, at, spoken),
                _stepper(story, at),
            ),
            caption(shown, retry),
            cards,
            el(
                "div.row",
                button(icon("download"), _("Save the record"), do="save-record"),
                link(icon("chart-column"), _("Statistics"), href="#/statistics"),
            ),
        ),
    )


def graph_to_come(done: float) -> Html:
    working = progress(_("Sage is going through the game…"), done)
    return part(el("div.graph-to-come", working, id="graph-to-come"))
